/** The position explorer: set up any position, and see what each move is worth. */

import { loadBoard } from "../../boards/boards.js";
import { CHART_STYLES } from "../../charts/frame.js";
import { strategyMap } from "../../charts/strategy-map.js";
import { shareAddress } from "../../lib/address.js";
import { ApiError, explain, whenReady } from "../../lib/api.js";
import { findGame, publishedRules } from "../../lib/catalog.js";
import { button, link } from "../../lib/controls.js";
import { fill, h } from "../../lib/dom.js";
import { addressKeeper } from "../../lib/router.js";
import { copy, findReach } from "../../play/share.js";
import { moveName } from "../../text/coach.js";
import { text as words } from "../../text/coach-study.js";
import { text as common } from "../../text/common.js";
import { BOARD_STYLES, barePosition, smallBoard } from "../board.js";
import { FRAME_STYLES, gameOf, studyPage } from "../frame.js";
import { COACH_STYLES, hintPanel } from "../hint.js";
import { waitingNote } from "../waiting.js";
import { explorerPath, readRules, readSpot } from "./address.js";
import * as cards from "./cards.js";
import * as dice from "./dice.js";

export const styles = [
  CHART_STYLES,
  COACH_STYLES,
  BOARD_STYLES,
  FRAME_STYLES,
  "coach/styles/explore.css",
];

const text = words.explorer;
const REFUSED = 422;

/** @param {import("../../lib/router.js").Visit} visit */
export async function show({ params, query, signal }) {
  const game = gameOf(params);
  const [kit, published, reach] = await Promise.all([
    loadBoard(game),
    findGame(game).then(publishedRules),
    findReach(),
  ]);
  const setUp = { dice, cards }[game];
  /** @type {import("./address.js").Spot} */
  const spot = setUp.complete(readSpot(query, setUp.usual));
  const rules = readRules(query, published);
  const hasMap = game === "dice" && Object.keys(rules).length === 0;
  const map = hasMap ? strategyMap(dice.usual, signal) : null;
  const board = smallBoard(kit);
  const waiting = waitingNote();
  const headline = h("h2", { class: "explorer-best", "aria-live": "polite" });
  const answer = h("div", { class: "explorer-answer" });
  const pictures = h(
    "div",
    { class: "explorer-pictures", hidden: true },
    board.element,
    map?.figure,
  );
  const linkBox = h("input", { readonly: true, "aria-label": text.link });
  const keepAddress = addressKeeper(signal);
  let isLoading = false;

  /** The old advice goes at once, as it is for another position.
   * @param {import("./address.js").Spot} changes */
  function change(changes) {
    Object.assign(spot, changes);
    const path = explorerPath(game, spot, rules);
    keepAddress(path);
    linkBox.value = shareAddress(path, reach.reachable ? reach.url : null);
    const problem = setUp.problem(spot);
    if (problem) return refuse(problem);
    answer.style.minHeight = `${answer.offsetHeight}px`;
    headline.textContent = text.position;
    fill(answer, waiting.element);
    pictures.classList.add("stale");
    if (!isLoading) load();
  }

  // One request at a time, so that a dragged slider skips the positions that it has passed.
  async function load() {
    isLoading = true;
    for (let asked = ""; asked !== JSON.stringify(spot) && !setUp.problem(spot); ) {
      asked = JSON.stringify(spot);
      const body = { game, rules, ...spot };
      const tell = await whenReady("positions", { body, signal, onWait: waiting.onWait }).then(
        (told) => () => draw(told),
        (error) => () => refuse(explain(error), !isRefusal(error)),
      );
      if (asked === JSON.stringify(spot)) tell();
    }
    isLoading = false;
  }

  /** @param {any} told */
  function draw(told) {
    const [best] = told.hint.moves;
    say(text.best(moveName(best.move), best.chance), hintPanel(told.hint));
    pictures.hidden = false;
    pictures.classList.remove("stale");
    board.draw(barePosition(told));
    if (map) map.figure.hidden = told.view.playoff;
    const { seat, mine, theirs, scrap } = spot;
    if (!told.view.playoff) map?.moveTo({ seat, mine, theirs, scrap });
  }

  /** @param {string} why */
  function refuse(why, mayPass = false) {
    const again = mayPass && button(common.tryAgain, () => change({}));
    say(text.impossible, [h("p", { class: "problem", role: "alert" }, why), again]);
    pictures.hidden = true;
  }

  /** @param {string} heading @param {import("../../lib/dom.js").Child} content */
  function say(heading, content) {
    headline.textContent = heading;
    answer.style.minHeight = "";
    fill(answer, content);
  }

  const target = Number(rules.target) || Number(published.target);
  const form = setUp.controls(spot, target, change);
  change({});
  const share = h(
    "div",
    { class: "explorer-link" },
    linkBox,
    button(text.copyLink, () => copy(linkBox)),
  );
  const layout = h(
    "div",
    { class: `explorer explorer-${game}` },
    h(
      "div",
      { class: "explorer-side" },
      headline,
      h("div", { class: "explorer-form" }, form),
      answer,
      share,
    ),
    pictures,
  );
  return studyPage("explore", game, houseRules(game, rules), layout);
}

/** @param {unknown} error */
function isRefusal(error) {
  return error instanceof ApiError && error.status === REFUSED;
}

/** @param {string} game @param {import("../../lib/types.js").Rules} rules */
function houseRules(game, rules) {
  const named = Object.entries(rules).map(([name, value]) => `${name}=${value}`);
  const reset = link(text.published, `explore/${game}`);
  return named.length > 0 && h("p", { class: "caveat" }, text.houseRules(named.join(" ")), reset);
}
