/** Every move, in two columns as on a score sheet. Only the move on show is a stop for Tab. */

import { h, spoken } from "../../lib/dom.js";
import { colourOf } from "../../lib/players.js";
import { t } from "../../lib/words.js";
import { mark } from "../hint.js";
import { gradeOf } from "./comment.js";
import { isFlagged } from "./replay.js";

/** @param {import("./replay.js").Replay} replay */
export function moveList(replay) {
  const { moves, luckiest, side } = replay.review;
  const buttons = moves.map((moment) => {
    const { number, seat, grade, unjudged } = moment;
    const star = luckiest.includes(number) && mark("luck", { silent: true });
    const props = {
      type: "button",
      class: [
        "row",
        seat === null ? "deal" : colourOf(replay.players, seat),
        luckiest[1 - side] === number && "unlucky",
      ],
      key: number,
      tabindex: number === Math.max(1, replay.at) ? 0 : -1,
      "aria-current": number === replay.at ? "step" : null,
      onclick: () => replay.jumpTo(number),
    };
    return h(
      "button",
      props,
      h("small", {}, number),
      seat !== null && spoken(`${replay.players[seat].name}:`),
      h("span", {}, moment.name, unjudged && h("i", {}, t("Not judged"))),
      isFlagged(moment) && mark(grade ?? "", { silent: true }),
      star,
      grade && spoken(gradeOf(moment)),
    );
  });
  const names = replay.players.map(({ name }, seat) =>
    h("bdi", { class: ["one-line", colourOf(replay.players, seat)] }, name),
  );
  const list = h("div", { class: "move-rows", afterDraw: follow }, buttons);
  const head = h("div", { class: "move-names" }, names);
  return h("section", { class: "move-list panel flat", "aria-label": t("Every move") }, head, list);
}

/** The move that each list was last scrolled to. @type {WeakMap<Element, Element>} */
const followed = new WeakMap();

/** Scroll to a move that has come on show, and take the keyboard along if it was in the list.
 * @param {HTMLElement} list */
function follow(list) {
  const current = list.querySelector('[tabindex="0"]');
  if (!(current instanceof HTMLElement) || followed.get(list) === current) return;
  followed.set(list, current);
  if (list.contains(document.activeElement)) current.focus({ preventScroll: true });
  list.scrollTop = current.offsetTop - (list.clientHeight - current.offsetHeight) / 2;
}
