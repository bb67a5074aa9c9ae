/** A guided game: the server's set steps on the real board, with the learner making the moves. */

import { twoLines } from "../games/dock.js";
import { gameNamed, loadUi } from "../games/games.js";
import { host } from "../host.js";
import { announce } from "../lib/announce.js";
import { reporting } from "../lib/api.js";
import { stayAwake } from "../lib/awake.js";
import { button, iconButton } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { redraw } from "../lib/draw.js";
import { icon } from "../lib/icons.js";
import { whenLoaded } from "../lib/loading.js";
import { homeLink, setTitle } from "../lib/page.js";
import { addressKeeper, navigate } from "../lib/router.js";
import { createRoom } from "../lib/seats.js";
import { settings, wantsSuspense } from "../lib/settings.js";
import { useShortcuts } from "../lib/shortcuts.js";
import { playSound, soundSwitch } from "../lib/sound.js";
import { holdTaps } from "../lib/taps.js";
import { t } from "../lib/words.js";
import { throwTime } from "../play/effects.js";
import { coloursOf } from "./token-picker.js";

/** @import { Tutorial } from "../payloads.js" */

export const styles = ["styles/play.css", "styles/tutorial.css"];

const PLAYERS = [
  { name: t("You"), you: true },
  { name: t("Easy bot"), bot: true },
];
const BOT_PAUSE_MS = 1200;
/** One step's button takes the place of the last, so a late second tap would skip its words. */
const GUARD_MS = 800;
const MOVE_ON = { look: "big primary", "aria-keyshortcuts": "N" };

/** @param {import("../lib/router.js").Visit} visit */
export async function show({ params: { game }, query, signal }) {
  const { title } = gameNamed(game);
  const asking = host.call("tutorial", { game });
  const [{ rules, steps }, ui, { firstTarget }] = await Promise.all([
    asking,
    loadUi(game),
    whenLoaded(gameNamed(game).rules()),
  ]);
  const target = firstTarget ?? rules.target;
  signal.throwIfAborted();
  const last = steps.length - 1;
  /** It was opened from a new-game form, which is still as it was left. */
  const leadsBack = query.has("back") && history.length > 1;
  const keepAddress = addressKeeper(signal);
  let [at, timer, fresh, rolling] = [0, 0, false, false];
  /** Why the latest tap was not the move to make, and how many such taps there have been. */
  let [whyNot, wrongTaps] = ["", 0];

  /** @param {number} number @param {boolean} isAnimated */
  function showStep(number, isAnimated) {
    clearTimeout(timer);
    [at, fresh, rolling, whyNot] = [number, isAnimated, false, ""];
    redraw();
    const { say } = steps[at];
    announce(ui.tell(position()));
    announce(say);
    if (fresh) playSound(...ui.soundOf(position()));
    holdTaps(GUARD_MS);
    const asked = [leadsBack && "back", at && `step=${at}`].filter(Boolean).join("&");
    keepAddress(`tutorial/${game}${asked && `?${asked}`}`);
    if (!say) timer = setTimeout(advance, settings().pace === "instant" ? 0 : BOT_PAUSE_MS);
  }

  function position() {
    const { view, event, sheet, move } = steps[at];
    const turn = { fresh, rolling, locked: rolling || !move, wanted: rolling ? null : move };
    return { view, event, sheet, rules, players: PLAYERS, ...turn };
  }

  function advance() {
    const isThrow = steps[at + 1].event?.type === "roll" && wantsSuspense();
    const suspense = isThrow ? throwTime(settings().pace, ui.tension(position())) : 0;
    if (!suspense) return showStep(at + 1, true);
    rolling = true;
    redraw();
    playSound("rattle", suspense / 1000);
    timer = setTimeout(showStep, suspense, at + 1, true);
  }

  /** @param {string} sentence */
  function sayWhyNot(sentence) {
    [whyNot, wrongTaps] = [sentence, wrongTaps + 1];
    redraw();
    announce(sentence);
  }

  /** @param {string} move */
  function attempt(move) {
    if (move === steps[at].move) advance();
    else sayWhyNot(steps[at].why_not);
  }

  /** A board ignores a tap on a move that the rules forbid. @param {Event} event */
  function explainDisabled({ target }) {
    const forbidden = target instanceof Element && target.closest('.stage [aria-disabled="true"]');
    if (forbidden && steps[at].move && !rolling)
      sayWhyNot(t("You can’t do that just now. Tap the one with the ring around it."));
  }

  function onward() {
    const realGame = twoLines(t("Play Easy bot"), t("First to {target}", { target }));
    const buttons =
      at < last
        ? button(t("Next"), advance, MOVE_ON)
        : [
            button(t("Start again"), replay, { look: "big" }),
            button(leadsBack ? t("Back to your game") : realGame, play, MOVE_ON),
          ];
    return h("div", { class: "actions next-round" }, buttons);
  }

  function replay() {
    showStep(0, false);
  }

  function play() {
    if (leadsBack) return history.back();
    return reporting(async () => {
      const [players, colours] = [["human", "easy"], coloursOf(["", null])];
      const { id } = await createRoom({ game, rules: { target }, players, colours });
      navigate(`room/${id}`);
    });
  }

  function view() {
    const { say, move } = steps[at];
    const bar = h(
      "header",
      { class: "play-bar row" },
      homeLink(),
      h("h1", {}, h("span", {}, t("Learn by playing"))),
      soundSwitch(),
      iconButton("again", t("Start again"), replay),
      button(t("Skip"), play, { look: "quiet", "aria-label": t("Skip to a real game") }),
    );
    const note = h(
      "div",
      { class: ["tutorial-note note row", whyNot && "why-not"] },
      icon("bulb"),
      h(
        "p",
        { class: "grow" },
        h("span", { key: `${at} ${wrongTaps}` }, whyNot || say || t("Watch the bot…")),
      ),
      h("progress", {
        class: "strip",
        max: last,
        value: at,
        "aria-label": t("How far you have got"),
      }),
    );
    const isReading = say && !move && !rolling;
    const panel = isReading ? h("div", { class: "dock-panel", key: at }, onward()) : null;
    const board = ui.board({ ...position(), panel }, { onMove: attempt });
    const stage = h("div", { class: "stage column", "data-step": at }, board);
    return h(
      "div",
      { class: `play tutorial play-${game}` },
      bar,
      h("main", { tabindex: -1 }, note, stage),
    );
  }

  signal.addEventListener("abort", () => clearTimeout(timer));
  // This listens in the capture phase, before a right move has disabled its own button.
  addEventListener("click", explainDisabled, { capture: true, signal });
  useShortcuts(".play main", signal);
  stayAwake(signal);
  setTitle(`${t("Learn by playing")} · ${title}`);
  const asked = Number(query.get("step"));
  showStep(steps[asked] ? asked : 0, false);
  return view;
}
