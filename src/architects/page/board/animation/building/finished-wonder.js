/** Starts a finished wonder's celebration, whose code is loaded while the game is still some way from its end. */

import { GAME_DATA } from "../../../kit/constants.js";
import { mayAnimate } from "../motion.js";

/** @import { View } from "../../../kit/server/protocol.js" */
/** @import { Moment } from "../../types.js" */
/** @import { Motion } from "../motion.js" */

const LOAD_FROM_STAGES = 3;

/** @type {typeof import("./celebration.js") | undefined} */
let celebration;

/** @param {View} view */
export async function prepareCelebration({ players, is_over: isOver }) {
  if (isOver || !mayAnimate() || players.every(({ built }) => built.length < LOAD_FROM_STAGES)) return;
  // If it cannot be loaded, the next position tries again, and the game can end without it.
  celebration ??= await import("./celebration.js").catch(() => undefined);
}

/**
 * Returns a promise of the celebration's end, or null if there is none to show. It never waits for the network.
 * @param {Moment} moment The game after its last stage was built.
 * @param {Motion} motion
 */
export function celebrateWonder(moment, motion) {
  const seat = moment.view.players.findIndex(({ built }) => built.length === GAME_DATA.stages.length);
  return seat >= 0 && celebration && mayAnimate() ? celebration.celebrate(motion, moment, seat) : null;
}
