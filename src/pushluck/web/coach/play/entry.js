/** The coach's button on the play screen. The rest of the coach loads only when it is wanted. */

import { host } from "../../host.js";
import { toast } from "../../lib/announce.js";
import { reporting } from "../../lib/api.js";
import { iconButton } from "../../lib/controls.js";
import { whenLoaded } from "../../lib/loading.js";
import { whileHere } from "../../lib/router.js";
import { NOT_LOADED } from "../../lib/waiting.js";
import { t } from "../../lib/words.js";
import { isAnyOn } from "./switches.js";

/**
 * Returns the views of the coach's button and bar, unless this host could not solve the game's rules.
 * @param {import("../../play/session.js").Session} session
 * @param {AbortSignal} signal
 */
export async function offerCoach(session, signal) {
  if (!session.now.seated || !session.now.room.solvable) return null;
  /** @type {Promise<{open: () => void}> | undefined} */
  let coach;
  /** @type {() => import("../../lib/dom.js").Child} */
  let bar = () => null;
  async function start() {
    const started = await (await import("./bar.js")).startCoach(session, signal);
    ({ bar } = started);
    return started;
  }
  const load = () => {
    coach ??= start();
    return whenLoaded(coach, signal);
  };
  const { opensCoach } = history.state ?? {};
  if (opensCoach) history.replaceState(null, "");
  if (opensCoach || isAnyOn()) {
    // The router closes every dialog as it shows a screen, so this one opens after that.
    await load().then(
      ({ open }) => opensCoach && setTimeout(open),
      () => toast(NOT_LOADED),
    );
  }
  const call = () =>
    whileHere(load()).then(
      ({ open }) => open(),
      () => reporting(reloadForCoach),
    );
  return { button: () => iconButton("bulb", t("Coach"), call), bar: () => bar() };
}

/** A browser never asks again for a module that failed to load, until the page is loaded anew. */
async function reloadForCoach() {
  // With no server, a reload would swap the game for the browser's error page.
  await whileHere(host.call("catalog", {}));
  history.replaceState({ opensCoach: true }, "");
  location.reload();
}
