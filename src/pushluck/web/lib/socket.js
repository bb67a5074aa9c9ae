/** WebSockets that open again by themselves: a room's, and a class's. */

import { socketAddress } from "./address.js";
import { GONE } from "./api.js";
import { backOff } from "./back-off.js";
import { catalogue } from "./words.js";

/** After this much silence the server is pinged, and after as much again it is given up. */
const QUIET_MS = 10_000;

/** @import { Channel, Watcher } from "./transport.js" */

/** Follow a room. After a lost connection, it resumes from the watcher's last `seq`.
 * @param {string} server @param {string} id @param {Watcher} watcher @param {AbortSignal} signal */
export function watch(server, id, { greeting, onRoom, onDrop, onRefused }, signal) {
  let known = 0;
  let isWithFriends = false;
  // Unless it hears this, the server sends any alert that is due.
  const saySeen = () => isWithFriends && !document.hidden && send({ type: "seen" });
  /** @type {Channel} */
  const channel = {
    greeting() {
      const hello = greeting();
      known = hello.since;
      return hello;
    },
    onMessage({ room }) {
      onRoom(room, known);
      known = room.seq;
      isWithFriends = room.mode === "friend" && room.seat !== null;
      saySeen();
    },
    onDrop,
    onRefused,
    finalStatuses: GONE,
  };
  const send = keepOpen(server, `rooms/${id}/socket`, channel, signal);
  document.addEventListener("visibilitychange", saySeen, { signal });
}

/**
 * Returns the function that sends. What is sent while it is down is lost.
 * @param {string} server @param {string} path @param {Channel} channel @param {AbortSignal} signal
 */
export function keepOpen(server, path, channel, signal) {
  /** @type {WebSocket | null} */
  let socket = null;
  let failures = 0;
  let timer = 0;
  let isRefused = false;

  /** @param {object} message */
  function send(message) {
    if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
  }

  /** Only one thing is ever waited for. @param {number} ms @param {() => void} act */
  function after(ms, act) {
    clearTimeout(timer);
    timer = setTimeout(act, ms);
  }

  function open() {
    if (isRefused || socket?.readyState === WebSocket.OPEN) return;
    close();
    socket = new WebSocket(socketAddress(server, `${path}?lang=${catalogue.language}`));
    socket.onopen = () => send(channel.greeting());
    socket.onmessage = ({ data }) => receive(JSON.parse(data));
    socket.onclose = drop;
    after(QUIET_MS, drop);
  }

  /** @param {{type: string, status: number, error: string}} message */
  function receive(message) {
    after(QUIET_MS, ping);
    if (message.type === "error") {
      isRefused = channel.finalStatuses.includes(message.status);
      if (!isRefused) return;
      close();
      channel.onRefused(message);
    } else if (message.type !== "pong") {
      failures = 0;
      channel.onMessage(message);
    }
  }

  // A phone that slept or changed networks holds a socket that looks open and is dead.
  function ping() {
    send({ type: "ping" });
    after(QUIET_MS, drop);
  }

  // Close even a socket that is still connecting, or Chromium makes later ones wait behind it.
  function close() {
    clearTimeout(timer);
    if (socket) socket.onmessage = socket.onclose = null;
    socket?.close();
    socket = null;
  }

  function drop() {
    close();
    after(backOff(++failures), open);
    channel.onDrop();
  }

  if (signal.aborted) return send;
  addEventListener("online", open, { signal });
  addEventListener("offline", drop, { signal });
  document.addEventListener("visibilitychange", open, { signal });
  signal.addEventListener("abort", close);
  open();
  return send;
}
