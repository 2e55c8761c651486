/** The board's types: `Position` (its input), `Scene` (what its draw functions get) and `Extension`. */

import type { GameEvent, MissedTurn, Outlook, Previews, Seat, View } from "../kit/server/protocol.js";
import type { Board } from "./board.js";

type Sight = Pick<Position, "view" | "previews">;

/** The state of a game at one moment, as one device sees it. */
export interface Position {
  /** The game's id. When the id changes, the board shows the new position without animation. */
  game: string;
  view: View;
  /** Every event so far. */
  log: GameEvent[];
  /** The parts of the log that a bot played for a person who ran out of time. */
  missed?: MissedTurn[];
  seats: Partial<Seat>[];
  /** The seats that this device plays. */
  you: number[];
  previews?: Previews | null;
  outlook?: Outlook | null;
  /** Several people play on this device, passing it round. */
  shared?: boolean;
  /** `view` and `previews` with the central deck's top card hidden, until the cat's holder taps to peek. */
  covered?: Sight | null;
  /** Where `Board.show` saves the real `view` and `previews` when it replaces them with `covered`. */
  uncovered?: Sight;
  /** The seat drawn at the bottom of the screen. Defaults to `view.seat`. */
  anchor?: number;
  /** Do not open the final scores automatically when the game is over. */
  quiet?: boolean;
  /** List the scores in seat order, so that nobody is shown to be last. */
  unranked?: boolean;
}

export type Layout = "tall" | "wide" | "ring";

/** A position, plus a function that gives each seat's display name. */
export interface Moment extends Position {
  nameOf(seat: number): string;
}

/** A position plus the board's UI state. The board's draw functions take this. */
export interface Scene extends Moment {
  board: Board;
  anchor: number;
  layout: Layout;
  /** The moves that the player may make at this instant. */
  moves: string[];
  /** The central deck's top card is known here, but is shown only when the cat's holder taps to peek. */
  coverable: boolean;
  showScores: boolean;
}

export interface MenuItem {
  name: string;
  icon: string;
  /** The translation key of the item's label. */
  key: string;
  action: () => unknown;
}

/** Hooks through which a screen customises the board. Hooks that return `Child` run at every redraw. */
export interface Extension {
  /** Transforms each position given to `Board.show`, before the board uses it. */
  adapt?(position: Position): Position;
  /** Called before each redraw. */
  prepare?(scene: Scene): void;
  /** While this returns true, the board offers the player no moves. */
  withholds?(position: Position): boolean;
  /** Draws all the seats, replacing the board's default seat layout. */
  places?(scene: Scene): Child;
  /** The picture above the final scores, replacing the winner's wonder. */
  podium?(scene: Scene): Child;
  /** Buttons in the status bar. */
  tools?(scene: Scene): Child;
  /** A row under the board. */
  dock?(scene: Scene): Child;
  /** An element over the board. The extension's own stylesheet must place it in the board's grid. */
  overlay?(scene: Scene): Child;
  menu?(scene: Scene): (MenuItem | false | null | undefined)[];
  seatBadge?(seat: number, scene: Scene): Child;
  moveNote?(move: string, scene: Scene): Child;
  /** A line under the winner's name. */
  lastWord?(scene: Scene): Child;
  finaleActions?(scene: Scene): Child;
  finaleNotes?(scene: Scene): Child;
}
