/** How a day's five went, and a few lines to share that name no position and no move. */

import { GAMES } from "../../games/games.js";
import { shareAddress } from "../../lib/address.js";
import { explain } from "../../lib/api.js";
import { button, linkButton } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { redraw } from "../../lib/draw.js";
import { day } from "../../lib/format.js";
import { t } from "../../lib/words.js";
import { findReach, shareButtons } from "../../play/share.js";
import { nextButton } from "../next.js";
import { FIVE, marksOf, streakLine, today, triesOn } from "./days.js";

const COPYING = {
  copy: t("Copy result"),
  copied: t("Result copied."),
  copyByHand: t("The result is selected. Copy it from there."),
};

/** Returns its view. @param {string} game @param {string} date @param {() => void} openToday */
export function createResult(game, date, openToday) {
  const marks = marksOf(triesOn(game, date));
  const right = marks.filter(Boolean).length;
  const lines = [
    GAMES[game].title,
    t("Today’s five, {date}", { date: day(date) }),
    `${marks.map((mark) => (mark ? "✓" : "✗")).join(" ")} (${right}/${FIVE})`,
    ...streakLine(),
  ];
  findReach().then((reach) => {
    // A link to a server that only this computer can reach would be of no use.
    if (reach.reachable) lines.push(shareAddress(`daily/${game}`, reach));
    redraw();
  }, explain);
  return () => {
    const shared = lines.join("\n");
    const others = Object.keys(GAMES)
      .filter((each) => each !== game && triesOn(each, today()).length < FIVE)
      .map((each) =>
        linkButton(t("Five for {game}", { game: GAMES[each].shortTitle }), `daily/${each}`),
      );
    return h(
      "section",
      { class: "daily-result panel stack tight centred" },
      h("h2", {}, t("{right} of {all} right", { right, all: FIVE })),
      date === today()
        ? h("p", {}, t("Five new ones tomorrow."))
        : button(t("Open the new day’s five"), openToday),
      h(
        "textarea",
        { readonly: true, rows: lines.length, "aria-label": t("Your result, to share") },
        shared,
      ),
      shareButtons({ text: shared }, COPYING),
      h("div", { class: "actions" }, others, nextButton(game)),
    );
  };
}
