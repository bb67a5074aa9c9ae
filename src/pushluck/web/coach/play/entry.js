/** All that the play screen loads of the coach until it is wanted. */

import { toast } from "../../lib/announce.js";
import { iconButton } from "../../lib/controls.js";
import { text } from "../../text/common.js";
import { isAnyOn } from "./switches.js";

/**
 * Returns the button that calls the coach.
 * @param {import("../../play/session.js").Session} session
 * @param {HTMLElement} bar
 * @param {AbortSignal} signal
 */
export async function offerCoach(session, bar, signal) {
  if (!session.seated) return null;
  /** @type {Promise<{open: () => void}> | undefined} */
  let coach;
  let failures = 0;
  const load = () => {
    // A browser remembers a module that failed to load, so each new try needs a new address.
    /** @type {() => Promise<typeof import("./bar.js")>} */
    const fetchBar = () => import(failures ? `./bar.js?try=${failures}` : "./bar.js");
    coach ??= fetchBar()
      .then(({ startCoach }) => startCoach(session, bar, signal))
      .catch((error) => {
        coach = undefined;
        failures += 1;
        throw error;
      });
    return coach;
  };
  if (isAnyOn()) await load().catch(() => toast(text.offline));
  const open = () =>
    load().then(
      (loaded) => loaded.open(),
      () => toast(text.offline),
    );
  return iconButton("bulb", text.coach, open);
}
