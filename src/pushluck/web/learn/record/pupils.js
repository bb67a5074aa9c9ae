/** Who is in a class, and which device is whose. A pupil is an id, so a name can change freely. */

import { t } from "../../lib/words.js";
import { sameName, unlike } from "../names.js";
import { playOut } from "./game.js";

/** @import { ClassRecord, Source } from "./record.js" */
/**
 * @typedef {object} Pupil
 * @property {number} id
 * @property {string} name Empty for one who goes by a `number`.
 * @property {number} [number]
 * @property {boolean} [isAbsent]
 * @property {boolean} [wasHeld] A device has been this pupil, so another needs the teacher's leave.
 * @property {string} [madeFor] The device that this row was added for.
 * @property {string} [asked] The name that was typed there, until the teacher has seen it.
 *
 * "list" is the whole class. In "assign", `isShared` says that the pupil's present device was
 * really theirs, so that what was done on it stays with them.
 * @typedef {{type: "pupils"} & ({do: "list", pupils: (Omit<Pupil, "id"> & {id?: number})[]}
 *   | {do: "add", name: string} | {do: "rename", id: number, name: string}
 *   | {do: "mark", id: number, isAbsent: boolean} | {do: "remove", id: number}
 *   | {do: "assign", device: string, id: number, isShared: boolean})} PupilAction
 */

export const MOST_PUPILS = 60;

/** @param {Pupil} pupil */
export function nameOf({ name, number = 0 }) {
  return name || t("Pupil {number}", { number });
}

/** @param {ClassRecord} record @param {PupilAction} action @returns {Partial<ClassRecord>} */
export function changePupils(record, action) {
  const { pupils } = record;
  const others = pupils.filter(({ id }) => !("id" in action) || id !== action.id);
  switch (action.do) {
    case "list": {
      let { lastId } = record;
      const listed = action.pupils.map((pupil) => ({ ...pupil, id: pupil.id ?? ++lastId }));
      return { pupils: listed, lastId };
    }
    case "add":
      return pupils.length < MOST_PUPILS
        ? withPupil(record, { name: unlike(others, action.name) })
        : {};
    case "rename":
      return updated(record, action.id, { name: unlike(others, action.name), asked: undefined });
    case "mark":
      return updated(record, action.id, { isAbsent: action.isAbsent });
    case "remove":
      return without(record, action.id);
    case "assign":
      return assigned(record, action.device, action.id, action.isShared);
  }
}

/** @param {ClassRecord} record @param {number} id @param {Partial<Pupil>} changes @returns {ClassRecord} */
export function updated(record, id, changes) {
  const pupils = record.pupils.map((each) => (each.id === id ? { ...each, ...changes } : each));
  return { ...record, pupils };
}

/** The new pupil's id is the record's `lastId`. @param {ClassRecord} record @param {Partial<Pupil>} about @returns {ClassRecord} */
export function withPupil(record, about) {
  const id = record.lastId + 1;
  let number = record.pupils.length + 1;
  while (record.pupils.some((pupil) => pupil.number === number)) number += 1;
  return { ...record, pupils: [...record.pupils, { id, name: "", number, ...about }], lastId: id };
}

/** @param {ClassRecord} record @param {number} id @returns {ClassRecord} */
function without(record, id) {
  const { game, pupils, votes } = record;
  const stays = (/** @type {Source} */ { pupil }) => pupil !== id;
  return {
    ...record,
    pupils: pupils.filter((pupil) => pupil.id !== id),
    game: game && { ...game, taps: game.taps.filter(stays) },
    votes: votes.filter(stays),
  };
}

/** The device that is this pupil now. @param {ClassRecord} record @param {number} id */
export function deviceOf({ devices }, id) {
  return Object.keys(devices).find((each) => devices[each].pupil === id && !devices[each].hasLeft);
}

/** The one pupil whom a typed name can mean: in full, or by a first name that no other has.
 * @param {Pupil[]} pupils @param {string} typed */
export function pupilMeant(pupils, typed) {
  const named = pupils.filter(({ name }) => name);
  const byFirstName = named.filter(({ name }) =>
    sameName(name.split(", ").at(-1)?.split(" ")[0] ?? "", typed),
  );
  const inFull = named.find(({ name }) => sameName(name, typed));
  return inFull ?? (byFirstName.length === 1 ? byFirstName[0] : undefined);
}

/**
 * "This device is that pupil": what was done on it goes with it, and a row that was added for it
 * is no longer needed.
 * @param {ClassRecord} before @param {string} device @param {number} id @param {boolean} isShared
 * @returns {ClassRecord}
 */
export function assigned(before, device, id, isShared) {
  const [from, holder] = [before.devices[device]?.pupil, deviceOf(before, id)];
  if (!before.devices[device] || !before.pupils.some((pupil) => pupil.id === id)) return before;
  let record = before;
  if (holder && holder !== device && isShared) {
    record = withDevice(record, holder, { hasLeft: true, said: "moved" });
  } else if (holder && holder !== device) {
    record = withPupil(record, { madeFor: holder, wasHeld: true });
    record = withDevice(moved(record, { pupil: id, device: holder }, record.lastId), holder, {
      pupil: record.lastId,
      said: "moved",
    });
  }
  if (from !== undefined && from !== id) {
    const isOwnRow = before.pupils.some((pupil) => pupil.id === from && pupil.madeFor === device);
    record = moved(record, { pupil: from, device: isOwnRow ? undefined : device }, id);
    // Unless another device has held that row too, its owner may now join as usual.
    record = isOwnRow
      ? without(record, from)
      : updated(record, from, {
          wasHeld: Object.entries(record.devices).some(
            ([each, { pupil }]) => each !== device && pupil === from,
          ),
        });
  }
  return seated(record, device, id);
}

/** @param {ClassRecord} record @param {string} device @param {number} id */
export function seated(record, device, id) {
  const linked = withDevice(record, device, { pupil: id, hasLeft: false, said: undefined });
  return updated(linked, id, { wasHeld: true, isAbsent: false });
}

/** @param {ClassRecord} record @param {string} id @param {Partial<ClassRecord["devices"][string]>} changes @returns {ClassRecord} */
export function withDevice(record, id, changes) {
  return { ...record, devices: { ...record.devices, [id]: { ...record.devices[id], ...changes } } };
}

/**
 * Give one pupil's banks, votes, throws and strategy to another: all, or those from one device.
 * Where the other has banked or voted already, that stands.
 * @param {ClassRecord} record @param {Source} from @param {number} pupil @returns {ClassRecord}
 */
function moved(record, from, pupil) {
  const { game, votes, trials, strategies } = record;
  /** @param {Partial<Source>} each */
  const goes = (each) => each.pupil === from.pupil && (!from.device || each.device === from.device);
  /** @template {Partial<Source>} Item @param {Item[]} items @param {(item: Item) => boolean} [isTaken] */
  const given = (items, isTaken) =>
    items.flatMap((each) => (!goes(each) ? [each] : isTaken?.(each) ? [] : [{ ...each, pupil }]));
  const rounds = game ? playOut(game, Infinity) : [];
  // The teacher's earlier "stayed up" must not outrank a bank that comes to this pupil now.
  const taps = game?.taps.toSorted((one, other) => Number(goes(one)) - Number(goes(other))) ?? [];
  return {
    ...record,
    game: game && { ...game, taps: given(taps, ({ round }) => rounds[round]?.banked.has(pupil)) },
    votes: given(votes, ({ step }) =>
      votes.some((own) => own.step === step && own.pupil === pupil),
    ),
    trials: given(trials),
    strategies: given(strategies),
  };
}
