/** A finished wonder's celebration: the wonder fills the screen, and puts on its own show. */

import { wonderLayers } from "../../../art/wonders/layers.js";
import { h } from "../../../kit/drawing/draw.js";
import { t } from "../../../kit/i18n.js";
import { playNotes } from "../../../kit/sound.js";
import { crowd, fireworks, SHOW_MS } from "./effects.js";
import { SHOWS } from "./shows.js";
import { drawSprite } from "./sprites.js";
import { TUNES } from "./tunes.js";
import "./stage.css";
import "./celebration.css";

/** @import { Motion } from "../motion.js" */

/** The last stage's close-up has this long to show its points. */
const WAIT_MS = 420;
const FADE_MS = 320;

/**
 * Resolves as the celebration starts to fade, so that the final scores come up over it.
 * @param {Motion} motion
 * @param {import("../../types.js").Moment} moment
 * @param {number} seat
 */
export async function celebrate(motion, { view, you, nameOf }, seat) {
  await motion.pause(WAIT_MS);
  if (motion.stopped) return;
  const { wonder } = view.players[seat];
  const byOpponent = you.length > 0 && !you.includes(seat);
  const sprites = [...SHOWS[wonder](), ...crowd(), ...fireworks(wonder, byOpponent ? 2 : 7)];
  const drawn = (/** @type {boolean} */ behind) =>
    sprites.filter((sprite) => Boolean(sprite.behind) === behind).map((sprite) => drawSprite(motion, sprite));
  const { scenery, pieces } = wonderLayers(wonder);
  const picture = [scenery(), drawn(true), pieces.map((piece) => piece.coloured()), drawn(false)];
  const alone = you.length === 1 && !byOpponent;
  const words = [
    h("p", null, alone ? t("celebration.yours") : t("celebration.theirs", { name: nameOf(seat) })),
    h("h2", null, t(`wonder.${wonder}.full`)),
    h("p", null, t(`celebration.${wonder}`)),
    h("small", null, t("celebration.skip")),
  ];
  const content = [
    h("div", { class: "celebration-view" }, h("div", { class: "close-up-frame" }, picture)),
    h("div", { class: "celebration-words" }, words),
  ];
  const shown = motion.add(h("div", { class: "celebration", "data-wonder": wonder }, content), SHOW_MS);

  const fade = FADE_MS / SHOW_MS;
  motion.play(shown, { opacity: [0, 1, 1, 0], offset: [0, fade, 1 - fade] }, SHOW_MS, {
    easing: "linear",
    fill: "both",
  });
  const pullBack = { transform: ["scale(1.3)", "none"] };
  motion.play(shown.querySelector(".close-up-frame"), pullBack, 1300, { easing: "cubic-bezier(.2,.7,.2,1)" });
  for (const [place, line] of [...shown.querySelectorAll(".celebration-words > *")].entries())
    motion.play(line, { transform: ["translateY(0.8em)", "none"], opacity: [0, 1] }, 400, {
      delay: 200 + place * 220,
    });
  // Each note waits for its own moment, so that the tune keeps to the pace, and stops with a skip.
  for (const { at = 0, ...note } of TUNES[wonder])
    motion.pause(at * 1000).then(() => motion.stopped || playNotes([note]));
  await motion.pause(SHOW_MS - FADE_MS);
}
