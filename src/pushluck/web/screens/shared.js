/** A finished game that came in a link. It is only watched, so it joins nobody's list or Progress. */

import { host } from "../host.js";
import { currentPath, linkedGames } from "../lib/address.js";
import { explain, isRefusal } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { unpack } from "../lib/game-link.js";
import { messagePage } from "../lib/page.js";
import { navigate, whileHere } from "../lib/router.js";
import { t } from "../lib/words.js";
import { createFromRecord } from "./copies.js";

/** @param {import("../lib/router.js").Visit} visit */
export async function show({ query }) {
  const packed = query.get("record") ?? "";
  const file = await unpack(packed);
  if (!file)
    return messagePage(
      t("This link is incomplete"),
      t("Its last part is missing. Ask for the link again, and open all of it."),
    );
  try {
    const record = await host.call("read_file", { file });
    if (!record.over)
      return messagePage(
        t("This link holds no finished game"),
        t("Its last part is missing. Ask for the link again, and open all of it."),
      );
    // Naming `game` makes this request differ from an import's, so it gets a room of its own.
    const { id } = await whileHere(createFromRecord({ game: record.game, record: record.text }));
    linkedGames.set(id, packed);
    query.delete("record");
    const isReview = currentPath().startsWith("review/");
    navigate(isReview ? `review/${id}?${query}` : `watch/${id}`, { replace: true });
    return h("div");
  } catch (error) {
    if (isRefusal(error, 422))
      return messagePage(t("This link holds no finished game"), explain(error));
    throw error;
  }
}
