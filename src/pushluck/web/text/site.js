/** What only the static site has to say. */

export const text = {
  notes: "About this site",
  loading: { player: "Getting the games ready…", solver: "Getting the coach ready…" },
  failures: {
    download: "The download stopped part of the way. Check your connection, and try again.",
    python: "The games could not run. Reload, or try an up-to-date browser. Your games are kept.",
    death: "The browser ran out of room for that. Close some tabs and try again: nothing is lost.",
    left: "That was stopped to make way for something else. Try again.",
  },
  cannotRun:
    "This browser cannot run the games. They need WebAssembly, which Lockdown Mode switches off, and Chrome or Edge 117, Firefox 121, or Safari or iOS 16.4.",
  blocked: "This browser is blocking storage, so your games will be gone when this tab closes.",
  full: "This device has no room left, so that was not saved. Free some space, and try again.",
  notStored: "This browser could not use its storage, so that was not saved. Try again.",
  outdated: "Your games were last opened in a newer version. Close this tab, and open it again.",
  offline: {
    saving: "Saving the site for use offline…",
    ready: "✓ Ready to play offline",
    failed: "Not yet saved for use offline.",
    unavailable: "Here it works only while you are online.",
    update: "A new version is ready.",
    otherTabs: "A new version is ready. Close this site’s other tabs to use it.",
  },
  update: "Update",
};
