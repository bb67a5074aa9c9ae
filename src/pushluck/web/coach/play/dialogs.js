/** The coach's own dialog, and a hint. */

import { explorerPath } from "../../games/explorer-setup.js";
import { button, linkButton, toggle } from "../../lib/controls.js";
import { openDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { hintConsent } from "../../play/menu.js";
import { hintPanel } from "../hint.js";
import { createAnswer } from "../waiting.js";
import { setSwitch, switches } from "./switches.js";

/** @import { Session } from "../../play/session.js" */
/** @import { Adviser } from "./adviser.js" */

const SWITCHES = /** @type {const} */ ([
  ["hints", t("Hint button"), t("Keeps a hint one tap away, or the H key.")],
  ["tutor", t("Tutor"), t("Speaks up before a costly move.")],
  ["meter", t("Winning-chance meter"), t("Your chance if you play your best from here.")],
]);

/** @param {Session} session @param {Adviser} adviser */
export function openCoach(session, adviser) {
  const showHint = () => {
    if (!adviser.canHint) return;
    dialog.close();
    openHint(session, adviser);
  };
  const dialog = openDialog(t("Coach"), () => {
    if (!adviser.isForTwo)
      return h(
        "p",
        {},
        t("The coach is for games of two. With more players there are no hints and no review."),
      );
    if (!session.now.room.hints_allowed)
      return [
        h("p", {}, t("Until the game is over, the coach helps only if you both agree.")),
        hintConsent(session),
      ];
    if (adviser.lacksHands) return noHands(session);
    const props = { look: "primary big", "aria-disabled": !adviser.canHint };
    return [button(t("Show a hint"), showHint, props), switchList(), reviewLink(session)];
  });
}

/** @param {Session} session @param {Adviser} adviser */
export function openHint(session, adviser) {
  const answer = createAnswer(
    adviser.advice(),
    ({ hint }) => (hint ? hintPanel(hint) : t("There is a hint whenever it is your move.")),
    () => adviser.wait.view(),
  );
  const dialog = openDialog(t("Hint"), () => [
    h("div", { "aria-live": "polite" }, answer()),
    button(t("Back to the game"), () => dialog.close(), { autofocus: true }),
  ]);
  dialog.classList.add("over-board");
  session.openDialog("hint").addEventListener("abort", () => dialog.close());
}

function switchList() {
  const rows = SWITCHES.map(([name, label, about]) => {
    const words = [label, h("small", {}, about)];
    return toggle(words, switches()[name], (isOn) => setSwitch(name, isOn));
  });
  return [h("div", {}, rows), h("small", {}, t("The coach knows only what you can see."))];
}

/** At one screen, the review of an unfinished card game would show one player's hands to both.
 * @param {Session} session */
function reviewLink({ now: { room, sharesScreen }, ui }) {
  if (!room.seq || (sharesScreen && ui.hands && !room.over)) return null;
  return linkButton(room.over ? t("Review") : t("Review the game so far"), `review/${room.id}`);
}

/** @param {Session} session */
function noHands(session) {
  const { room, position } = session.now;
  const path = explorerPath(room.game, session.ui.hands?.inSight(position.view) ?? {}, room.rules);
  return [
    h(
      "p",
      {},
      t(
        "At a real table the app never sees your hand, so it cannot advise you. You can enter the hand in the explorer.",
      ),
    ),
    linkButton(t("Open the explorer"), path, { look: "primary" }),
    reviewLink(session),
  ];
}
