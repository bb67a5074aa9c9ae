/** The position explorer: set up any position, and see what each move is worth. */

import { CHART_STYLES } from "../../charts/frame.js";
import { explorerPath, readRules, readSetup } from "../../games/explorer-setup.js";
import { catalogEntry, gameNamed, loadUi } from "../../games/games.js";
import { host } from "../../host.js";
import { shareAddress } from "../../lib/address.js";
import { explain, isRefusal } from "../../lib/api.js";
import { button, link, problemNote } from "../../lib/controls.js";
import { h, useStyles } from "../../lib/dom.js";
import { redraw } from "../../lib/draw.js";
import { percent } from "../../lib/format.js";
import { whenLoaded } from "../../lib/loading.js";
import { addressKeeper } from "../../lib/router.js";
import { t } from "../../lib/words.js";
import { copy, findReach } from "../../play/share.js";
import { barePosition, smallBoard } from "../board.js";
import { STUDY_STYLES, studyPage } from "../frame.js";
import { hintPanel } from "../hint.js";
import { nextButton } from "../next.js";
import { createWait } from "../waiting.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { Explored } from "../../payloads.js" */

export const styles = [CHART_STYLES, ...STUDY_STYLES];

/** @param {import("../../lib/router.js").Visit} visit */
export async function show({ params, query, signal }) {
  const { game } = params;

  const [
    form,
    ui,
    {
      published,
      guide: { pieces },
    },
    reach,
  ] = await Promise.all([
    whenLoaded(gameNamed(game).explorer()),
    loadUi(game),
    catalogEntry(game),

    findReach(),
  ]);
  await whenLoaded(useStyles(form.styles));
  const rules = readRules(query, published);
  const target = Number(rules.target) || Number(published.target);
  const isPublished = Object.keys(rules).length === 0;
  const editor = form.create(readSetup(query, form.usual), {
    target,
    pieces,
    isPublished,
    signal,
    change,
  });
  const { setup } = editor;
  const keepAddress = addressKeeper(signal);
  const path = () => explorerPath(game, setup, rules);
  const wait = createWait();
  /** The latest answer. Its pictures stay, greyed, until the next. @type {Explored | null} */
  let explored = null;
  /** @type {{why: string, mayPass?: boolean} | null} */
  let refusal = null;
  let isLoading = false;
  /** The answer's place keeps its height while the next is awaited, so that the page does not jump. */
  let answerHeight = 0;

  /** @param {import("../../games/explorer-setup.js").Setup} changes */
  function change(changes) {
    Object.assign(setup, changes);
    keepAddress(path());
    const why = editor.problem();
    refusal = why ? { why } : null;
    if (why) explored = null;
    else if (!isLoading) load();
  }

  // One request at a time, so that a dragged slider skips the positions that it has passed.
  async function load() {
    isLoading = true;
    for (let asked = ""; asked !== path() && !editor.problem(); ) {
      asked = path();
      const body = { game, rules, ...setup };
      try {
        const reply = await host.call("explore", body, { signal, onWait: wait.onWait });
        if (asked !== path()) continue;
        explored = reply;
        editor.onAnswer?.(reply.view);
      } catch (error) {
        const why = explain(error);
        if (asked === path())
          [explored, refusal] = [null, { why, mayPass: !isRefusal(error, 422) }];
      }
    }
    isLoading = false;
    redraw();
  }

  /** The old advice goes at once, as it is for another position. @returns {[heading: string, Child]} */
  function answer() {
    if (refusal) {
      const again = refusal.mayPass && button(t("Try again"), () => change({}));
      return [t("No answer for this position"), [problemNote(refusal.why), again]];
    }
    if (isLoading || !explored) return [t("The position"), wait.view()];
    const [best] = explored.hint.moves;
    return [
      t("{move}: you win {chance}", { move: best.name, chance: percent(best.chance) }),
      hintPanel(explored.hint),
    ];
  }

  /** @param {HTMLElement} element */
  function measure(element) {
    answerHeight = element.offsetHeight;
  }

  change({});
  return () => {
    const [heading, content] = answer();
    const vars = { height: `${isLoading && !refusal ? answerHeight : 0}px` };
    const address = shareAddress(path(), reach);
    const side = h(
      "div",
      { class: "explorer-side stack tight" },
      h("h2", { class: "explorer-best panel flat", "aria-live": "polite" }, heading),
      h("div", { class: "explorer-form stack tight" }, editor.controls()),
      h("div", { class: "explorer-answer", vars, afterDraw: measure }, content),
      h(
        "div",
        { class: "explorer-link row" },
        h("input", {
          class: "grow",
          readonly: true,
          value: address,
          "aria-label": t("Link to this position"),
        }),
        button(t("Copy link"), (event) => copy(event)),
      ),
      nextButton(game),
    );
    const pictures =
      explored &&
      h(
        "div",
        { class: ["explorer-pictures stack", isLoading && "stale"] },
        smallBoard(ui, barePosition(explored, ui)),
        editor.figure?.(),
      );
    const layout = h("div", { class: `explorer split explorer-${game}` }, side, pictures);
    return studyPage("explore", game, houseRules(game, rules), layout);
  };
}

/** @param {string} game @param {import("../../games/game.js").Rules} rules */
function houseRules(game, rules) {
  const named = Object.entries(rules).map(([name, value]) => `${name}=${value}`);
  const reset = link(t("Use the published rules"), `explore/${game}`);
  return (
    named.length > 0 &&
    h(
      "p",
      { class: "caveat note" },
      t("House rules: {rules}.", { rules: named.join(" ") }),
      " ",
      reset,
    )
  );
}
