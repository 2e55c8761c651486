/** What the server sends about a classroom: see classrooms/model/pages.py and coach/talk/. */

import type { GameEvent } from "../../kit/server/protocol.js";

export interface Player {
  wonder: string;
  built: string[];
  open: string[];
  cards: string[];
  tokens: string[];
  victories: number;
  shields: number;
  score: Record<string, number>;
}

/** The learner is player 0, and player 1 sits on their left. */
export interface Table {
  players: Player[];
  tops: Record<string, string | null>;
  row: string[];
  conflict: { flipped: number; total: number };
  cat: number | null;
}

export interface Slide {
  name: string;
  scene: string;
  words: string;
  facts: Record<string, number>;
  look: string[];
  frames: { events: GameEvent[]; table: Table }[];
  options: string[];
  right: string | null;
  shown: {
    laid?: string[];
    payments?: Record<string, string[]>;
    sets?: string[][];
    stage?: string;
    won?: number[] | null;
    winners?: number[];
  };
}

export interface Subject {
  seats: number;
  rules: Record<string, boolean>;
}

export interface ClassroomPage extends Subject {
  id: string;
  evening: string | null;
  showing: number;
  is_over: boolean;
  topics: { name: string; slides: string[] }[];
  slide: Slide;
  answered: number;
  tally: number[] | null;
  my_answer: string | null;
  is_teacher: boolean;
  is_paired: boolean;
  is_pairing: boolean;
}
