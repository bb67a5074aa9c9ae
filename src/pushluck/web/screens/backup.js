/**
 * All of this browser's games in one file, and back again. The file has each game's seats, which
 * open it where it is still stored, and its record, which makes it anew anywhere else.
 */

import { host } from "../host.js";
import { toast } from "../lib/announce.js";
import { ApiError, explain, isRefusal, isUnreached } from "../lib/api.js";
import { button, download, fileButton } from "../lib/controls.js";
import { keptSummaries } from "../lib/device-copies.js";
import { h } from "../lib/dom.js";
import { redraw } from "../lib/draw.js";
import { labelled } from "../lib/format.js";
import { myGames } from "../lib/my-games.js";
import {
  fetchRecords,
  fetchSummaries,
  forgetGame,
  keepOlderGame,
  keptGames,
  syncSeats,
} from "../lib/seats.js";
import { t, tn } from "../lib/words.js";
import { remake } from "./copies.js";
import { gameTitle } from "./game-row.js";

/** @import { Summary } from "../payloads.js" */
/** @typedef {(done: number, all: number, isPaused?: boolean) => void} Say */
/** @typedef {{summary: string, leftOut: string[]}} Outcome */
/** @typedef {{id: string, tokens: (string | null)[], played_on: boolean, stamp: string, record: string}} Saved */

const FORMAT = "pushluck games";
const VERSION = 1;
const MOST_BYTES = 50_000_000;

/**
 * Returns the view of Save all and Restore.
 * @param {object} how
 * @param {(lines: string[]) => void} how.onProblem Told what went wrong, or with no lines that nothing has.
 * @param {() => Promise<void>} how.onRestored
 * @param {AbortSignal} how.signal
 */
export function createBackup({ onProblem, onRestored, signal }) {
  /** @type {{words: string, share?: number} | null} */
  let progress = null;

  /** @param {(say: Say) => Promise<Outcome>} work */
  async function run(work) {
    if (progress) return;
    progress = { words: t("Copying the games") };
    onProblem([]);
    const { summary, leftOut } = await work((done, all, isPaused) => {
      const words = isPaused
        ? t("{done} of {all} games. The server takes more in a minute.", { done, all })
        : t("{done} of {all} games", { done, all });
      progress = { words, share: done / all };
      redraw();
    }).catch((error) => ({ summary: "", leftOut: [explain(error)] }));
    progress = null;
    if (!leftOut.length || signal.aborted) toast([summary, leftOut[0]].join(" ").trim());
    else onProblem([summary, ...leftOut].filter(Boolean));
  }

  /** @param {File} file */
  const restoreFrom = (file) =>
    run((say) => restore(file, say).finally(() => onRestored().catch(explain)));
  return () =>
    h(
      "div",
      { class: "backup row centred" },
      button(t("Save all to a file"), () => run(saveAll)),
      fileButton(t("Restore from a file"), restoreFrom),
      progress &&
        h(
          "div",
          { class: "backup-progress row centred" },
          h("progress", { "aria-label": t("Copying the games"), value: progress.share }),
          h("small", {}, progress.words),
        ),
    );
}

/** @param {Say} say @returns {Promise<Outcome>} */
async function saveAll(say) {
  const { rooms: listed, gone } = await myGames();
  const rooms = [...listed, ...gone.flatMap((id) => keptSummaries()[id] ?? [])];
  const byId = new Map(keptGames().map((game) => [game.id, game]));
  const kept = rooms.map(({ id }) => byId.get(id) ?? { id, tokens: [] });
  const records = await fetchRecords(kept, (done) => say(done, kept.length));
  /** @type {Saved[]} */
  const games = kept.flatMap(({ id, tokens, playedOn = false }, at) => {
    const record = records[at]?.text;
    return record ? { id, tokens, played_on: playedOn, stamp: stampOf(rooms[at]), record } : [];
  });
  if (!games.length)
    return { summary: host.trouble() || t("There are no games to save yet."), leftOut: [] };
  const name = `pushluck-games-${new Date().toISOString().slice(0, 10)}.json`;
  download(name, JSON.stringify({ format: FORMAT, version: VERSION, games }), "application/json");
  const missing = rooms.filter((_, at) => !records[at]);
  const why = host.trouble() || t("It could not be opened, so it is not in the file.");
  const leftOut = missing.map((room) => labelled(gameTitle(room), why));
  const unheardOf = keptGames().filter(({ id }) => host.shares(id) && !keptSummaries()[id]);
  if (host.trouble() && unheardOf.length)
    leftOut.push(labelled(tn("{count} more game", "{count} more games", unheardOf.length), why));
  return {
    summary: tn(
      "Saved {count} game. Whoever has the file can take your seats.",
      "Saved {count} games. Whoever has the file can take your seats.",
      games.length,
    ),
    leftOut,
  };
}

