/** The bots' faces and the players' tokens, drawn as if in pencil. They are decoration. */

import { range, svg } from "./dom.js";
import { LEVELS } from "./players.js";
import { t } from "./words.js";

/** @typedef {keyof typeof MOODS} Mood */
/** @typedef {[look: "coat" | "pale" | "dark" | "line", path: string]} Stroke */

/** Each goes with the colour of the same number, so a room stores one number for both. */
export const TOKENS = [
  [t("Boat"), "M8 42h48L47 55H17zM31 7v30H13zM37 15l15 22H37z"],
  [t("Star"), "M32 6l8 18 19 2-14 13 4 19-17-10-17 10 4-19L5 26l19-2z"],
  [t("Tree"), "M32 5l15 19h-7l13 14h-9l10 11H36v10h-8V49H10l10-11h-9l13-14h-7z"],
  [
    t("Rocket"),
    "M32 4c11 10 13 22 10 33l10 16-14-5-6 12-6-12-14 5 10-16C19 26 21 14 32 4zM32 19a4.5 4.5 0 1 0 .1 0z",
  ],
  [t("Fish"), "M4 32c11-19 30-19 42-4l14-11v30L46 36C34 51 15 51 4 32zM17 26a3 3 0 1 0 .1 0z"],
  [t("Heart"), "M32 57C-6 33 6 8 21 9c5 0 9 4 11 9 2-5 6-9 11-9 15-1 27 24-11 48z"],
];

/** From Easy to Perfect: a timid rabbit, a steady dog, a sly fox, and an owl who knows it all.
 * @type {Record<string, Stroke[]>} */
const ANIMALS = {
  easy: [
    [
      "coat",
      "M21 24C11 8 15-1 21 2c5 3 8 12 8 20zM36 22c1-12 6-19 13-18 7 2 11 9 9 13-4-1-8-4-10-6 0 5-2 10-5 14z",
    ],
    ["line", "M21 8c1 4 2 8 4 12"],
    ["coat", "M32 20c13 0 19 9 20 19 0 11-9 17-20 17s-20-6-20-17c1-10 7-19 20-19z"],
    ["dark", "M29.5 41h5L32 44z"],
    ["line", "M19 43L6 41M19 46L7 49M45 43l13-2M45 46l12 3"],
  ],
  medium: [
    ["coat", "M32 13c13 0 19 8 19 22s-7 21-19 21-19-7-19-21 6-22 19-22z"],
    ["pale", "M32 37c8 0 12 5 12 10s-5 9-12 9-12-4-12-9 4-10 12-10z"],
    ["dark", "M21 15C9 11 1 29 4 41c8 3 13-12 17-26zM43 15c12-4 20 14 17 26-8 3-13-12-17-26z"],
    ["dark", "M28 40c2-2 6-2 8 0 0 2-2 4-4 4s-4-2-4-4z"],
  ],
  hard: [
    ["coat", "M9 4l16 14h14L55 4c2 10 1 18-1 24l7 12-29 17L3 40l7-12C8 22 7 14 9 4z"],
    ["pale", "M3 40c12-3 21 0 29 4 8-4 17-7 29-4C52 51 42 57 32 57S12 51 3 40z"],
    ["dark", "M13 12l7 7-6 4zM51 12l-7 7 6 4zM29 41h6l-3 3.5z"],
  ],
  perfect: [
    ["coat", "M8 7l14 9c6-3 14-3 20 0l14-9-2 17c7 18-2 33-22 33S3 42 10 24z"],
    ["pale", "M22 24a10 10 0 1 0 .1 0zM42 24a10 10 0 1 0 .1 0z"],
    ["line", "M12 32l-4-2M52 32l4-2M28 19l4 3 4-3"],
    ["dark", "M29 40l3-3 3 3-3 5z"],
  ],
};

/** The eyes, brows and mouth, which fit every animal. @satisfies {Record<string, Stroke[]>} */
const MOODS = {
  calm: [
    ["dark", "M23 32a2 2.4 0 1 0 .1 0zM41 32a2 2.4 0 1 0 .1 0z"],
    ["line", "M27 48q5 3.5 10 0"],
  ],
  tense: [
    ["pale", "M23 29a5 5.5 0 1 0 .1 0zM41 29a5 5.5 0 1 0 .1 0zM57 18c5 7 3 10 0 10s-5-3 0-10z"],
    ["dark", "M23 34a.8 .8 0 1 0 .1 0zM41 34a.8 .8 0 1 0 .1 0z"],
    ["line", "M25 50l3-2 3 2 2-2 3 2 3-2"],
  ],
  dismayed: [
    ["dark", "M23 33a1.7 2 0 1 0 .1 0zM41 33a1.7 2 0 1 0 .1 0zM27 52c1-6 9-6 10 0z"],
    ["line", "M17 31l9-4M47 31l-9-4"],
  ],
  pleased: [
    ["line", "M19 36q4-7 8 0M37 36q4-7 8 0"],
    ["dark", "M25 47h14c-1 8-13 8-14 0z"],
  ],
  gracious: [["line", "M19 33q4 5 8 0M37 33q4 5 8 0M26 48q6 5 12 0"]],
};

/** A bot's face, with a dot for each level, or else the token of that colour.
 * @param {{level?: string, colour?: number}} player @param {Mood} [mood] */
export function portrait({ level = "", colour = 0 }, mood = "calm") {
  const rank = LEVELS.indexOf(level) + 1;
  if (!rank) return drawing(`token seat-${colour}`, [["coat", TOKENS[colour][1]]]);
  const dots = range(1, rank).map((at) => `M${28.5 + 7 * at - 3.5 * rank} 59.5a2 2 0 1 0 .1 0z`);
  return drawing(`face ${level} ${mood}`, [
    ...ANIMALS[level],
    ...MOODS[mood],
    ["pale", dots.join("")],
  ]);
}

/** @param {string} look @param {Stroke[]} strokes */
function drawing(look, strokes) {
  const paths = strokes.map(([part, d]) => svg("path", { class: part, d }));
  return svg(
    "svg",
    { class: `portrait ${look}`, viewBox: "0 0 64 64", "aria-hidden": true },
    paths,
  );
}
