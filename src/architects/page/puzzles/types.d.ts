/** Puzzles, and what a browser keeps of them. Times are Unix seconds. */

import type { Choice, Themes } from "../coach/types.js";
import type { Outlook, View } from "../shell/protocol.js";

export interface Puzzle {
  position: string;
  theme: string;
  /** The move that somebody made here. */
  slip: string;
  chances: Record<string, number>;
}

export interface Posed {
  puzzle: Puzzle;
  view: View;
  outlook: Outlook;
  /** By move, the best first. */
  verdicts: Record<string, Choice & { right: boolean }>;
  /** How many its set has. */
  count?: number;
}

/** A puzzle that comes back. */
export interface Drill {
  puzzle: Puzzle;
  /** The player's own game, if it is from one. */
  game?: string;
  /** The server's account of how well it is known, once it has been answered. */
  memory?: { due: number };
}

export interface StudiedGame {
  seat: number;
  finished: number;
  accuracy: number | null;
  themes: Themes;
}

export interface Progress {
  games: Record<string, StudiedGame>;
  /** By position. */
  drills: Record<string, Drill>;
  /** Whether the first answer was right, by the puzzle's name: "gold/3" or "daily/2027-01-31". */
  results: Record<string, boolean>;
}
