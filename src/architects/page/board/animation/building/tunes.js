/** The sound of each wonder's show. The times, in seconds, match those of `shows.js`. */

import { notes } from "../../../kit/sound.js";

/** @import { Note } from "../../../kit/sound.js" */

/** @type {(pitches: number[], at: number) => Note[]} */
const chord = (pitches, at) => notes(pitches, 0.03, { at, wave: "triangle", length: 1.4, loud: 0.45 });

/** @type {(at: number, pitch: number, to: number) => Note} */
const rush = (at, pitch, to) => ({ at, wave: "noise", pitch, to, length: 0.5, loud: 1.4 });

/** @type {(at: number) => Note[]} */
const thunder = (at) => [rush(at, 2400, 90), { at, pitch: 95, to: 38, length: 0.8, loud: 2 }];

const BRASS = /** @type {const} */ ({ wave: "sawtooth", length: 0.3, loud: 0.25 });

/** @type {Record<string, Note[]>} */
export const TUNES = {
  // The fire catches, the harbour bell rings, and a ship's horn answers.
  alexandria: [
    rush(0.55, 300, 2400),
    ...notes([880, 659, 880, 659], 0.28, { at: 0.7, length: 0.9, loud: 0.7 }),
    { ...BRASS, at: 1.8, pitch: 110, length: 0.9 },
    ...chord([440, 554, 659, 880], 2.1),
  ],
  // Running water, and a harp that runs down the terraces and back.
  babylon: [
    ...[0.3, 0.6, 0.9, 1.2].map((at) => ({ ...rush(at, 2600, 1500), loud: 0.5 })),
    ...notes([1175, 1047, 880, 784, 659, 587, 523, 587, 659, 784, 880, 1047], 0.11, {
      at: 0.5,
      length: 0.6,
      loud: 0.6,
    }),
    ...chord([523, 659, 784, 1175], 1.95),
  ],
  // A scale that climbs with the sun, and a high shimmer as the cap gleams.
  giza: [
    ...notes([294, 311, 370, 392, 440, 466, 554, 587], 0.105, { at: 0.3, wave: "triangle", length: 0.3 }),
    ...notes([2349, 2960, 3520, 2960], 0.07, { at: 1.15, length: 0.7, loud: 0.3 }),
    ...chord([147, 294, 370, 440, 587], 1.2),
    ...chord([294, 440, 587, 740], 2.1),
  ],
  // A flute under the moon, and the stags' hooves.
  ephesus: [
    ...notes([659, 784, 988, 880, 784, 880, 1319], 0.22, { at: 0.3, length: 0.55, loud: 0.8 }),
    ...notes([220, 200, 220], 0.62, { at: 1.4, to: 90, length: 0.08 }),
    ...chord([330, 494, 659, 831], 2),
  ],
  // A gallop, and a trumpet call.
  halicarnassus: [
    ...[0.7, 1.2, 1.7].flatMap((at) => notes([240, 210, 180], 0.1, { at, to: 80, length: 0.07, loud: 1.3 })),
    ...notes([392, 392, 523, 659, 523, 659, 784], 0.17, { ...BRASS, at: 0.65 }),
    ...chord([392, 523, 659, 1047], 1.95),
  ],
  // Three thunderclaps, then the sky clears.
  olympia: [...[0.7, 1.12, 1.54].flatMap(thunder), ...chord([196, 294, 392, 494, 784], 2)],
  // The torch roars, a bronze gong sounds, and horns greet the ship.
  rhodes: [
    rush(0.4, 250, 2000),
    ...notes([98, 147, 233], 0, { at: 0.9, length: 1.8, loud: 0.9 }),
    ...notes([294, 392, 494, 587], 0.18, { ...BRASS, at: 1.3 }),
    ...chord([392, 494, 587, 784], 2.05),
  ],
};
