/** What the server sends. docs/protocol.md says what each field means. */

import type { Text } from "./i18n.js";

export type Counts = Record<string, number>;
export type Score = Record<"stages" | "blue" | "military" | "tokens" | "cat" | "total", number>;

export interface Player {
  wonder: string;
  cards: Counts;
  discards: Counts;
  tokens: string[];
  built: string[];
  open: string[];
  shields: number;
  victories: number;
  left_deck: string;
  right_deck: string;
  score: Score;
}

export interface Deck {
  top: string | null;
  size: number;
  unseen: Counts;
}

export interface View {
  seat: number | null;
  to_move: number | null;
  turn: number;
  asked: "pick" | "act" | "token" | "any-deck" | "browse" | "keep" | null;
  is_over: boolean;
  rules: Record<string, boolean>;
  players: Player[];
  decks: Record<string, Deck>;
  cat: number | null;
  seen_by: number[];
  conflict: { flipped: number; total: number };
  row: string[];
  stack: number;
  picks: number;
  used: string[];
  browsing: { deck: string; cards: string[] } | null;
  moves: string[];
  winners: number[];
}

export type GameEvent =
  | { type: "reveal"; deck: string; card: string }
  | { type: "offer"; token: string }
  | { type: "turn"; seat: number }
  | { type: "peek"; seat: number; card?: string }
  | { type: "take"; seat: number; deck: string; card: string; via: string; cat?: boolean; flipped?: number }
  | { type: "browse"; seat: number; deck: string; cards: string[] }
  | { type: "build"; seat: number; stage: string; paid: string[] }
  | { type: "science"; seat: number; paid: string[] }
  | { type: "progress"; seat: number; token: string; from: "row" | "stack" }
  | { type: "battle"; shields: number[]; won: number[] }
  | { type: "end"; scores: number[]; winners: number[] };

export interface Fact {
  kind: string;
  tone: "good" | "bad" | "neutral" | "warning";
  text: Text;
  detail: Text;
  chance: number;
}

export interface Previews {
  moves: Record<string, { facts: Fact[] }>;
  natural: string | null;
}

export interface Need {
  stage: string;
  slots: (string | null)[];
}

export interface Outlook {
  token_worth: Counts;
  needs: Need[][];
  leaders: number[];
}

export interface Seat {
  id: string;
  name: string | null;
  bot: string | null;
  wonder: string | null;
  connected: boolean;
  covered: boolean;
  vacant: boolean;
  host: boolean;
}

export interface TableSettings {
  rules: Record<string, boolean>;
  wonders: "random" | "pick" | "host";
  pace: string;
  clock: number | null;
  cover_after: number | null;
  hints: boolean;
  address: string | null;
}

export interface Claim {
  number: string;
  seat_id: string;
}

export interface Table {
  id: string;
  code: string | null;
  status: "lobby" | "playing" | "finished";
  settings: TableSettings;
  seats: Seat[];
  hints: boolean;
  practice: boolean;
  watchers: number;
  round: number;
  standings: { seat_id: string; games: number; wins: number; points: number }[];
  games: string[];
  claims: Claim[];
}

export interface Game {
  id: string;
  step: number;
  view: View;
  events_from: number;
  events: GameEvent[];
  previews: Previews | null;
  outlook: Outlook | null;
}

export interface State {
  version: number;
  table: Table;
  you: { seats: number[]; host: boolean; shared: boolean; claim: Claim | null };
  clock: { seat: number; seconds: number; left: number } | null;
  game: Game | null;
}
