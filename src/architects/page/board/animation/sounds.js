/** What each event sounds like. */

import { notes, sound } from "../../kit/sound.js";

/** @type {Record<string, import("../../kit/sound.js").Sound>} */
const SOUNDS = {
  take: "card",
  browse: "shuffle",
  peek: "purr",
  build: "build",
  science: "science",
  progress: "token",
  battle: "battle",
};

const CHIME = [392, 494, 587, 784, 988, 1175];

/**
 * The sound of a stage's close-up: timber and stone at work, then a chime that is one note longer each stage.
 * @param {number} standing How many stages stood before this one.
 * @param {boolean} grand
 * @returns {Record<"work" | "chime", import("../../kit/sound.js").Note[]>}
 */
export function stageNotes(standing, grand) {
  const loud = grand ? 1 : 0.5;
  return {
    work: [
      ...notes([620, 480, 540, 400], 0.06, { to: 260, wave: "triangle", length: 0.06, loud: 0.7 * loud }),
      { at: 0.06, wave: "noise", pitch: 160, to: 700, length: 0.4, loud: 1.6 * loud },
    ],
    chime: [
      { pitch: 150, to: 50, length: 0.2, loud: 2 * loud },
      ...notes(CHIME.slice(0, standing + 2), 0.07, {
        at: 0.06,
        wave: "triangle",
        length: 0.5,
        loud: 0.8 * loud,
      }),
    ],
  };
}

/**
 * A function that plays the event's sound, or null if the event is silent.
 * @param {import("../../kit/server/protocol.js").GameEvent} event
 */
export function soundOf(event) {
  return event.type in SOUNDS ? () => sound(SOUNDS[event.type]) : null;
}