/** Add the file's games, newest first. Those already here are skipped.
 * @param {File} file @param {Say} say @returns {Promise<Outcome>} */
async function restore(file, say) {
  const games = await readGames(file);
  const mine = await myGames();
  const stored = await fetchSummaries(games, { orLastKnown: true });
  const [stamps, ids] = [mine.rooms.map(stampOf), new Set(keptGames().map(({ id }) => id))];
  /** @type {{game: Saved, error: unknown}[]} */
  const failures = [];
  let added = 0;

  /** The game to keep, unless it is here. @param {Saved} game @param {number} at */
  async function bringBack({ id, tokens, stamp, record }, at) {
    const twin = stamps.indexOf(stamp);
    if (twin >= 0) return void stamps.splice(twin, 1);
    if (stored.rooms[at]) return { id, tokens };
    // Once the host has stopped answering, each further try would only be another long wait.
    if (isUnreached(failures.at(-1)?.error)) throw failures.at(-1)?.error;
    return remake(record, mine.rooms, () => say(at, games.length, true));
  }

  for (const [at, game] of games.entries()) {
    say(at, games.length);
    const back = await bringBack(game, at).catch((error) => void failures.push({ game, error }));
    if (back && mine.gone.includes(game.id)) forgetGame(game.id);
    if (!back || ids.has(back.id)) continue;
    keepOlderGame({ ...back, playedOn: game.played_on });
    ids.add(back.id);
    added++;
  }
  await syncSeats();
  const damaged = failures.filter(({ error }) => isRefusal(error, 422) || isRefusal(error, 413));
  const leftOut = failures.map(({ game, error }) => labelled(titleOf(game), explain(error)));
  return { summary: restored(added, damaged.length, failures.length - damaged.length), leftOut };
}

/** @param {number} added @param {number} damaged @param {number} failed */
function restored(added, damaged, failed) {
  if (!(added + damaged + failed)) return t("Every game in that file is here already.");
  const sentences = [
    tn("Restored {count} game.", "Restored {count} games.", added),
    damaged &&
      tn(
        "The file also has {count} damaged game.",
        "The file also has {count} damaged games.",
        damaged,
      ),
    failed &&
      tn(
        "{count} game could not be restored here.",
        "{count} games could not be restored here.",
        failed,
      ),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** Who played it and when, if its stamp can be read. @param {Saved} game */
function titleOf({ id, stamp }) {
  try {
    const [, , updated, names] = JSON.parse(stamp);
    return gameTitle({ names, updated });
  } catch {
    return id;
  }
}

/** @param {File} file @returns {Promise<Saved[]>} */
async function readGames(file) {
  const refusal = (/** @type {string} */ why) =>
    new ApiError(t("{file} could not be read. {error}", { file: file.name, error: why }), 0);
  if (file.size > MOST_BYTES)
    throw refusal(t("It is larger than {most} MB.", { most: MOST_BYTES / 1e6 }));
  const bytes = new Uint8Array(await file.arrayBuffer());
  // Notepad may have saved it again as UTF-16.
  const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0]];
  let saved;
  try {
    saved = JSON.parse(new TextDecoder(encoding).decode(bytes));
  } catch {
    throw refusal(t("It is not a whole file from “Save all to a file”."));
  }
  if (saved?.format === FORMAT && saved.version > VERSION)
    throw refusal(t("It was saved by a newer version of pushluck."));
  const isWhole = saved?.format === FORMAT && Array.isArray(saved.games);
  if (!(isWhole && saved.games.every(isSaved)))
    throw refusal(t("It is not a whole file from “Save all to a file”."));
  return saved.games;
}

/** @param {any} game */
function isSaved(game) {
  if (!Array.isArray(game?.tokens)) return false;
  const texts = [game.id, game.stamp, game.record, ...game.tokens.filter(Boolean)];
  return texts.every((each) => typeof each === "string");
}

/** What a game shares with its restored copy, and with no other game. @param {Summary} room */
function stampOf({ game, created, updated, names, scores }) {
  return JSON.stringify([game, created, updated, names, scores]);
}
