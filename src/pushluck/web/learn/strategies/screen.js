/** Strategies without code: the groups' list, and their contest. */

import { toast } from "../../lib/announce.js";
import { reporting, signalRenewer } from "../../lib/api.js";
import { button, iconButton } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { navigate } from "../../lib/router.js";
import { createRoom } from "../../lib/seats.js";
import { t, tn } from "../../lib/words.js";
import { act, nameGroupIn, onClassChange, record } from "../classes.js";
import { onClicker } from "../clicker.js";
import { channel, present } from "../devices/channel.js";
import { lessonPage } from "../frame.js";
import { sameName } from "../names.js";
import { leave } from "../plan.js";
import { botName, entrants, groupName, groupsOf } from "../record/strategies.js";
import { createContest } from "./contest.js";
import { editStrategy } from "./editor.js";

/** @import { Rule, Strategy } from "../record/strategies.js" */

// A longer list is set more tightly.
const FEW = 5;

/** @param {import("../screen.js").Context} context */
export function create({ figures: { trials: limits }, signal }) {
  const entries = () => entrants(record().strategies, limits.strategies);
  const bots = () => entries().map(botName);
  const newSignal = signalRenewer(signal);
  let contest = createContest(bots(), newSignal());
  let playing = bots().join();

  /** @param {Strategy} [old] */
  function edit(old) {
    if (!old && groupsOf(record().strategies).length >= limits.strategies)
      return toast(
        t("There is room for {most} strategies. Change or remove one.", {
          most: limits.strategies,
        }),
      );
    editStrategy(old && { ...old, name: groupName(old) }, limits, {
      isTaken: (name) =>
        entries().some((each) => each.id !== old?.id && sameName(groupName(each), name)),
      save: (made) => act({ type: "strategies", do: "save", strategy: { ...made, id: old?.id } }),
      remove: old && (() => act({ type: "strategies", do: "remove", id: old.id })),
    });
  }

  /** @param {Strategy} strategy @param {boolean} isBrief */
  function row(strategy, isBrief) {
    const name = groupName(strategy);
    const play = () => reporting(() => playAgainst(strategy));
    return h(
      "li",
      { class: "row end", key: strategy.id },
      h(
        "span",
        { class: "grow" },
        h("strong", {}, h("bdi", {}, name)),
        h("small", {}, isBrief ? brief(strategy) : described(strategy)),
      ),
      iconButton("pencil", t("Change {name}", { name }), () => edit(strategy)),
      button(t("Play"), play, { "aria-label": t("Play against {name}", { name }) }),
    );
  }

  onClassChange(signal, () => {
    if (bots().join() === playing) return;
    playing = bots().join();
    contest = createContest(bots(), newSignal());
  });
  // An entry that came during a contest would wipe its results.
  present(signal, () => ({ type: "strategy", limits, isOpen: !contest.isOn() }));
  onClicker(signal, (direction) => contest.press(direction) || leave("strategies", direction));
  return () => {
    const [title, isLong] = [t("Which strategy is best?"), entries().length > FEW];
    return lessonPage(
      { title, part: "strategies", look: `strategies stack ${isLong ? "long" : ""}` },
      h(
        "div",
        { class: "strategy-side row spread" },
        h("h1", {}, title),
        contest.isOn() && channel.state !== "off"
          ? button(t("Let groups hand in again"), contest.reopen, { look: "primary" })
          : button(t("Add a strategy"), () => edit(), { look: "primary" }),
        h(
          "ul",
          { class: "strategy-list" },
          entries().map((each) => row(each, isLong)),
        ),
      ),
      contest.view(entries().map(groupName)),
    );
  };
}

/** @param {Rule} rule */
function described({ hold, rolls, behind }) {
  const [points, throws] = [
    tn("{count} point", "{count} points", hold),
    tn("{count} roll", "{count} rolls", rolls),
  ];
  const either = hold
    ? t("Stop at {points}.", { points })
    : t("Stop after {rolls}.", { rolls: throws });
  const stop =
    hold && rolls ? t("Stop at {points} or after {rolls}.", { points, rolls: throws }) : either;
  return behind ? `${stop} ${t("Push on when {behind} or more behind.", { behind })}` : stop;
}

/** The same, for a long list. @param {Rule} rule */
function brief({ hold: points, rolls, behind }) {
  const throws = tn("{count} roll", "{count} rolls", rolls);
  const stop =
    points && rolls
      ? t("Stop at {points} or {rolls}.", { points, rolls: throws })
      : t("Stop at {points}.", { points: points || throws });
  return behind ? `${stop} ${t("Push on if {behind} behind.", { behind })}` : stop;
}

/** @param {Strategy} strategy */
async function playAgainst(strategy) {
  // The room is told its rule, in place of the group's name. A name may hold no direction marks.
  const name = brief(strategy).replace(/\p{Cf}|\.$/gu, "");
  const { id } = await createRoom({
    game: "dice",
    first: "human",
    second: botName(strategy),
    names: [null, name],
  });
  nameGroupIn(id, groupName(strategy));
  navigate(`room/${id}`);
}
