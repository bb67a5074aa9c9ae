/** A pupil's end of the channel. What has been tapped is kept, and sent until the teacher has it. */

import { host } from "../../host.js";
import { newSecret, recall, remember } from "../../lib/storage.js";

/** @import { View } from "../record/register.js" */
/** @typedef {{number: number, type: string} & Record<string, any>} Message */

const WRONG_CODE = [404, 422, 429];

/** @param {string} code @param {() => void} onChange @param {AbortSignal} signal */
export function pupilLink(code, onChange, signal) {
  const name = `pupil.${code}`;
  /** Read afresh each time, since a second tab is the same device.
   * @returns {{key: string, known?: string, sent: number, unheard: Message[]}} */
  const kept = () => recall(name, { key: "", sent: 0, unheard: [] });
  /** @param {Partial<ReturnType<typeof kept>>} changes */
  const keep = (changes) => remember(name, { ...kept(), ...changes });
  const key = kept().key || newSecret();

  const link = {
    /** @type {"connecting" | "no teacher" | "on"} */
    state: "connecting",
    refusal: "",
    /** @type {View | null} */
    view: null,
    unheard: () => kept().unheard,
    /** @param {{type: string} & Record<string, unknown>} message */
    say(message) {
      const { sent, unheard } = kept();
      const number = Math.max(sent, link.view?.heard ?? 0) + 1;
      keep({ sent: number, unheard: [...unheard, { ...message, number }] });
      if (!unheard.length) sendFirst();
      onChange();
    },
  };

  function sendFirst() {
    const [body] = kept().unheard;
    if (body) send({ body });
  }

  /** @param {any} message */
  function onMessage({ type, known, here, body }) {
    if (type === "welcome") return keep({ key, known });
    if (type === "teacher") {
      link.state = here ? "on" : "no teacher";
      sendFirst();
    } else {
      link.view = body;
      const { unheard } = kept();
      keep({ unheard: unheard.filter(({ number }) => number > body.heard) });
      if (unheard[0]?.number <= body.heard) sendFirst();
    }
    onChange();
  }

  const send = host.joinClass(
    {
      greeting: () => ({ key, code, known: kept().known }),
      onMessage,
      onDrop() {
        link.state = "connecting";
        onChange();
      },
      // Once the class is known, nothing is a wrong code, and any refusal will pass.
      get finalStatuses() {
        return kept().known ? [] : WRONG_CODE;
      },
      onRefused({ error }) {
        link.refusal = error;
        onChange();
      },
    },
    signal,
  );
  return link;
}
