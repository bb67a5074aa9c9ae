/** Opening a record's file. The host reads the bytes, whatever their encoding. */

import { host } from "../host.js";
import { toast } from "../lib/announce.js";
import { explain, isRefusal, reporting } from "../lib/api.js";
import { button, fileButton } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { OF_US } from "../lib/players.js";
import { navigate, whileHere } from "../lib/router.js";
import { keepGame } from "../lib/seats.js";
import { t } from "../lib/words.js";
import { botChoice } from "../play/ladder.js";
import { asPlayed, roomForRecord } from "./copies.js";

/** @import { NewRoom } from "../lib/seats.js" */
/** @import { RecordReply, Summary } from "../payloads.js" */

const AS_BEFORE = {
  bot: t("As before, against a bot"),
  screen: t("As before, on one screen"),
  friend: t("As before, with a friend"),
  table: t("As before, at a real table"),
};
// Enough to be past the server's limit, so that a huge file is refused without being sent whole.
const MOST_BYTES = 2 ** 21 + 1;

/** @param {Summary[]} mine This browser's games. @param {(lines: string[]) => void} onProblem */
export function importButton(mine, onProblem) {
  /** @param {File} file */
  async function read(file) {
    onProblem([]);
    try {
      const record = await whileHere(host.call("read_file", { file: file.slice(0, MOST_BYTES) }));
      if (record.over) await openRoom(record, asPlayed(record)?.how ?? {}, mine);
      else askHowToPlayOn(record, mine);
    } catch (error) {
      const isBad = isRefusal(error, 422) || isRefusal(error, 413);
      onProblem([
        isBad
          ? t("{file} could not be read. {error}", { file: file.name, error: explain(error) })
          : explain(error),
      ]);
    }
  }
  return h("div", {}, fileButton([icon("upload"), t("Import a record")], read));
}

/** @param {RecordReply} record @param {NewRoom} how @param {Summary[]} mine */
async function openRoom(record, how, mine, screen = "room") {
  const opening = roomForRecord(record, how, mine);
  await whileHere(opening.then(keepGame));
  navigate(`${screen}/${(await opening).id}`);
  if (record.over && record.encoding)
    toast(
      t("Read as {encoding}. If a name looks wrong, save the file as UTF-8.", {
        encoding: record.encoding,
      }),
    );
}

/** "As before" may reopen a game that is already here. The other choices never look for one.
 * @param {RecordReply} record @param {Summary[]} mine */
function askHowToPlayOn(record, mine) {
  /** @param {string} label @param {() => NewRoom} how */
  const way = (label, how, screen = "room") =>
    button(label, () => reporting(() => openRoom(record, how(), [], screen)));
  const played = asPlayed(record);
  const asBefore =
    played &&
    (played.way !== "friend" || host.shares()) &&
    button(AS_BEFORE[played.way], () => reporting(() => openRoom(record, played.how, mine)), {
      look: "primary",
    });
  const bot = botChoice(record);
  const forTwo = [
    bot.element,
    way(t("As {name}, against a bot", { name: record.labels[0] }), () => ({
      second: bot.chosen(),
    })),
    way(t("As {name}, against a bot", { name: record.labels[1] }), () => ({ first: bot.chosen() })),
    // At a real table no cards are drawn, so a hand that the record lacks is not judged.
    record.solvable && way(t("Just review it"), () => ({ table: true }), "review"),
  ];
  openDialog(
    t("How will you play on?"),
    record.encoding &&
      h(
        "small",
        {},
        t("Read as {encoding}. If a name looks wrong, save the file as UTF-8.", {
          encoding: record.encoding,
        }),
      ),
    (record.solvable || !record.players?.includes("perfect")) && asBefore,
    way(t("{who}, on this screen", { who: OF_US[record.names.length - 2] }), () => ({})),
    way(t("At a real table"), () => ({ table: true })),
    record.names.length === 2 && forTwo,
  );
}
