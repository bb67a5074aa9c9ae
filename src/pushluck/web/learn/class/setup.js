/** Getting the class game ready: who plays, and for how long. */

import { button, choices, field, problemNote } from "../../lib/controls.js";
import { fill, h, redraw, table } from "../../lib/dom.js";
import { recall, remember } from "../../lib/storage.js";
import { text } from "../../text/learn-class.js";
import { LONGEST_LIST, listOfNames, MOST_PUPILS, namesIn, pupilRows, readList } from "./list.js";

/** @import { ClassList } from "./list.js" */

const SAVED = "class-list";
const ROUNDS = [1, 3, 5, 8, 10];
const ROWS_SHOWN = 3;

/** @param {(game: import("./game.js").ClassGame) => void} start */
export function classSetup(start) {
  // Only the names are kept. The first release kept all that was pasted, and has no `isNames`.
  const draft = recall(SAVED, { pasted: "", rounds: 5, isNames: true });
  // A spelling checker may send what is typed to its maker.
  const box = h("textarea", { rows: 5, spellcheck: "false", autocomplete: "off" }, draft.pasted);
  const ticks = h("div", { class: "list-ticks" });
  const count = h("p", { class: "soft", role: "status" });
  const problem = problemNote();
  const preview = h("ul", { class: "name-preview", "aria-label": text.pupils });
  let list = draft.isNames ? listOfNames(draft.pasted.match(/.+/g) ?? []) : readList(draft.pasted);

  function show() {
    const isTooLong = box.value.length > LONGEST_LIST;
    const { names, problem: refusal = "" } = namesIn(list);
    problem.textContent = isTooLong ? text.listTooLong(MOST_PUPILS) : refusal;
    count.textContent = names.length ? text.found(names.length) : "";
    redraw(ticks, list, () => list.rows.length > 0 && tickTable(list, change));
    fill(
      preview,
      names.map((name) => h("li", {}, name)),
    );
    return names;
  }

  /** @param {Partial<ClassList>} changes */
  function change(changes) {
    list = { ...list, ...changes };
    const names = show();
    const kept = { pasted: names.join("\n"), rounds: draft.rounds, isNames: true };
    if (!problem.textContent) remember(SAVED, kept);
    return names;
  }

  function begin() {
    const names = change({});
    if (names.length) return start({ names, rounds: draft.rounds, events: [] });
    problem.textContent ||= list.rows.length ? text.noColumn : text.noNames;
    box.focus();
  }

  function read() {
    change(readList(box.value.length > LONGEST_LIST ? "" : box.value));
  }

  function forget() {
    box.value = "";
    read();
  }

  box.addEventListener("input", read);
  show();
  const labels = Object.fromEntries(ROUNDS.map((rounds) => [rounds, rounds]));
  const rounds = choices(text.rounds, labels, String(draft.rounds), (chosen) => {
    draft.rounds = Number(chosen);
    change({});
  });
  const rules = text.howToPlay.map((rule) => h("li", {}, rule));
  const element = h(
    "div",
    { class: "class-setup stack" },
    h("div", { class: "stack" }, h("h1", {}, text.title), h("ol", {}, rules)),
    h(
      "div",
      { class: "panel stack" },
      field(text.names, box, text.namesNote(MOST_PUPILS)),
      ticks,
      problem,
      rounds,
      h(
        "div",
        { class: "row" },
        button(text.start, begin, { look: "primary big" }),
        button(text.forget, forget, { look: "quiet" }),
      ),
    ),
    h("div", { class: "stack" }, count, preview),
  );
  return { element, begin, hasNames: () => namesIn(list).names.length > 0 };
}

/**
 * The top of the list as it was read, with a tick for each guess.
 * @param {ClassList} list @param {(changes: Partial<ClassList>) => unknown} change
 */
function tickTable({ rows, headingRow, hasHeadings, ticked, isNamePerCell }, change) {
  const headings = hasHeadings ? rows[headingRow] : [];
  const columns = [...ticked.keys()];
  const heads = columns.map((at) => {
    const words = headings[at] || text.column(at + 1);
    const onTick = (/** @type {boolean} */ isOn) => change({ ticked: ticked.with(at, isOn) });
    return tick(`column-${at}`, words, ticked[at], onTick);
  });
  const lines = pupilRows(rows, hasHeadings ? headingRow : -1)
    .slice(0, ROWS_SHOWN)
    .map((row) => columns.map((at) => h("td", { class: [!ticked[at] && "left-out"] }, row[at])));
  const isTable = columns.length > 1;
  return [
    isTable && h("small", {}, text.tickColumns),
    isTable && h("div", { class: "list-table" }, table({}, heads, lines)),
    tick("headings", text.hasHeadings(headingRow + 1), hasHeadings, (isOn) =>
      change({ hasHeadings: isOn }),
    ),
    isTable &&
      tick("cells", text.namePerCell, isNamePerCell, (isOn) => change({ isNamePerCell: isOn })),
  ];
}

/** @param {string} key @param {string} label @param {boolean} checked @param {(isOn: boolean) => unknown} onTick */
function tick(key, label, checked, onTick) {
  const onchange = () => onTick(!checked);
  const box = h("input", { type: "checkbox", checked, onchange, "data-key": key });
  return h("label", { class: "tick" }, box, h("span", {}, label));
}
