/** Types for `constants.js`, which `hosting/page/assets.py` generates: game data, bots and languages. */

export interface GameData {
  cards: string[];
  /** The cards of each colour. */
  colours: Record<string, string[]>;
  /** How many of each card a deck has, in the order of `cards`. */
  decks: Record<string, number[]>;
  stages: string[];
  /** Each array has one entry for each of `stages`. */
  wonders: Record<string, { points: number[]; level: number[]; effect: boolean[] }>;
  /** By wonder and stage: the stages that must be built before it. */
  stages_below: Record<string, Record<string, string[]>>;
  progress_tokens: Record<string, number>;
  /** How many conflict tokens are used, by the number of players. */
  conflict_tokens: Record<string, number>;
  /** How many progress tokens lie face up. */
  row: number;
  token_kinds: Record<"picks" | "powers" | "points", string[]>;
  score_parts: ("stages" | "blue" | "military" | "tokens" | "cat")[];
  points: Record<string, number>;
  switches: string[];
  rule_sets: Record<string, string[]>;
  /** The head starts that a weaker player can be given, by name, the smallest first. */
  head_starts: Record<string, HeadStart>;
}

export interface HeadStart {
  /** How many stages are already built at the start. */
  stages: number;
  /** How many progress tokens the player starts with, all of the kind that gives extra cards. */
  tokens: number;
  /** The win rate with this head start against equally strong opponents, for 2 and for 4 players. */
  wins: Record<string, number>;
  /** How many bot levels this head start makes up for in a two-player game. */
  levels: number;
}

/**
 * Whether this is the pocket edition, which runs wholly in the browser. No other device can reach it, so
 * screens leave out what needs one.
 */
export const IS_POCKET: boolean;

export const GAME_DATA: GameData;

/** Each built-in bot's strength as a level from 1 to 10, or null if it is weaker than level 1. */
export const BOT_LEVELS: Record<string, number | null>;

/** English first. `code` names the folder in `locales/`, and `tag` is for `lang` and `Intl`. */
export const LANGUAGES: { code: string; name: string; shortName: string; tag: string; aliases: string[] }[];
