/** The review of one game. */

import { CHART_STYLES } from "../../charts/frame.js";
import { GAMES } from "../../games/games.js";
import { explain, signalRenewer } from "../../lib/api.js";
import { link, problemNote } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { redraw } from "../../lib/draw.js";
import { page } from "../../lib/page.js";
import { standing } from "../../lib/players.js";
import { addressKeeper } from "../../lib/router.js";
import { said, t } from "../../lib/words.js";
import { createRematchOffer } from "../../play/rematch.js";
import { smallBoard } from "../board.js";
import { COACH_STYLES } from "../hint.js";
import { createWait } from "../waiting.js";
import { comment } from "./comment.js";
import { graph } from "./graph.js";
import { moveList } from "./move-list.js";
import { Replay } from "./replay.js";
import { stepByKey, stepper } from "./stepper.js";
import { extras, links, summary } from "./summary.js";

export const styles = [CHART_STYLES, COACH_STYLES, "coach/styles/review.css"];

/** @param {import("../../lib/router.js").Visit} visit */
export function show({ params, query, signal }) {
  const keepAddress = addressKeeper(signal);
  const newSignal = signalRenewer(signal);
  const wait = createWait();
  /** @param {Node} note */
  const instead = (note) =>
    h("div", { class: "review-head stack" }, h("h1", {}, t("Review")), note);
  /** @type {() => Node | Node[]} */
  let content = () => instead(wait.view());

  /** The side that is on show stays until the other has come. @param {string | null} side @param {number} at */
  async function open(side, at) {
    try {
      const replay = await Replay.open(params.id, side, newSignal(), wait.onWait);
      const offer = createRematchOffer(replay.review.room, replay.signal);
      content = () => layOut(replay, offer(), open);
      replay.addEventListener("step", () => {
        keepAddress(`review/${params.id}?side=${replay.review.side}&move=${replay.at}`);
      });
      addEventListener("keydown", (event) => stepByKey(replay, event), { signal: replay.signal });
      replay.goTo(at);
    } catch (error) {
      const why = explain(error);
      content = () =>
        instead(problemNote(why, " ", link(t("Back to the game"), `room/${params.id}`)));
    }
    redraw();
  }

  open(query.get("side"), Number(query.get("move")) || 0);
  return () =>
    page({ title: t("Review"), look: "roomy" }, h("div", { class: "review column" }, content()));
}

/**
 * @param {Replay} replay
 * @param {HTMLElement} rematchOffer
 * @param {(side: string, at: number) => void} changeSide
 */
function layOut(replay, rematchOffer, changeSide) {
  const {
    room,
    opening: [headline, ...more],
  } = replay.review;
  const about = `${said(GAMES[room.game].title)} · ${standing(replay.players, room.scores)}`;
  const walk = h(
    "section",
    { class: "review-walk stack tight", "aria-label": t("Step through the game") },
    graph(replay),
    stepper(replay),
    smallBoard(replay.ui, replay.positionAt(replay.at)),
  );
  return [
    h(
      "div",
      { class: "review-head stack" },
      rematchOffer,
      h("h1", {}, headline),
      more.map((sentence) => h("p", {}, sentence)),
      h("p", { class: "small soft" }, about),
    ),
    summary(replay, (side) => changeSide(side, replay.at)),
    walk,
    h("div", { class: "review-notes stack tight small" }, comment(replay), moveList(replay)),
    extras(replay),
    links(replay),
  ];
}
