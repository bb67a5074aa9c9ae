/** This browser's Web Push subscription. A failure is an ApiError that says what would mend it. */

import { host } from "../host.js";
import { alertWorkerAddress } from "./address.js";
import { ApiError } from "./api.js";
import { keptGames, tokenOf } from "./seats.js";
import { pause } from "./waiting.js";
import { t } from "./words.js";

/** @import { Subscription } from "../payloads.js" */

const MOST_GAMES = 20;
/** A browser that cannot reach its push service may never answer. */
const LONGEST_WAIT_MS = 30_000;
/** The game goes on meanwhile, so the site does not say that it is waking the server. */
const QUIETLY = { shared: true, orLastKnown: true };
/** It holds no page, so the worker stays apart from the one that keeps the site offline. */
const SCOPE = new URL("alerts/", alertWorkerAddress()).href;

/** Ask for alerts in this game, and in the other unfinished ones. @param {string} room */
export async function subscribe(room) {
  const why = obstacle();
  if (why) throw new ApiError(why, 0);
  const { key } = await host.call("push_key", {}, QUIETLY);
  const subscription = await Promise.race([
    subscriptionTo(key).catch(() => null),
    pause(LONGEST_WAIT_MS),
  ]);
  if (!subscription)
    throw new ApiError(
      t(
        "This browser could not set up alerts. They need a window that is not private, and push messaging allowed in its settings.",
      ),
      0,
    );
  await host.call("subscribe", { rooms: seats(room), subscription }, QUIETLY);
}

/** The browser's own step stops every alert, even if the server never hears. @param {string} room */
export async function unsubscribe(room) {
  const registration = await navigator.serviceWorker?.getRegistration(SCOPE).catch(() => null);
  const subscription = await registration?.pushManager?.getSubscription();
  if (!subscription) return;
  await subscription.unsubscribe();
  await host.call("subscribe", { rooms: seats(room) }, QUIETLY);
}

/** A browser asks only during a tap. */
export async function askPermission() {
  if (canPush()) await Notification.requestPermission();
}

function canPush() {
  return "serviceWorker" in navigator && "PushManager" in window && "Notification" in window;
}

function obstacle() {
  if (!isSecureContext)
    return t("Alerts need an https address. Ask whoever runs this server for one.");
  // Only Apple's browsers have `standalone`, and a Mac has no touch screen.
  if (!canPush() && "standalone" in navigator && navigator.maxTouchPoints > 0)
    return t(
      "On an iPhone or iPad, alerts need the Home Screen app. Tap Share, then Add to Home Screen. To take your games there, save them to a file in My games.",
    );
  if (!canPush())
    return t(
      "This browser has no alerts. They work in Chrome, Edge, Firefox and Safari, in a window that is not private.",
    );
  if (Notification.permission !== "granted")
    return t(
      "Notifications are not allowed. Allow them for this site in the browser’s settings, then switch this off and on.",
    );
  return "";
}

/** @param {string} key The server's, in base64url. */
async function subscriptionTo(key) {
  const { pushManager } = await activeRegistration();
  const options = { userVisibleOnly: true, applicationServerKey: key };
  const subscription = await pushManager.subscribe(options).catch(async (error) => {
    if (error.name !== "InvalidStateError") throw error;
    // The browser's subscription is for another key, as when a server has lost its database.
    await (await pushManager.getSubscription())?.unsubscribe();
    return pushManager.subscribe(options);
  });
  return /** @type {Subscription} */ (/** @type {unknown} */ (subscription.toJSON()));
}

/** `serviceWorker.ready` would wait for ever, since this worker controls no page. */
async function activeRegistration() {
  const registration = await navigator.serviceWorker.register(alertWorkerAddress(), {
    scope: SCOPE,
  });
  const starting = registration.installing ?? registration.waiting;
  while (starting && !registration.active && starting.state !== "redundant")
    await new Promise((changed) => starting.addEventListener("statechange", changed));
  return registration;
}

/** @param {string} room */
function seats(room) {
  const others = keptGames().filter(({ id, over }) => id !== room && !over && host.shares(id));
  const ids = [room, ...others.map(({ id }) => id)].slice(0, MOST_GAMES);
  return ids.map((id) => ({ id, token: tokenOf(id) }));
}
