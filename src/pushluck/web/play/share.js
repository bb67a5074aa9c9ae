/** A link for another device, as a QR code and as text. */

import { shareAddress } from "../lib/address.js";
import { toast } from "../lib/announce.js";
import { request, transport } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { text } from "../text/friend.js";

/** @import { Reach } from "../payloads.js" */

/** Whether other devices can reach this server, and where. @returns {Promise<Reach>} */
export function findReach() {
  return request("GET", "reach?advice=true");
}

/** @param {Reach} reach */
export function howToBeReachable(reach) {
  const [what, how, after] = transport.request
    ? [text.needsHost, text.needsHostHow, text.needsHostAfter]
    : [text.unreachable, text.unreachableHow, text.unreachableAfter];
  return h(
    "div",
    { class: "unreachable column" },
    h("p", {}, h("strong", {}, what), " ", how),
    h("p", {}, h("code", {}, reach.lan_command)),
    h("p", {}, after),
  );
}

/**
 * @param {string} advice
 * @param {() => string | Promise<string>} makePath Called only if a link would be of use.
 */
export async function shareBox(advice, makePath) {
  const reach = await findReach();
  if (!reach.reachable) return howToBeReachable(reach);
  const url = shareAddress(await makePath(), reach.url);
  const { image } = await request("POST", "qr", { body: { text: url }, repeatable: true });
  const link = h("input", { readonly: true, value: url, "aria-label": text.link });
  link.addEventListener("focus", () => link.select());
  // Closing the share sheet rejects, and is no error.
  const share = () => navigator.share({ url }).catch(() => {});
  return h(
    "div",
    { class: "share column" },
    h("p", {}, advice),
    h("img", { src: image, alt: text.qrCode }),
    link,
    h(
      "div",
      { class: "actions" },
      button(text.copy, () => copy(link), { look: "primary" }),
      "share" in navigator && button(text.share, share),
    ),
  );
}

/** The same invitation each time, so that a link already sent stays good.
 * @param {string} id @param {number | null} seat @param {string | null} token
 * @returns {Promise<string>} */
export async function inviteTo(id, seat, token) {
  const asking = { body: { seat, same: true }, token, repeatable: true };
  return (await request("POST", `rooms/${id}/invites`, asking)).invite;
}

/** @param {HTMLInputElement} link */
export async function copy(link) {
  link.select();
  try {
    await navigator.clipboard.writeText(link.value);
    toast(text.copied);
  } catch {
    // Plain http, as on a home network, has no clipboard API.
    toast(document.execCommand("copy") ? text.copied : text.copyByHand);
  }
}
