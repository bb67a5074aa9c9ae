/** A game in play, or being watched. */

import { announceChallenges } from "../coach/challenges.js";
import { offerCoach } from "../coach/play/entry.js";
import { GAMES } from "../games/games.js";
import { host } from "../host.js";
import { linkToStrategies } from "../learn/strategies/back-link.js";
import { currentPath, linkedGames } from "../lib/address.js";
import { toast } from "../lib/announce.js";
import { explain, isRefusal } from "../lib/api.js";
import { stayAwake } from "../lib/awake.js";
import { iconButton } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { redraw } from "../lib/draw.js";
import { homeLink, messagePage } from "../lib/page.js";
import { showAgain } from "../lib/router.js";
import { forgetGame, keptGame } from "../lib/seats.js";
import { useShortcuts } from "../lib/shortcuts.js";
import { soundSwitch } from "../lib/sound.js";
import { t } from "../lib/words.js";
import { createAbsentNotice } from "../play/absent.js";
import { alertOnTurns } from "../play/alerts.js";
import { announceGame } from "../play/commentary.js";
import { createCover } from "../play/cover.js";
import { createLobby } from "../play/lobby.js";
import { openMenu } from "../play/menu.js";
import { createNotices } from "../play/notices.js";
import { createPanel } from "../play/panels.js";
import { followReactions, reactionButton } from "../play/reactions.js";
import { Session } from "../play/session.js";
import { remakeButton } from "./lost-games.js";
import { openRules } from "./rules.js";

export const styles = ["styles/play.css", "styles/share.css", "styles/rules.css"];

const SPECTATOR = { tokens: [null, null] };

/** @param {import("../lib/router.js").Visit} visit */
export async function show({ params, signal }) {
  try {
    return playScreen(
      await openSession(params.id, currentPath().startsWith("watch/"), signal),
      signal,
    );
  } catch (error) {
    if (!isRefusal(error, 404)) throw error;
    // A game that came in a link is made again from the address.
    if (linkedGames.delete(params.id)) setTimeout(showAgain);
    const remake = remakeButton(params.id);
    const why = [
      explain(error),
      remake &&
        t("One of you can make it anew from their copy, and send the others its invitation."),
    ]
      .filter(Boolean)
      .join(" ");
    return messagePage(t("That did not open"), why, remake);
  }
}

/** @param {Session} session @param {AbortSignal} signal */
async function playScreen(session, signal) {
  const { game, mode } = session.now.room;

  /** @type {import("../games/game.js").BoardOptions} */
  const moves = {
    onMove: (move) => session.move(move),
    onUndo: () => session.undo(),
    onDraft: (draft) => session.tell({ type: "draft", draft }),
  };
  const options = { ...(session.now.seated && moves), atTable: mode === "table" };
  const notices = createNotices(session);
  const absent = createAbsentNotice(session, signal);
  const lobby = createLobby(session);
  const panel = createPanel(session);
  const cover = createCover(session, signal);
  const reactions = followReactions(session);
  const coach = await offerCoach(session, signal);
  const keepAwake = stayAwake(signal, !session.now.finished);
  /** What is on show when the screen opens is not animated. */
  let fresh = false;
  let wasFinished = session.now.finished;

  function view() {
    const { position, shown, isInviting } = session.now;
    const parts = { panel: panel(), cover: cover(), reactions: reactions() };
    const stage = isInviting
      ? lobby()
      : session.ui.board({ ...position, ...parts, fresh }, options);
    return h(
      "div",
      { class: `play play-${game}` },
      topBar(session, reactionButton(session), coach?.button(), soundSwitch()),
      h(
        "main",
        { tabindex: -1 },
        notices(),
        absent?.(),
        h("div", { class: "coach-bar note row" }, coach?.bar()),
        h("div", { class: "stage column", "data-seq": shown.seq }, stage),
      ),
    );
  }

  session.addEventListener("entry", () => {
    fresh = true;
  });
  session.addEventListener("change", () => {
    keepAwake(!session.now.finished);
    if (session.now.finished && !wasFinished && session.now.seated)
      announceChallenges(session.now.room).catch(explain);
    wasFinished = session.now.finished;
    redraw();
  });
  session.addEventListener("refused", showAgain);
  useShortcuts(".play main", signal);
  announceGame(session);
  alertOnTurns(session);
  session.start();
  return view;
}

/** @param {string} id @param {boolean} onlyWatching @param {AbortSignal} signal */
async function openSession(id, onlyWatching, signal) {
  const kept = onlyWatching ? undefined : keptGame(id);
  try {
    return await Session.open(id, kept ?? SPECTATOR, signal);
  } catch (error) {
    if (!(kept && isRefusal(error, 401))) throw error;
    forgetGame(id);
    const watching = await Session.open(id, SPECTATOR, signal);
    setTimeout(() => toast(explain(error)));
    return watching;
  }
}

/** @param {Session} session @param {(HTMLElement | undefined | false)[]} buttons */
function topBar(session, ...buttons) {
  const { id, game, rules } = session.now.room;
  return h(
    "header",
    { class: "play-bar row" },
    linkToStrategies(session.now.room) ?? homeLink(),
    h("h1", {}, h("span", {}, GAMES[game].title)),
    buttons,
    iconButton("help", t("How to play"), () => openRules(game, rules, { shared: host.shares(id) })),
    iconButton("menu", t("Game menu"), () => openMenu(session)),
  );
}
