/** Building on the TV: a close-up of each new stage, and a finished wonder's celebration before the scores. */

import { celebrateWonder, prepareCelebration } from "../../../board/animation/building/finished-wonder.js";
import { raiseStage } from "../../../board/animation/building/stage.js";
import { Motion, mayAnimate } from "../../../board/animation/motion.js";
import { redraw } from "../../../kit/drawing/draw.js";
import "../../../board/animation.css";

/** @import { Moment } from "../../../board/types.js" */
/** @import { GameEvent } from "../../../kit/server/protocol.js" */

export class TvBuilding {
  /** The overlay in which the animations are drawn. */
  sky = Object.assign(document.createElement("div"), { className: "board-sky tv-sky", ariaHidden: "true" });
  /** While this is true, the final scores wait. */
  busy = false;
  #motion = new Motion(this.sky);

  constructor(/** @type {HTMLElement} */ root, /** @type {AbortSignal} */ signal) {
    this.root = root;
    for (const type of ["click", "keydown"]) addEventListener(type, () => this.skip(), { signal });
    signal.addEventListener("abort", () => this.skip());
  }

  skip() {
    this.#motion.stop();
  }

  /**
   * Animates the stages that `news` built. Resolves when done, or skipped.
   * @param {Moment} moment The game after `news`.
   * @param {GameEvent[]} news
   */
  async show(moment, news) {
    prepareCelebration(moment.view);
    const builds = news.filter((event) => event.type === "build");
    const ends = news.some(({ type }) => type === "end");
    if ((builds.length === 0 && !ends) || !mayAnimate() || document.hidden) return;
    this.skip();
    const motion = new Motion(this.sky);
    this.#motion = motion;
    this.busy = true;
    try {
      for (const [place, { seat, stage, paid }] of builds.entries()) {
        const [picture, hand] = [".picture", ".tv-hand"].map((part) =>
          this.root.querySelector(`[data-seat="${seat}"] ${part}`),
        );
        const { wonder, built: now } = moment.view.players[seat];
        const toCome = builds.slice(place).flatMap((build) => (build.seat === seat ? build.stage : []));
        const built = now.filter((each) => !toCome.includes(each));
        if (picture && !motion.stopped)
          await raiseStage(motion, {
            wonder,
            built,
            stage,
            paid,
            name: moment.nameOf(seat),
            picture,
            hand,
            grand: true,
          });
      }
      if (ends) await celebrateWonder(moment, motion);
    } finally {
      if (this.#motion === motion) this.busy = false;
      redraw();
    }
  }
}
