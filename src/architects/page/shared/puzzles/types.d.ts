/** Types of puzzles, and of a player's progress with them. Times are Unix seconds. */

import type { Weaknesses } from "../../kit/server/my-protocol.js";
import type { Outlook, View } from "../../kit/server/protocol.js";
import type { Choice } from "../coach/types.js";

export interface Puzzle {
  position: string;
  theme: string;
  /** The mistake that the player made at this position in the original game. */
  slip: string;
  chances: Record<string, number>;
}

export interface Posed {
  puzzle: Puzzle;
  view: View;
  outlook: Outlook;
  /** By move, best first. In a long list, the worst moves have only `right`, `grade` and an empty `why`. */
  verdicts: Record<string, Choice & { right: boolean }>;
  /** True if the analysis screen's search disagrees with the puzzle about which moves are right. */
  disputed: boolean;
  /** The number of puzzles in this puzzle's set. */
  count?: number;
}

/** When a drill (a puzzle that is repeated until it is learnt) comes back. */
export interface Memory {
  due: number;
  /** The latest answer was wrong. */
  missed: boolean;
}

export interface Drills {
  due: number;
  /** If none is due, the one that will be first. */
  next: Memory | null;
}

export interface NextDrill {
  drills: Drills;
  posed?: Posed;
  /** The drill was made from one of the player's games. */
  is_own?: boolean;
  /** The game that was asked about gave no puzzle. */
  gave_none?: boolean;
}

export interface Progress {
  drills: Drills;
  /** Whether the first answer was right. Keyed by puzzle name, such as "gold/3" or "daily/2027-01-31". */
  results: Record<string, boolean>;
  weaknesses: Weaknesses;
  /** How many recent games the coach is still looking through. */
  waiting: number;
}
