/** Getting the class game ready: who plays, and for how long. */

import {
  button,
  choices,
  field,
  problemNote,
  select,
  tick,
  withValue,
} from "../../lib/controls.js";
import { confirmAction } from "../../lib/dialog.js";
import { h, table } from "../../lib/dom.js";
import { redraw } from "../../lib/draw.js";
import { icon } from "../../lib/icons.js";
import { t, tn } from "../../lib/words.js";
import { act, record } from "../classes.js";
import { toldApart } from "../names.js";
import { playing } from "../record/game.js";
import { MOST_PUPILS } from "../record/pupils.js";
import { onwardButton } from "./actions.js";
import { LONGEST_LIST, listOfNames, namesFound, namesIn, readList } from "./list.js";
import { openPupils } from "./pupil-list.js";
import { dateOf, saveGame } from "./results.js";

/** @import { Pupil } from "../record/pupils.js" */
/** @import { ClassList } from "./list.js" */
/** @typedef {{pupil: Pupil, line: number}} Listed */

const ROUNDS = { 1: 1, 3: 3, 5: 5, 8: 8, 10: 10 };
const ROWS_SHOWN = 3;
const HOW_TO_PLAY = [
  t("Everyone stands up. Each roll adds to the scrap, which you all share."),
  t("Sit down to bank the scrap. Those points are safe."),
  t("Still standing when a double comes? You score 0 for that round."),
  t("The highest total wins."),
];

/** Only the names are kept in the class's record, and nothing else that was pasted. */
export function createSetup() {
  /** Everyone who has been in the box, the latest first, so that a name which is retyped finds its pupil.
   * @type {Listed[]} */
  let known = [];
  let [typed, list, problem, written] = ["", listOfNames([]), "", ""];

  /** The box is rewritten only if the names were changed elsewhere, or a pupil who joined would move its caret. */
  function catchUp() {
    const listed = listedPupils();
    const names = listed.map(({ name }) => name);
    if (names.join("\n") !== written) {
      written = typed = names.join("\n");
      [list, problem] = [listOfNames(names), ""];
    }
    if (!problem && namesFound(list).length === listed.length)
      list.unticked = listed.flatMap(({ isAbsent }, at) => (isAbsent ? at : []));
  }

  /** @param {Partial<ClassList>} changes */
  function change(changes) {
    list = { ...list, ...changes };
    const tooLong = t("That is far too long for {most} names. Paste only the column of names.", {
      most: MOST_PUPILS,
    });
    problem = typed.length > LONGEST_LIST ? tooLong : (namesIn(list).problem ?? "");
    if (problem) return;
    const found = toldApart(namesFound(list)).map((name, at) => ({
      name,
      isAbsent: list.unticked.includes(at),
    }));
    // In a list that is too long but for its unticked rows, those rows are no absent pupils.
    const rows = found.length > MOST_PUPILS ? found.filter(({ isAbsent }) => !isAbsent) : found;
    const now = listedPupils().map((pupil, line) => ({ pupil, line }));
    const isNow = (/** @type {Pupil} */ { id, name }) =>
      now.some(({ pupil }) => pupil.id === id && pupil.name === name);
    known = [...now, ...known.filter(({ pupil }) => !isNow(pupil))];
    written = rows.map(({ name }) => name).join("\n");
    const unnamed = record().pupils.filter(({ name }) => !name);
    act({ type: "pupils", do: "list", pupils: [...matched(known, rows), ...unnamed] });
  }

  /** @param {string} text */
  function read(text) {
    const absent = namesFound(list).filter((_, at) => list.unticked.includes(at));
    const next = readList(text.length > LONGEST_LIST ? "" : text);
    typed = text;
    change({
      ...next,
      unticked: namesFound(next).flatMap((name, at) => (absent.includes(name) ? at : [])),
    });
  }

  function begin() {
    if (!problem && playing(record().pupils).length) {
      // Whatever else was pasted leaves the box too.
      written = "";
      return void act({ type: "game", do: "start", began: Date.now() });
    }
    problem ||= list.rows.length
      ? t("Nobody is on the list. Tick a column, or untick the headings.")
      : t("Type or paste at least one name.");
    redraw();
    document.querySelector("textarea")?.focus();
  }

  async function forgetNames() {
    const warning = t(
      "The list is emptied. Earlier games are kept, with their names, until you forget those too.",
    );
    if (await confirmAction(t("Forget the names"), warning, t("Forget"))) {
      [known, typed, list, problem] = [[], "", listOfNames([]), ""];
      act({ type: "pupils", do: "list", pupils: [] });
    }
  }

  /** @param {string} name @param {number} at */
  function nameTick(name, at) {
    const others = list.unticked.filter((each) => each !== at);
    const onTick = (/** @type {boolean} */ isOn) =>
      change({ unticked: isOn ? others : [...others, at] });
    return h("li", {}, tick(h("bdi", {}, name), !list.unticked.includes(at), onTick));
  }

  function view() {
    catchUp();
    const { rounds, past, pupils } = record();
    const count = playing(pupils).length;
    const unnamed = pupils.length - listedPupils().length;
    // A spelling checker may send what is typed to its maker.
    const box = h("textarea", {
      rows: 5,
      spellcheck: "false",
      autocomplete: "off",
      value: typed,
      oninput: withValue(read),
    });
    const note = t("Type up to {most}, or paste your register. Only this computer stores them.", {
      most: MOST_PUPILS,
    });
    const setRounds = (/** @type {string} */ chosen) =>
      act({ type: "set", changes: { rounds: Number(chosen) } });
    const found =
      !problem &&
      count > 0 &&
      tn(
        "{count} pupil. Untick anyone who is away, and any row that is no pupil.",
        "{count} pupils. Untick anyone who is away, and any row that is no pupil.",
        count,
      );
    return h(
      "div",
      { class: "class-setup stack" },
      h(
        "div",
        { class: "stack tight" },
        h("h1", {}, t("The whole class plays")),
        h(
          "ol",
          {},
          HOW_TO_PLAY.map((rule) => h("li", {}, rule)),
        ),
      ),
      h(
        "div",
        { class: "panel stack tight" },
        field(t("Names"), box, note),
        list.rows.length > 0 &&
          h("div", { class: "list-ticks row flush" }, tickTable(list, change)),
        problemNote(problem),
        choices(t("Rounds"), ROUNDS, String(rounds), setRounds),
        h(
          "div",
          { class: "row" },
          button(t("Start the game"), begin, { look: "primary big" }),
          button(t("Forget the names"), forgetNames, { look: "quiet" }),
          onwardButton("quiet"),
        ),
        past.length > 0 && earlierGames(past),
      ),
      h(
        "div",
        { class: "stack tight" },
        h("p", { class: "soft", role: "status" }, found),
        h(
          "ul",
          { class: "name-preview row", "aria-label": t("Pupils") },
          namesFound(list)
            .slice(0, 3 * MOST_PUPILS)
            .map(nameTick),
        ),
        unnamed > 0 &&
          button(tn("{count} more has joined", "{count} more have joined", unnamed), openPupils),
      ),
    );
  }
  return { view, begin };
}

