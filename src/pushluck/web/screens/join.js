/** An invitation, or a link that moves a seat. Opening it uses nothing up: only the button does. */

import { GAMES } from "../games/games.js";
import { host } from "../host.js";
import { toast } from "../lib/announce.js";
import { explain, isRefusal } from "../lib/api.js";
import { choices, field, linkButton, nearest, problemNote, withValue } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { claimSeats, gamesAfter, isMine } from "../lib/my-games.js";
import { message, messagePage, page } from "../lib/page.js";
import { isSameName, labelOf } from "../lib/players.js";
import { navigate, whileHere } from "../lib/router.js";
import { keepGame, keptGame, requestKey, summaries } from "../lib/seats.js";
import { recall, remember } from "../lib/storage.js";
import { t } from "../lib/words.js";
import { askButtons, waitingPage } from "./returning.js";
import { houseRulesNote, houseRulesOf } from "./rule-links.js";
import { coloursOf, tokenButton } from "./token-picker.js";

/** @import { Invitation, Room } from "../payloads.js" */

export const styles = ["styles/share.css"];

const WAY_BACK = t("Say who you are, and another player can let you back in.");
const COUNTS = [t("two"), t("three"), t("four"), t("five"), t("six")];
/** @type {Record<string, string>} */
const REFUSALS = {
  used: t("This link has been used"),
  replaced: t("This link has been replaced"),
  cancelled: t("This link is out of date"),
  moved: t("Your seat has moved"),
  left: t("You have left this game"),
  freed: t("Your seat was freed"),
  unknown: t("This link does not fit"),
};

/** @param {import("../lib/router.js").Visit} visit */
export async function show({ params: { id }, query, signal }) {
  try {
    return await screenFor(id, query, signal);
  } catch (error) {
    if (isRefusal(error, 404))
      return messagePage(
        t("This game is not here"),
        t(
          "It was deleted, went unplayed for too long, or the server has lost it. Ask for a new invitation.",
        ),
      );
    throw error;
  }
}

/** @param {string} id @param {URLSearchParams} secrets @param {AbortSignal} signal */
async function screenFor(id, secrets, signal) {
  const invite = secrets.get("seat") ?? secrets.get("invite") ?? "";
  const kept = keptGame(id);
  const [room, invitation, seats] = await whileHere(
    Promise.all([
      host.call("look", { room: id }),
      host.call("invitation", { room: id, invite, key: requestKey("join") }),
      summaries(kept ? [kept] : []),
    ]),
  );
  const { state, away = [], latest } = invitation;
  const later = latest ? await whileHere(claimSeats(latest, kept?.tokens ?? [])) : null;
  const isInLatest = Boolean(later && isMine(later));
  // A seat in this game is of no use to a player whose seat in its rematch has gone.
  const isLeftBehind =
    later && !isInLatest && seats.some(({ names, seat }) => away.includes(names[seat ?? 0]));
  if ((seats.length && !isLeftBehind) || isInLatest) {
    navigate(`room/${seats.length ? id : latest}`, { replace: true });
    if (state === "open")
      toast(t("You already have a seat in this game here. That link is for another device."));
    return h("div");
  }
  // This browser has used the invitation already, but the answer was lost.
  if (state === "yours" && !isLeftBehind) return sitDown(room, invite).then(() => h("div"));
  const asked = invite && waitingPage(room, invite, signal);
  if (asked) return asked;
  const watch = linkButton(t("Watch the game"), `watch/${id}`);
  if (!invite)
    return messagePage(
      t("This link is incomplete"),
      t("Its last part is missing. Ask for the link again, and open all of it."),
      watch,
    );
  if (state === "open") return invitationPage(room, invite, invitation);
  const refusal =
    (state !== "joined" && invitation.refusal) ||
    t(
      "You can watch this game. To play in the next, ask whoever invited you to start it with a seat for you, and to send you its link.",
    );
  const title = REFUSALS[state] ?? t("This table is full");
  const way = away.length
    ? [h("p", {}, WAY_BACK), askButtons(room, away)]
    : h(
        "p",
        {},
        t(
          "Every player has the game open just now. Close it on your other device or app, then reload this page.",
        ),
      );
  return page(
    { title, look: "narrow stack" },
    message(title, refusal, watch),
    (away.length > 0 || state === "joined") &&
      h(
        "section",
        { class: "panel stack" },
        h("strong", {}, t("Were you in this game already?")),
        way,
      ),
  );
}

