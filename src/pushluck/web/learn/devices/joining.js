/** On the projector: the button that lets pupils join, and the code that they join with. */

import { createAnswer } from "../../coach/waiting.js";
import { host } from "../../host.js";
import { shareAddress } from "../../lib/address.js";
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { t, tn } from "../../lib/words.js";
import { findReach, howToBeReachable } from "../../play/share.js";
import { hiddenNames, openPupils, unseenNames } from "../class/pupil-list.js";
import { record } from "../classes.js";
import { pupilAt } from "../record/register.js";
import { channel, keepConnected, setDoor } from "./channel.js";

let isShown = false;
/** @type {{code: string, view: () => import("../../lib/dom.js").Child} | undefined} */
let invitation;

/** @param {AbortSignal} signal */
export function followJoining(signal) {
  [isShown, invitation] = [false, undefined];
  if (host.shares()) keepConnected(signal);
}

function flip() {
  isShown = !isShown;
}

function letJoin() {
  isShown = true;
  // Taking the class back from another tab leaves a closed door closed.
  setDoor(channel.state === "off" || Boolean(record().door?.isOpen));
}

function status() {
  const joined = [...channel.here].filter((device) => pupilAt(record(), device)).length;
  const states = {
    off: "",
    connecting: t("Connecting…"),
    elsewhere: t("The class is open in another tab."),
    on: t("{joined} joined", { joined }),
  };
  return states[channel.state];
}

export function joinButton() {
  if (!host.shares()) return null;
  const props = { look: "flat", key: "join", "aria-expanded": isShown };
  if (["off", "elsewhere"].includes(channel.state))
    return button([icon("phone"), t("Let pupils join")], letJoin, props);
  const [code, unseen] = [record().door?.code, unseenNames().length];
  const badge =
    unseen > 0 &&
    h("b", { class: "badge", role: "img", "aria-label": hiddenNames(unseen) }, unseen);
  const shownCode = !isShown && code && h("code", { "data-class-code": code }, code);
  return button([icon("phone"), shownCode, " ", h("small", {}, status()), badge], flip, props);
}

export function joinPanel() {
  if (!isShown) return null;
  const [{ code = "", isOpen = false } = {}, unseen] = [
    record().door ?? undefined,
    unseenNames().length,
  ];
  if (code && invitation?.code !== code) invitation = { code, view: createInvitation(code) };
  const checking = unseen ? tn("Check {count} name", "Check {count} names", unseen) : t("Pupils");
  return h(
    "section",
    { class: "joining panel row spread screen-only", "aria-label": t("Let pupils join") },
    h(
      "div",
      { class: "row" },
      isOpen
        ? code && invitation?.view()
        : h("p", {}, t("The door is closed. Those who have joined play on.")),
    ),
    h(
      "div",
      { class: "joining-tools row" },
      h("p", { role: "status" }, status()),
      button(checking, openPupils, { key: "pupils" }),
      button(isOpen ? t("Close the door") : t("Open the door"), () => setDoor(!isOpen), {
        key: "door",
      }),
      button(t("Hide"), flip, { look: "primary" }),
    ),
  );
}

/** Returns its view. @param {string} code */
function createInvitation(code) {
  const finding = findReach().then(async (reach) => {
    const url = shareAddress(`class/${code}`, reach);
    return {
      reach,
      url,
      qr: reach.reachable && (await host.call("qr", { text: url }, { shared: true })),
    };
  });
  const picture = createAnswer(
    finding,
    ({ qr }) => qr && h("img", { src: qr.image, alt: t("QR code of the address") }),
  );
  const where = createAnswer(
    finding.catch(() => null),
    (found) =>
      found &&
      (howToBeReachable(found.reach) ??
        h("p", {}, h("bdi", {}, found.url.replace(/^https:\/\//, "")))),
  );
  return () => [
    h("div", {}, picture()),
    h("div", {}, h("code", { "data-class-code": code }, code), where()),
  ];
}
