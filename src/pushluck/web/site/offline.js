/** Keeping the site for use offline, and taking up a new version when the visitor chooses to. */

import { button } from "../lib/controls.js";
import { text as common } from "../text/common.js";
import { text } from "../text/site.js";
import { showOffline } from "./status.js";

/** Register service-worker.js, and say how it is doing from then on. */
export async function keepOffline() {
  let registration;
  try {
    showOffline(text.offline.saving);
    registration = await navigator.serviceWorker.getRegistration("./");
    // An outer site's worker may cover this address too.
    if (registration?.scope !== new URL("./", location.href).href || !registration.active)
      registration = await navigator.serviceWorker.register("service-worker.js");
  } catch (error) {
    const isCutOff = error instanceof TypeError && "serviceWorker" in navigator;
    return isCutOff ? offerRetry() : showOffline(text.offline.unavailable);
  }
  if (!registration) return showOffline(text.offline.unavailable);
  const registered = registration;
  const follow = () => {
    registered.installing?.addEventListener("statechange", () => report(registered));
    report(registered);
  };
  registered.onupdatefound = follow;
  follow();
  if (registered.active) registered.update().catch(() => {}); // Offline, there is no update.
}

/** @param {ServiceWorkerRegistration} registration */
async function report({ installing, waiting, active }) {
  if (active && waiting) {
    const take = button(text.update, () => update(waiting), { look: "update" });
    showOffline(text.offline.update, take);
  } else if (active) {
    // The browser may have thrown some of the files away.
    if (!(await ask(active, "check"))) offerRetry();
    else if (!document.querySelector(".site-offline .update")) showOffline(text.offline.ready);
  } else if (!installing && !waiting) offerRetry();
}

function offerRetry() {
  showOffline(text.offline.failed, button(common.tryAgain, keepOffline));
  addEventListener("online", keepOffline, { once: true });
}

/** @param {ServiceWorker} waiting */
async function update(waiting) {
  waiting.onstatechange = () => waiting.state === "activated" && location.reload();
  if (await ask(waiting, "update")) return;
  const again = button(text.update, () => update(waiting), { look: "update" });
  showOffline(text.offline.otherTabs, again);
}

/** @param {ServiceWorker} worker @param {"check" | "update"} question @returns {Promise<boolean>} */
function ask(worker, question) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(question, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}
