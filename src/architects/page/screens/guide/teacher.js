/** Steps through the guided game's script, and reacts to the learner's taps. */

import { Motion, paceFactor } from "../../board/animation/motion.js";
import { isOnDeck, parse } from "../../board/move-words.js";
import { joined } from "../../board/spoken.js";
import { redraw } from "../../kit/drawing/draw.js";
import { onLanguage, t } from "../../kit/i18n.js";
import { latestOnly, sleep } from "../../kit/timing.js";
import { announce } from "../../ui/toast.js";
import { pointingWords } from "./pointing.js";
import { asideOf, speechOf } from "./speech.js";

const RIVAL_THINKS_MS = 700;

export class Teacher {
  /** @type {"cheering" | "rival" | "teaching"} It is "cheering" while the learner's move is animating. */
  doing = "teaching";
  /** @type {string | null} The wrong deck ("left", "central" or "right") last tapped at this step. */
  wrongSide = null;
  /** Whether the guide was resumed at this step, after an earlier visit. */
  resumed = false;
  #nextWalk;

  /**
   * @param {import("../../board/board.js").Board} board
   * @param {import("./course.js").Course} course
   * @param {AbortSignal} signal
   */
  constructor(board, course, signal) {
    this.board = board;
    this.course = course;
    this.#nextWalk = latestOnly(signal);
    board.onMove = (move) => this.#play(move);
    board.addEventListener("click", (event) => this.#watchTap(event), { signal, capture: true });
    onLanguage(() => this.#showStep(false), signal); // Retranslate the rival's name.
  }

  /** The current lesson, or null while a move is being shown. */
  get lesson() {
    return this.doing === "teaching" ? this.course.step.lesson : null;
  }

  /** Whether the lesson asks for no move, so that the learner just reads it and presses Next. */
  get reading() {
    return this.lesson?.moves.length === 0 && !this.course.step.view.is_over;
  }

  /** Whether the correct deck is selected, and needs only the confirming tap. */
  get onTrack() {
    const { selected } = this.board;
    return Boolean(selected && isOnDeck(selected) && this.lesson?.moves.includes(selected));
  }

  /** @param {number} place */
  jump(place, { resumed = false } = {}) {
    return this.#walkFrom(place, { animate: false, resumed });
  }

  next() {
    if (this.reading) this.#walkFrom(this.course.place + 1);
  }

  /** @param {boolean} animate */
  #showStep(animate) {
    const { told, view, previews, outlook } = this.course.step;
    const log = this.course.script.log.slice(0, told);
    const seats = [{}, { name: t("guide.rival") }];
    this.board.show({ game: "guide", view, previews, outlook, log, seats, you: [0] }, { animate });
    redraw();
  }

  /**
   * Shows the script's steps one by one from `start`, and stops at the first step that has a lesson.
   * @param {number} start
   */
  async #walkFrom(start, { animate = true, resumed = false } = {}) {
    const signal = this.#nextWalk();
    Object.assign(this, { wrongSide: null, resumed, doing: this.reading ? "rival" : "cheering" });
    for (let place = start; !signal.aborted; place++) {
      this.course.goTo(place);
      this.#showStep(animate);
      await this.board.settled();
      if (signal.aborted) return;
      this.doing = this.course.step.lesson ? "teaching" : "rival";
      await redraw();
      if (this.lesson) return this.#begin(this.lesson);
      await sleep(RIVAL_THINKS_MS * paceFactor());
    }
  }

  /** @param {import("./types.js").Lesson} lesson */
  #begin({ quiz, moves }) {
    announce(joined([speechOf(this), pointingWords(this)]));
    if (document.querySelector("dialog[open]")) return;
    // In a quiz, focus the left deck, so that the focus does not give the answer away.
    const wanted = this.#control(quiz ? "take left" : moves[0]);
    wanted?.focus({ preventScroll: true });
    wanted?.scrollIntoView({ block: "nearest" });
  }

  /**
   * The element (a deck or a radio button) that plays `move`. Without a move, the Next button.
   * @param {string} [move]
   * @returns {HTMLElement | null}
   */
  #control(move) {
    return this.board.querySelector(
      move ? `.deck[data-move="${move}"], input[value="${move}"]` : ".guide-next",
    );
  }

  /** @param {string} move */
  async #play(move) {
    const { verb, object } = parse(move);
    const { place } = this.course;
    if (!this.lesson?.moves.includes(move)) return this.#nudge(object);
    if (verb === "token") await this.course.choose(object);
    if (this.course.place === place) this.#walkFrom(place + 1);
  }

  /**
   * Intercepts a tap on a wrong deck, before the board selects that deck and asks for a confirming tap.
   * @param {MouseEvent} event
   */
  #watchTap(event) {
    const side = /** @type {Element} */ (event.target).closest(".deck")?.getAttribute("data-side");
    const moves = this.lesson?.moves;
    if (!side || !moves || moves.includes(`take ${side}`) || !(this.reading || moves.some(isOnDeck))) return;
    event.stopPropagation();
    this.#nudge(side);
  }

  /** @param {string} side */
  #nudge(side) {
    this.wrongSide = side;
    this.board.select(null);
    redraw();
    announce((this.lesson?.quiz ? null : asideOf(this)) ?? speechOf(this));
    const wanted = this.#control(this.lesson?.moves[0]);
    new Motion(this.board.sky).play(wanted, { scale: [1, 1.06, 1, 1.06, 1] }, 700);
  }
}
