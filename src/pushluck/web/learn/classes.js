/** A teacher's classes, as this browser keeps them: one record for each, and which is open. */

import { toast } from "../lib/announce.js";
import { ApiError } from "../lib/api.js";
import { redraw } from "../lib/draw.js";
import { GROUP_NAMES } from "../lib/players.js";
import { forget, newSecret, recall, remember } from "../lib/storage.js";
import { t } from "../lib/words.js";
import { migrated, OLD_KEYS } from "./record/migration.js";
import { newRecord, step, VERSION } from "./record/record.js";

/** @import { Action, ClassRecord } from "./record/record.js" */
/** @typedef {{current: string, ids: string[]}} Index */

const INDEX = "class-index";
const CHANGED = "classchange";

/** The class that is open, as it was when the page was last drawn. */
let open = { id: "", record: newRecord() };

/** Each screen of the lesson begins with this. @param {AbortSignal} signal */
export function followClasses(signal) {
  if (!recall(INDEX, null)) migrate();
  readAgain();
  if (open.record.version > VERSION)
    throw new ApiError(
      t("Your games were last opened in a newer version. Close this tab, and open it again."),
      0,
    );
  addEventListener("storage", changed, { signal });
}

export function currentId() {
  return open.id;
}

export function record() {
  return open.record;
}

/** @param {ClassRecord} record */
export function className({ name }) {
  return name || t("My class");
}

/** What the class has done on a screen. @template {object} Done @param {string} name @param {Done} atFirst @returns {Done} */
export function doneOn(name, atFirst) {
  return { ...atFirst, ...open.record.screens[name] };
}

/** @param {string} name @param {object} changes */
export function keepDone(name, changes) {
  act({ type: "screen", name, changes });
}

/** Every change to a class passes through here. Answers whether it was made. @param {Action} action */
export function act(action, id = open.id) {
  if (!index().ids.includes(id)) return false;
  const before = load(id);
  // A tab that was asleep has heard nothing, and must not play on from a game that has since moved.
  const isStale =
    action.type === "game" && JSON.stringify(before.game) !== JSON.stringify(open.record.game);
  if (isStale) toast(t("The game had moved on in another tab. This is how it stands now."));
  else remember(`class.${id}`, step(before, action));
  changed();
  return !isStale;
}

/** In this tab or another. @param {AbortSignal} signal @param {() => void} listener */
export function onClassChange(signal, listener) {
  addEventListener(CHANGED, listener, { signal });
}

export function allClasses() {
  return index().ids.map((id) => ({ id, name: className(load(id)) }));
}

/** @param {string} current */
export function openClass(current, ids = index().ids) {
  remember(INDEX, { current, ids });
  changed();
}

/** @param {string} name */
export function addClass(name, others = index().ids) {
  const id = newSecret().slice(0, 8);
  remember(`class.${id}`, newRecord(name));
  openClass(id, [...others, id]);
}

/** There is always a class, so the last one is replaced by an empty one. @param {string} id */
export function forgetClass(id) {
  const others = index().ids.filter((each) => each !== id);
  forget(`class.${id}`);
  const named = Object.entries(groupNames()).filter(([, group]) => group.of !== id);
  remember(GROUP_NAMES, Object.fromEntries(named));
  if (others.length) openClass(id === open.id ? others[0] : open.id, others);
  else addClass("", []);
}

/** So that a game against a group's strategy shows its name. @param {string} room @param {string} name */
export function nameGroupIn(room, name) {
  remember(GROUP_NAMES, { ...groupNames(), [room]: { name, of: open.id } });
}

/** By room. @returns {Record<string, {name: string, of: string}>} */
function groupNames() {
  return recall(GROUP_NAMES, {});
}

/** @returns {Index} */
function index() {
  return recall(INDEX, { current: "", ids: [""] });
}

/** @param {string} id @returns {ClassRecord} */
function load(id) {
  return recall(`class.${id}`, newRecord());
}

function readAgain() {
  const id = index().current;
  open = { id, record: load(id) };
}

function changed() {
  readAgain();
  dispatchEvent(new Event(CHANGED));
  redraw();
}

/** The old keys go only once every record is safely stored. The first class's had no suffix. */
function migrate() {
  const { current, all } = recall("classes", { current: "", all: [{ id: "", name: "" }] });
  const keysOf = (/** @type {string} */ id) => OLD_KEYS.map((key) => (id ? `${key}.${id}` : key));
  const ids = all.map(({ id }) => id);
  const stored = all.map(({ id, name }) => {
    const parts = keysOf(id).map((key) => recall(key, undefined));
    return remember(`class.${id}`, migrated(name, parts));
  });
  const list = { current: ids.includes(current) ? current : ids[0], ids };
  // With an index but a record missing, the next visit would not try again.
  if (!stored.every(Boolean)) remember(INDEX, list, { forNow: true });
  else if (remember(INDEX, list))
    for (const key of ["classes", ...ids.flatMap(keysOf)]) forget(key);
}
