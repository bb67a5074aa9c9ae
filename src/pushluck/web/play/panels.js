/** What takes the place of a board's controls: the next round, or the end of the game. */

import { twoLines, undoButton } from "../games/dock.js";
import { winsSoFar } from "../games/plates.js";
import { host } from "../host.js";
import { toast } from "../lib/announce.js";
import { reporting } from "../lib/api.js";
import { button, iconButton, linkButton } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { h, range } from "../lib/dom.js";
import { pack } from "../lib/game-link.js";
import { colourOf, headStartOf, standing } from "../lib/players.js";
import { whileHere } from "../lib/router.js";
import { settings } from "../lib/settings.js";
import { holdTaps } from "../lib/taps.js";
import { t } from "../lib/words.js";
import { isAtTable } from "./display.js";
import { pauseOf } from "./effects.js";
import { nextBotButton } from "./ladder.js";
import { changePlayersButton, createRematchButton } from "./rematch.js";
import { linkBox } from "./share.js";

/** @import { Session } from "./session.js" */

const PLACES = [t("1st"), t("2nd"), t("3rd"), t("4th"), t("5th"), t("6th")];
const CONFETTI = 70;
/** Its multiples look random, and are the same at each redraw. */
const SCATTER = Math.SQRT2;
/** A panel takes the controls' place, so a late second tap would skip a result. */
const PANEL_GUARD_MS = 1200;
const CONTROLS_GUARD_MS = 800;

/** Returns the view of the panel that is due, if any. @param {Session} session */
export function createPanel(session) {
  const rematchButton = createRematchButton(session);
  const ending = () => gameOver(session, rematchButton());
  function due() {
    const { finished, holding } = session.now;
    return (finished && ending) || (holding && nextRound);
  }

  let [before, wasSending] = [due(), false];
  session.addEventListener("change", () => {
    const isSending = session.table.outbox.moves.length > 0;
    if (due() !== before) holdTaps(due() ? PANEL_GUARD_MS : CONTROLS_GUARD_MS);
    else if (wasSending && !isSending && !isAtTable(session.table)) holdTaps();
    [before, wasSending] = [due(), isSending];
  });

  return () => {
    const panel = due();
    return panel
      ? h("div", { class: "dock-panel", key: session.now.shown.seq }, panel(session))
      : null;
  };
}

/** @param {Session} session */
function nextRound(session) {
  // The next round starts by itself, and the button only hurries it.
  const props = { look: "quiet coming", "aria-keyshortcuts": "N" };
  const next = button(t("Next round"), () => session.showNext(), props);
  const vars = { wait: `${pauseOf(session.table, settings().pace)}ms` };
  return h("div", { class: "actions next-round", vars }, next);
}

/** The result's headline and details. @param {Session} session */
export function result({ now: { room, players } }) {
  const winner = room.winner === null ? undefined : players[room.winner];
  const games = room.tally.reduce((sum, wins) => sum + wins, room.draws);
  const wins = { wins: standing(players, room.tally), draws: room.draws };
  const tally =
    games > 1 &&
    (room.draws ? t("Games won: {wins}, {draws} drawn.", wins) : t("Games won: {wins}.", wins));
  const headline = !winner
    ? t("It’s a draw")
    : winner.you
      ? t("You win!")
      : t("{winner} wins!", { winner });
  const lead = !room.places && headStartOf(room, room.winner);
  const details = [
    howItEnded(room, players),
    lead && t("From a head start of {lead}.", { lead }),
    tally,
  ];
  return [headline, ...details.flatMap((each) => each || [])];
}

/** @param {Session["now"]["room"]} room @param {Session["now"]["players"]} players */
function howItEnded({ places, reason, winner, scores }, players) {
  if (places) return `${standing(players, scores)}.`;
  const who = reason === "resigned" && players.find((_, seat) => seat !== winner);
  if (who) return who.you ? t("You resigned.") : t("{name} resigned.", { name: who });
  return t("{high} to {low}.", { high: Math.max(...scores), low: Math.min(...scores) });
}

/** Everyone of three or more, from first place to last. @param {Session} session @param {number[]} places */
function ranking({ now: { room, players } }, places) {
  const seats = [...players.keys()].filter((seat) => !players[seat].missing);
  seats.sort((one, other) => places[one] - places[other]);
  const rows = seats.map((seat) =>
    h(
      "li",
      { class: colourOf(players, seat) },
      h("span", {}, PLACES[places[seat] - 1]),
      h("bdi", { class: "one-line" }, players[seat].name),
      room.out?.includes(seat) && h("small", {}, t("out")),
      room.tally[seat] > 0 && winsSoFar(room.tally[seat]),
      h("b", {}, room.scores[seat]),
    ),
  );
  return h("ol", { class: "ranking", "aria-label": t("Ranking") }, rows);
}

/** Whether somebody at this screen has won. @param {Session} session */
export function wonHere({ now: { room, tokens } }) {
  return room.winner !== null && Boolean(tokens[room.winner]);
}

/** @param {Session} session @param {HTMLElement | null} rematch */
function gameOver(session, rematch) {
  const [headline, ...details] = result(session);
  const { places, winner } = session.now.room;
  const isWon = wonHere(session);
  const confetti = range(1, CONFETTI).map((at) =>
    h("i", { vars: { across: at / CONFETTI, luck: (at * at * SCATTER) % 1 } }),
  );
  return h(
    "section",
    { class: ["game-over panel column", isWon && "won"], "aria-label": t("Game over") },
    h("h2", { class: winner === null ? null : colourOf(session.now.players, winner) }, headline),
    iconButton("share", t("Share this game"), () =>
      reporting(() => shareGame(session.now.room.id)),
    ),
    places ? ranking(session, places) : h("p", {}, details.join(" ")),
    h("div", { class: "actions" }, gameOverActions(session, rematch)),
    isWon && h("span", { class: "confetti" }, confetti),
  );
}

/** @param {string} room */
async function shareGame(room) {
  const packed = await pack(await host.call("export", { room }));
  const box = linkBox(
    t("The whole game is in this link. Whoever opens it sees the end, and the review."),
    `shared#record=${packed}`,
  );
  openDialog(t("Share this game"), await whileHere(box));
}

/** @param {Session} session @param {HTMLElement | null} rematch */
function gameOverActions(session, rematch) {
  const { room, seated } = session.now;
  const another = linkButton(t("New game"), `new/${room.game}`);
  const review = room.places
    ? button(
        twoLines(t("Review"), t("for two only")),
        () => toast(t("Review is for games of two players.")),
        {
          look: "quiet",
        },
      )
    : room.solvable && linkButton(t("Review"), `review/${room.id}`);
  if (!seated) return [rematch, review, another];
  return [
    room.can_undo && undoButton(true, () => session.undo()),
    rematch,
    changePlayersButton(session.now),
    nextBotButton(room),
    review,
    another,
  ];
}
