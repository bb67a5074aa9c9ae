/** Who will play: the way to play, and each player's name, kind and head start. The first is always at this screen. */

import { host } from "../host.js";
import { button, choices, field, iconButton, select, withValue } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { redraw } from "../lib/draw.js";
import { icon } from "../lib/icons.js";
import { isBot, isSameName, OF_US } from "../lib/players.js";
import { recall, remember } from "../lib/storage.js";
import { t } from "../lib/words.js";
import { keepHeadStarts } from "../play/head-starts.js";
import { BOTS, botsFor, levelChoice } from "../play/ladder.js";
import { coloursOf, keepColours, tokenButton } from "./token-picker.js";

/** @import { CatalogGame, Mode } from "../payloads.js" */
/** @import { Entrant } from "../play/head-starts.js" */

const TILES = /** @type {const} */ ({
  bot: ["bot", t("Against a bot"), t("Just you")],
  screen: ["people", OF_US[0], t("On this screen")],
  friend: ["phone", t("Play a friend"), t("On their device")],
  table: ["pencil", t("At a real table"), t("We keep score")],
});
/** @type {Record<string, string>} */
const KINDS = { human: t("Here"), friend: t("Own device") };
const PEOPLE = host.shares() ? ["human", "friend"] : ["human"];
const MODES = /** @type {Mode[]} */ (Object.keys(TILES)).filter(
  (way) => way !== "friend" || host.shares(),
);
const ONLY_FOR_TWO = "perfect";

/**
 * @param {CatalogGame} game
 * @param {object} how
 * @param {{players: string[], atTable: boolean, names: string[], known?: Entrant[]}} [how.draft]
 * @param {number[]} [how.scores] The draft's head starts, by place.
 * @param {() => void} how.onRemove
 * @param {() => void} how.onResize Told when a button has added or removed a player.
 */
