/** The screens under /learn. Each part's files are loaded when it is first visited. */

import { CHART_STYLES } from "../charts/frame.js";
import { MAP_STYLES } from "../games/dice/strategy-map.js";
import { currentPath } from "../lib/address.js";
import { explain } from "../lib/api.js";
import { stayAwake } from "../lib/awake.js";
import { failure } from "../lib/controls.js";
import { h, useStyles } from "../lib/dom.js";
import { whenLoaded } from "../lib/loading.js";
import { messagePage } from "../lib/page.js";
import { navigate, showAgain } from "../lib/router.js";
import { t } from "../lib/words.js";
import { currentId, followClasses, onClassChange } from "./classes.js";
import { onClicker } from "./clicker.js";
import { followJoining } from "./devices/joining.js";
import { loadFigures } from "./figures.js";
import { lessonPage } from "./frame.js";
import { STEPS } from "./plan.js";

/**
 * @typedef {import("../lib/router.js").Visit & {place: string, figures: import("../payloads.js").Figures}} Context
 * @typedef {{create: (context: Context) => import("../lib/draw.js").View}} Part
 */

export const styles = [
  CHART_STYLES,
  MAP_STYLES,
  ...["frame", "step", "pictures"].map(stylesOf),
  "styles/share.css",
];

/** @type {Record<string, () => Promise<Part>>} */
const PARTS = {
  "": () => import("./overview.js"),
  class: () => import("./class/screen.js"),
  strategies: () => import("./strategies/screen.js"),
  paper: () => import("./paper/screen.js"),
};

/** @param {import("../lib/router.js").Visit} visit */
export async function show(visit) {
  const { params, signal } = visit;
  const place = (params.rest ?? "").replace(/\/$/, "");
  const isStep = Object.hasOwn(STEPS, place);
  if (!isStep && !Object.hasOwn(PARTS, place))
    return messagePage(t("There is no such page"), t("The link may have been cut short."));
  if (place !== "paper") stayAwake(signal);
  followClasses(signal);
  const id = currentId();
  // The other class is shown as it was left, and nothing of it changes until the teacher acts.
  const reopen = () => navigate(currentPath(), { replace: true, state: { arrival: "again" } });
  onClassChange(signal, () => currentId() !== id && reopen());
  if (place !== "paper") followJoining(signal);
  try {
    const figures = await loadFigures();
    const sheets = useStyles(place && !isStep ? [stylesOf(place)] : []);
    const [part] = await whenLoaded(
      Promise.all([isStep ? import("./step.js") : PARTS[place](), sheets]),
    );
    signal.throwIfAborted();
    return part.create({ ...visit, place, figures });
  } catch (error) {
    explain(error);
    onClicker(signal, showAgain);
    const title = t("That did not open");
    return () =>
      lessonPage(
        { title, part: "lesson", look: "overview stack" },
        h("h1", {}, title),
        failure(error, showAgain),
      );
  }
}

/** @param {string} part */
function stylesOf(part) {
  return `learn/styles/${part}.css`;
}