/** @param {Room} room @param {string} invite @param {{name?: string, colour?: number | null}} [who] */
async function sitDown(room, invite, who) {
  const { id, names } = room;
  const joining = host.call("join", { room: id, invite, ...who, key: requestKey("join") });
  const kept = joining.then(({ seat, token }) => {
    keepGame({ id, tokens: names.map((_, each) => (each === seat ? token : null)) });
    // A seat that has been here before is still kept in its rematches, under its old token.
    return gamesAfter(room).catch(explain);
  });
  await whileHere(kept);
  navigate(`room/${id}`, { replace: true });
}

/** @param {Room} room @param {string} invite @param {Invitation} invitation */
async function invitationPage(room, invite, { seat, moves_seat: movesSeat, away }) {
  const house = await houseRulesOf(room.game);
  const names = recall("names", ["", ""]);
  let [typed, problem] = [names[0], ""];
  const takenColours = room.colours.filter((_, at) =>
    ["seated", "absent"].includes(room.seats[at]),
  );
  const setName = (/** @type {string} */ name) => {
    typed = name;
  };

  /** @param {Event} event */
  async function join(event) {
    event.preventDefault();
    const name = movesSeat ? "" : typed.trim();
    const taken = room.names.find(
      (each, at) => room.seats[at] !== "empty" && isSameName(each, name),
    );
    problem = taken
      ? t("{name} is in this game already. Add a letter, or use another name.", { name: taken })
      : "";
    if (taken) return nearest(event, "[autocomplete]").focus();
    try {
      const [colour] = coloursOf([name], takenColours);
      await sitDown(room, invite, { name: name || undefined, colour });
      if (name) remember("names", [name, ...names.slice(1)]);
    } catch (error) {
      problem = explain(error);
    }
  }

  const hostSeat = room.players.findIndex(
    (kind, at) => kind === "human" && room.seats[at] !== "left",
  );
  const inviter = { name: room.named[hostSeat] ? room.names[hostSeat] : t("A friend") };
  const title = GAMES[room.game].title;
  const isLate = room.out?.includes(seat ?? 0);
  const race = isLate
    ? t("This game began without you. Join to watch it, and to play in the next.")
    : t("A race to {target}, for {players}. No account needed.", {
        target: room.rules.target,
        players: COUNTS[room.names.length - 2],
      });
  const about = room.over
    ? t("This game ended before you came. Join, and you play in the next one to start.")
    : race;
  // In a game that is played on from a record, the name decides which seat is taken.
  const known = (room.empty ?? [])
    .filter((each) => room.named[each])
    .map((each) => room.names[each]);
  const whichOne = Object.fromEntries(known.map((name) => [name, name]));
  // The target is left out of this list, since the sentence above it gives that.
  const rules = house.words({ ...room.rules, target: house.game.published.target });
  const headStarts = room.head_start.flatMap((points, at) => {
    if (!points) return [];
    const who = { name: labelOf(room, room.names[at]) };
    return at === seat
      ? t("You start on {points}", { points })
      : t("{who} starts on {points}", { who, points });
  });
  const nameProps = { maxlength: 100, autocomplete: "nickname", oninput: withValue(setName) };
  const form = () =>
    h(
      "form",
      { class: "stack", onsubmit: join },
      h(
        "h1",
        {},
        h(
          "small",
          {},
          movesSeat ? t("Carry on here") : t("{host} invites you to play", { host: inviter }),
        ),
        " ",
        title,
      ),
      h(
        "p",
        {},
        movesSeat
          ? t("Your seat moves to this device, and stops working on the other one.")
          : about,
      ),
      !movesSeat && [
        houseRulesNote([...rules, ...headStarts]),
        known.length > 0 && choices(t("Which player are you?"), whichOne, typed, setName),
        h(
          "div",
          { class: "with-token" },
          field(t("Your name"), h("input", { ...nameProps, value: typed })),
          tokenButton([typed], 0, takenColours),
        ),
      ],
      problemNote(problem),
      h(
        "button",
        { class: "button big primary" },
        movesSeat ? t("Move my seat here") : t("Join the game"),
      ),
    );
  const returning = () =>
    away &&
    h(
      "details",
      {},
      h("summary", {}, t("Were you in this game already?")),
      h("div", { class: "stack" }, h("p", {}, WAY_BACK), askButtons(room, away)),
    );
  return () =>
    page(
      { title, look: "invitation panel pictured" },
      GAMES[room.game].scene(),
      form(),
      returning(),
    );
}