/** Those who joined under a name that the teacher has not accepted are left out of the box. */
function listedPupils() {
  return record().pupils.filter(({ name }) => name);
}

/**
 * Each row as the pupil who had that name, or else as a new pupil. If only one name is new, and it
 * stands on the line of one that has gone, it is that pupil's name corrected.
 * @param {Listed[]} known @param {{name: string, isAbsent: boolean}[]} rows
 */
function matched(known, rows) {
  /** @type {(Pupil | undefined)[]} */
  const owners = rows.map(() => undefined);
  const isFree = (/** @type {Pupil} */ { id }) => !owners.some((owner) => owner?.id === id);
  for (const { pupil } of known) {
    const at = rows.findIndex(({ name }) => name === pupil.name);
    if (at >= 0 && isFree(pupil)) owners[at] ??= pupil;
  }
  const at = owners.indexOf(undefined);
  if (at >= 0 && at === owners.lastIndexOf(undefined))
    owners[at] = known.find(({ pupil, line }) => line === at && isFree(pupil))?.pupil;
  return rows.map((row, line) => ({ ...owners[line], ...row }));
}

/** @param {import("../record/game.js").PastGame[]} past */
function earlierGames(past) {
  const saves = past.map((game, key) =>
    button([icon("download"), dateOf(game)], () => saveGame(game), { look: "quiet", key }),
  );
  const forget = async () => {
    const warning = t("They cannot be brought back, unless you have saved them.");
    if (await confirmAction(t("Forget these games"), warning, t("Forget")))
      act({ type: "forget games" });
  };
  return h(
    "details",
    {},
    h("summary", {}, t("Earlier games, as CSV")),
    saves,
    button(t("Forget these games"), forget, { look: "quiet danger" }),
  );
}

/**
 * The top of the list as it was read, with a tick for each guess.
 * @param {ClassList} list @param {(changes: Partial<ClassList>) => unknown} changeList
 */
function tickTable({ rows, headingRow, hasHeadings, ticked, blocks }, changeList) {
  // Other names are found after any of these changes.
  const change = (/** @type {Partial<ClassList>} */ changes) =>
    changeList({ ...changes, unticked: [] });
  const headings = hasHeadings ? rows[headingRow] : [];
  const heads = ticked.map((isTicked, at) =>
    tick(headings[at] || t("Column {number}", { number: at + 1 }), isTicked, (isOn) =>
      change({ ticked: ticked.with(at, isOn) }),
    ),
  );
  const lines = rows
    .slice(hasHeadings ? headingRow + 1 : 0)
    .slice(0, ROWS_SHOWN)
    .map((row) =>
      ticked.map((isTicked, at) => h("td", { class: [!isTicked && "left-out"] }, row[at])),
    );
  const layouts = {
    0: t("One in each cell"),
    1: t("One"),
    2: t("Two, side by side"),
    3: t("Three, side by side"),
  };
  const perRow = select(Object.entries(layouts), String(blocks), (chosen) =>
    change({ blocks: Number(chosen) }),
  );
  const isTable = ticked.length > 1;
  const headed = tn("The first row is headings", "Rows 1 to {count} are headings", headingRow + 1);
  return [
    isTable && h("small", {}, t("Tick what makes up a name. The rest is not kept.")),
    isTable && h("div", { class: "list-table scroller" }, table({}, heads, lines)),
    tick(headed, hasHeadings, (isOn) => change({ hasHeadings: isOn })),
    isTable && h("label", { class: "per-row row" }, t("Pupils in each row"), perRow),
  ];
}
