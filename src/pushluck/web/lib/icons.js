/** Line icons on a 24-unit grid. They are decoration: the words beside them carry the meaning. */

import { svg } from "./dom.js";

const PATHS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  first: "M17 5l-7 7 7 7M6 5v14",
  last: "M7 5l7 7-7 7M18 5v14",
  close: "M6 6l12 12M18 6L6 18",
  menu: "M4 7h16M4 12h16M4 17h16",
  help: "M12 2.5a9.5 9.5 0 1 0 .01 0M9.2 9.5a2.9 2.9 0 1 1 4.3 2.5c-1 .6-1.5 1.1-1.5 2M12 17.2v.1",
  settings: "M4 7h9M19 7h1M4 17h1M11 17h9M16 4a3 3 0 1 0 .01 0M8 14a3 3 0 1 0 .01 0",
  bot: "M7 8h10a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-6a3 3 0 0 1 3-3M12 8V4h2M9 12.5v1.5M15 12.5v1.5M10 17h4",
  people:
    "M9 4.5a3.5 3.5 0 1 0 .01 0M2.5 20a6.5 6 0 0 1 13 0M16 5a3.3 3.3 0 0 1 0 6.3M18.5 14.8c2 1 3 2.9 3 5.2",
  phone:
    "M9 2.5h6a2.5 2.5 0 0 1 2.5 2.5v14a2.5 2.5 0 0 1-2.5 2.5H9A2.5 2.5 0 0 1 6.5 19V5A2.5 2.5 0 0 1 9 2.5M11 18h2",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  undo: "M8 5L4 9l4 4M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  flag: "M6 21V4M6 4h13l-3 4.5 3 4.5H6",
  download: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14",
  upload: "M12 16V5M7.5 9L12 4.5 16.5 9M5 20h14",
  trash: "M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M12 9a3 3 0 1 0 .01 0",
  list: "M9 6h11M9 12h11M9 18h11M4.5 6h.1M4.5 12h.1M4.5 18h.1",
  learn: "M2 9.5L12 5l10 4.5L12 14zM6 11.8V16c3 3 9 3 12 0v-4.2M22 9.5V15",
  bulb: "M9.5 17c0-3-3.5-4-3.5-8a6 6 0 0 1 12 0c0 4-3.5 5-3.5 8zM10 20.5h4",
  again: "M20 4v5h-5M19.5 9A8 8 0 1 0 20 13.5",
  check: "M5 12.5l4.5 4.5L19 7.5",
  smile: "M12 2.5a9.5 9.5 0 1 0 .01 0M8 14c1.8 3 6.2 3 8 0M9 9v1M15 9v1",
  share: "M12 15V4M8 7.5L12 3.5l4 4M7 11H5v9h14v-9h-2",
  sound: "M3.5 9.5h3.5L12 5v14l-5-4.5H3.5zM15.5 9a4.3 4.3 0 0 1 0 6M18.3 6.3a8 8 0 0 1 0 11.4",
  mute: "M3.5 9.5h3.5L12 5v14l-5-4.5H3.5zM16 9.5l5 5M21 9.5l-5 5",
  trophy:
    "M7 3.5h10V9a5 5 0 0 1-10 0zM7 5.5H3.5c0 3.5 1.5 5 4 5.5M17 5.5h3.5c0 3.5-1.5 5-4 5.5M12 14v3.5M8 20.5l1-3h6l1 3z",
  chart: "M4 4v16h16M7.5 15l4-5 3 3 5-7",
};

/** These turn round in a language that runs from right to left. */
const POINTING = ["back", "next", "first", "last", "undo"];

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  const frame = {
    class: ["icon", POINTING.includes(name) && "pointing"],
    viewBox: "0 0 24 24",
    "aria-hidden": true,
  };
  return svg("svg", frame, svg("path", { d: PATHS[name] }));
}
