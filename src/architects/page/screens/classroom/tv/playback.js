/** Plays a slide's example on the TV, one frame of the engine after another, slowly enough to talk over. */

import { catArt } from "../../../art/index.js";
import { raiseStage } from "../../../board/animation/building/stage.js";
import { Motion, mayAnimate } from "../../../board/animation/motion.js";
import { soundOf } from "../../../board/animation/sounds.js";
import { card, slotRow, token } from "../../../board/pieces.js";
import { h, redraw } from "../../../kit/drawing/draw.js";
import { sound } from "../../../kit/sound.js";
import "../../../board/animation.css";

/** @import { GameEvent } from "../../../kit/server/protocol.js" */
/** @import { Slide, Table } from "../types.js" */

/** Spent cards stay in the picture, so that the teacher can point at them. */
/** @typedef {{table: Table, mover: number | null, spent: string[]}} Moment */

/** How much slower than in a game. */
const SLOWER = 1.7;
const [LOOK_MS, BETWEEN_MS] = [900, 250];

export class Playback {
  sky = Object.assign(document.createElement("div"), { className: "board-sky", ariaHidden: "true" });
  isPlaying = false;
  moment = /** @type {Moment} */ ({});
  #motion = new Motion(this.sky);
  #showing = -1;

  constructor(/** @type {HTMLElement} */ root, /** @type {AbortSignal} */ signal) {
    this.root = root;
    signal.addEventListener("abort", () => this.#motion.stop());
  }

  /** Plays each showing once. @type {(slide: Slide, showing: number) => Promise<void>} */
  async follow({ scene, frames: [first, ...rest] }, showing) {
    if (showing === this.#showing) return;
    this.#showing = showing;
    this.#motion.stop();
    const motion = new Motion(this.sky);
    motion.factor *= SLOWER;
    [this.#motion, this.moment] = [motion, { table: first.table, mover: null, spent: [] }];
    this.isPlaying = scene === "seat";
    if (!this.isPlaying) return;
    await motion.pause(LOOK_MS);
    for (const { events, table } of rest) {
      for (const event of events) if (!motion.stopped) await this.#animate(event, motion);
      if (motion.stopped) return;
      const mover = events.find((event) => event.type === "turn")?.seat ?? this.moment.mover;
      const paid = events.flatMap((event) => ("paid" in event ? event.paid : []));
      this.moment = { table, mover, spent: [...this.moment.spent, ...paid] };
      await redraw();
      await motion.pause(BETWEEN_MS);
    }
    if (motion.stopped) return;
    this.isPlaying = false;
    redraw();
  }

  /** @type {(event: GameEvent, motion: Motion) => Promise<unknown>} */
  async #animate(event, motion) {
    const find = (/** @type {string} */ selector) => this.root.querySelector(`.talk-canvas ${selector}`);
    const at = (/** @type {number} */ seat, /** @type {string} */ part) =>
      find(`[data-seat="${seat}"] ${part}`);
    const cat = (/** @type {string} */ pose) => h("div", { class: "flying-cat" }, catArt(pose));
    if (event.type !== "build" || !mayAnimate()) soundOf(event)?.();
    switch (event.type) {
      case "take": {
        const from = find(`[data-deck="${event.deck}"] .card`);
        await motion.fly(card(event.card), from, at(event.seat, ".talk-hand"), {
          ms: 700,
          lift: 1.35,
          land: 0.6,
        });
        if (event.flipped) sound("horn");
        if (!event.cat) return;
        sound("meow");
        const pawn = find(".talk-cat");
        motion.play(pawn, { opacity: [0, 0] }, 700);
        return motion.fly(cat("pawn"), pawn, at(event.seat, ".picture"), { ms: 700, lift: 1.7, land: 0.9 });
      }
      case "peek":
        return motion.fly(cat("peek"), find(".talk-cat"), find("[data-deck=central]"), {
          ms: 800,
          land: 1.2,
        });
      case "build": {
        const { wonder, built } = this.moment.table.players[event.seat];
        const [picture, hand] = [at(event.seat, ".picture"), at(event.seat, ".talk-hand")];
        await motion.pause(LOOK_MS / 2);
        if (!picture || !mayAnimate() || motion.stopped) return;
        await raiseStage(motion, { ...event, wonder, built, name: null, picture, hand, grand: true });
        return motion.pause(LOOK_MS / 2);
      }
      case "science":
        await motion.pause(LOOK_MS / 2);
        return motion.fly(slotRow(event.paid), at(event.seat, ".talk-hand"), find(".talk-offers"), {
          ms: 700,
        });
      case "progress": {
        const [from, to] = [find(`[data-token="${event.token}"]`), at(event.seat, ".talk-badges")];
        return motion.fly(token(event.token), from, to, { ms: 800, lift: 1.8, land: 0.8 });
      }
      case "battle": {
        const horned = this.root.querySelectorAll(".talk-hand [data-card*=horn]");
        for (const each of horned)
          motion.play(each, { opacity: 0, translate: "0 -2em" }, 700, { fill: "both" });
        return motion.pause(700);
      }
    }
  }
}
