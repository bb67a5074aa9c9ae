/** Setting up a game. Every choice has a default, so one tap starts it. */

import { twoLines } from "../games/dock.js";
import { fetchUi, gameNamed } from "../games/games.js";
import { host } from "../host.js";
import { toast } from "../lib/announce.js";
import { explain } from "../lib/api.js";
import { button, choices, field, link, problemNote, select } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { redraw } from "../lib/draw.js";
import { icon } from "../lib/icons.js";
import { page } from "../lib/page.js";
import { addressKeeper, navigate, whileHere } from "../lib/router.js";
import { createRoom } from "../lib/seats.js";
import { recall } from "../lib/storage.js";
import { t, tn } from "../lib/words.js";
import { findReach, howToBeReachable } from "../play/share.js";
import { createHouseRules } from "./house-rules.js";
import { createLineup } from "./lineup.js";
import { houseRulesNote, houseRulesOf, shareRulesButton } from "./rule-links.js";
import { openRules } from "./rules.js";

export const styles = ["styles/setup.css", "styles/share.css", "styles/rules.css"];

const TOSS = "toss";
/** A start that takes longer than this is waiting for the site's first download. */
const PATIENCE_MS = 2000;

/** @param {import("../lib/router.js").Visit} visit */
export async function show({ params, query, signal }) {
  const { title, scene } = gameNamed(params.game);
  const [house, reach] = await Promise.all([houseRulesOf(params.game), findReach()]);
  const { game } = house;
  const { rules, problems } = house.read(query);
  /** The rest of the form as it was left, after Back or a reload. */
  const draft = history.state ?? {};
  const keepAddress = addressKeeper(signal);
  /** TOSS, or "player" and a place in the form's list. @type {string} */
  let starter = draft.starter ?? TOSS;
  const path = () => house.path("new", houseRules.rules());
  const lineup = createLineup(game, {
    draft: draft.lineup,
    scores: draft.scores,
    onResize: keepDraft,
    onRemove() {
      starter = TOSS;
    },
  });
  /** @type {ReturnType<typeof createHouseRules>} */
  const houseRules = createHouseRules(game, house.labels, rules, lineup, checkSolvable);
  // On a phone the fold is out of sight, so the rules that a link brought stand above the form.
  const cameWithRules = house.words(rules).length > 0;
  let [problem, tooSlow, hasWokenServer] = [problems.join(" "), "", false];

  let [offering, isKeptWaiting] = [0, false];

  /** Show whether these rules leave the game without its coach. */
  async function checkSolvable() {
    const body = { game: game.name, rules: houseRules.rules() };
    // Starting the game reports any other trouble.
    const asking = houseRules.isPreset() ? null : host.call("solvable", body, where());
    const refusal = (await asking?.catch(() => null))?.refusal ?? "";
    const isCurrent = JSON.stringify(body.rules) === JSON.stringify(houseRules.rules());
    if (isCurrent) tooSlow = lineup.players().length > 2 ? "" : refusal;
    redraw();
  }

  /** A server that sleeps can wake while the form is filled in. */
  function wakeServer() {
    if (hasWokenServer || !where().shared) return;
    hasWokenServer = true;
    host.call("solvable", { game: game.name }, where()).catch(explain);
  }

  function where() {
    return { shared: lineup.mode() === "friend" };
  }

  function keepDraft() {
    wakeServer();
    keepAddress(path(), { ...draft, starter, ...lineup.draft() });
  }

  function newRoom() {
    const first = starter === TOSS ? 0 : Number(starter.slice(-1));
    /** @template Each @param {Each[]} items */
    const inSeatOrder = (items) => [...items.slice(first), ...items.slice(0, first)];
    lineup.keep();
    return {
      game: game.name,
      players: inSeatOrder(lineup.players()),
      names: inSeatOrder(lineup.names()),
      scores: inSeatOrder(lineup.scores()),
      colours: inSeatOrder(lineup.colours()),
      rules: houseRules.rules(),
      toss: starter === TOSS,
      table: lineup.mode() === "table",
      ...draft.run,
    };
  }

  /** @param {Event} event */
  async function start(event) {
    event.preventDefault();
    const twice = lineup.nameUsedTwice();
    problem = twice
      ? t("Two players are called {name}. Give one of them another name.", { name: twice })
      : "";
    if (twice) return;
    const wasTold = Boolean(tooSlow);
    await whileHere(checkSolvable());
    const wantsPerfect = lineup.players().includes("perfect");
    if (tooSlow && !wasTold) return;
    if (tooSlow && wantsPerfect) return toast(t("Pick another bot, or one of the sets of rules."));
    try {
      fetchPlayScreen(game.name);
      if (host.startsSlowly && !where().shared) offering = setTimeout(offerGuidedGame, PATIENCE_MS);
      const { id, tokens, names, labels = names, players } = await createRoom(newRoom());
      navigate(`room/${id}`, { replace: true });
      const name = players[0] === "friend" ? t("Your friend") : labels[0];
      const you = Boolean(tokens[0]) && !tokens.slice(1).some(Boolean);
      if (starter === TOSS)
        toast(you ? t("You win the toss.") : t("{who} wins the toss.", { who: { name } }));
    } catch (error) {
      problem = houseRules.inFormWords(explain(error));
      clearTimeout(offering);
      isKeptWaiting = false;
    }
  }

  function offerGuidedGame() {
    isKeptWaiting = true;
    if (!signal.aborted) keepDraft();
    redraw();
  }

  wakeServer();
  // A host that starts slowly needs the bandwidth now, so with one this waits until Start.
  if (!host.startsSlowly) fetchPlayScreen(game.name);

  function showRules() {
    keepDraft();
    return openRules(game.name, houseRules.rules(), { leadsBack: true });
  }

  /** Starts a shorter game, for whoever has yet to finish one and has set no target of their own. */
  function firstGameButton() {
    const target = house.ui.firstTarget;
    const isNewcomer = !recall(`learnt.${game.name}`, false);
    if (!target || !isNewcomer || houseRules.rules().target !== game.published.target) return null;
    const startShorter = (/** @type {Event} */ { currentTarget }) => {
      const { form } = /** @type {HTMLButtonElement} */ (currentTarget);
      houseRules.enter({ target });
      // The form judges the head starts by the target that it shows.
      redraw();
      form?.requestSubmit();
    };
    return button(twoLines(t("First game?"), t("Play to {target}", { target })), startShorter);
  }

  return () => {
    const friends = lineup.players().filter((player) => player === "friend").length;
    const submit = h(
      "button",
      { class: "button big primary", key: "start" },
      friends ? tn("Invite a friend", "Invite {count} friends", friends) : t("Start the game"),
    );
    const linked = cameWithRules && houseRulesNote(house.words(houseRules.rules()));
    const chooseStarter = (/** @type {string} */ chosen) => {
      starter = chosen;
    };
    return page(
      { title: `${t("New game")} · ${title}`, look: "setup split" },
      h(
        "div",
        { class: "setup-head row" },
        h("div", { class: "setup-scene wide-only" }, scene()),
        h("h1", { class: "grow" }, title),
        button([icon("help"), h("span", { class: "wide-only" }, t("How to play"))], showRules, {
          look: "quiet",
          "aria-label": t("How to play"),
        }),
      ),
      h(
        "form",
        { class: "stack", onsubmit: start, onchange: keepDraft },
        linked,
        draft.run && h("p", { class: "soft" }, t("Everyone keeps their wins, by their name.")),
        lineup.view(howToBeReachable(reach)),
        h("div", {}, starterChoice(lineup.labels(), starter, chooseStarter)),
        houseRules.view(shareRulesButton(path)),
        h(
          "div",
          { class: "setup-foot stack tight" },
          h("p", { class: "too-slow note", role: "status" }, tooSlow),
          problemNote(problem),
          h(
            "p",
            { class: "meanwhile note", role: "status" },
            isKeptWaiting && [
              t("The games are still loading."),
              " ",
              link(t("Learn by playing while you wait"), `tutorial/${game.name}?back`),
            ],
          ),
          h("div", { class: "actions" }, submit, firstGameButton()),
        ),
      ),
    );
  };
}

/** @param {string[]} names @param {string} chosen @param {(starter: string) => void} onChoose */
function starterChoice(names, chosen, onChoose) {
  const starters = {
    [TOSS]: names.length > 2 ? t("Draw lots") : t("Toss a coin"),
    ...Object.fromEntries(names.map((name, at) => [`player ${at}`, name])),
  };
  if (names.length === 2) return choices(t("Who starts?"), starters, chosen, onChoose);
  return field(t("Who starts?"), select(Object.entries(starters), chosen, onChoose));
}

/** Preload the play screen, which will report any failure itself. @param {string} game */
function fetchPlayScreen(game) {
  Promise.allSettled([import("./play.js"), fetchUi(game)]);
}
