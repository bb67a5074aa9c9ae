/** Local copies of games played with friends, for when the server is away or has lost them. */

import { forget, recall, remember } from "./storage.js";

/** @import { Summary } from "../payloads.js" */
/**
 * @typedef {object} KeptRecord A game's record, as far as this device's seat may see it.
 * @property {string} text
 * @property {number} seq The latest entry of the room's log that is in it.
 * @property {string} about The room's `names` and `over`. If they change, the text is out of date.
 * @property {{id: string, token: string | null}} [standIn] A room made from it on this device.
 */

const SUMMARIES = "shared games";

/** The latest that was heard of each, by room. @returns {Record<string, Summary | undefined>} */
export function keptSummaries() {
  return recall(SUMMARIES, {});
}

/** @param {Summary[]} rooms */
export function keepSummaries(rooms) {
  const heard = Object.fromEntries(rooms.map((room) => [room.id, room]));
  remember(SUMMARIES, { ...keptSummaries(), ...heard });
}

/** @param {string} id @returns {KeptRecord | null} */
export function keptRecord(id) {
  return recall(`record.${id}`, null);
}

/** @param {string} id @param {KeptRecord} record */
export function keepRecord(id, record) {
  remember(`record.${id}`, { ...keptRecord(id), ...record });
}

/** A game's summary and record, if it is over and the record is whole. @param {string} id */
export function finishedCopy(id) {
  const [summary, record] = [keptSummaries()[id], keptRecord(id)];
  return summary?.over && record && record.seq === summary.seq ? { summary, record } : null;
}

/** @param {string} id */
export function forgetCopy(id) {
  if (keptSummaries()[id]) remember(SUMMARIES, { ...keptSummaries(), [id]: undefined });
  forget(`record.${id}`);
}
