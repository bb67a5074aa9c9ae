/** Waiting for the page's own files. */

import { address, currentPath } from "./address.js";
import { pageAnswers } from "./http.js";
import { withRetries } from "./waiting.js";

/** @import { Try } from "./waiting.js" */

/**
 * Wait for modules or style sheets. A browser never asks twice for one that hangs, so
 * the only retry is to load the page anew. That is done once, and only if the page itself answers.
 * @template Value @param {Promise<Value>} parts @param {AbortSignal} [signal]
 */
export function whenLoaded(parts, signal) {
  const path = currentPath();
  let isAwaited = true;
  async function reload() {
    if (history.state?.reloaded || !(await pageAnswers())) return;
    if (!isAwaited || currentPath() !== path) return;
    history.replaceState({ ...history.state, reloaded: true }, "");
    location.reload();
  }
  /** @param {Try} now */
  function attempt({ heard, stalled, isRetry }) {
    if (isRetry) reload();
    const arrivals = onArrivals(() => heard());
    stalled.onabort = () => arrivals.disconnect();
    return parts.finally(() => arrivals.disconnect());
  }
  return withRetries("pagePart", attempt, { signal }).finally(() => {
    isAwaited = false;
  });
}

/** After a wait has been given up, act at the first sign that the connection is back.
 * @param {() => unknown} act @param {AbortSignal} signal */
export function onceAnythingArrives(act, signal) {
  if (signal.aborted) return;
  const done = new AbortController();
  const arrivals = onArrivals(end);
  function end() {
    arrivals.disconnect();
    done.abort();
    if (!signal.aborted) act();
  }
  signal.addEventListener("abort", end, done);
  addEventListener("online", end, done);
  // This comes once the site's offline copy is whole.
  navigator.serviceWorker?.addEventListener("controllerchange", end, done);
}

/** @param {() => void} listener Hears of each file of the page's that comes. */
function onArrivals(listener) {
  const observer = new PerformanceObserver((list) => {
    const entries = /** @type {PerformanceResourceTiming[]} */ (list.getEntries());
    if (entries.some(({ name, decodedBodySize }) => decodedBodySize && isPagePart(name)))
      listener();
  });
  observer.observe({ type: "resource" });
  return observer;
}

/** The logo does not count, since the error page loads it too. @param {string} url */
function isPagePart(url) {
  return url.startsWith(address("", "file")) && !url.endsWith(".svg");
}
