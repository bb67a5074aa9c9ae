/** What a game's folder supplies. `V` and `E` are the types of its views and events. */

import type { ExplorerForm, Setup } from "./explorer-setup.js";
import type { Child, Props } from "../lib/dom.js";
import type { Player } from "../lib/players.js";
import type { Sound } from "../lib/sound.js";
import type { Entry, GameEvent, SheetLine, Summary, View } from "../payloads.js";

export type Rules = Summary["rules"];

/** From about.js, which every page loads. `source` is where the rules were published. */
export type Game = Record<"title" | "shortTitle" | "pitch" | "author" | "source", string> & {
  emblem: () => Element;
  scene: () => Element;
  board: () => Promise<{ ui: GameUi }>;
  rules: () => Promise<RulesUi>;
  explorer: () => Promise<ExplorerForm>;
  /** What a heading calls the rolls that players count, such as doubles. */
  counted: string;
  /** The words of the game's own challenges, by the keys that Python gives them. */
  challenges: Record<string, string>;
  /** By the key of the rule of thumb whose lesson shows it. `create` returns its view. */
  lessonPictures?: Record<
    string,
    () => Promise<{ styles: string[]; create: (signal: AbortSignal) => () => Child }>
  >;
};

export type RulesUi = {
  /** By the name of the rulebook's section. */
  pictures: (rules: Rules) => Record<string, Child>;
  /** The CSS class of the pictures' background. */
  surface: string;
  /** For presets, house rules and their values, by name. */
  labels: Record<string, string>;
  /** A lower target to offer a newcomer, if the published game is long. */
  firstTarget?: number;
};

export type GameUi<V = View, E = GameEvent> = {
  styles: string[];
  /** A move's button has it as `data-key`. Without `onMove` the board is read-only. */
  board(position: Position<V, E>, options?: BoardOptions): HTMLElement;
  /** What has just happened, to be read aloud. */
  tell(position: Position<V, E>): string;
  soundOf(position: Position<V, E>): Sound;
  /** How much rides on a roll made now, from 0 to 1. */
  tension(position: Position<V, E>): number;
  tipFor(position: Position<V, E>, atTable: boolean): string;
  /** A sentence on the keyboard's shortcuts. */
  keys: string;
  /** Whether a position with no history must say who went first. */
  seatMatters?: boolean;
  /** For a game with hidden cards: a hand in words, and what the explorer can take from a view. */
  hands?: { held(who: Player, hand: number[]): string; inSight(view: V): Setup };
};

/** `atTable` means that the dice and cards are real ones, to be tapped in. */
export type BoardOptions = {
  onMove?: (move: string) => void;
  onUndo?: () => void;
  onDraft?: (draft: string[]) => void;
  atTable?: boolean;
};

/** The mover's hand on a shared screen. `props` are for the button that turns it over. */
export type Cover = { state: "closed" | "open" | "played"; isHeld: boolean; props: Props };

export type Position<V = View, E = GameEvent> = {
  view: V;
  rules: Rules;
  players: Player[];
  /** What has just happened. It is animated if `fresh`. */
  event?: E | null;
  fresh?: boolean;
  /** The turns so far. Any after the view's own are left out. */
  sheet?: SheetLine[];
  headStart?: number[];
  /** Whether moves have to wait, though the view has legal ones. */
  locked?: boolean;
  canUndo?: boolean;
  /** Moves that have been tapped, and are not yet in the view. */
  unsaved?: string[];
  /** At a real table, as much of the next move as has been tapped. */
  draft?: string[];
  /** The dice are in the air. */
  rolling?: boolean;
  /** Given once the end of the game is on show, unless it is a draw. */
  winner?: number;
  lastRound?: Entry<V> | null;
  /** The move that a guided game points to. */
  wanted?: string | null;
  /** By seat, what is shown beside the player's name for a moment. */
  reactions?: Child[];
  /** Shown in place of the controls. */
  panel?: Node | null;
  cover?: Cover | null;
};
