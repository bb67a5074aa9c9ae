/** A finished game between devices, opened from this device's copy when its server cannot. */

import { isRefusal, isUnreached } from "../lib/api.js";
import { finishedCopy, keepRecord, keptRecord } from "../lib/device-copies.js";
import { rooms } from "./database.js";
import { server } from "./server.js";
import { device } from "./transport.js";

/** @import { How, Name } from "../lib/transport.js" */
/** @typedef {NonNullable<ReturnType<typeof finishedCopy>>} Copy */

const READING = ["look", "review", "answer", "habits", "report", "export"];

/** A call about a game between devices. @param {Name} name @param {any} asked @param {How} how */
export async function callShared(name, asked, how) {
  if (name === "leave") await dropStandIn(asked.room);
  const copy = READING.includes(name) && finishedCopy(asked.room);
  if (!copy) return server.call(name, asked, how);
  if (!(await server.isUp())) return fromCopy(copy, name, asked, how);
  return server.call(name, asked, how).catch((error) => {
    if (!(isUnreached(error) || isRefusal(error, 404))) throw error;
    return fromCopy(copy, name, asked, how);
  });
}

/** Answer from a local room made from the record, presented as if it were the real room.
 * @param {Copy} copy @param {Name} name @param {any} asked @param {How} how */
async function fromCopy({ summary, record }, name, asked, how) {
  const players = summary.players.map((player, seat) =>
    seat === summary.seat ? "human" : player.replace("human", "friend"),
  );
  const made = await device.call("create", { record: record.text, players, key: summary.id });
  const standIn = { id: made.id, token: made.tokens[summary.seat ?? 0] };
  keepRecord(summary.id, { ...record, standIn });
  const own = { ...asked, room: standIn.id, since: null };
  /** @type {any} */
  const answer = await device.call(name, own, { ...how, token: how.token && standIn.token });
  if (name === "review") return { ...answer, room: summary };
  if (name !== "look") return answer;
  const log = answer.log.map((/** @type {object} */ entry) => ({ ...entry, seq: summary.seq }));
  return { ...answer, ...summary, seat: answer.seat, log };
}

/** @param {string} id */
async function dropStandIn(id) {
  const standIn = keptRecord(id)?.standIn;
  if (standIn && rooms.get(standIn.id)?.row)
    await device.call("leave", { room: standIn.id }, { token: standIn.token });
}
