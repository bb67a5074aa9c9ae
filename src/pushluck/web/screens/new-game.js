/** Setting up a game. Every choice has a default, so one tap starts it. */

import { catalogEntry, gameNamed, loadUi } from "../games/games.js";
import { toast } from "../lib/announce.js";
import { explain, request, transport } from "../lib/api.js";
import { button, choices, field, problemNote } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { page } from "../lib/page.js";
import { navigate } from "../lib/router.js";
import { createRoom } from "../lib/seats.js";
import { recall, remember } from "../lib/storage.js";
import { findReach, howToBeReachable } from "../play/share.js";
import { text as common } from "../text/common.js";
import { text } from "../text/setup.js";
import { createHouseRules } from "./house-rules.js";
import { openRules } from "./rules.js";

/** @import { Mode } from "../payloads.js" */

export const styles = ["styles/setup.css", "styles/share.css", "styles/rules.css"];

const MODE_ICONS = /** @type {const} */ ({
  bot: "bot",
  screen: "people",
  friend: "phone",
  table: "pencil",
});

/** @param {import("../lib/router.js").Visit} visit */
export async function show({ params }) {
  const { title, scene, rules } = gameNamed(params.game);
  const [game, reach, { labels }] = await Promise.all([
    catalogEntry(params.game),
    findReach(),
    rules(),
  ]);
  const chosen = {
    mode: /** @type {Mode} */ ("bot"),
    level: recall("level", "medium"),
    starter: "toss",
  };
  const houseRules = createHouseRules(game, { ...text.labels, ...labels });
  const nameInputs = recall("names", ["", ""]).map((value) =>
    h("input", {
      value,
      maxlength: 100,
      autocomplete: "off",
      placeholder: text.optional,
      oninput: showNames,
    }),
  );
  const modeFields = h("div", { class: "stack" });
  const starterField = h("div");
  const problem = problemNote();
  const tooSlow = h("p", { class: "too-slow", role: "status" });
  const submit = h("button", { class: "button big primary" });
  houseRules.element.addEventListener("input", () => setTimeout(sayIfTooSlow));

  /** Show whether these rules leave the game without its coach. */
  async function sayIfTooSlow() {
    const body = { game: game.name, rules: houseRules.rules() };
    // Starting the game reports any other trouble.
    const asking = houseRules.isPreset() ? null : request("POST", "solvable", { body });
    const refusal = (await asking?.catch(() => null))?.refusal ?? "";
    const isCurrent = JSON.stringify(body.rules) === JSON.stringify(houseRules.rules());
    if (isCurrent) tooSlow.textContent = refusal;
  }

  function showMode() {
    const { mode, level } = chosen;
    const levels = Object.fromEntries(game.bots.map((bot) => [bot, text.levels[bot] ?? bot]));
    const pair = () => nameInputs.map((input, at) => field(text.names[at], input));
    fill(
      modeFields,
      mode === "bot" &&
        choices(text.level, levels, level, (value) => Object.assign(chosen, { level: value })),
      mode === "friend" && !reach.reachable && howToBeReachable(reach),
      bothHere(mode)
        ? h("div", { class: "field-grid" }, pair())
        : field(text.yourName, nameInputs[0]),
    );
    submit.textContent = mode === "friend" ? text.invite : text.start;
    submit.disabled = mode === "friend" && Boolean(transport.request);
    showNames();
  }

  function showNames() {
    const { mode } = chosen;
    const names = bothHere(mode)
      ? nameInputs.map(({ value }, at) => value.trim() || text.names[at])
      : [text.me, text.opponents[mode]];
    const starters = { toss: text.toss, one: names[0], other: names[1] };
    fill(
      starterField,
      choices(text.starter, starters, chosen.starter, (starter) =>
        Object.assign(chosen, { starter }),
      ),
    );
    houseRules.namePlayers(names);
  }

  function newRoom() {
    const { mode, level, starter } = chosen;
    const typed = nameInputs.map(({ value }) => value.trim());
    /** @template Each @param {Each[]} pair */
    const inSeatOrder = (pair) => (starter === "other" ? [pair[1], pair[0]] : pair);
    const opponent = { bot: level, friend: "friend", screen: "human", table: "human" }[mode];
    const [first, second] = inSeatOrder(["human", opponent]);
    const names = bothHere(mode)
      ? typed.map((name, at) => name || text.names[at])
      : [typed[0], null];
    remember("names", typed);
    remember("level", level);
    return {
      game: game.name,
      first,
      second,
      names: inSeatOrder(names),
      scores: inSeatOrder(houseRules.scores()),
      rules: houseRules.rules(),
      toss: starter === "toss",
      table: mode === "table",
    };
  }

  /** @param {Event} event */
  async function start(event) {
    event.preventDefault();
    const wasTold = Boolean(tooSlow.textContent);
    await sayIfTooSlow();
    const wantsPerfect = chosen.mode === "bot" && chosen.level === "perfect";
    if (tooSlow.textContent && !wasTold) return;
    if (tooSlow.textContent && wantsPerfect) return toast(text.pickAnotherBot);
    try {
      const { id, tokens, names, players } = await createRoom(newRoom());
      navigate(`room/${id}`, { replace: true });
      const name = players[0] === "friend" ? text.yourFriend : names[0];
      if (chosen.starter === "toss")
        toast(text.tossWon({ name, you: !tokens[1] && Boolean(tokens[0]) }));
    } catch (error) {
      problem.textContent = houseRules.inFormWords(explain(error));
    }
  }

  const modes = modeChoices((mode) => {
    chosen.mode = mode;
    showMode();
  });
  showMode();
  // Fetched while the players choose. If that fails, the play screen will say so.
  Promise.allSettled([import("./play.js"), loadUi(game.name)]);

  return page(
    { title: `${text.newGame} · ${title}`, look: "setup column" },
    h(
      "div",
      { class: "setup-head" },
      scene(),
      h("h1", {}, title),
      button(
        [icon("help"), h("span", {}, common.howToPlay)],
        () => openRules(game.name, houseRules.rules()),
        { look: "quiet" },
      ),
    ),
    h(
      "form",
      { class: "stack", onsubmit: start },
      [modes, modeFields, starterField, houseRules.element],
      h("div", { class: "setup-foot" }, tooSlow, problem, submit),
    ),
  );
}

/** @param {Mode} mode @returns {mode is "screen" | "table"} */
function bothHere(mode) {
  return mode === "screen" || mode === "table";
}

/** @param {(mode: Mode) => void} onChoose */
function modeChoices(onChoose) {
  const modes = /** @type {Mode[]} */ (Object.keys(MODE_ICONS));
  const tiles = modes.map((mode) => {
    const [title, about] = text.modes[mode];
    return [mode, [icon(MODE_ICONS[mode]), h("b", {}, title), " ", h("small", {}, about)]];
  });
  const group = choices(text.mode, Object.fromEntries(tiles), "bot", (mode) =>
    onChoose(/** @type {Mode} */ (mode)),
  );
  group.classList.add("modes");
  return group;
}
