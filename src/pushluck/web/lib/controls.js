/** Buttons and form controls in the app's look. */

import { address } from "./address.js";
import { explain } from "./api.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";
import { t } from "./words.js";

/** @import { Child, Props } from "./dom.js" */

/**
 * @param {Child} label
 * @param {(event: Event) => unknown} onclick
 * @param {Props & {look?: string}} [props] `look` is any of those in styles/buttons.css.
 */
export function button(label, onclick, { look, ...props } = {}) {
  return h("button", { type: "button", class: ["button", look], onclick, ...props }, label);
}

/** A link to a screen. @param {Child} label @param {string} path @param {Props} [props] */
export function link(label, path, props) {
  return h("a", { href: address(path), ...props }, label);
}

/** @param {Child} label @param {string} path @param {Props & {look?: string}} [props] */
export function linkButton(label, path, { look, ...props } = {}) {
  return link(label, path, { class: ["button", look], ...props });
}

/** Hidden while it is empty. @param {Child[]} content */
export function problemNote(...content) {
  return h("p", { class: "problem", role: "alert" }, ...content);
}

/** Why a request failed, and a button to ask again. @param {unknown} error @param {() => unknown} retry */
export function failure(error, retry) {
  const why = h("span", { class: "problem", role: "alert" }, explain(error));
  return h("span", { class: "failure row" }, why, button(t("Try again"), retry));
}

/** @param {import("./icons.js").IconName} name @param {string} label @param {(event: Event) => unknown} onclick @param {Props} [props] */
export function iconButton(name, label, onclick, props) {
  const about = { look: "quiet round", "aria-label": label, title: label, ...props };
  return button(icon(name), onclick, about);
}

/** A listener that is given what a field now holds. @param {(value: string) => unknown} act */
export function withValue(act) {
  return (/** @type {Event} */ { target }) => act(/** @type {HTMLInputElement} */ (target).value);
}

/**
 * One choice among many, as a list that drops down.
 * @param {[value: string, label: string, disabled?: boolean][]} options
 * @param {string} chosen @param {(value: string) => unknown} onChoose @param {Props} [props]
 */
export function select(options, chosen, onChoose, props) {
  const entries = options.map(([value, label, disabled]) =>
    h("option", { value, disabled, selected: value === chosen }, label),
  );
  return h("select", { ...props, onchange: withValue(onChoose) }, entries);
}

/** A button that asks for a file. @param {Child} label @param {(file: File) => unknown} onFile */
export function fileButton(label, onFile) {
  /** @param {Event} event */
  function onchange(event) {
    const picker = /** @type {HTMLInputElement} */ (event.target);
    const file = picker.files?.[0];
    // Otherwise the same file could not be chosen twice running.
    picker.value = "";
    return file && onFile(file);
  }
  const pick = (/** @type {Event} */ event) => nearest(event, "[type=file]").click();
  return [button(label, pick), h("input", { type: "file", hidden: true, onchange })];
}

/** The match nearest to the listener's element. @param {Event} event @param {string} selector */
export function nearest({ currentTarget }, selector) {
  const around = /** @type {Element} */ (currentTarget).closest(`:has(${selector})`);
  return /** @type {HTMLInputElement} */ (around?.querySelector(selector));
}

/** @param {string} label @param {HTMLElement} control @param {string} [note] */
export function field(label, control, note) {
  const words = h("span", { class: "field-label" }, label, note && h("small", {}, note));
  return h("label", { class: "field column" }, words, control);
}

/**
 * One choice among a few, as a row of radio buttons.
 * @param {string} legend It also names the group, so no two on a screen may share one.
 * @param {Record<string, Child>} labels By value.
 * @param {string} chosen
 * @param {(value: string) => unknown} onChoose If it answers false, the choice is taken back.
 * @param {string} [look]
 */
export function choices(legend, labels, chosen, onChoose, look) {
  let kept = chosen;
  const options = Object.entries(labels).map(([value, label]) => {
    const onchange = async (/** @type {Event} */ { target }) => {
      const radios = /** @type {Element} */ (target).closest("fieldset")?.querySelectorAll("input");
      if ((await onChoose(value)) !== false) kept = value;
      else for (const each of radios ?? []) each.checked = each.value === kept;
    };
    const radio = h("input", {
      type: "radio",
      name: legend,
      value,
      checked: value === chosen,
      onchange,
    });
    return h("label", { class: "choice" }, radio, h("span", {}, label));
  });
  const row = h("div", { class: "choice-row actions" }, options);
  return h("fieldset", { class: ["choices", look] }, h("legend", {}, legend), row);
}

/**
 * @param {Child} label @param {boolean} isOn
 * @param {(isOn: boolean) => unknown} onChange If it answers false, the change is taken back.
 */
export function toggle(label, isOn, onChange) {
  const onchange = async (/** @type {Event} */ event) => {
    const box = /** @type {HTMLInputElement} */ (event.target);
    const wanted = box.checked;
    if ((await onChange(wanted)) === false) box.checked = !wanted;
  };
  const props = { type: "checkbox", role: "switch", checked: isOn, onchange };
  return h(
    "label",
    { class: "switch row" },
    h("span", { class: "grow" }, label),
    h("input", props),
  );
}

/** Hand the visitor a file. @param {string} name @param {BlobPart} content @param {string} [type] */
export function download(name, content, type = "text/plain;charset=utf-8") {
  const href = URL.createObjectURL(new Blob([content], { type }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {Child} label @param {boolean} checked @param {(isOn: boolean) => unknown} onTick */
export function tick(label, checked, onTick) {
  const box = h("input", { type: "checkbox", checked, onchange: () => onTick(!checked) });
  return h("label", { class: "tick" }, box, h("span", {}, label));
}
