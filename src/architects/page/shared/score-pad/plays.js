/** Saves and reads a play (a game with the box) for all of this device's players at once. */

import { devicePlayers, ensurePlayer, requestAsPlayer } from "../../kit/server/players.js";
import { newRequestKey } from "../../kit/server/request-key.js";

/**
 * @typedef {object} Play
 * @property {string} game
 * @property {number} finished
 * @property {{players: object[]}} pad
 * @property {Record<string, number>} seats The column of each player who took part, by the player's id.
 */

export const newPlayId = () => `0${newRequestKey().slice(0, 15)}`;

/** The current player, then the others who are signed in here. */
export async function playersHere() {
  const me = await ensurePlayer();
  return [me, ...devicePlayers().filter(({ player, unknown }) => !unknown && player !== me.player)];
}

/** Whoever has no column in `seats` loses the play, so a play with no seats is deleted. @param {Play} play */
export async function savePlay(play) {
  const here = await playersHere();
  const seats = here.map(({ player }) => play.seats[player] ?? null);
  await requestAsPlayer("/me/plays", { body: { ...play, seats, others: tokensOf(here.slice(1)) } });
}

/** @type {(game: string, signal?: AbortSignal) => Promise<Play>} */
export async function readPlay(game, signal) {
  const here = await playersHere();
  const play = await requestAsPlayer("/me/plays/read", {
    body: { game, others: tokensOf(here.slice(1)) },
    signal,
  });
  const seats = here.map(({ player }, at) => [player, play.seats[at]]).filter(([, seat]) => seat !== null);
  return { ...play, seats: Object.fromEntries(seats) };
}

/** @param {{token: string}[]} players */
const tokensOf = (players) => players.map(({ token }) => token);
