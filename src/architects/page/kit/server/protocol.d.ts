/** What the server sends. Do not edit: `python -m scripts.protocol_types` writes it from messages.py. */

import type { GameEvent, Outlook, Previews, Text, View } from "./game-types.js";

export type * from "./game-types.js";

export interface Ack {
  type: "ack";
  id: number | string | null;
  version: number;
}

export interface Beat {
  type: "beat";
  version: number;
}

export interface Bye {
  type: "bye";
  error: Text;
}

export interface Claim {
  number: string;
  seat_id: string;
  name: string | null;
}

export interface Feat {
  kind: string;
  count: number;
}

export interface Game {
  view: View;
  previews: Previews | null;
  id: string;
  step: number;
  events_from: number;
  events: GameEvent[];
  since: number | null;
  missed: MissedTurn[];
  covered: SeatView | null;
  outlook: Outlook;
  feats: Feat[][] | null;
  unranked: boolean;
  remark: Remark | null;
}

export interface Help {
  simple: boolean;
  hints: boolean | null;
  head_start: string | null;
}

export interface Invited {
  person: string;
  name: string | null;
  declined: boolean;
  may_withdraw: boolean;
}

export interface LateArrival {
  id: string;
  name: string | null;
  connected: boolean;
  yours: boolean;
}

export interface ListedInvitation {
  table: string;
  by: string | null;
  at: number;
  days: number | null;
  start_with: number | null;
  seats: SeatSummary[];
}

export interface ListedTable {
  id: string;
  status: "lobby" | "playing" | "finished";
  updated: number;
  host: boolean;
  waiting: boolean;
  your_turn: boolean;
  occasion: string | null;
  step: number;
  yours: number[];
  seats: SeatSummary[];
  days: number | null;
  start_with: number | null;
  to_move: number | null;
  scores: number[];
  winners: number[];
  deadline: number | null;
  paused: boolean;
  missed: boolean;
  covered: boolean;
  rematch: "offered" | "agreed" | "ready" | null;
  asked: boolean;
}

export interface MissedTurn {
  seat: number;
  start: number;
  end: number;
}

export interface OpenTables {
  now: number;
  tables: ListedTable[];
  invitations: ListedInvitation[];
  damaged: string[];
}

export interface OwnClaim {
  number: string;
  seat_id: string;
}

export interface People {
  people: Person[];
}

export interface Person {
  id: string;
  name: string | null;
  face: string;
  games: number;
  last_played: number;
}

export interface PublicTable {
  id: string;
  code: string | null;
  status: "lobby" | "playing" | "finished";
  settings: TableSettings;
  seats: Seat[];
  waiting: LateArrival[];
  host_connected: boolean;
  stand_in: boolean;
  hints: boolean;
  practice: boolean;
  family: boolean;
  help_given: Help[];
  watchers: number;
  round: number;
  standings: Standing[];
  games: string[];
  claims: Claim[];
  invited: Invited[];
  rematch: Rematch | null;
  paused: boolean;
  evening: string | null;
  occasion: string | null;
  solo: boolean;
  called_off: boolean;
  terms: Terms;
  unjoined: boolean;
}

export interface Reacted {
  type: "reaction";
  seat: number;
  reaction: "hello" | "nice" | "wow" | "oops" | "thinking" | "hurry" | "thanks" | "good-game";
}

export interface Refused {
  type: "refused";
  id: number | string | null;
  error: Text;
  retry: boolean;
}

export interface Remark {
  at: number;
  seat: number;
  kind: string;
  to: number | null;
}

export interface Rematch {
  yes: string[];
  no: string[];
  waiting: string[];
  enough: boolean;
  left: number | null;
  refusal: string | null;
}

export interface Seat {
  name: string | null;
  bot: string | null;
  bot_number: number | null;
  wonder: string | null;
  id: string;
  connected: boolean;
  covered: boolean;
  vacant: boolean;
  host: boolean;
  owner: boolean;
  simple: boolean;
  hints: boolean;
  head_start: string | null;
  missed: boolean;
}

export interface SeatSummary {
  name: string | null;
  bot: string | null;
  bot_number: number | null;
  wonder: string | null;
}

export interface SeatView {
  view: View;
  previews: Previews | null;
}

export interface TableSettings {
  rules: Record<string, boolean>;
  wonders: "random" | "pick" | "host";
  pace: "slow" | "normal" | "fast" | "instant";
  clock: number | null;
  days: number | null;
  start_with: number | null;
  cover_after: number | null;
  hints: boolean;
  address: string | null;
}

export interface Standing {
  name: string | null;
  bot: string | null;
  bot_number: number | null;
  id: string;
  seat_id: string;
  seated: boolean;
  games: number;
  wins: number;
  points: number;
}

export interface TableState {
  type: "state";
  version: number;
  table: PublicTable;
  you: You;
  clock: TurnClock | null;
  game: Game | null;
}

export interface Terms {
  teaching: boolean;
  beginners: number[];
  token_names: Record<string, string>;
}

export interface TurnClock {
  seat: number;
  seconds: number;
  left: number;
}

export interface You {
  seats: number[];
  host: boolean;
  shared: boolean;
  claim: OwnClaim | null;
}
