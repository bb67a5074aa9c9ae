/** The teacher's list of pupils: adding, renaming and removing them, and saying whose a device is. */

import { button, field, iconButton, select, tick } from "../../lib/controls.js";
import { confirmAction, openDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { t, tn } from "../../lib/words.js";
import { act, record } from "../classes.js";
import { channel } from "../devices/channel.js";
import { askForNewName, createNameForm } from "../name-form.js";
import { playOut, totalOf } from "../record/game.js";
import { deviceOf, MOST_PUPILS, nameOf, pupilMeant } from "../record/pupils.js";
import { groupName } from "../record/strategies.js";
import { LONGEST_NAME } from "./list.js";

/** @import { Pupil } from "../record/pupils.js" */

export function openPupils() {
  const adding = createNameForm(
    { label: t("Another pupil"), action: t("Add"), longest: LONGEST_NAME },
    (name) => {
      if (record().pupils.length >= MOST_PUPILS)
        return t("A class has at most {most} pupils.", { most: MOST_PUPILS });
      act({ type: "pupils", do: "add", name });
    },
  );
  const unseen = createUnseen();
  openDialog(t("Pupils"), () => [
    unseen(),
    adding(),
    h("ul", { class: "pupil-list" }, record().pupils.map(pupilRow)),
  ]);
}

/** @param {Pupil[]} pupils @param {number | undefined} chosen @param {(id: number) => void} onChoose */
export function pupilSelect(pupils, chosen, onChoose) {
  return select(
    pupils.map((pupil) => [String(pupil.id), nameOf(pupil)]),
    String(chosen),
    (id) => onChoose(Number(id)),
  );
}

/** @param {Pupil} pupil */
function pupilRow(pupil) {
  const [{ id }, name] = [pupil, nameOf(pupil)];
  const device = deviceOf(record(), id) ?? pupil.madeFor;
  const rename = () =>
    askForNewName(
      { label: t("Name"), value: name, longest: LONGEST_NAME },
      (typed) => void act({ type: "pupils", do: "rename", id, name: typed }),
    );
  const removal = t("Remove {who}", { who: name });
  async function remove() {
    const warning = t(
      "Their points in this game go too. If they are only away, untick them instead.",
    );
    if (await confirmAction(removal, warning, t("Remove")))
      act({ type: "pupils", do: "remove", id });
  }
  const mark = (/** @type {boolean} */ isHere) =>
    act({ type: "pupils", do: "mark", id, isAbsent: !isHere });
  return h(
    "li",
    { class: "row flush end", key: id },
    h("span", { class: "grow" }, tick(h("bdi", {}, name), !pupil.isAbsent, mark)),
    device &&
      iconButton("phone", t("Whose is the device of {name}?", { name }), () =>
        askWhose(device, pupil),
      ),
    iconButton("pencil", t("Rename {name}", { name }), rename),
    iconButton("trash", removal, remove),
  );
}

/** "This device is that pupil." @param {string} device @param {Pupil} now Who it is at present. */
function askWhose(device, now) {
  const others = record().pupils.filter(({ id }) => id !== now.id);
  let id = (pupilMeant(others, now.asked ?? "") ?? others[0])?.id;
  /** Unless the teacher says, a pupil's other device was their own if it has gone. @type {boolean | undefined} */
  let isTold;
  const dialog = openDialog(t("Whose is the device of {name}?", { name: nameOf(now) }), () => {
    const chosen = others.find((pupil) => pupil.id === id);
    if (!chosen) return h("p", {}, t("Add the pupil to the list first."));
    const [holder, blanks] = [deviceOf(record(), id), { name: nameOf(chosen), row: nameOf(now) }];
    const isShared = isTold ?? !channel.here.has(holder ?? "");
    const assign = () =>
      act({ type: "pupils", do: "assign", device, id, isShared }) && dialog.close();
    return [
      field(
        t("It is really"),
        pupilSelect(others, id, (picked) => {
          [id, isTold] = [picked, undefined];
        }),
      ),
      h(
        "p",
        {},
        t("Its banks, votes and strategy go to {name}.", blanks),
        " ",
        now.madeFor === device && t("“{row}” leaves the list.", blanks),
      ),
      holder && [
        tick(t("{name} really did use the other device too", blanks), isShared, (isOn) => {
          isTold = isOn;
        }),
        h(
          "small",
          {},
          isShared
            ? t("What was done on that one stays with {name}.", blanks)
            : t("That one gets a row of its own, with what was done on it."),
        ),
      ],
      h(
        "div",
        { class: "row end" },
        button(t("It is {name}", blanks), assign, { look: "primary" }),
      ),
    ];
  });
}

/** The pupils and groups whose typed names the teacher has yet to see. */
export function unseenNames() {
  const { pupils, strategies } = record();
  return [...pupils, ...strategies].filter(({ asked }) => asked);
}

/** Returns the view of those names. They are hidden until asked for, as the class can see the screen. */
function createUnseen() {
  /** Those that were there when the teacher asked. A later one is hidden too. */
  let shown = new Set();
  const keyOf = (/** @type {{id: number, asked?: string}} */ { id, asked }) => `${id} ${asked}`;
  const show = () => {
    shown = new Set(unseenNames().map(keyOf));
  };
  return () => {
    const rows = unseenNames()
      .filter((each) => shown.has(keyOf(each)))
      .map(unseenRow);
    const hidden = unseenNames().length - rows.length;
    const plain = rows.flatMap(({ accept }) => accept ?? []);
    const acceptAll = () => plain.map((accept) => accept());
    return h(
      "div",
      { class: "unseen stack tight" },
      hidden > 0 && [h("p", {}, hiddenNames(hidden)), button(t("Show the names"), show)],
      rows.map(({ element }) => element),
      plain.length > 1 &&
        button(tn("Use {count} name", "Use {count} names", plain.length), acceptAll, {
          look: "primary",
        }),
    );
  };
}

/** @param {number} count */
export function hiddenNames(count) {
  return tn(
    "{count} name typed on a device is hidden. Freeze or blank the projector before you look.",
    "{count} names typed on devices are hidden. Freeze or blank the projector before you look.",
    count,
  );
}

/** Its row, and how to accept it where that needs no thought. @param {ReturnType<typeof unseenNames>[number]} unseen */
function unseenRow(unseen) {
  const { id, asked = "" } = unseen;
  const isGroup = "hold" in unseen;
  const name = isGroup ? groupName(unseen) : nameOf(unseen);
  const call = (/** @type {string} */ wanted) =>
    act(
      isGroup
        ? {
            type: "strategies",
            do: "save",
            strategy: { ...unseen, name: wanted, asked: undefined },
          }
        : { type: "pupils", do: "rename", id, name: wanted },
    );
  const device = isGroup ? undefined : unseen.madeFor;
  const meant = device ? pupilMeant(record().pupils, asked) : undefined;
  const isInUse = meant && channel.here.has(deviceOf(record(), meant.id) ?? "");
  const merge = () =>
    device && meant && act({ type: "pupils", do: "assign", device, id: meant.id, isShared: true });
  const about =
    meant &&
    (isInUse
      ? t("{name} is on another device now.", { name: meant.name })
      : t("{name} was on another device before.", { name: meant.name }));
  const element = h(
    "div",
    { class: "row end flush", key: id },
    h(
      "span",
      { class: "grow column" },
      h("bdi", {}, asked),
      " ",
      h("small", {}, name, about && ` · ${about}`),
    ),
    meant && !isInUse
      ? button(t("It is {name}", { name: meant.name }), merge)
      : iconButton("check", t("Use the name for {name}", { name }), () => call(asked)),
    !isGroup &&
      device &&
      iconButton("phone", t("Whose is the device of {name}?", { name }), () =>
        askWhose(device, unseen),
      ),
    iconButton("close", t("Keep {name}", { name }), () => call(unseen.name)),
  );
  const { game } = record();
  const isDisputed = isInUse || (meant && game && totalOf(playOut(game), meant.id) > 0);
  return { element, accept: isDisputed ? undefined : meant ? merge : () => call(asked) };
}
