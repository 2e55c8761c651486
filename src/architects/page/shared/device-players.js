/** Which of this device's players sits in a seat, when several people play on it. The seat's name says. */

import { devicePlayers } from "../kit/server/players.js";

/** @param {string} name */
const folded = (name) => name.normalize("NFKC").replace(/\s/g, "").toLowerCase();

export const namedPlayers = () => devicePlayers().filter(({ name, unknown }) => name && !unknown);

/** @param {string} typed */
export const playerNamed = (typed) => namedPlayers().find(({ name }) => folded(name ?? "") === folded(typed));
