/** The strip above the board: trouble if there is any, or else a tip during a first game. */

import { iconButton } from "../lib/controls.js";
import { h, redraw } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { settings } from "../lib/settings.js";
import { recall, remember } from "../lib/storage.js";
import { text } from "../text/play.js";

/** @import { Session } from "./session.js" */

/** @param {Session} session @param {import("../boards/boards.js").BoardKit} kit */
export function createNotices(session, kit) {
  const status = h("div", { class: "notice", role: "status" });
  const tipWords = h("p");
  const hide = iconButton("close", text.hideTips, () => {
    dismissed = true;
    draw();
  });
  const tip = h(
    "div",
    { class: "tip", role: "note", "aria-label": text.tip },
    icon("bulb"),
    tipWords,
    hide,
  );
  const learnt = `learnt.${session.room.game}`;
  let dismissed = false;

  function draw() {
    const { room, finished, seated } = session;
    if (seated && (finished || dismissed)) remember(learnt, true);
    const sentence = notice(session);
    const progress = room.solving?.total ? room.solving : null;
    redraw(
      status,
      sentence,
      () => sentence && [h("p", {}, sentence), h("progress", { "aria-label": sentence })],
    );
    const bar = status.querySelector("progress");
    if (bar) bar.hidden = !room.solving;
    if (bar && progress) bar.value = progress.done / progress.total;

    const { tips } = settings();
    const wanted = tips === "always" || (tips === "first" && !recall(learnt, false));
    tip.hidden = !wanted || dismissed || finished || room.waiting || Boolean(sentence);
    tipWords.textContent = tip.hidden ? "" : kit.tipFor(session.position, room.mode === "table");
  }

  return { elements: [status, tip], draw };
}

/** @param {Session} session */
function notice({ online, room, seated, outbox, wentBack }) {
  if (outbox.late && room.mode === "table") return text.stillSaving(outbox.moves);
  if (!online) return text.reconnecting;
  if (wentBack) return text.wentBack;
  if (room.trouble) return room.trouble;
  if (room.solving) return room.solving.ahead ? text.queued(room.solving.ahead) : text.solving;
  return seated ? "" : text.watching;
}
