/** Asking for a rematch, and being told of one. */

import { twoLines } from "../games/dock.js";
import { host } from "../host.js";
import { toast } from "../lib/announce.js";
import { explain, isRefusal, reporting } from "../lib/api.js";
import { button, linkButton } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { redraw } from "../lib/draw.js";
import { awaitsMe, claimSeats, gameBefore, gamesAfter, isMine, poll } from "../lib/my-games.js";
import { rematchAsker } from "../lib/players.js";
import { navigate, whileHere } from "../lib/router.js";
import { keptGame, keptGames, summaries } from "../lib/seats.js";
import { t } from "../lib/words.js";
import { entrantsOf } from "./head-starts.js";

/** @import { Summary } from "../payloads.js" */
/** @import { Player } from "../lib/players.js" */
/** @typedef {import("./session.js").Session["now"]} Now */

const NO_SEAT = 409;

/**
 * Who left a game for three or more, and so sits out its rematch. It excludes whoever ended the
 * game by resigning, friends who are still watching, and this screen's players if all left.
 * @param {Now} now @returns {(Player & {seat: number})[]}
 */
function leaversOf({ room, players, tokens }) {
  const out = (room.out ?? []).slice(0, room.reason === "resigned" ? -1 : undefined);
  const staysHere = tokens.some((token, seat) => token && !out.includes(seat));
  return out
    .map((seat) => ({ ...players[seat], seat }))
    .filter(({ seat, missing, connected }) => (tokens[seat] ? staysHere : !missing && !connected));
}

/** Leads to the new-game form, with these players in it and their tally kept. @param {Now} now */
export function changePlayersButton(now) {
  const { room, players } = now;
  const isHost = room.players.some((kind, seat) => kind === "human" && now.tokens[seat]);
  const isDuel =
    players.length === 2 && ["bot", "friend"].includes(room.mode) && !room.bench.length;
  if (!isHost || isDuel) return null;
  const gone = leaversOf(now).map(({ seat }) => seat);
  const seats = [...players.keys()].filter((seat) => !players[seat].missing);
  seats.sort((one, other) => room.colours[one] - room.colours[other]);
  const tally = seats.map((seat) => ({
    name: room.names[seat],
    wins: room.tally[seat],
    colour: room.colours[seat],
  }));
  const isHere = (/** @type {number} */ seat) => Number(room.players[seat] === "human");
  const staying = seats.filter((seat) => !gone.includes(seat));
  staying.sort((one, other) => isHere(other) - isHere(one));
  const names = staying.map((seat) => (isHere(seat) ? room.names[seat] : ""));
  const away = [...gone.map((seat) => room.names[seat]), ...room.bench.map(({ name }) => name)];
  const state = {
    lineup: {
      players: staying.map((seat) => room.players[seat]),
      atTable: room.mode === "table",
      names: [...names, ...away],
      known: entrantsOf(room),
    },
    // The form has no name for a bot or a friend, so their head starts go by place.
    scores: staying.map((seat) => (isHere(seat) ? 0 : room.head_start[seat])),
    run: { tally: [...tally, ...room.bench], draws: room.draws },
  };
  const rules = new URLSearchParams(Object.entries(room.rules).map((rule) => rule.map(String)));
  return button(t("Change players"), () => navigate(`new/${room.game}?${rules}`, { state }));
}

/**
 * Returns the view of the button that leads to the unfinished game after this one, made if need be.
 * @param {import("./session.js").Session} session
 */
export function createRematchButton(session) {
  /** The game to ask for a rematch from: this one, or for a spectator perhaps an earlier one.
   * @type {Summary | undefined} */
  let own;
  /** What the button says, once it is known what follows that game. */
  let label = "";
  let lookedAt = "";

  /** @param {Now} now */
  async function look({ room, seated }) {
    own = seated || (await gamesAfter(room)).some(isMine) ? room : await gameBefore(room);
    if (own?.rematch) {
      const following = await unfinishedRematch(own);
      label = !following
        ? t("Rematch")
        : isMine(following)
          ? t("Join the rematch")
          : t("Watch the rematch");
    }
  }

  session.addEventListener("change", () => {
    const { room, finished } = session.now;
    const news = JSON.stringify([finished, room.rematch, room.connected]);
    if (finished && room.mode === "friend" && news !== lookedAt)
      look(session.now).then(redraw, explain);
    lookedAt = news;
  });

  return () => {
    const { room, seated } = session.now;
    const from = seated ? room : own;
    const props = { look: "primary", key: "rematch" };
    if (!from)
      return room.rematch
        ? linkButton(t("Watch the rematch"), `watch/${room.rematch}`, props)
        : null;
    const leavers = seated ? leaversOf(session.now) : [];
    const without = from.rematch ? undefined : withoutWhom(leavers);
    const isOffered = from.mode === "friend" && from.rematch;
    const seats = leavers.map(({ seat }) => seat);
    const words = isOffered ? label || t("Join the rematch") : twoLines(t("Rematch"), without);
    return button(words, () => reporting(() => playAgain(from, seats)), props);
  };
}

/** @param {Player[]} leavers */
function withoutWhom([who, ...others]) {
  if (!others.length) return who && t("without {who}", { who });
  return t("without the {count} who left", { count: others.length + 1 });
}

/** Returns a view that is hidden unless a friend waits in a rematch of this game.
 * @param {Summary} room @param {AbortSignal} signal */
export function createRematchOffer(room, signal) {
  /** @type {Summary | null} */
  let waiting = null;
  async function refresh() {
    const [latest] = await summaries(
      keptGames().filter(({ id }) => id === room.id),
      { orLastKnown: true },
    );
    const following = latest && !host.trouble() && (await unfinishedRematch(latest));
    waiting = following && awaitsMe(following) ? following : null;
  }
  if (room.mode === "friend" && room.seat !== null) {
    refresh().then(redraw, explain);
    poll(refresh, signal);
  }
  return () =>
    h("div", { class: "panel row", role: "status", hidden: !waiting }, waiting && offer(waiting));
}

/** @param {Summary} room */
function offer(room) {
  const friend = rematchAsker(room);
  const join = linkButton(t("Join the rematch"), `room/${room.id}`, { look: "primary" });
  return [friend && h("p", {}, t("{friend} wants a rematch", { friend })), join];
}

/** @param {Summary} room */
async function unfinishedRematch(room) {
  return (await gamesAfter(room)).find(({ over }) => !over);
}

/** Open or make the rematch. It asks from this browser's latest game, whose token is the newest.
 * @param {Summary} room @param {number[]} leavers */
async function playAgain(room, leavers) {
  const later = await whileHere(gamesAfter(room));
  const inPlay = later.find(({ over }) => !over);
  if (inPlay && isMine(inPlay)) return navigate(`room/${inPlay.id}`);
  const from = (later.findLast(isMine) ?? room).id;
  const tokens = keptGame(from)?.tokens ?? [];
  try {
    const without = from === room.id ? leavers : [];
    const token = tokens.find((each, seat) => each && !without.includes(seat));
    const asked = { room: from, unfinished: true, without: without.join(",") };
    const { id } = await whileHere(host.call("rematch", asked, { token }));
    await whileHere(claimSeats(id, tokens, 0));
    navigate(`room/${id}`);
  } catch (error) {
    if (!(inPlay && isRefusal(error, NO_SEAT))) throw error;
    navigate(`watch/${inPlay.id}`);
    toast(explain(error));
  }
}
