/** The static site starts here: the same pages, with workers in the server's place. */

import { transport } from "../lib/api.js";
import "../main.js";
import { text } from "../text/site.js";
import { isBlocked } from "./database.js";
import { keepOffline } from "./offline.js";
import { warn } from "./status.js";
import { connect, request } from "./transport.js";

Object.assign(transport, { request, connect });

const canRun = ["WebAssembly", "Worker", "DecompressionStream"].every((name) => name in window);
if (canRun) start();
else warn(text.cannotRun);

async function start() {
  isBlocked().then((blocked) => blocked && warn(text.blocked));
  // On a first visit, the downloads take turns: the screen, then Python, then all the rest.
  if (!("serviceWorker" in navigator && navigator.serviceWorker.controller)) await firstScreen();
  await request("POST", "summaries", { body: { rooms: [] } }).catch(() => {});
  keepOffline();
}

function firstScreen() {
  const app = /** @type {HTMLElement} */ (document.getElementById("app"));
  return new Promise((shown) => new MutationObserver(shown).observe(app, { childList: true }));
}
