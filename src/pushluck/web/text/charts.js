/** Numbers in words, and the sentences of the shared charts. */

/** @typedef {{move: "roll" | "stop", low: number, high: number | null}} Stretch */

/** "10,000". @param {number} value @param {number} [places] */
export function figure(value, places = 0) {
  const digits = { minimumFractionDigits: places, maximumFractionDigits: places };
  return value.toLocaleString("en-GB", digits).replace("-", "−");
}

/** "16.7%". @param {number} share @param {number} [places] */
export function percent(share, places = 1) {
  return `${figure(100 * share, places)}%`;
}

/** Without its middle if it is too long, since names that are alike mostly differ at an end.
 * @param {string} name @param {number} room In letters. */
export function shortened(name, room) {
  const letters = [...name];
  if (letters.length <= room) return name;
  return [...letters.slice(0, room / 2), "…", ...letters.slice(1 - room / 2)].join("");
}

/** @param {Stretch} stretch */
function stretchWords({ move, low, high }) {
  if (high === null) return `${move} from ${low}`;
  if (low === 0) return `${move} up to ${high}`;
  return low === high ? `${move} on ${low}` : `${move} from ${low} to ${high}`;
}

export const text = {
  asTable: "Table",
  /** @param {string} title */
  tableOf: (title) => `Table: ${title}`,
  nothingYet: "Nothing to show yet.",
  working: "Working it out. The first time takes a few seconds.",
  intervals: {
    who: "Who",
    share: "Games won",
    /** @param {number} games */
    shareOf: (games) => `Won, of ${figure(games)}`,
    range: "Likely range (95%)",
    exact: "Exact answer",
    /** @param {number} wins @param {number} games */
    won: (wins, games) => `${figure(wins)} of ${figure(games)}`,
    /** @param {number} low @param {number} high */
    between: (low, high) => `${percent(low)} to ${percent(high)}`,
    /** @param {{wins: number, games: number, exact?: number}} result */
    result({ wins, games, exact }) {
      const won = games ? `won ${percent(wins / games, games > 100 ? 1 : 0)}` : "";
      const parts = [won, exact === undefined ? "" : `exact ${percent(exact)}`];
      return parts.filter(Boolean).join(", ") || "no games yet";
    },
  },
  map: {
    title: "Roll or stop?",
    seat: "I go",
    seats: { 0: "First", 1: "Second" },
    theirs: "Their score",
    mine: "My score",
    scrap: "Points on my scrap",
    roll: "Roll",
    stop: "Stop",
    best: "Best move, by the points on my scrap",
    /** @param {Stretch[]} stretches */
    advice: (stretches) => stretches.map(stretchWords).join(", "),
    /** @param {number} seat @param {number} mine @param {number} theirs @param {string} advice */
    summary: (seat, mine, theirs, advice) =>
      `Going ${seat ? "second" : "first"}, on ${mine} against ${theirs}: ${advice}.`,
  },
};
