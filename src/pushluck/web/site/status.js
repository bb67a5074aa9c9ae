/** What the static site says of itself: that it is loading, cannot run, or works offline. */

import { iconButton } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { text as common } from "../text/common.js";
import { text } from "../text/site.js";

/** @import { Child } from "../lib/dom.js" */

const bars = Object.fromEntries(
  Object.entries(text.loading).map(([name, words]) => {
    const bar = h("progress", { "aria-label": words });
    return [name, { bar, box: h("div", { class: "site-loading" }, bar, h("p", {}, words)) }];
  }),
);
const notes = h("aside", { class: "site-notes", "aria-label": text.notes });
document.body.prepend(notes);

/** @param {keyof typeof text.loading} name @param {number | null} share Null once it has ended. */
export function showLoading(name, share) {
  const { bar, box } = bars[name];
  if (share === null) return box.remove();
  bar.value = share;
  if (!box.isConnected) notes.append(box);
}

/** @param {string} sentence */
export function warn(sentence) {
  const warning = h("div", { class: "site-warning" }, h("p", { role: "alert" }, sentence));
  warning.append(iconButton("close", common.close, () => warning.remove()));
  notes.append(warning);
}

const foot = h("footer", { class: "site-offline" });
document.body.append(foot);

/** It stands under the home screen. @param {string} sentence @param {Child} [action] */
export function showOffline(sentence, action) {
  fill(foot, h("p", { role: "status" }, sentence), action);
}
