/** What the coach says. Chances run from 0 to 1. */

import type { Text } from "../shell/i18n.js";

export interface Rated {
  move: string;
  text: Text;
  chance: number;
}

export interface Hint {
  /** Best first. */
  moves: Rated[];
  why: Text[];
}

export type Grade = "best" | "good" | "inaccuracy" | "mistake" | "blunder";

export interface Choice extends Hint {
  seat: number;
  turn: number;
  played: string;
  loss: number;
  grade: Grade;
}

export interface Account {
  luck: number;
  loss: number;
  grades: Record<Grade, number>;
  sentence: Text;
  /** Places in `choices`. */
  costliest: number[];
}

export interface Review {
  seats: Account[];
  choices: Choice[];
  /** The place of the first choice made in this game: 0, unless it is a practice game. */
  first: number;
  /** Every seat's chance before each choice, and at the end. */
  chances: number[][];
}
