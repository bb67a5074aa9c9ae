/** A link for another device, as a QR code and as text. */

import { host } from "../host.js";
import { shareAddress } from "../lib/address.js";
import { toast } from "../lib/announce.js";
import { button, nearest } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";

/** @import { Reach } from "../payloads.js" */
/** @typedef {Record<"copy" | "copied" | "copyByHand", string>} Words */

/** @type {Words} */
const LINK = {
  copy: t("Copy link"),
  copied: t("Link copied."),
  copyByHand: t("The link is selected. Copy it from there."),
};

/** Whether other devices can open these pages, and where. */
export function findReach() {
  return host.call("reach", { advice: true });
}

/** What it would take for a link to open on another device. Null if one does. @param {Reach} reach */
export function howToBeReachable(reach) {
  if (reach.reachable) return null;
  return h(
    "div",
    { class: "unreachable note stack tight" },
    h(
      "p",
      {},
      h("strong", {}, t("Other devices cannot reach this computer yet.")),
      " ",
      t("To let in anyone on your Wi-Fi, stop pushluck and start it again with:"),
    ),
    h("p", {}, h("code", {}, reach.lan_command)),
    h("p", {}, t("Your games are kept.")),
  );
}

/** The view of a link to any screen, which needs no server. @param {string} advice @param {string} path */
export async function linkBox(advice, path) {
  const reach = await findReach();
  const url = shareAddress(path, reach);
  return () =>
    box(advice, url, [
      linkField(url),
      !reach.reachable && h("small", {}, t("This link opens only on this computer.")),
    ]);
}

/**
 * The view of a link for another device, with its QR code.
 * @param {string} advice
 * @param {() => string | Promise<string>} makePath Called only if a link would be of use.
 */
export async function shareBox(advice, makePath) {
  const reach = await findReach();
  if (!reach.reachable) return () => howToBeReachable(reach);
  const url = shareAddress(await makePath(), reach);
  const { image } = await host.call("qr", { text: url }, { shared: true });
  return () =>
    box(advice, url, [h("img", { src: image, alt: t("QR code of the link") }), linkField(url)]);
}

/** @param {string} advice @param {string} url @param {(Node | false)[]} parts */
function box(advice, url, parts) {
  const buttons = shareButtons({ url }, LINK);
  return h("div", { class: "share stack tight" }, h("p", {}, advice), parts, buttons);
}

/** @param {string} url */
function linkField(url) {
  const onfocus = (/** @type {Event} */ event) => nearest(event, "[readonly]").select();
  return h("input", { readonly: true, value: url, "aria-label": t("Link"), onfocus });
}

/** Copy and Share buttons. Put them beside a read-only field that holds the text to copy.
 * @param {ShareData} shared @param {Words} words */
export function shareButtons(shared, words) {
  // Closing the share sheet rejects, and is no error.
  const share = () => navigator.share(shared).catch(() => {});
  const copier = button(words.copy, (event) => copy(event, words), { look: "primary" });
  return h("div", { class: "actions" }, copier, "share" in navigator && button(t("Share"), share));
}

/** The same invitation each time, so that a link already sent stays good.
 * @param {string} room @param {number} seat @param {string | null} token */
export async function inviteTo(room, seat, token) {
  return (await host.call("invite", { room, seat, same: true }, { token })).invite;
}

/** Copy the read-only field beside the button. @param {Event} event @param {Words} words */
export async function copy(event, words = LINK) {
  const field = nearest(event, "[readonly]");
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    toast(words.copied);
  } catch {
    // Plain http, as on a home network, has no clipboard API.
    toast(document.execCommand("copy") ? words.copied : words.copyByHand);
  }
}
