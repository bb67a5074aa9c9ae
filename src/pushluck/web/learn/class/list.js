/** Reading a class list as teachers paste it: its cells, and the names that the ticks pick out. */

import { t } from "../../lib/words.js";
import { tidy, toldApart } from "../names.js";
import { MOST_PUPILS } from "../record/pupils.js";
import {
  guessColumns,
  guessHeadingRow,
  isNameLike,
  isNote,
  isVaried,
  nameOrder,
} from "./columns.js";

export const LONGEST_LIST = 50_000;
const MOST_COLUMNS = 200;
export const LONGEST_NAME = 100;

const SEPARATORS = [";", "|", ","];
const LIST_MARK = /^(?:\d+[.)]|[-*•]) +/;
const SUFFIX = /^(?:[js]n?r|ii|iii|iv)\.?$/i;
const DATE = /\b\d{1,4}[./-]\d{1,2}[./-]\d{1,4}\b/;

/**
 * A pasted table, and what is ticked in it.
 * @typedef {object} ClassList
 * @property {string[][]} rows All of one length.
 * @property {number} headingRow Where the headings would be. Any rows above are titles.
 * @property {boolean} hasHeadings
 * @property {boolean[]} ticked By column.
 * @property {number} blocks How many pupils share a row's ticked cells. 0 is one in each cell.
 * @property {number[]} unticked Places among the names that are found.
 * @property {string} joiner What goes between those cells.
 */

/** The best guess at what was pasted. @param {string} pasted @returns {ClassList} */
export function readList(pasted) {
  const plain = pasted
    .replace(/^\ufeff?(?:sep=.\s)?/, "")
    .replace(/\r\n?/g, "\n")
    .replace(/^```.*$|^[-=_|: ]{3,}$/gm, "")
    .replace(/[，、،]/g, ", ");
  const { lines, separator } = readCells(plain);
  const heading = guessHeadingRow(lines);
  const isTyped = separator !== "\t" && heading < 0 && lines.every(areNames);
  const isSpaced = /\S, /.test(plain) && !/,[^\s,]/.test(plain);
  if ((lines.length === 1 && heading < 0) || (isTyped && isRunOfNames(lines, isSpaced))) {
    const rows = padded(lines);
    const ticked = rows[0].map(
      (cell) => lines.length > 1 || rows[0].length === 1 || !/^\d/.test(cell),
    );
    return { ...listOf(rows), ticked, blocks: 0 };
  }
  const rows = padded(isTyped ? withStrayCommas(lines) : lines);
  const isSurnameFirst = isTyped && isSpaced && rows[0]?.length === 2;
  const ticked = guessColumns(rows[heading] ?? [], rows.slice(heading + 1));
  // In "Lee, Ann", a surname counts however many pupils share it.
  const seconds = rows.map((row) => row[1]);
  if (isSurnameFirst && isVaried(seconds) && !seconds.some(isNote)) ticked.fill(true);
  const joiner = isSurnameFirst ? ", " : " ";
  const headings = { headingRow: Math.max(0, heading), hasHeadings: heading >= 0 };
  return { ...listOf(rows), ...headings, ticked, joiner };
}

/** Names that were read before, and need no guessing. @param {string[]} names */
export function listOfNames(names) {
  return listOf(names.map((name) => [name]));
}

/** @param {string[][]} rows @returns {ClassList} */
function listOf(rows) {
  const ticked = rows[0]?.map(() => true) ?? [];
  return { rows, headingRow: 0, hasHeadings: false, ticked, blocks: 1, unticked: [], joiner: " " };
}

/** Every name that the ticked columns make, a block at a time. @param {ClassList} list */
export function namesFound({ rows, headingRow, hasHeadings, ticked, blocks, joiner }) {
  const headings = hasHeadings ? rows[headingRow] : [];
  const lines = rows.slice(hasHeadings ? headingRow + 1 : 0);
  const columns = [...ticked.keys()].filter((at) => ticked[at]);
  if (!blocks) return lines.flatMap((row) => columns.map((at) => row[at])).filter(Boolean);
  const size = Math.ceil(columns.length / blocks);
  return Array.from({ length: blocks }, (_, at) => columns.slice(at * size, (at + 1) * size))
    .map((block) => nameOrder(headings, block))
    .flatMap((block) =>
      lines.map((row) =>
        block
          .map((at) => row[at])
          .filter(Boolean)
          .join(joiner),
      ),
    )
    .filter(Boolean);
}

/** @param {ClassList} list @returns {{names: string[], problem?: string}} */
export function namesIn(list) {
  const found = namesFound(list).filter((_, at) => !list.unticked.includes(at));
  if (found.length > MOST_PUPILS) {
    const blanks = { names: found.length, most: MOST_PUPILS, extra: found.length - MOST_PUPILS };
    return {
      names: [],
      problem: t(
        "That is {names} names, and the most is {most}. Take out {extra}, or play in pairs.",
        blanks,
      ),
    };
  }
  const tooLong = found.find((name) => [...name].length > LONGEST_NAME);
  if (tooLong) {
    const blanks = { name: { name: tooLong }, most: LONGEST_NAME };
    return {
      names: [],
      problem: t(
        "“{name}” is over {most} letters long. Put each name on a line of its own.",
        blanks,
      ),
    };
  }
  return { names: toldApart(found) };
}

/** Each line's cells. A spreadsheet quotes a cell that holds a quote or a separator.
 * @param {string} pasted */
function readCells(pasted) {
  const separator = separatorOf(pasted);
  const table = separator ? pasted : withTabs(pasted);
  const ends = separator ?? (table === pasted ? ",;" : "\t");
  const cell = new RegExp(`(?: *"((?:[^"]|"")*)" *|([^${ends}\n]*))([${ends}\n]|$)`, "gy");
  /** @type {string[][]} */
  const lines = [[]];
  for (const [, quoted, plain, end] of table.matchAll(cell)) {
    const cells = lines[lines.length - 1];
    const words = tidy(quoted?.replaceAll('""', '"') ?? plain).replace(LIST_MARK, "");
    if (ends.includes(",") && cells.at(-1) && SUFFIX.test(words))
      cells.push(`${cells.pop()}, ${words}`);
    else cells.push(words);
    if (end === "\n") lines.push([]);
    if (!end) break;
  }
  return { lines: lines.filter((cells) => cells.some(Boolean)), separator: ends };
}

