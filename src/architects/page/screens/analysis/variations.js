/** The tree of moves tried on the analysis board (a "study"), saved as a note. */

import { Refusal } from "../../kit/server/api.js";
import { keepNote, noteOf, notesOf } from "../../shared/notes.js";

/** @import { Shown, TriedMove, Study } from "./types.js" */

/** The most steps in all studies together: their copy takes about a fifth of localStorage. */
const MOST_STEPS = 1200;

/** @returns {Study[]} The latest first. */
export const savedStudies = () => notesOf("study");

/** @param {string} start */
export const forgetStudy = (start) => keepNote("study", null, start);

export class Variations {
  /**
   * Resumes the saved study that contains this position, or else starts a new study from it.
   * @param {Shown} shown
   * @param {boolean} assumed
   */
  constructor({ position, view }, assumed) {
    const leadsHere = (/** @type {TriedMove} */ step) => step.position === position;
    const kept = savedStudies().find(({ start, steps }) => start === position || steps.some(leadsHere));
    const wonders = view.players.map(({ wonder }) => wonder);
    /** @type {Study} */
    this.study = kept ?? { start: position, wonders, turn: view.turn, assumed, steps: [], at: 0, savedAt: 0 };
    const here = this.study.steps.filter(leadsHere);
    this.at = (here.find(({ id }) => id === this.study.at) ?? here[0])?.id ?? 0;
    /** The furthest step visited on the current line, so that Back and then Forward stay on that line. */
    this.end = this.at;
  }

  /** @param {number} id */
  step(id) {
    return this.study.steps.find((step) => step.id === id);
  }

  /** @param {number} id */
  positionAt(id) {
    return this.step(id)?.position ?? this.study.start;
  }

  /** @param {number} id */
  triedAfter(id) {
    return this.study.steps.filter(({ after }) => after === id);
  }

  /**
   * @param {number} id
   * @returns {TriedMove[]}
   */
  pathTo(id) {
    const step = this.step(id);
    return step ? [...this.pathTo(step.after), step] : [];
  }

  /** The current line of play: the steps up to `end`, continued along each step's first variation. */
  get line() {
    const line = this.pathTo(this.end);
    for (let next = this.triedAfter(this.end)[0]; next; next = this.triedAfter(next.id)[0]) line.push(next);
    return line;
  }

  get next() {
    return this.line.find(({ after }) => after === this.at);
  }

  /** @param {number} id */
  goTo(id) {
    if (id !== 0 && !this.pathTo(this.end).some((step) => step.id === id)) this.end = id;
    this.at = id;
  }

  /**
   * Adds a step and returns its id. If the same move already led to the same position, reuses that step.
   * @param {Omit<TriedMove, "id">} step
   */
  add(step) {
    this.#reloadSaved();
    const same = this.triedAfter(step.after).find(
      ({ move, position }) => move === step.move && position === step.position,
    );
    if (same) return same.id;
    if (this.study.steps.length >= MOST_STEPS)
      throw new Refusal({ key: "analysis.full", params: { most: MOST_STEPS } }, 0);
    const id = Math.max(Date.now(), ...this.study.steps.map((each) => each.id + 1));
    this.study.steps.push({ ...step, id });
    this.study.at = id;
    this.#save();
    return id;
  }

  /**
   * Deletes a step and all that follows it.
   * @param {number} id
   */
  remove(id) {
    this.#reloadSaved();
    const gone = new Set([id]);
    for (const step of this.study.steps) if (gone.has(step.after)) gone.add(step.id);
    const before = this.step(id)?.after ?? 0;
    if (gone.has(this.at)) this.at = before;
    if (gone.has(this.end)) this.end = before;
    this.study.steps = this.study.steps.filter((step) => !gone.has(step.id));
    this.#save();
  }

  /** Reloads this study's steps from its note. Keeps the current line even if another tab deleted it. */
  #reloadSaved() {
    const kept = /** @type {TriedMove[]} */ (noteOf("study", this.study.start)?.steps ?? []);
    const own = this.line.filter((step) => !kept.some(({ id }) => id === step.id));
    this.study.steps = [...kept, ...own];
  }

  /** Saves the study. Evicts the least recently changed studies to keep the total within `MOST_STEPS`. */
  #save() {
    const { start, steps } = this.study;
    keepNote("study", steps.length > 0 ? { ...this.study, savedAt: Date.now() } : null, start);
    let room = MOST_STEPS;
    for (const study of savedStudies()) {
      room -= study.steps.length;
      if (room < 0) forgetStudy(study.start);
    }
  }
}
