/** The screens under /learn. Each part's files are loaded when it is first visited. */

import { CHART_STYLES } from "../charts/frame.js";
import { MAP_STYLES } from "../games/dice/strategy-map.js";
import { stayAwake } from "../lib/awake.js";
import { failure } from "../lib/controls.js";
import { h, useStyles } from "../lib/dom.js";
import { whenLoaded } from "../lib/loading.js";
import { messagePage } from "../lib/page.js";
import { showAgain } from "../lib/router.js";
import { t } from "../lib/words.js";
import { currentClass, onClassChange } from "./classes.js";
import { onClicker } from "./clicker.js";
import { followDoor } from "./devices/doorway.js";
import { loadFigures } from "./figures.js";
import { lessonPage } from "./frame.js";
import { keepProgress } from "./progress.js";

export const styles = [
  CHART_STYLES,
  MAP_STYLES,
  ...["frame", "step", "pictures", "devices"].map(stylesOf),
  "styles/share.css",
];

/** @param {import("../lib/router.js").Visit} visit */
export async function show({ params, query, signal }) {
  const place = (params.rest ?? "").replace(/\/$/, "");
  if (place !== "paper") stayAwake(signal);
  const { id } = currentClass();
  onClassChange(signal, () => currentClass().id !== id && showAgain());
  keepProgress(signal);
  followDoor(signal);
  let figures;
  try {
    figures = await loadFigures();
  } catch (error) {
    return troublePage(error, signal);
  }
  if (["class", "strategies", "paper"].includes(place))
    await whenLoaded(useStyles([stylesOf(place)]));
  switch (place) {
    case "":
      return (await whenLoaded(import("./overview.js"))).overview(signal);
    case "class":
      return (await whenLoaded(import("./class/screen.js"))).classGame(figures, signal);
    case "strategies":
      return (await whenLoaded(import("./strategies/screen.js"))).strategies(figures, signal);
    case "paper":
      return (await whenLoaded(import("./paper/screen.js"))).paper(figures, query, signal);
  }
  const { lessonStep } = await whenLoaded(import("./step.js"));
  return (
    lessonStep(place, figures, signal) ??
    messagePage(t("There is no such page"), t("The link may have been cut short."))
  );
}

/** @param {unknown} error @param {AbortSignal} signal */
function troublePage(error, signal) {
  onClicker(signal, showAgain);
  const about = /** @type {const} */ ({
    title: t("That did not open"),
    part: "lesson",
    look: "overview",
  });
  return lessonPage(about, h("h1", {}, t("That did not open")), failure(error, showAgain));
}

/** @param {string} part */
function stylesOf(part) {
  return `learn/styles/${part}.css`;
}
