/** Changes who is playing on this device: another of its players, one who has just signed in, or nobody. */

import { redraw } from "../../kit/drawing/draw.js";
import { request } from "../../kit/server/api.js";
import { currentPlayer, devicePlayers, setAside, updatePlayer } from "../../kit/server/players.js";
import { clearShelf, isSaving, newShelf, remember, SHELF } from "../../kit/storage.js";
import { startAfresh } from "../../ui/player-changes.js";

/** @import { DevicePlayer } from "../../kit/server/players.js" */
/** @import { AccountDocument, Person } from "./types.js" */

/** The server's limit on the tokens of one check. */
const MOST_CHECKED = 40;

export const knownPlayers = () => devicePlayers().filter(({ unknown }) => !unknown);

/** Asks the server about every token here: a name may have changed, or a refused token may work again. */
export async function checkPlayers() {
  const tokens = devicePlayers()
    .slice(0, MOST_CHECKED)
    .map(({ token }) => token);
  if (tokens.length === 0) return;
  /** @type {{players: (Person | null)[]}} */
  const { players } = await request("/players/check", { body: { tokens } });
  for (const [place, found] of players.entries()) {
    if (found) updatePlayer(tokens[place], { ...found, unknown: undefined });
    else setAside(tokens[place]);
  }
  await redraw();
}

/** @param {DevicePlayer} player */
function putFirst(player) {
  remember("players", [player, ...devicePlayers().filter((each) => each.player !== player.player)]);
}

/**
 * @param {DevicePlayer} player
 * @param {string} [path] The screen to show.
 */
export function playAs(player, path = "/") {
  putFirst(player);
  return startAfresh(player.shelf ?? "", path);
}

/** @type {(token: string) => Promise<AccountDocument>} */
const accountOf = (token) => request("/me/account", { token });

/**
 * The shelf for a player who is new here: the one that they had before, or this one if it is nobody's.
 * @param {string} player
 */
function shelfFor(player) {
  if (!isSaving()) return SHELF; // Changing the shelf needs a reload.
  const earlier = devicePlayers().find((each) => each.player === player);
  if (earlier) return earlier.shelf ?? "";
  return devicePlayers().some(({ shelf = "" }) => shelf === SHELF) ? newShelf() : SHELF;
}

/**
 * Adds a token that the server has just given to this device's players.
 * @param {{token: string, key?: string}} admitted
 * @returns {Promise<DevicePlayer>}
 */
export async function keep({ token, key }) {
  const [{ player, name, face, device }] = await Promise.all([accountOf(token), checkPlayers()]);
  const held = knownPlayers().find((each) => each.player === player);
  // One browser is one device, so a second sign-in is taken back.
  if (held && held.token !== token)
    await request(`/me/devices/${device}/drop`, { body: {}, token: held.token });
  if (held) return held;
  const kept = { player, token, key, name, face, shelf: shelfFor(player) };
  remember("players", [...devicePlayers().filter((each) => each.player !== player), kept]);
  return kept;
}

/**
 * Plays as the player who has just signed in. If somebody nameless was playing, that may well have been them.
 * @param {{token: string, key?: string}} admitted
 * @param {string} [path] The screen to show.
 */
export async function signInAs(admitted, path = "/") {
  const player = await keep(admitted);
  const before = currentPlayer();
  if (before && !before.name && before.player !== player.player) {
    const [silent, { askToMerge }] = await Promise.all([accountOf(before.token), import("./merge-sheet.js")]);
    if (silent.is_blank || (await askToMerge(silent, player))) await merge(before, player);
  }
  return playAs(player, path);
}

/**
 * @param {DevicePlayer} goes
 * @param {DevicePlayer} stays
 */
export async function merge(goes, stays) {
  // Its sockets will be closed, which must not be reported as a dropped device.
  updatePlayer(goes.token, { unknown: true });
  try {
    await request("/me/merge", { body: { token: goes.token }, token: stays.token });
  } finally {
    updatePlayer(goes.token, { unknown: undefined });
  }
  forget(goes, stays.shelf ?? "");
}

/**
 * Removes a player from this browser, with all that it keeps for them.
 * @param {DevicePlayer} gone
 * @param {string} [heir] A shelf that is given those things instead.
 */
export function forget({ token, shelf = "" }, heir) {
  const others = devicePlayers().filter((each) => each.token !== token);
  remember("players", others);
  const isShared = others.some((other) => !other.unknown && (other.shelf ?? "") === shelf);
  if (!isShared) clearShelf(shelf, heir);
}
