/** The scrap sheet and the score sheet. */

import { h, spoken } from "../../lib/dom.js";
import { colourOf } from "../../lib/players.js";
import { t } from "../../lib/words.js";
import { podium } from "../opponent.js";
import { pencil } from "./pieces.js";
import { scrapCaption, scrapState, scrapTotal } from "./scrap.js";

/** @import { Turn } from "../../payloads.js" */
/** @import { DicePosition } from "./narration.js" */

const SCRAP_TURNS = 12;

/** @param {DicePosition} position */
export function sheets(position) {
  const { view, players, sheet = [], event } = position;
  const { turn } = view;
  const turns = turn ? [...sheet.filter(({ number }) => number < turn.number), turn] : [];
  const finished = turns.filter(({ points }) => points !== null);
  const fresh = position.fresh && event?.type !== "undo" ? turn : null;
  const { points, heat, fate, isTorn } = scrapState(position);
  const colour = colourOf(players, turn?.seat ?? view.mover ?? 0);
  const look = ["dice-sheet scrap-sheet", colour, fate, isTorn && "torn", fresh && "fresh"];
  const total = h(
    "span",
    { class: "scrap-total", key: [points, fate, turn?.number ?? 0].join() },
    scrapTotal(position, Boolean(fresh)),
  );
  const scrapLines = turns
    .slice(-SCRAP_TURNS)
    .map((each) => scrapLine(each, each === fresh, players));
  return [
    podium(position) ??
      h(
        "div",
        { class: look, vars: { heat } },
        h("h3", {}, t("Scrap"), " ", h("span", {}, scrapCaption(position))),
        h("p", { class: "scrap-spot" }, total),
        ruled(t("Scrap sheet"), scrapLines),
      ),
    h(
      "div",
      { class: "dice-sheet score-sheet" },
      h("h3", {}, t("Score")),
      ruled(t("Score sheet"), scoreTable(position, finished, fresh)),
    ),
  ];
}

/** Ruled lines that keep the latest in sight. @param {string} label @param {Node | Node[]} lines */
function ruled(label, lines) {
  /** @param {HTMLElement} element @param {boolean} isNew */
  function afterDraw(element, isNew) {
    if (!isNew) return;
    const toTheEnd = () => element.scrollTo(0, element.scrollHeight);
    new MutationObserver(toTheEnd).observe(element, { childList: true, subtree: true });
    new ResizeObserver(toTheEnd).observe(element);
  }
  return h("section", { class: "ruled", "aria-label": label, tabindex: 0, afterDraw }, lines);
}

/** @param {Turn} turn @param {boolean} fresh @param {DicePosition["players"]} players */
function scrapLine({ number: key, seat, sums, bust, points }, fresh, players) {
  const written = (sums.length ? sums : [0]).map((sum, at) => {
    const isNew = fresh && points === null && at === sums.length - 1;
    const number = pencil(at ? `+${sum}` : sum, { fresh: isNew });
    return h("span", { class: bust && "crossed-out", entrance: fresh && "fresh" }, number);
  });
  const banked = points
    ? h("span", { class: "ringed" }, spoken("="), pencil(points, { fresh }))
    : null;
  const look = ["scrap-line", colourOf(players, seat)];
  return h("p", { class: look, key }, written, banked, bust && spoken(t("crossed out")));
}

/** @param {DicePosition} position @param {Turn[]} turns @param {Turn | null} fresh */
function scoreTable({ players, headStart = [] }, turns, fresh) {
  /** Each round's cells, by seat. Round 0 is what came before. @type {HTMLElement[][]} */
  const rounds = [];
  /** @param {number} seat @param {Node | Node[]} points @param {Node} score */
  const scoreCell = (seat, points, score, isWiped = false) =>
    h("td", { class: [colourOf(players, seat), isWiped && "wiped"] }, h("div", {}, points, score));
  if (turns[0]?.number > 1) {
    rounds[0] = players.map((_, seat) =>
      scoreCell(seat, spoken(t("earlier turns")), h("span", {}, "…")),
    );
  } else if (headStart.some(Boolean)) {
    rounds[0] = headStart.map((score, seat) =>
      scoreCell(seat, spoken(t("head start")), pencil(score)),
    );
  }
  for (const turn of turns) {
    const how = { fresh: turn === fresh };
    const points = h(
      "span",
      { class: "turn-points" },
      pencil(turn.bust ? 0 : `+${turn.points}`, how),
    );
    const cell = scoreCell(
      turn.seat,
      [points, spoken(t("makes"))],
      pencil(turn.score, how),
      turn.bust,
    );
    rounds[turn.round] ??= [];
    rounds[turn.round][turn.seat] = cell;
  }
  const seats = [...players.keys()].filter((seat) => !players[seat].missing);
  const names = seats.map((seat) =>
    h("th", { scope: "col", class: colourOf(players, seat) }, h("bdi", {}, players[seat].name)),
  );
  const rows = rounds.flatMap((cells, key) =>
    h(
      "tr",
      { key },
      seats.map((seat) => cells[seat] ?? h("td")),
    ),
  );
  return h("table", {}, h("thead", {}, h("tr", {}, names)), h("tbody", {}, rows));
}
