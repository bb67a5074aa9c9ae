/** A room's WebSocket, which opens again by itself and goes on from the last `seq`. */

import { address } from "../lib/address.js";
import { transport } from "../lib/api.js";

const PING_EVERY_MS = 10_000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4000;
const FINAL_STATUSES = [401, 404];

/**
 * @param {string} id
 * @param {object} listener
 * @param {() => {token: string | null, since: number}} listener.greeting
 * @param {(room: import("../payloads.js").Room, known: number) => void} listener.onRoom
 *   `known` is a `seq` that the room had reached before it was sent.
 * @param {() => void} listener.onDrop
 * @param {(status: number) => void} listener.onRefused The room or the seat is gone for good.
 * @param {AbortSignal} signal
 * @returns {void}
 */
export function connect(id, listener, signal) {
  if (transport.connect) return transport.connect(id, listener, signal);
  const { greeting, onRoom, onDrop, onRefused } = listener;
  /** @type {WebSocket | null} */
  let socket = null;
  let heard = true;
  let retryMs = FIRST_RETRY_MS;
  let retry = 0;
  let known = 0;

  function open() {
    if (socket || signal.aborted) return;
    clearTimeout(retry);
    heard = true;
    const opening = new WebSocket(address(`rooms/${id}/socket`, "socket"));
    opening.onopen = () => {
      const hello = greeting();
      known = hello.since;
      opening.send(JSON.stringify(hello));
    };
    opening.onmessage = ({ data }) => receive(JSON.parse(data));
    opening.onclose = drop;
    socket = opening;
  }

  /** @param {{type: "room", room: import("../payloads.js").Room} | {type: "error", status: number}} message */
  function receive(message) {
    heard = true;
    if (message.type === "room") {
      retryMs = FIRST_RETRY_MS;
      onRoom(message.room, known);
      known = message.room.seq;
    } else if (message.type === "error" && FINAL_STATUSES.includes(message.status)) {
      close();
      onRefused(message.status);
    }
  }

  function close() {
    clearTimeout(retry);
    const closing = socket;
    socket = null;
    if (!closing) return;
    closing.onmessage = null;
    closing.onclose = null;
    closing.onopen = () => closing.close();
    if (closing.readyState === WebSocket.OPEN) closing.close();
  }

  function drop() {
    close();
    onDrop();
    retry = setTimeout(open, retryMs);
    retryMs = Math.min(retryMs * 2, LONGEST_RETRY_MS);
  }

  // A phone that slept or changed networks holds a socket that looks open and is dead.
  function checkAlive() {
    if (!socket) return;
    if (!heard) return drop();
    heard = false;
    if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify({ type: "ping" }));
  }

  const pings = setInterval(checkAlive, PING_EVERY_MS);
  addEventListener("online", open, { signal });
  addEventListener("offline", drop, { signal });
  document.addEventListener("visibilitychange", open, { signal });
  signal.addEventListener("abort", () => {
    clearInterval(pings);
    close();
  });
  open();
}
