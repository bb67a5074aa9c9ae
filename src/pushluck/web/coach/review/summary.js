/** The game as a whole: luck and mistakes, the moments that mattered, and where to go next. */

import { twoLines } from "../../games/dock.js";
import { reporting } from "../../lib/api.js";
import { button, choices, download, linkButton } from "../../lib/controls.js";
import { dataTable, h, table } from "../../lib/dom.js";
import { percent, signed } from "../../lib/format.js";
import { icon } from "../../lib/icons.js";
import { colourOf } from "../../lib/players.js";
import { said, t } from "../../lib/words.js";
import { GRADES, lossOf, mark } from "../hint.js";
import { tryAgain } from "./try-again.js";

/** @import { Player } from "../../lib/players.js" */
/** @import { Replay } from "./replay.js" */

const METHOD = [
  t(
    "A mistake is the winning chance that a move gave up against perfect play, judged only on what the player could see.",
  ),
  t(
    "The best move against a bot is never a mistake, so what it would give up against perfect play has its own row.",
  ),
  t("Luck is the rest: dice, deals and guesses."),
  t("Chances are won and lost many times in a game, so a part can be over 100%."),
];

/** @param {Replay} replay @param {(side: string) => void} changeSide */
export function summary(replay, changeSide) {
  const { players, review } = replay;
  const sides = { 0: said(players[0]), 1: said(players[1]) };
  const isAgainstBot = players.filter(({ bot }) => bot).length === 1;
  const costly = h("ul", { class: "key-moves stack tight small" }, costlyMoves(replay));
  const wasJudged = review.moves.some(({ seat, grade }) => grade && seat === review.side);
  const nothing = h(
    "p",
    { class: "soft" },
    wasJudged ? t("There is no mistake to try again.") : t("There is no move to judge."),
  );
  return h(
    "div",
    { class: "review-summary stack tight" },
    !isAgainstBot && choices(t("Whose side"), sides, String(review.side), changeSide),
    ledger(replay),
    review.caveats.map((sentence) => h("p", { class: "caveat note" }, sentence)),
    h("div", { class: "actions small" }, luckyMoments(replay)),
    !players[review.side].bot &&
      h(
        "div",
        { class: "stack tight" },
        h(
          "h2",
          { class: "subheading" },
          players[review.side].you
            ? t("Your costliest moves")
            : t("{who}’s costliest moves", { who: players[review.side] }),
        ),
        review.try_again[review.side].length ? costly : nothing,
      ),
  );
}

/** Each part has a bar, to the right if it helped and to the left if it hurt. @param {Replay} replay */
function ledger(replay) {
  const { side, split, room, changes = [] } = replay.review;
  const { players } = replay;
  const longest = Math.max(0.25, ...changes.map(({ size }) => Math.abs(size)));
  /** @param {string} label @param {string} figure @param {number} [change] */
  const row = (label, figure, change = 0) => {
    const look = ["swing", change < 0 ? "down" : "up"];
    const bar = h("span", { class: look, vars: { size: Math.abs(change) / longest } });
    return [label, h("div", {}, bar, h("span", {}, figure))];
  };
  const rows = [
    row(t("Chance at the start"), percent(split.start)),
    ...changes.map(({ cause, seat, size }) => {
      const maker = seat ?? side;
      return row(causeOf(cause, players[maker], players[1 - maker]), signed(size), size);
    }),
    row(room.over ? t("Chance at the end") : t("Chance now"), percent(split.end)),
  ];
  return table(
    { class: "ledger small" },
    [],
    rows,
    h(
      "caption",
      { class: "subheading" },
      replay.players[side].you
        ? t("Luck and mistakes, for you")
        : t("Luck and mistakes, for {who}", { who: replay.players[side] }),
    ),
  );
}

/** @param {import("../../payloads.js").Change["cause"]} cause @param {Player} who @param {Player} bot */
function causeOf(cause, who, bot) {
  if (cause === "mistakes") return who.you ? t("Your mistakes") : t("{who}’s mistakes", { who });
  if (cause === "resigning") return who.you ? t("You resigned") : t("{who} resigned", { who });
  return cause === "luck" ? t("Luck") : t("Moves that were best against {bot}", { bot });
}

/** @param {Replay} replay */
function luckyMoments(replay) {
  const { luckiest, side, moves } = replay.review;
  return [side, 1 - side].map((seat) => {
    const at = luckiest[seat];
    if (at === null) return null;
    const luck = side ? -moves[at - 1].luck : moves[at - 1].luck;
    const words = twoLines(seat === side ? t("Luckiest") : t("Unluckiest"), signed(luck));
    const star = mark("luck", { silent: true });
    const look = seat === side ? "lucky" : "unlucky";
    return button([star, words], () => replay.jumpTo(at), { look });
  });
}

/** @param {Replay} replay */
function costlyMoves(replay) {
  const { try_again: toTry, side, moves } = replay.review;
  return toTry[side].map((at) => {
    const moment = moves[at - 1];
    const act = () => (moment.hint ? replay.jumpTo(at) : tryAgain(replay, moment));
    const label = moment.hint ? t("See it") : t("Try again");
    const props = { look: moment.hint ? "" : "primary", key: at };
    return h(
      "li",
      { class: "row" },
      mark(moment.grade ?? ""),
      h(
        "span",
        { class: "grow column" },
        t("Move {number}", { number: at }),
        " ",
        h("small", {}, t("gave up {loss}", { loss: lossOf(moment) })),
      ),
      button(label, act, {
        ...props,
        "aria-label": `${label}: ${t("Move {number}", { number: at })}`,
      }),
    );
  });
}

/** @param {Replay} replay */
export function extras(replay) {
  const how = [
    h("p", {}, METHOD.join(" ")),
    h(
      "p",
      {},
      t(
        "An inaccuracy gives up 0.5% or more, a mistake 2%, and a blunder 5%. On the graph they are dots, and the opponent’s are hollow.",
      ),
    ),
  ];
  const method = h(
    "details",
    {},
    h("summary", {}, t("How is this worked out?")),
    h("div", { class: "stack tight" }, how),
  );
  return h("div", { class: "review-extras stack tight small" }, gradeCounts(replay), method);
}

/** @param {Replay} replay */
export function links(replay) {
  const { id, game } = replay.review.room;
  const save = async () =>
    download(`pushluck-${game}-${id}.html`, await replay.report(), "text/html");
  return h(
    "div",
    { class: "review-links actions small" },
    button([icon("download"), t("Save to share")], () => reporting(save)),
    linkButton(t("Back to the game"), `room/${id}`),
    linkButton(t("Get better"), `progress/${game}`),
  );
}

/** @param {Replay} replay */
function gradeCounts({ review, players }) {
  const names = players.map((player, seat) =>
    h("th", { scope: "col", class: colourOf(players, seat) }, h("bdi", {}, said(player))),
  );
  const rows = Object.entries(GRADES).map(([grade, name]) => {
    const graded = review.moves.filter((moment) => moment.grade === grade);
    const counts = [0, 1].map((seat) => graded.filter((moment) => moment.seat === seat).length);
    return [[mark(grade, { silent: true }), " ", name].flat(), ...counts];
  });
  return dataTable(t("Moves by grade"), [t("Moves by grade"), ...names], rows);
}
