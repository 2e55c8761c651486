/** The games that the player has entered. They are notes, so tabs share them and other devices get them. */

import { t } from "../../kit/i18n.js";
import { Refusal } from "../../kit/server/api.js";
import { keepNote, noteOf, notesOf } from "../../shared/notes.js";

/** @import { SavedGame } from "./types.js" */

/** The server's limit. To stay within it, the server drops the oldest finished games' entries. */
const MOST_GAMES = 100;

/** @returns {SavedGame[]} The newest first. */
export const savedGames = () => notesOf("entered").sort((one, other) => other.date.localeCompare(one.date));

/** @type {(id: string) => SavedGame | undefined} */
export const findSaved = (id) => noteOf("entered", id);

/**
 * Saves a new game and returns its id.
 * @param {Pick<SavedGame, "names" | "wonders" | "rules">} setUp
 */
export function addSaved(setUp) {
  if (savedGames().filter(({ turn }) => turn !== null).length >= MOST_GAMES)
    throw new Refusal({ key: "notes.too_many", params: { most: MOST_GAMES } }, 409);
  const now = new Date();
  const id = now.getTime().toString(36);
  keepNote("entered", { id, date: now.toISOString(), ...setUp, entries: [], earlier: [], turn: 0 }, id);
  return id;
}

/**
 * @param {string} id
 * @param {Partial<SavedGame>} changes
 */
export function changeSaved(id, changes) {
  const game = findSaved(id);
  if (game) keepNote("entered", { ...game, ...changes }, id);
}

/** @param {string} id */
export const deleteSaved = (id) => keepNote("entered", null, id);

/**
 * What to call each seat: its player's name, or else its wonder's.
 * @param {SavedGame} game
 */
export const namesIn = ({ names, wonders }) =>
  wonders.map((wonder, seat) => names[seat]?.trim() || t(`wonder.${wonder}`));
