/** The static site starts here: the same pages, with workers in the server's place. */

import "../main.js";
import { currentPath } from "../lib/address.js";
import { t } from "../lib/words.js";
import { isBlocked } from "./database.js";
import { firstMove } from "./host.js";
import { keepOffline } from "./offline.js";
import { warn } from "./status.js";
import { device } from "./transport.js";

if (!("DecompressionStream" in window)) document.getElementById("too-old")?.classList.add("shown");
else if (!("WebAssembly" in window))
  warn(
    t(
      "This browser cannot run the games. They need WebAssembly, which Lockdown Mode switches off.",
    ),
  );
else start();

async function start() {
  isBlocked().then(
    (blocked) =>
      blocked &&
      warn(t("This browser is blocking storage, so your games will be gone when this tab closes.")),
  );
  // On a first visit, the downloads take turns: the screen, then Python, then all the rest.
  if (!("serviceWorker" in navigator && navigator.serviceWorker.controller))
    await Promise.race([firstScreenOfOwn(), firstMove]);
  keepOffline(() => device.call("summarise", { rooms: [] }));
}

/** A guest's screens need no Python, so they have the connection to themselves. */
function firstScreenOfOwn() {
  const app = /** @type {HTMLElement} */ (document.getElementById("app"));
  const isGuests = () => /^((join|room|watch)\/|class\b)/.test(currentPath());
  return new Promise((shown) =>
    new MutationObserver(() => isGuests() || shown(null)).observe(app, { childList: true }),
  );
}
