/** The teacher's connection to the pupils' devices. It stays open from one screen of the lesson to the next. */

import { host } from "../../host.js";
import { redraw } from "../../lib/draw.js";
import { newSecret } from "../../lib/storage.js";
import { act, currentId, onClassChange, record } from "../classes.js";
import { viewFor } from "../record/register.js";

/** @import { Scene } from "../record/register.js" */

/** A reload within this long of the last use connects again by itself. */
const IN_USE_MS = 3 * 60 * 60 * 1000;
/** Longer than one screen takes to give way to the next. */
const LEAVING_MS = 5000;
const [CODE_TAKEN, ELSEWHERE] = [404, 409];

export const channel = {
  /** @type {"off" | "connecting" | "on" | "elsewhere"} */
  state: "off",
  /** The devices that are connected. @type {Set<string>} */
  here: new Set(),
};

/** @type {() => Scene} */
const IDLE = () => ({ type: "idle" });
let scene = IDLE;
/** @type {{id: string, closing: AbortController, tellAll: () => void} | null} */
let connection = null;
let leaving = 0;

/** What the pupils' devices are to show, unless this screen has been left.
 * @param {AbortSignal} signal @param {() => Scene} sceneNow */
export function present(signal, sceneNow) {
  if (signal.aborted) return;
  scene = sceneNow;
  connection?.tellAll();
}

/** Each screen of the lesson calls this. @param {AbortSignal} signal */
export function keepConnected(signal) {
  clearTimeout(leaving);
  scene = IDLE;
  connectIfInUse();
  // Of two tabs, the one that the teacher has turned to takes the class.
  addEventListener("focus", connectIfInUse, { signal });
  signal.addEventListener("abort", () => {
    leaving = setTimeout(disconnect, LEAVING_MS);
  });
}

/** Let new pupils join, or only keep those who have. @param {boolean} isOpen */
export function setDoor(isOpen) {
  keepDoor({ isOpen });
  connectIfInUse();
}

/** @param {{isOpen?: boolean, code?: string, key?: string}} changes */
function keepDoor(changes) {
  const door = {
    key: newSecret(),
    isOpen: true,
    ...record().door,
    ...changes,
    until: Date.now() + IN_USE_MS,
  };
  act({ type: "set", changes: { door } });
}

function connectIfInUse() {
  if (connection?.id === currentId()) return connection.tellAll();
  disconnect();
  const { key = "", until = 0 } = record().door ?? {};
  if (host.shares() && Date.now() < until) connect(currentId(), key);
}

/** @param {typeof channel.state} state */
function become(state) {
  channel.state = state;
  if (state !== "on") channel.here.clear();
  redraw();
}

function disconnect() {
  connection?.closing.abort();
  connection = null;
  become("off");
}

/** @param {string} id @param {string} key */
function connect(id, key) {
  /** What each device was last told. @type {Map<string, string>} */
  const told = new Map();

  function tellAll() {
    if (currentId() !== id) return disconnect();
    for (const device of channel.here) {
      const body = viewFor(record(), device, scene());
      if (told.get(device) !== JSON.stringify(body)) send({ device, body });
      told.set(device, JSON.stringify(body));
    }
  }

  /** @param {any} message */
  function onMessage({ type, code, devices, device, here, body }) {
    told.delete(device);
    channel.state = "on";
    if (type === "welcome") {
      told.clear();
      channel.here = new Set(devices);
      keepDoor({ code });
    } else if (type === "pupil") {
      channel.here[here ? "add" : "delete"](device);
      tellAll();
      redraw();
    } else {
      act({ type: "message", device, body, scene: scene() }, id);
    }
  }

  /** @param {{status: number}} refusal */
  function onRefused({ status }) {
    disconnect();
    if (status === ELSEWHERE) return become("elsewhere");
    keepDoor({ key: newSecret(), code: undefined });
    connectIfInUse();
  }

  const closing = new AbortController();
  connection = { id, closing, tellAll };
  become("connecting");
  const listener = { greeting: () => ({ key }), onMessage, onDrop: () => become("connecting") };
  const finalStatuses = [CODE_TAKEN, ELSEWHERE];
  const send = host.joinClass({ ...listener, onRefused, finalStatuses }, closing.signal);
  onClassChange(closing.signal, tellAll);
}
