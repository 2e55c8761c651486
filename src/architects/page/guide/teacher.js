/**
 * Leads the learner from step to step, and notices what they try. It redraws the board at every change,
 * and sends the events "lesson" (a new one begins) and "nudge" (the learner tried something else).
 */

import { paceFactor } from "../board/motion.js";
import { parse } from "../board/moves.js";
import { t } from "../shell/i18n.js";

/** @import { Board } from "../board/board.js" */
/** @import { Course } from "./course.js" */

const RIVAL_THINKS_MS = 700;

export class Teacher extends EventTarget {
  /** @type {"cheering" | "rival" | "teaching"} Cheering lasts while the learner's move is shown. */
  doing = "teaching";
  /** @type {string | null} The side of the deck that was just tried in vain. */
  strayed = null;
  /** Whether any deck has been tried in vain at this step. */
  helped = false;
  /** Whether this is the step at which the learner came back. */
  resumed = false;

  /** Aborts when the learner jumps to another step. */
  #walk = new AbortController();

  /**
   * @param {Board} board
   * @param {Course} course
   * @param {AbortSignal} signal
   */
  constructor(board, course, signal) {
    super();
    this.board = board;
    this.course = course;
    this.signal = signal;
    board.onMove = (move) => this.#play(move);
    board.addEventListener("drawn", () => this.#watchSelection(), { signal });
    board.addEventListener("click", (event) => this.#watchEarlyTap(event), { signal, capture: true });
  }

  /** The lesson that the cat is giving, unless cards are moving. */
  get lesson() {
    return this.doing === "teaching" ? this.course.step.lesson : null;
  }

  /** Whether the learner has only to read, and press Next. */
  get reading() {
    return this.lesson?.moves.length === 0 && !this.course.step.view.is_over;
  }

  start() {
    return this.jump(this.course.place, { resumed: this.course.place > 0 });
  }

  /** @param {number} place */
  jump(place, { resumed = false } = {}) {
    return this.#walkFrom(place, { animate: false, resumed });
  }

  next() {
    if (this.reading) this.#walkFrom(this.course.place + 1);
  }

  /** Puts the current step on the table. */
  lay(animate = true) {
    const { told, view, previews, outlook } = this.course.step;
    const log = this.course.script.log.slice(0, told);
    const seats = [{}, { name: t("guide.rival") }];
    this.board.show({ game: "guide", view, previews, outlook, log, seats, you: [0] }, { animate });
  }

  /**
   * Shows each step from here on, up to the next lesson.
   * @param {number} start
   */
  async #walkFrom(start, { animate = true, resumed = false } = {}) {
    if (this.signal.aborted) return;
    this.#walk.abort();
    this.#walk = new AbortController();
    const signals = [this.signal, this.#walk.signal];
    const stopped = () => signals.some((signal) => signal.aborted);
    Object.assign(this, {
      strayed: null,
      helped: false,
      resumed,
      doing: this.reading ? "rival" : "cheering",
    });
    for (let place = start; ; place++) {
      this.course.goTo(place);
      this.lay(animate);
      this.board.redraw();
      await this.board.settled();
      if (stopped()) return;
      if (this.course.step.lesson) break;
      this.doing = "rival";
      this.board.redraw();
      await new Promise((resolve) => setTimeout(resolve, RIVAL_THINKS_MS * paceFactor()));
      if (stopped()) return;
    }
    this.doing = "teaching";
    this.board.redraw();
    this.dispatchEvent(new Event("lesson"));
  }

  /** @param {string} move */
  async #play(move) {
    const { verb, object } = parse(move);
    const { place } = this.course;
    if (!this.lesson?.moves.includes(move)) return this.#nudge(object);
    if (verb === "token") await this.course.choose(object);
    if (this.course.place === place) this.#walkFrom(place + 1);
  }

  /** A first tap only previews, but the learner should not be led on to confirm the wrong deck. */
  #watchSelection() {
    const { selected } = this.board.hands;
    if (!selected || !this.lesson) return;
    if (this.lesson.moves.includes(selected)) {
      this.strayed = null;
    } else {
      this.board.select(null);
      this.#nudge(parse(selected).object);
    }
  }

  /** @param {MouseEvent} event */
  #watchEarlyTap(event) {
    const side = /** @type {Element} */ (event.target).closest(".deck")?.getAttribute("data-side");
    if (!side || !this.reading) return;
    event.stopPropagation();
    this.#nudge(side);
  }

  /** @param {string} side */
  #nudge(side) {
    Object.assign(this, { strayed: side, helped: true });
    this.board.redraw();
    this.dispatchEvent(new Event("nudge"));
  }
}
