/** Types for a game that is being entered: what its note holds, and the server's responses. */

import type { GameEvent, View } from "../../kit/server/protocol.js";

export interface SavedGame {
  id: string;
  /** When entering began, in ISO 8601. */
  date: string;
  names: string[];
  wonders: string[];
  rules: Record<string, boolean>;
  entries: string[];
  /** The undo stack: `entries` as it was before each correction. A new ordinary entry clears it. */
  earlier: string[][];
  /** The last turn that the server reported, or null once the game is over. */
  turn: number | null;
  /** The player's own seat, or null if they did not play. Missing until they have said. */
  seat?: number | null;
}

interface Asked {
  kind: string;
  turn: number;
  seat: number;
  deck: string;
}

export interface Question extends Asked {
  answers: string[];
  peeks: string[];
}

export interface Entered extends Asked {
  entry: string;
  card: string | null;
}

export interface EntryMoment {
  question: Question;
  board: Pick<View, "players" | "decks" | "row" | "cat" | "conflict" | "picks" | "is_over" | "winners">;
  browsed: string[];
  events: GameEvent[];
}

export interface EntryProgress {
  /** The entries that are legal, in order. */
  entries: string[];
  /** The later entries that a correction has made illegal, until the user fixes or drops them. */
  waiting: string[];
  now: EntryMoment;
  /** The state after each possible "take" answer, prefetched so that a tap need not wait for the server. */
  ahead: Record<string, EntryMoment>;
}
