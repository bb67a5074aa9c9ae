/** The review of one game. */

import { loadBoard } from "../../boards/boards.js";
import { CHART_STYLES } from "../../charts/frame.js";
import { explain } from "../../lib/api.js";
import { link } from "../../lib/controls.js";
import { fill, h } from "../../lib/dom.js";
import { page } from "../../lib/page.js";
import { addressKeeper } from "../../lib/router.js";
import { rematchOffer } from "../../play/rematch.js";
import { text } from "../../text/coach-review.js";
import { text as common } from "../../text/common.js";
import { BOARD_STYLES, smallBoard } from "../board.js";
import { COACH_STYLES } from "../hint.js";
import { waitingNote } from "../waiting.js";
import { createComment } from "./comment.js";
import { extras, links } from "./extras.js";
import { createGraph } from "./graph.js";
import { createMoveList } from "./move-list.js";
import { createStepper } from "./stepper.js";
import { Study } from "./study.js";
import { summary } from "./summary.js";

export const styles = [
  CHART_STYLES,
  COACH_STYLES,
  BOARD_STYLES,
  "coach/styles/review.css",
  "coach/styles/graph.css",
  "coach/styles/moves.css",
];

/** @param {import("../../lib/router.js").Visit} visit */
export function show({ params, query, signal }) {
  const body = h("div", { class: "review" });
  const keepAddress = addressKeeper(signal);
  let leaveSide = new AbortController();
  signal.addEventListener("abort", () => leaveSide.abort());

  /** @param {string | null} side @param {number} at */
  async function open(side, at) {
    leaveSide.abort();
    leaveSide = new AbortController();
    const waiting = waitingNote();
    const instead = (/** @type {Node} */ content) =>
      fill(body, h("div", { class: "review-head stack" }, h("h1", {}, text.title), content));
    if (!body.firstChild) instead(waiting.element);
    try {
      const study = await Study.open(params.id, side, leaveSide.signal, waiting.onWait);
      const kit = await loadBoard(study.review.room.game);
      const hadFocus = body.contains(document.activeElement);
      fill(body, layOut(study, kit, open));
      study.addEventListener("step", () =>
        keepAddress(`review/${params.id}?side=${study.review.side}&move=${study.at}`),
      );
      study.goTo(at);
      const chosen = body.querySelector(".choices :checked");
      if (hadFocus && chosen instanceof HTMLElement) chosen.focus();
    } catch (error) {
      const back = link(text.backToGame, `room/${params.id}`);
      instead(h("p", { class: "problem", role: "alert" }, explain(error), " ", back));
    }
  }

  open(query.get("side"), Number(query.get("move")) || 0);
  return page({ title: text.title, look: "roomy" }, body);
}

/**
 * @param {Study} study
 * @param {import("../../boards/boards.js").BoardKit} kit
 * @param {(side: string, at: number) => void} changeSide
 */
function layOut(study, kit, changeSide) {
  const { room, verdict } = study.review;
  const board = smallBoard(kit);
  study.addEventListener("step", () => board.draw(study.positionAt(study.at)));
  const about = `${common.titles[room.game]} · ${text.score(study.players, room.scores)}`;
  const walk = h(
    "section",
    { class: "review-walk", "aria-label": text.stepper },
    createGraph(study),
    createStepper(study),
    board.element,
  );
  study.addEventListener("jump", () => walk.scrollIntoView({ block: "nearest" }));
  return [
    h(
      "div",
      { class: "review-head" },
      rematchOffer(room),
      h("h1", {}, verdict),
      h("p", { class: "soft" }, about),
    ),
    summary(study, kit, (side) => changeSide(side, study.at)),
    walk,
    h("div", { class: "review-notes" }, createComment(study, kit), createMoveList(study)),
    extras(study),
    links(study),
  ];
}
