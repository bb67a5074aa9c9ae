/** Asking for figures that the server may still be working out. */

import { explain, request } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { text } from "../text/common.js";

/**
 * The server holds each request for a while before it says "waiting", so no pause is needed here.
 * @param {string} path
 * @param {{body?: unknown, signal?: AbortSignal}} [options] A body makes it a POST.
 * @returns {Promise<any>} Null if the signal was aborted meanwhile.
 */
export async function whenReady(path, { body, signal } = {}) {
  while (!signal?.aborted) {
    const answer = await request(body ? "POST" : "GET", path, { body, held: true });
    if (!answer.waiting && !signal?.aborted) return answer;
  }
  return null;
}

/** Why a request failed, and a button to ask again. @param {unknown} error @param {() => unknown} retry */
export function failure(error, retry) {
  const why = h("span", { class: "problem", role: "alert" }, explain(error));
  return h("span", { class: "failure" }, why, button(text.tryAgain, retry));
}
