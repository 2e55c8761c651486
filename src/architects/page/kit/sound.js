/** The game's sounds, synthesised with the Web Audio API, so that there are no audio files to download. */

import { afterPaint } from "./drawing/draw.js";
import { settings } from "./settings.js";

/**
 * A tone, or filtered noise, that slides from `pitch` to `to` (in Hz). `at` and `length` are in seconds.
 * @typedef {{at?: number, pitch: number, to?: number, length: number, wave?: OscillatorType | "noise", loud?: number}} Note
 */

/** @type {(pitches: number[], gap: number, note: Omit<Note, "pitch">) => Note[]} */
export const notes = (pitches, gap, note) =>
  pitches.map((pitch, place) => ({ ...note, pitch, at: (note.at ?? 0) + place * gap }));

/** @satisfies {Record<string, Note[]>} */
const SOUNDS = {
  tap: [{ pitch: 520, to: 380, length: 0.05, loud: 0.4 }],
  tick: [{ pitch: 1200, length: 0.03, loud: 0.25 }],
  pop: [{ pitch: 420, to: 900, length: 0.09 }],
  turn: notes([659, 880], 0.11, { length: 0.35, loud: 0.7 }),
  card: [{ wave: "noise", pitch: 1400, to: 3800, length: 0.16 }],
  shuffle: notes([2200, 2600, 2000, 2800, 2400], 0.06, { wave: "noise", length: 0.06 }),
  build: [
    ...notes([170, 150], 0.13, { to: 60, length: 0.14, loud: 1.6 }),
    ...notes([392, 523, 659], 0.09, { at: 0.4, wave: "triangle", length: 0.4 }),
  ],
  science: notes([784, 988, 1175], 0.06, { length: 0.2, loud: 0.6 }),
  token: notes([1047, 1568], 0.08, { wave: "triangle", length: 0.5, loud: 0.6 }),
  horn: notes([196, 294], 0.14, { wave: "sawtooth", length: 0.32, loud: 0.3 }),
  battle: [
    ...notes([110, 110, 130], 0.15, { to: 45, length: 0.2, loud: 2 }),
    ...notes([4200, 5200], 0.14, { at: 0.45, wave: "noise", length: 0.3 }),
  ],
  meow: [
    { wave: "triangle", pitch: 620, to: 940, length: 0.16, loud: 0.6 },
    { at: 0.12, wave: "triangle", pitch: 940, to: 540, length: 0.3, loud: 0.6 },
  ],
  purr: notes([90, 95, 90, 95], 0.05, { wave: "triangle", length: 0.05, loud: 0.6 }),
  fanfare: [
    ...notes([392, 523, 659], 0.13, { wave: "triangle", length: 0.25 }),
    ...notes([523, 659, 784, 1047], 0, { at: 0.42, wave: "triangle", length: 1.1, loud: 0.5 }),
  ],
  curtain: notes([523, 440, 392], 0.18, { wave: "triangle", length: 0.6, loud: 0.7 }),
};

/** @typedef {keyof typeof SOUNDS} Sound */

const VOLUME = 0.16;

/** @type {AudioContext | null} */
let audio = null;
/** @type {AudioBuffer | null} */
let noise = null;

// Browsers allow sound only once the player has touched the page. Creating an AudioContext is slow,
// so create it after the response to that touch has been painted.
for (const gesture of ["pointerup", "keydown"]) {
  addEventListener(gesture, () => {
    if (!settings.sound || !("AudioContext" in window)) return;
    // After the screen has locked, the state on iOS is "interrupted", not "suspended".
    if (audio && audio.state !== "running") audio.resume();
    if (!audio) afterPaint().then(() => (audio ??= new AudioContext()));
  });
}

/** @param {Sound} name */
export function sound(name) {
  playNotes(SOUNDS[name]);
}

/**
 * @param {Note[]} tune
 * @param {number} [stretch] Multiplies the time until each note, to keep to an animation's pace.
 */
export function playNotes(tune, stretch = 1) {
  if (!settings.sound || audio?.state !== "running") return;
  for (const note of tune) play(audio, { ...note, at: (note.at ?? 0) * stretch });
}

/**
 * @param {AudioContext} context
 * @param {Note} note
 */
function play(context, { at = 0, pitch, to = pitch, length, wave = "sine", loud = 1 }) {
  const start = context.currentTime + at;
  const source = wave === "noise" ? noiseSource(context) : new OscillatorNode(context, { type: wave });
  const voice =
    source instanceof OscillatorNode
      ? source
      : source.connect(new BiquadFilterNode(context, { type: "bandpass" }));
  const { frequency } = /** @type {OscillatorNode | BiquadFilterNode} */ (voice);
  frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(to, start + length);
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(VOLUME * loud, start + 0.012)
    .exponentialRampToValueAtTime(0.001, start + length);
  voice.connect(envelope).connect(context.destination);
  source.start(start);
  source.stop(start + length);
}

/** @param {AudioContext} context */
function noiseSource(context) {
  if (!noise) {
    noise = context.createBuffer(1, context.sampleRate / 2, context.sampleRate);
    noise.copyToChannel(
      Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
      0,
    );
  }
  return new AudioBufferSourceNode(context, { buffer: noise });
}
