/** Keeping the local copies of games with friends (device-copies.js) up to date. */

import { explain } from "./api.js";
import { keepRecord, keepSummaries, keptRecord } from "./device-copies.js";
import { fetchRecords, keptGame } from "./seats.js";

/** @import { Room, Summary } from "../payloads.js" */

/** @param {(Summary & Partial<Room>)[]} rooms */
export async function keepCopies(rooms) {
  const own = rooms.filter(
    ({ id, mode, seat }) => mode === "friend" && seat !== null && keptGame(id),
  );
  if (!own.length) return;
  keepSummaries(own.map(({ view: _view, sheet: _sheet, log: _log, ...summary }) => summary));
  for (const room of own) addLines(room);
  const behind = own.filter(isBehind);
  const games = behind.flatMap(({ id }) => keptGame(id) ?? []);
  const fetched = await fetchRecords(games).catch((error) => void explain(error));
  for (const [at, room] of behind.entries()) {
    const record = fetched?.[at];
    if (record && record.seq !== null && keptGame(room.id))
      keepRecord(room.id, { text: record.text, seq: record.seq, about: aboutOf(room) });
  }
}

/** A room's log has each move's line, so most moves need no request. @param {Summary & Partial<Room>} room */
function addLines({ id, log = [] }) {
  for (const { seq, line } of log) {
    const record = keptRecord(id);
    if (line && record?.seq === seq - 1)
      keepRecord(id, { ...record, text: `${record.text}${line}\n`, seq });
  }
}

/** @param {Summary} room */
function isBehind(room) {
  const record = keptRecord(room.id);
  return record?.seq !== room.seq || record.about !== aboutOf(room);
}

/** @param {Summary} room */
function aboutOf({ names, over }) {
  return JSON.stringify([names, over]);
}
