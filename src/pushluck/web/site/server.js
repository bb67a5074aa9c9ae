/** The site's server, which may be asleep, down, forgetful, or of another release. */

import { ApiError, explain, isRefusal, isUnreached } from "../lib/api.js";
import { backOff } from "../lib/back-off.js";
import { keptSummaries } from "../lib/device-copies.js";
import { overHttp } from "../lib/http.js";
import { pause } from "../lib/waiting.js";
import { t } from "../lib/words.js";
import { LEVEL, OLDEST_LEVEL } from "../operations.js";
import { SERVER } from "./server-address.js";
import { loadingBar } from "./status.js";

/** @import { Answer, Asked, How, Name } from "../lib/transport.js" */

/** A silent server is taken to be waking up for this long, and after that to be down. */
const WAKING_MS = 120_000;
const HEALTH_CHECK_MS = 10_000;
/** A free host lets a server sleep after some minutes without a request. */
const AWAKE_MS = 5 * 60_000;
/** How long to wait for the server when this device can do without it. */
const BRIEF_WAIT_MS = { asleep: 1500, awake: 4000 };
const MISMATCH = 426;
const WAKING = t("The server is waking up.");
const STILL_WORKS = t("Games on this device work as usual.");
const SERVER_IS_OLD = t("The server needs updating for that. Tell whoever runs this site.");
const SITE_IS_OLD = t(
  "This copy of the site is too old for its server. Tap Update on the home page.",
);
const DOWN = t("The server is down. Try later, or tell whoever runs this site.");
const LOST = t("The server no longer has this game. It was deleted, or the server has lost it.");
const NO_GAME = t(
  "This game is not here. It was deleted, or is only on the device that played it.",
);

const http = overHttp(SERVER, untilAwake);
const showWaking = loadingBar(t("Waking the server. It can take a minute…"));
let awakeUntil = 0;
let isBehind = false;
/** @type {Promise<void> | null} */
let waking = null;
/** Whether a player is waiting for the server to wake. */
let isAwaited = false;
/** Why the server was last given up on, or "" if it has answered since. */
let failure = "";
let isListOld = false;

export const server = {
  call,
  watch: http.watch,
  joinClass: http.joinClass,
  trouble: () => (isListOld ? `${failure || WAKING} ${STILL_WORKS}` : ""),
  ifUp,
  isUp: async () => Boolean(await health(BRIEF_WAIT_MS.asleep)),
};

/**
 * Call the server, but give null unless it answers soon. If it sleeps, this wakes it for next time.
 * @template {Name} N @param {N} name @param {Asked<N>} asked @returns {Promise<Answer<N> | null>}
 */
async function ifUp(name, asked) {
  const briefly = BRIEF_WAIT_MS[Date.now() < awakeUntil ? "awake" : "asleep"];
  const asking = call(name, asked, { orLastKnown: true }).catch((error) => {
    failure = explain(error);
  });
  const answer = await Promise.race([asking, pause(waking && isListOld ? 0 : briefly)]);
  isListOld = !answer;
  return answer ?? null;
}

/** @template {Name} N @param {N} name @param {Asked<N>} asked @param {How} how @returns {Promise<Answer<N>>} */
async function call(name, asked, how = {}) {
  try {
    const answer = await http.call(name, await understood(asked, how), how);
    [awakeUntil, failure] = [Date.now() + AWAKE_MS, ""];
    return answer;
  } catch (error) {
    if (isRefusal(error, 404) && isBehind && name !== "look")
      throw new ApiError(SERVER_IS_OLD, MISMATCH, true);
    const wasMine = "room" in asked && keptSummaries()[asked.room];
    if (isRefusal(error, 404)) throw new ApiError(wasMine ? LOST : NO_GAME, 404, true);
    const isDown = isUnreached(error) && !isRefusal(error, 503) && navigator.onLine;
    throw isDown ? new ApiError(DOWN, 0) : error;
  }
}

/** An older server refuses a choice of tokens, and the game matters more.
 * @template {object} Body @param {Body} asked @param {How} how @returns {Promise<Body>} */
async function understood(asked, how) {
  if (!("colour" in asked || "colours" in asked)) return asked;
  await untilAwake(false, how);
  return isBehind ? { ...asked, colour: undefined, colours: undefined } : asked;
}

/** Runs before each try. A retry means that the server may be asleep again.
 * @param {boolean} isRetry @param {How} how */
function untilAwake(isRetry, { orLastKnown }) {
  if (isRetry) awakeUntil = 0;
  if (Date.now() < awakeUntil) return;
  isAwaited ||= !orLastKnown;
  waking ??= wake().finally(() => {
    [waking, isAwaited] = [null, false];
    showWaking(null);
  });
  return waking;
}

/** Wait until the server answers, and check that its version and the site's can work together. */
async function wake() {
  const began = Date.now();
  const share = () => (Date.now() - began) / WAKING_MS;
  const show = () =>
    showWaking({
      share: share(),
      words: failure && t("The server is not answering. Still trying…"),
    });
  const ticking = setInterval(() => isAwaited && show(), 500);
  try {
    for (let tried = 1; share() < 1; await pause(backOff(tried++))) {
      if (!navigator.onLine)
        throw new ApiError(t("You are offline, and games between devices need the internet."), 0);
      const levels = await health(HEALTH_CHECK_MS);
      if (!levels) continue;
      if (levels.oldest_level > LEVEL) throw new ApiError(SITE_IS_OLD, MISMATCH, true);
      if (!(levels.level >= OLDEST_LEVEL)) throw new ApiError(SERVER_IS_OLD, MISMATCH, true);
      isBehind = levels.level < LEVEL;
      return;
    }
    failure = DOWN;
    throw new ApiError(failure, 0);
  } finally {
    clearInterval(ticking);
  }
}

/** @param {number} waitMs @returns {Promise<{level: number, oldest_level: number} | null>} */
async function health(waitMs) {
  const answer = await fetch(`${SERVER}/healthz`, { signal: AbortSignal.timeout(waitMs) })
    .then((reply) => reply.json())
    .catch(() => null);
  return answer?.ok ? answer : null;
}
