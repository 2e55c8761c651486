/** The guided game's script, and the learner's place in it, which is saved as a note. */

import { Refusal, request } from "../../kit/server/api.js";
import { keepNote, noteOf, refreshNotes } from "../../shared/notes.js";

/** @import { Script } from "./types.js" */

/**
 * @param {string | undefined} token The progress token that the learner has chosen, if any.
 * @returns {Promise<Script>}
 */
function fetchScript(token) {
  return request(`/guide?${new URLSearchParams(token ? { token } : {})}`);
}

export class Course {
  place = 0;

  /**
   * @param {Script} script
   * @param {string} [token]
   */
  constructor(script, token) {
    this.script = script;
    this.token = token;
  }

  /**
   * Resumes at the saved lesson, or at the start if the script no longer has that lesson.
   * @param {AbortSignal} signal Aborts on leaving the screen, which clears a finished guide's saved place.
   */
  static async resume(signal) {
    await refreshNotes("guide");
    /** @type {{lesson?: string, token?: string}} */
    const { lesson, token } = noteOf("guide") ?? {};
    const course = await fetchScript(token).then(
      (script) => new Course(script, token),
      async (error) => {
        if (!(error instanceof Refusal && error.text.key === "guide.no_token")) throw error;
        return new Course(await fetchScript(undefined));
      },
    );
    const place = course.script.steps.findIndex((step) => lesson && step.lesson?.name === lesson);
    course.place = Math.max(place, 0);
    signal.addEventListener("abort", () => course.step.view.is_over && keepNote("guide", null));
    return course;
  }

  get step() {
    return this.script.steps[this.place];
  }

  /** The index of the previous step that has a lesson, or -1. */
  get previous() {
    return this.script.steps.slice(0, this.place).findLastIndex((step) => step.lesson);
  }

  /** @param {number} place */
  goTo(place) {
    this.place = place;
    const coming = this.script.steps.slice(place).find((step) => step.lesson);
    // A look at the first lesson is not worth keeping, and makes no player.
    if (place > 0 || noteOf("guide")) keepNote("guide", { lesson: coming?.lesson?.name, token: this.token });
  }

  /**
   * Switches to the branch of the script in which the learner takes this progress token.
   * @param {string} token
   */
  async choose(token) {
    this.script = await fetchScript(token);
    this.token = token;
  }
}
