/** Each player's name and score, and their place in the race to the target. */

import { h, spoken } from "../lib/dom.js";
import { colourOf } from "../lib/players.js";
import { portrait } from "../lib/portraits.js";
import { t, tn } from "../lib/words.js";

/** @import { Position } from "./game.js" */

/** @param {Position} position @param {number} [atRisk] The mover's points not yet banked. */
export function plates(position, atRisk = 0) {
  const each = position.players.map((_, seat) => plate(position, seat, atRisk));
  return h("div", { class: "plates", role: "group", "aria-label": t("Scores") }, each);
}

/** Among three or more, who is ahead. Nobody is while all are level. @param {Position["view"]} view */
export function leaders(view) {
  const playing = [...view.scores.keys()].filter((seat) => !isOut(view, seat));
  const best = Math.max(...playing.map((seat) => view.scores[seat]));
  const ahead = playing.filter((seat) => view.scores[seat] === best);
  return view.scores.length > 2 && ahead.length < playing.length ? ahead : [];
}

/** Whether the game has gone on without this seat. @param {Position["view"]} view @param {number} seat */
function isOut(view, seat) {
  return view.scores.length > 2 && "out" in view && view.out.includes(seat);
}

/** @param {Position} position @param {number} seat @param {number} atRisk */
function plate({ view, players, rules, fresh, reactions }, seat, atRisk) {
  const player = players[seat];
  const moving = view.mover === seat;
  const score = view.scores[seat];
  /** @param {number} reached */
  const share = (reached) => Math.min(1, reached / rules.target);
  const out = isOut(view, seat);
  const who = [
    portrait({ colour: seat, ...player }),
    h("bdi", { class: "plate-name one-line" }, player.name),
    h(
      "span",
      { class: "plate-marks" },
      Boolean(player.wins) && winsSoFar(player.wins ?? 0),
      out ? h("small", {}, t("out")) : presence(player.connected),
    ),
    moving && spoken(t("to move")),
  ];
  const points = [
    leaders(view).includes(seat) &&
      h("i", { class: "crown", role: "img", "aria-label": t("leads") }),
    h("b", { class: "plate-score", key: score, entrance: fresh && "pop" }, score),
    h("small", {}, ` ${t("of {target}", { target: rules.target })}`),
  ];
  const vars = { banked: share(score), reach: share(score + (moving ? atRisk : 0)) };
  const marks = [out && "out", moving && "moving", moving && player.bot && "thinking"];
  return h(
    "div",
    { class: ["plate", colourOf(players, seat), ...marks], hidden: Boolean(player.missing) },
    h("span", { class: "plate-who" }, who),
    h("span", { class: "plate-points" }, points),
    h("span", { class: "lane", vars }, h("i", { class: "at-risk" }), h("i", { class: "banked" })),
    reactions?.[seat],
  );
}

/** @param {boolean | undefined} connected */
function presence(connected) {
  if (connected === undefined) return null;
  return h(
    "small",
    { class: ["presence", connected && "here"] },
    h("span", {}, connected ? t("online") : t("away")),
  );
}

/** @param {number} wins */
export function winsSoFar(wins) {
  const label = tn("{count} game won", "{count} games won", wins);
  return h("small", { class: "wins", role: "img", "aria-label": label, title: label }, `★${wins}`);
}