/** @param {string} pasted @param {(line: string) => boolean} test */
function inMostLines(pasted, test) {
  const lines = pasted.split("\n").filter((line) => /[^\s,;]/.test(line));
  return lines.filter(test).length >= lines.length / 2;
}

/** @param {string} pasted */
function separatorOf(pasted) {
  const unquoted = pasted.replace(/"[^"]*"/g, "x");
  const hasTabs = /\S *\t\s*\S/.test(unquoted);
  const marks = hasTabs ? ["\t", ...SEPARATORS] : SEPARATORS;
  const usual = marks.find((mark) => inMostLines(unquoted, (line) => line.includes(mark)));
  return usual ?? (hasTabs ? "\t" : undefined);
}

/** A table copied from a PDF has only gaps or dates to show its columns. @param {string} pasted */
function withTabs(pasted) {
  const hasColumns = inMostLines(pasted, (line) => /\S {2,}\S/.test(line) || DATE.test(line));
  if (!hasColumns || !pasted.trim().includes("\n")) return pasted;
  return pasted
    .replace(new RegExp(DATE, "g"), "  $&  ")
    .replace(/^ +| +$/gm, "")
    .replace(/ {2,}/g, "\t");
}

/** @param {string[]} cells */
function areNames(cells) {
  return cells.every((cell) => !cell || isNameLike(cell));
}

/** Whether the commas part pupils, as in "Ann, Bo, Cy", and not the columns of an export.
 * @param {string[][]} lines @param {boolean} isSpaced */
function isRunOfNames(lines, isSpaced) {
  const long = lines.filter((cells) => cells.filter(Boolean).length > 2);
  const isEven = lines.every((cells) => cells.length === lines[0].length);
  const isExport = isEven && !isSpaced && lines.length > 2;
  const rows = padded(lines);
  const columns = rows[0]?.map((_, at) => rows.map((cells) => cells[at])) ?? [];
  const repeats = lines.length > 2 && columns.some((cells) => !isVaried(cells));
  return long.length > 0 && long.length >= lines.length / 2 && !isExport && !repeats;
}

/** A line with more commas than most has them inside a name. @param {string[][]} lines */
function withStrayCommas(lines) {
  const usual = lines.map((cells) => cells.length).sort((one, other) => one - other);
  const last = usual[Math.floor((usual.length - 1) / 2)] - 1;
  if (last > 1) return lines;
  return lines.map((cells) => [
    ...cells.slice(0, last),
    cells.slice(last).filter(Boolean).join(", "),
  ]);
}

/** Rows of one length, without the columns that are empty all the way down. @param {string[][]} lines */
function padded(lines) {
  const used = new Set(lines.flatMap((cells) => cells.flatMap((cell, at) => (cell ? at : []))));
  const columns = [...used].sort((one, other) => one - other).slice(0, MOST_COLUMNS);
  return lines.map((cells) => columns.map((at) => cells[at] ?? ""));
}