export function createLineup(game, { draft, scores = [], onRemove, onResize }) {
  const storageKey = `lineup.${game.name}`;
  let level = recall("level", "medium");
  /** `players` are as POST /api/rooms takes them. */
  let { players, atTable } =
    draft ?? recall(storageKey, { players: ["human", level], atTable: false });
  players = players.map((kind) => (PEOPLE.includes(kind) || isBot(kind) ? kind : "human"));
  /** What is typed, by place. A removed player's is kept past the end, in case they return.
   * @type {Entrant[]} */
  const typed = (draft?.names ?? recall("names", ["", ""])).map((name, at) => ({
    name,
    headStart: scores[at] ?? 0,
  }));
  /** The players of a run that is going on. A head start of theirs follows their name to any place. */
  const known = structuredClone(draft?.known ?? []);

  /** @param {number} at */
  function headStartOwner(at) {
    const name = names()[at];
    return known.find((each) => isSameName(name, each.name)) ?? typed[at];
  }

  /** Another kind of player is somebody else, who gets no head start from the last.
   * @param {string[]} kinds @param {boolean} [wantsTable] */
  function replace(kinds, wantsTable) {
    for (const [at, kind] of kinds.entries()) if (kind !== players[at]) typed[at].headStart = 0;
    seat(kinds, wantsTable);
  }

  /** @param {string} way */
  function chooseMode(way) {
    while (way === "bot" && players.length > 2) remove(players.length - 1);
    replace(
      players.map((_, at) => (at ? kindFor(way) : "human")),
      way === "table",
    );
  }

  /** @param {string[]} kinds @param {boolean} [wantsTable] */
  function seat(kinds, wantsTable = atTable) {
    [players, atTable] = [kinds, wantsTable];
    atTable = mode() === "table";
    while (typed.length < players.length) typed.push({ name: "", headStart: 0 });
  }

  /** @returns {Mode} */
  function mode() {
    if (players.includes("friend")) return "friend";
    const alone = players.lastIndexOf("human") === 0;
    if (atTable && !(alone && players.length === 2)) return "table";
    return alone ? "bot" : "screen";
  }

  /** @param {string} way */
  function kindFor(way) {
    if (way !== "bot") return way === "friend" ? "friend" : "human";
    return level;
  }

  /** @param {Node | null} friendNote Shown while any player is on another device. */
  function view(friendNote) {
    const tiles = MODES.map((way) => {
      const [picture, title, about] = TILES[way];
      const heading = way === "screen" && mode() === way ? OF_US[players.length - 2] : title;
      return [way, [icon(picture), h("b", {}, heading), " ", h("small", {}, about)]];
    });
    const adder =
      players.length < game.most_players &&
      button(t("+ Add a player"), add, { look: "quiet link add-player" });
    return [
      choices(t("Who is playing?"), Object.fromEntries(tiles), mode(), chooseMode, "modes"),
      h(
        "div",
        { class: "stack" },
        players.length > 2
          ? [h("ol", { class: "lineup column" }, players.map(row)), adder]
          : pairFields(adder),
        mode() === "friend" && friendNote,
        game.most_players === 2 &&
          mode() !== "bot" &&
          h("small", {}, t("This game is for two. Push Your Luck seats up to six.")),
      ),
    ];
  }

  /** @param {number} at @param {import("../lib/dom.js").Props} [props] */
  function nameInput(at, props = { placeholder: t("Optional") }) {
    const oninput = withValue((name) => Object.assign(typed[at], { name }));
    return h("input", {
      value: typed[at].name,
      maxlength: 100,
      autocomplete: "off",
      oninput,
      ...props,
    });
  }

  /** @param {string} label @param {number} at */
  function nameField(label, at) {
    const token = tokenButton(namesHere(), at);
    return h("div", { class: "with-token grow" }, field(label, nameInput(at)), token);
  }

  /** @returns {import("./token-picker.js").Names} */
  function namesHere() {
    return players.map((kind, at) => (kind === "human" ? typed[at].name : null));
  }

  /** @param {Node | false} adder */
  function pairFields(adder) {
    if (players[1] === "human") {
      const pair = players.map((_, at) => nameField(placeOf(at), at));
      return [h("div", { class: "field-grid tiles" }, pair), adder];
    }
    const levels = botsFor({ solvable: true });
    const chooseLevel = (/** @type {string} */ chosen) => {
      players[1] = level = chosen;
    };
    return [
      mode() === "bot" && levelChoice(levels, players[1], chooseLevel),
      h("div", { class: "own-name row" }, nameField(t("Your name"), 0), adder),
    ];
  }

  /** @param {string} kind @param {number} at */
  function row(kind, at) {
    const label = placeOf(at);
    const name =
      kind === "human"
        ? h(
            "div",
            { class: "with-token grow" },
            nameInput(at, { placeholder: at ? label : t("Your name"), "aria-label": label }),
            tokenButton(namesHere(), at),
          )
        : h("small", { class: "grow" }, kind === "friend" ? t("Joins by QR code") : label);
    if (!at) return h("li", { class: "row" }, name);
    const removal = iconButton("close", t("Remove {who}", { who: label }), () => {
      remove(at);
      onResize();
      focusEnd();
    });
    return h("li", { class: "row" }, name, kindSelect(kind, at), removal);
  }

  /** @param {string} chosen @param {number} at */
  function kindSelect(chosen, at) {
    /** @type {Parameters<typeof select>[0]} */
    const options = [...PEOPLE, ...game.bots].map((kind) => {
      const words = KINDS[kind] ?? BOTS[kind].name;
      return kind === ONLY_FOR_TWO
        ? [kind, t("{bot}: for two only", { bot: words }), true]
        : [kind, words];
    });
    const choose = (/** @type {string} */ kind) => replace(players.with(at, kind));
    return select(options, chosen, choose, {
      "aria-label": t("Who takes seat {number}?", { number: at + 1 }),
    });
  }

  function add() {
    const more = [...players, players[players.length - 1]];
    seat(more.map((kind) => (kind === ONLY_FOR_TWO ? "hard" : kind)));
    onResize();
    focusEnd();
  }

  /** @param {number} at */
  function remove(at) {
    seat(players.filter((_, each) => each !== at));
    typed.splice(players.length, 0, ...typed.splice(at, 1));
    onRemove();
  }

  /** The button that was pressed has moved or gone, so the keyboard goes to the end of the list. */
  function focusEnd() {
    redraw();
    const end = [...document.querySelectorAll(".lineup select, .add-player")].at(-1);
    if (end instanceof HTMLElement) end.focus({ preventScroll: true });
  }

  /** The names to send. Where the server's own will do, null. */
  function names() {
    const alone = players.lastIndexOf("human") === 0;
    return players.map((kind, at) => {
      if (kind !== "human") return null;
      return typed[at].name.trim() || (alone ? null : game.default_names[at]);
    });
  }

  seat(players);
  return {
    view,
    mode,
    names,
    players: () => players,
    colours: () => coloursOf(namesHere()),
    headStartOwner,
    scores: () => players.map((_, at) => Number(headStartOwner(at).headStart)),
    /** What `createLineup` takes, to be as it is now. */
    draft: () => ({
      lineup: { players, atTable, names: typed.map(({ name }) => name), known },
      scores: typed.map(({ headStart }) => Number(headStart)),
    }),
    nameUsedTwice: () =>
      names().find(
        (name, at, all) => name && all.slice(0, at).some((each) => isSameName(each, name)),
      ),
    /** What the rest of the form calls each player. */
    labels() {
      if (players.length === 2 && players[1] !== "human") {
        return [t("Me"), isBot(players[1]) ? t("The bot") : t("My friend")];
      }
      return names().map(
        (name, at) => (name && typed[at].name.trim()) || (at || name ? placeOf(at) : t("Me")),
      );
    },
    /** Remember the names, tokens, head starts and bot for next time, and the lineup if it has three or more. */
    keep() {
      remember(
        "names",
        typed.map(({ name }) => name.trim()),
      );
      remember("level", level);
      keepColours(namesHere(), coloursOf(namesHere()));
      const playing = names().flatMap((name, at) => (name ? { ...headStartOwner(at), name } : []));
      keepHeadStarts(game.name, [...playing, ...known]);
      remember(storageKey, players.length > 2 ? { players, atTable } : null);
    },
  };
}

/** @param {number} at */
function placeOf(at) {
  return t("Player {number}", { number: at + 1 });
}
