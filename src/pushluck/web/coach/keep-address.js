/** Keeping a screen's place in its address, so that a reload, Back or a shared link finds it. */

// Safari refuses a page that changes its address more than 100 times in 30 seconds.
const PAUSE_MS = 400;
const BURST_MS = 8000;
let nextAt = 0;

/**
 * The address changes at once, unless it has been changing fast for a while.
 * @param {AbortSignal} signal
 * @returns {(address: string, state?: unknown) => void}
 */
export function addressKeeper(signal) {
  let timer = 0;
  signal.addEventListener("abort", () => clearTimeout(timer));
  return (address, state = null) => {
    clearTimeout(timer);
    if (signal.aborted) return;
    const write = () => {
      nextAt = Math.max(nextAt, Date.now() - BURST_MS) + PAUSE_MS;
      history.replaceState(state, "", address);
    };
    if (nextAt > Date.now()) timer = setTimeout(write, Math.min(PAUSE_MS, nextAt - Date.now()));
    else write();
  };
}
