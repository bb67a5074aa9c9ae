/** The lesson's steps, in order. */

import { text } from "../../text/learn.js";
import { balance } from "./balance.js";
import { doubles } from "./doubles.js";
import { due } from "./due.js";
import { mixing } from "./mixing.js";
import { nine } from "./nine.js";
import { opponent } from "./opponent.js";
import { second } from "./second.js";
import { stopping } from "./stopping.js";

const BUILDERS = { doubles, due, balance, stopping, opponent, second, nine, mixing };

/** @type {import("../step.js").Step[]} */
export const STEPS = Object.entries(BUILDERS).map(([name, build]) => ({
  name,
  build,
  ...text.stepNames[/** @type {keyof typeof BUILDERS} */ (name)],
}));
