/** Every move, in two columns as on a score sheet. Only the move on show is a stop for Tab. */

import { h, setProps, spoken } from "../../lib/dom.js";
import { text } from "../../text/coach-review.js";
import { mark } from "../hint.js";
import { gradeOf } from "./comment.js";
import { isFlagged } from "./study.js";

/** @param {import("./study.js").Study} study */
export function createMoveList(study) {
  const { moves, luckiest, side } = study.review;
  const buttons = moves.map((moment) => {
    const { number, seat, grade, unjudged } = moment;
    const star = luckiest.includes(number) && mark("luck", { silent: true });
    const props = {
      type: "button",
      class: [seat === null ? "deal" : `seat-${seat}`, luckiest[1 - side] === number && "unlucky"],
      tabindex: -1,
      onclick: () => study.jumpTo(number),
    };
    return h(
      "button",
      props,
      h("small", {}, number),
      seat !== null && spoken(`${study.players[seat].name}:`),
      h("span", {}, text.happened(moment), unjudged && h("i", {}, text.unjudged)),
      isFlagged(moment) && mark(grade ?? "", { silent: true }),
      star,
      grade && spoken(gradeOf(moment)),
    );
  });
  const names = study.players.map(({ name }, seat) => h("bdi", { class: `seat-${seat}` }, name));
  const list = h("div", { class: "move-rows" }, buttons);
  /** @type {HTMLElement | undefined} */
  let current;

  study.addEventListener("step", () => {
    const hadFocus = list.contains(document.activeElement);
    if (current) setProps(current, { tabindex: -1, "aria-current": null });
    current = buttons[Math.max(0, study.at - 1)];
    if (!current) return;
    setProps(current, { tabindex: 0, "aria-current": study.at ? "step" : null });
    if (hadFocus) current.focus({ preventScroll: true });
    list.scrollTop = current.offsetTop - (list.clientHeight - current.offsetHeight) / 2;
  });
  const head = h("div", { class: "move-names" }, names);
  return h("section", { class: "move-list panel", "aria-label": text.everyMove }, head, list);
}
