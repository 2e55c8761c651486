/** The players who are signed in on this device, and which of them is playing. */

import { currentAddress } from "../base-path.js";
import { changeSettings, settings } from "../settings.js";
import { recall, remember, SHELF } from "../storage.js";
import { Refusal, request } from "./api.js";
import { newRequestKey } from "./request-key.js";

/**
 * @typedef {object} DevicePlayer
 * @property {string} player
 * @property {string} token
 * @property {string | null} name
 * @property {string} [face]
 * @property {string} [key] Only if it was made or typed here.
 * @property {string} [shelf] Where this browser keeps what is theirs: see `storage.js`.
 * @property {boolean} [unknown] The server refused the token. It is kept, since a restored backup, or another
 *   server at this address, may know it again.
 * @property {boolean} [dismissed] The player has been told so.
 */

/** @typedef {import("./api.js").Options} Options */

const refusals = new EventTarget();

/** @returns {DevicePlayer[]} */
export const devicePlayers = () => recall("players", []);

/** @param {DevicePlayer} player */
export const isOnThisShelf = ({ shelf = "" }) => shelf === SHELF;

/** @returns {DevicePlayer | null} Null until the first thing worth keeping is done on this device. */
export const currentPlayer = () =>
  devicePlayers().find((each) => isOnThisShelf(each) && !each.unknown) ?? null;

/** @type {(token: string, changes: Partial<DevicePlayer>) => void} */
export function updatePlayer(token, changes) {
  const [before, change] = [devicePlayers(), (/** @type {DevicePlayer} */ each) => ({ ...each, ...changes })];
  const after = before.map((each) => (each.token === token ? change(each) : each));
  if (JSON.stringify(after) !== JSON.stringify(before)) remember("players", after);
}

/** @param {string} token One that the server has refused. */
export function setAside(token) {
  const wasPlaying = currentPlayer()?.token === token;
  updatePlayer(token, { unknown: true });
  if (wasPlaying) refusals.dispatchEvent(new Event("refusal"));
}

/** @param {() => void} listener Called once when the server turns out not to know the current player. */
export const onPlayerRefused = (listener) => refusals.addEventListener("refusal", listener);

/** The current player. If there is none yet, one is made without asking anything. */
export const ensurePlayer = async () => currentPlayer() ?? makePlayer();

/** @returns {Promise<DevicePlayer>} */
async function makePlayer() {
  // The key is stored, so that another call or tab, or a retry after a lost answer, gets the same player.
  // Calls cannot share one request: on a first start, that of a screen which was left is never answered.
  const key = recall("newPlayer", newRequestKey());
  remember("newPlayer", key);
  try {
    const made = await request("/players", { body: { request_key: key } });
    const player = { ...made, name: null, shelf: SHELF };
    if (currentPlayer()?.token === made.token) return currentPlayer() ?? player;
    remember("players", [player, ...devicePlayers().filter(({ token }) => token !== made.token)]);
    remember("newPlayer", null);
    learnFace(made.token);
    if (formerName()) await offerName(formerName()).then(() => changeSettings({ name: undefined }));
    return currentPlayer() ?? player;
  } catch (error) {
    if (!isUnknownPlayer(error)) throw error;
    remember("newPlayer", null); // That key's player was made, and this device has been dropped since.
    return makePlayer();
  }
}

/** The server picks a new player's face. Their first game does not wait to hear which. @param {string} token */
function learnFace(token) {
  request("/me/account", { token }).then(
    ({ face }) => updatePlayer(token, { face }),
    () => {},
  );
}

/** @param {unknown} error */
const isUnknownPlayer = (error) => error instanceof Refusal && error.text.key === "player.bad_token";

/**
 * Sends a request with the current player's token. A request with a body makes a player if there is none.
 * One without a body then answers null, and asks nothing. A player whom the server does not know is set aside.
 * @param {string} route
 * @param {Options} [options]
 * @returns {Promise<any>}
 */
export async function requestAsPlayer(route, options = {}) {
  const player = options.body ? await ensurePlayer() : currentPlayer();
  try {
    return player && (await request(route, { ...options, token: player.token }));
  } catch (error) {
    if (!player || !isUnknownPlayer(error)) throw error;
    setAside(player.token);
    return requestAsPlayer(route, options);
  }
}

/** The name to fill a form with. */
export const ownName = () => (currentPlayer() ?? { name: formerName() }).name ?? "";

const formerName = () => settings.name ?? "";

/** @param {{name?: string, face?: string, has_seen_key?: boolean}} changes */
export async function changePlayer(changes) {
  const changed = await requestAsPlayer("/me/account", { body: changes });
  updatePlayer(currentPlayer()?.token ?? "", changed);
}

/**
 * A name typed for a table or a check-in becomes the player's, if they have none. One who has a name signs in
 * by it, so a nickname for one evening must not replace it.
 * @param {string} name
 */
export async function offerName(name) {
  if (!ownName()) await changePlayer({ name }).catch(() => {});
}

/**
 * The screen that signs this device in as somebody, and then comes back here.
 * @param {string | null} [name]
 */
export function signInPath(name) {
  const { path, search } = currentAddress();
  return `/sign-in?${new URLSearchParams({ ...(name && { name }), next: path + search })}`;
}
