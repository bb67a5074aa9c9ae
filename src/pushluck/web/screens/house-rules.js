/** The fold with presets, house rules and head starts. The server judges what is entered. */

import { choices, field, select, withValue } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";

/** @import { Rules } from "../games/game.js" */
/** @import { CatalogGame, RuleOption } from "../payloads.js" */

/**
 * @param {CatalogGame & {published: Rules}} game @param {Record<string, string>} labels
 * @param {Rules} given @param {ReturnType<typeof import("./lineup.js").createLineup>} lineup
 * @param {() => void} onChange Told of rule edits.
 */
export function createHouseRules(game, labels, given, lineup, onChange) {
  const { published, options, presets } = game;
  /** What each rule's box holds, which may be no allowed value. @type {Record<string, unknown>} */
  let entered = given;
  const isOpenAtFirst = isChanged();

  /** @param {Record<string, unknown>} changes */
  function enter(changes) {
    entered = { ...entered, ...changes };
    onChange();
  }

  /** @param {{rules: Rules}} preset */
  function matches({ rules: changes }) {
    return options.every(
      ({ name }) => `${entered[name]}` === `${changes[name] ?? published[name]}`,
    );
  }

  function isChanged() {
    return !matches({ rules: {} }) || lineup.scores().some(Boolean);
  }

  /** A box that holds no allowed value counts as the published rule. @returns {Rules} */
  function rules() {
    const settings = options.map((option) => {
      const { name } = option;
      return [name, allowedValue(option, String(entered[name])) ?? published[name]];
    });
    return Object.fromEntries(settings);
  }

  /** @param {RuleOption} option */
  function ruleField({ name, meaning, min, max, choices: allowed }) {
    const [label, value] = [labels[name] ?? meaning, String(entered[name])];
    const set = (/** @type {string} */ typed) => enter({ [name]: typed });
    if (!allowed) {
      const limits =
        min === undefined || max === undefined
          ? undefined
          : t("{low} to {high}", { low: min, high: max });
      return field(label, numberInput({ name, min, max, value, required: true }, set), limits);
    }
    const offered = allowed.map(String);
    return field(
      label,
      select(
        offered.map((each) => [each, labels[each] ?? each]),
        value,
        set,
        { name },
      ),
    );
  }

  /** @param {string} player @param {number} at */
  function headStartField(player, at) {
    const owner = lineup.headStartOwner(at);
    const props = { min: 0, max: rules().target - 1, value: owner.headStart };
    const set = (/** @type {string} */ typed) => {
      owner.headStart = typed;
    };
    return field(t("Head start: {who}", { who: player }), numberInput(props, set));
  }

  /** @param {HTMLElement} sharer */
  function view(sharer) {
    const titles = Object.fromEntries(
      presets.map(({ name, title }) => [name, labels[name] ?? title]),
    );
    const usePreset = (/** @type {string} */ chosen) =>
      enter({ ...published, ...presets.find(({ name }) => name === chosen)?.rules });
    return h(
      "details",
      { class: "fold", open: isOpenAtFirst },
      h(
        "summary",
        {},
        t("House rules and head start"),
        isChanged() && h("span", { class: "soft" }, ` ${t("(changed)")}`),
      ),
      h(
        "div",
        { class: "stack" },
        choices(t("Ready-made rules"), titles, presets.find(matches)?.name ?? "", usePreset),
        h("div", { class: "field-grid tiles" }, lineup.labels().map(headStartField)),
        h("div", { class: "field-grid tiles" }, options.map(ruleField)),
        sharer,
      ),
    );
  }

  return {
    view,
    rules,
    enter,
    isPreset: () => presets.some(matches),
    /** Reword an error's advice, such as "bust=ones", with the form's own labels.
     * @param {string} error */
    inFormWords: (error) =>
      error.replace(/[^\p{STerm}\s]\P{STerm}*?\b(\w+)=([\w-]+)\P{STerm}*/u, (_, name, value) =>
        t("Set “{option}” to “{choice}”", {
          option: labels[name] ?? name,
          choice: labels[value] ?? value,
        }),
      ),
  };
}

/** @param {RuleOption} option @param {string} typed */
function allowedValue({ min = 0, max = Infinity, choices: allowed }, typed) {
  if (allowed) return allowed.find((each) => String(each) === typed);
  const number = typed ? Number(typed) : Number.NaN;
  return Number.isInteger(number) && min <= number && number <= max ? number : undefined;
}

/** @param {import("../lib/dom.js").Props} props @param {(typed: string) => void} onType */
function numberInput(props, onType) {
  // A browser cannot point at a bad value that is folded away.
  const oninvalid = (/** @type {Event} */ { target }) =>
    void (/** @type {Element} */ (target).closest("details")?.toggleAttribute("open", true));
  const oninput = withValue(onType);
  return h("input", { type: "number", inputmode: "numeric", ...props, oninput, oninvalid });
}
