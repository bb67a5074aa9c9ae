/**
 * The service worker that shows alerts while the site is closed. It serves no page, so it is ready
 * at once, and the static site's updates leave it alone.
 */

const worker = /** @type {any} */ (self);
/** A game's address without its id. It differs by edition, so lib/push.js passes it in. */
const GAME_ADDRESS = new URL(worker.location).searchParams.get("games");

worker.onpush = (/** @type {any} */ event) => {
  const { title, body, room } = event.data.json();
  // With a tag, each game keeps only its latest alert.
  event.waitUntil(worker.registration.showNotification(title, { body, tag: room, renotify: true }));
};

worker.onnotificationclick = (/** @type {any} */ event) => {
  event.notification.close();
  event.waitUntil(openGame(event.notification.tag));
};

/** @param {string} room */
async function openGame(room) {
  /** @type {{url: string, focus(): unknown}[]} */
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  const tab = tabs.find(({ url }) => url.endsWith(`room/${room}`));
  return tab ? tab.focus() : worker.clients.openWindow(GAME_ADDRESS + room);
}
