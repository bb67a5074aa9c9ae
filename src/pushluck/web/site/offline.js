/** Keeping the site for use offline, and taking up a new version when the visitor chooses to. */

import { ApiError, explain, signalRenewer } from "../lib/api.js";
import { onceAnythingArrives } from "../lib/loading.js";
import { withRetries } from "../lib/waiting.js";
import { t } from "../lib/words.js";
import { megabytes, showOffline } from "./status.js";

/** @import { Try } from "../lib/waiting.js" */

/** Whether a new version is on offer, which matters more than any other news. */
let hasUpdate = false;
const newTry = signalRenewer(new AbortController().signal);

/**
 * Register service-worker.js, and say how it is doing from then on.
 * @param {() => Promise<unknown>} startGames Until that works, the site is not ready for anything.
 */
export async function keepOffline(startGames) {
  const signal = newTry();
  const trouble = await startGames().then(() => null, explain);
  /** @type {typeof showOffline} */
  const say = (sentence, beside) => hasUpdate || signal.aborted || showOffline(sentence, beside);
  /** @param {string} sentence */
  const offerRetry = (sentence) => {
    const retry = () => keepOffline(startGames);
    say(sentence, { action: [t("Try again"), retry] });
    onceAnythingArrives(retry, signal);
  };
  if (trouble) offerRetry(trouble);
  // Saving goes on even if the games did not start, since a new version may mend that.
  const saving = withRetries("download", (now) => save(now, trouble ? () => {} : say), {
    inBackground: true,
  });
  const outcome = await saving.catch((error) => {
    const isCutOff = error instanceof TypeError && "serviceWorker" in navigator;
    return isCutOff || error instanceof ApiError ? "failed" : "unavailable";
  });
  if (trouble) return;
  if (outcome === "failed") offerRetry(t("Not yet saved for use offline."));
  else
    say(
      outcome === "ready"
        ? t("✓ Ready to play offline")
        : t("Here it works only while you are online."),
    );
}

/** @param {Try} now @param {typeof showOffline} say */
async function save({ heard, stalled, isRetry }, say) {
  const sentence = isRetry
    ? t("Saving the site for use offline stalled. Trying again…")
    : t("Saving the site for use offline…");
  say(sentence);
  const registration = await register();
  const worker = registration.active ?? registration.waiting ?? registration.installing;
  if (!worker) return "failed";
  stalled.onabort = () => worker.postMessage("stalled");
  // Even an active one is asked, since the browser may have thrown some of its files away.
  const isSaved = await ask(worker, "check", ({ done, total }) => {
    heard();
    if (!stalled.aborted) say(sentence, { size: megabytes(done, total) });
  });
  if (!isSaved) return "failed";
  await navigator.serviceWorker.ready;
  return "ready";
}

async function register() {
  const found = await navigator.serviceWorker.getRegistration("./");
  // An outer site's worker may cover this address too.
  const isOurs = found?.scope === new URL("./", location.href).href;
  const isInUse = isOurs && (found.active || found.installing);
  const ours = isInUse ? found : await navigator.serviceWorker.register("service-worker.js");
  if (!ours) throw new Error("Service workers are switched off.");
  const look = () => {
    ours.installing?.addEventListener("statechange", look);
    if (ours.active && ours.waiting) offerUpdate(ours.waiting, t("A new version is ready."));
  };
  ours.onupdatefound = look;
  look();
  if (ours.active) ours.update().catch(() => {}); // Offline, there is no update.
  return ours;
}

/** @param {ServiceWorker} waiting @param {string} sentence */
function offerUpdate(waiting, sentence) {
  async function update() {
    waiting.onstatechange = () => waiting.state === "activated" && location.reload();
    const isTaken = await withRetries("download", () => ask(waiting, "update")).catch(() => null);
    if (!isTaken)
      offerUpdate(waiting, t("A new version is ready. Close this site’s other tabs to use it."));
  }
  hasUpdate = true;
  showOffline(sentence, { action: [t("Update"), update] });
}

/**
 * @param {ServiceWorker} worker
 * @param {"check" | "update"} question
 * @param {(saved: {done: number, total: number}) => void} [onProgress]
 * @returns {Promise<boolean>}
 */
function ask(worker, question, onProgress) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(question, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => (data.total ? onProgress?.(data) : resolve(data));
    worker.addEventListener("statechange", () => worker.state === "redundant" && resolve(false));
  });
}
