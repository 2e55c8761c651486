/** What each event sounds like. */

import { sound } from "../shell/sound.js";

/** @type {Record<string, import("../shell/sound.js").Sound>} */
const SOUNDS = {
  take: "card",
  browse: "shuffle",
  peek: "purr",
  build: "build",
  science: "science",
  progress: "token",
  battle: "battle",
};

/**
 * The sound of an event, if it has one.
 * @param {import("../shell/protocol.js").GameEvent} event
 */
export function soundOf(event) {
  return event.type in SOUNDS ? () => sound(SOUNDS[event.type]) : null;
}
