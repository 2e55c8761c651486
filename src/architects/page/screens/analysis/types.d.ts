/** Types of the analysis routes' responses, and of the studies saved as notes. */

import type { Text } from "../../kit/i18n.js";
import type { Counts, GameEvent, Outlook, Previews, View } from "../../kit/server/protocol.js";
import type { Rated } from "../../shared/coach/types.js";

/** A position as the player to move sees it. */
export interface Shown {
  position: string;
  view: View;
  previews: Previews;
  outlook: Outlook;
}

export interface Evaluation {
  /** Each seat's chance of winning. */
  chances: number[];
  /** Best first. `why` compares the move with the best (the best with the runner-up). Empty for a tie. */
  moves: (Rated & { why?: Text[] })[];
}

/** An upcoming random draw of a card or token, with its possible results in `options`. */
export interface CanCome {
  step: "reveal" | "draw" | "peek" | "leaf" | "offer" | "draw_token";
  deck: string;
  seat: number;
  options: Counts;
}

/** One step of a study: a move, the cards that turned up, and the resulting position. */
export interface TriedMove {
  id: number;
  /** The previous step's id, or 0 for the study's first position. */
  after: number;
  seat: number;
  move: string;
  text: Text;
  outcomes: string[];
  events: GameEvent[];
  position: string;
}

/** A starting position and the tree of moves tried from it. */
export interface Study {
  start: string;
  wonders: string[];
  turn: number;
  /** True if the position came from the editor, which had to guess parts of it. */
  assumed: boolean;
  steps: TriedMove[];
  /** The id of the step that was added last, or 0. */
  at: number;
  savedAt: number;
}
