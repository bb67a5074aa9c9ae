/** The answers that were worked out when the site was built, by rooms/prepared.py. */

import { withRetries } from "../lib/waiting.js";
import { catalogue } from "../lib/words.js";
import { download } from "./downloads.js";
import { failed } from "./python.js";

const OPERATIONS = [
  "catalog",
  "guide",
  "tutorial",
  "course",
  "drill",
  "explore",
  "go_map",
  "plain_figures",
  "opponent_figures",
  "mixing_figures",
];

/** Undefined unless just this was asked then. @param {string} name @param {object} asked */
export async function preparedAnswer(name, asked) {
  if (!OPERATIONS.includes(name)) return undefined;
  const path = new URL(`prepared/${catalogue.language}/${name}.json`, import.meta.url).href;
  /** @type {[asked: object, answer: unknown][]} */
  const answers = await withRetries("download", ({ heard, stalled }) =>
    download({ path }, () => heard(), stalled).then((reply) => reply.json(), failed),
  );
  return answers.find(([each]) => keyOf(each) === keyOf(asked))?.[1];
}

/** @param {object} asked */
function keyOf(asked) {
  return JSON.stringify(Object.entries(asked).sort());
}
