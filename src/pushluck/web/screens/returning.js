/** Asking for a seat back, from the invitation, and waiting for another player to say yes. */

import { host } from "../host.js";
import { explain, isRefusal, signalRenewer } from "../lib/api.js";
import { button, problemNote } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { redraw } from "../lib/draw.js";
import { page } from "../lib/page.js";
import { labelOf } from "../lib/players.js";
import { navigate, showAgain } from "../lib/router.js";
import { keepGame } from "../lib/seats.js";
import { forget, newSecret, recall, remember } from "../lib/storage.js";
import { t } from "../lib/words.js";

/** @import { Room } from "../payloads.js" */
/** @typedef {{name: string, key: string}} Request It is kept, so that it outlasts the page. */

const DECLINED = 403;

/** A button for each player who is away. @param {Room} room @param {readonly string[]} names */
export function askButtons(room, names) {
  const ask = (/** @type {string} */ name) => {
    remember(`asking.${room.id}`, { name, key: newSecret() });
    showAgain();
  };
  return h(
    "div",
    { class: "row" },
    names.map((name) => button(t("I am {name}", { name: labelOf(room, name) }), () => ask(name))),
  );
}

/** The view of the wait for a seat, or null unless this browser has asked for one.
 * @param {Room} game @param {string} invite @param {AbortSignal} signal */
export function waitingPage(game, invite, signal) {
  const room = game.id;
  const request = recall(`asking.${room}`, /** @type {Request | null} */ (null));
  if (!request) return null;
  const newSignal = signalRenewer(signal);
  let [problem, watched] = ["", ""];

  /** Asking again gives the answer, which may have come with any change to the room. */
  const hear = async (withdraw = false) => {
    try {
      const { id, tokens } = await host.call(
        "ask",
        { room, invite, ...request, withdraw },
        { signal },
      );
      problem = "";
      if (tokens) {
        keepGame({ id, tokens: [...tokens] });
        forget(`asking.${room}`);
        navigate(`room/${id}`, { replace: true });
      } else if (withdraw) {
        forget(`asking.${room}`);
        showAgain();
      } else if (id !== watched) {
        watched = id;
        const greeting = () => ({ token: null, since: 0 });
        host.watch(
          id,
          { greeting, onRoom: () => hear(), onDrop() {}, onRefused: showAgain },
          newSignal(),
        );
      }
    } catch (error) {
      problem = explain(error);
      if (isRefusal(error, DECLINED)) forget(`asking.${room}`);
    }
    redraw();
  };
  hear();

  const title = t("You have asked for {name}’s seat", { name: labelOf(game, request.name) });
  return () =>
    page(
      { title, look: "narrow stack" },
      h("h1", {}, title),
      !problem &&
        h(
          "p",
          { class: "waiting", role: "status" },
          t(
            "Waiting for another player to open the game and let you in. You can come back to this link later.",
          ),
        ),
      problemNote(problem),
      h(
        "div",
        { class: "row" },
        button(t("Back to the invitation"), () => hear(true)),
      ),
    );
}
