/** Draws the engine's preview of what a move would do, and the notes that a screen adds to a move. */

import { h } from "../kit/drawing/draw.js";
import { say } from "../kit/i18n.js";
import { glyph } from "../ui/glyph.js";
import { withSeatNames } from "./seat-names.js";

/** @import { Fact } from "../kit/server/protocol.js" */
/** @import { Scene } from "./types.js" */

/** @type {Record<string, string>} */
const GLYPHS = {
  build: "hammer",
  token: "star",
  battle: "swords",
  pick: "extra-pick",
  cat: "eye",
  end: "flag",
};

/**
 * One consequence of a move, as a short badge.
 * @param {Fact} fact
 */
export function factPill({ kind, tone, text, picture }) {
  return h("span", { class: "fact", "data-tone": tone, "data-kind": kind }, picture, say(text));
}

/**
 * One consequence of a move, as an icon and a full sentence.
 * @param {Scene} scene
 * @param {Fact} fact
 */
export function factLine(scene, { kind, tone, detail, picture }) {
  const mark = picture ?? glyph(tone === "warning" ? "warning" : (GLYPHS[kind] ?? "info"));
  const words = h("span", null, say(withSeatNames(detail, scene)));
  return h("p", { class: "fact-line", "data-tone": tone }, mark, words);
}

/**
 * @param {Scene} scene
 * @param {string} move
 * @param {string} [owner] The id that was given to `spokenAs`, so that the notes are spoken too.
 */
export function moveNotes(scene, move, owner) {
  const notes = scene.board.extensions.map((each) => each.moveNote?.(move, scene));
  const props = { class: "move-notes", "data-notes": move, id: owner && `${owner}-notes` };
  return notes.some(Boolean) && h("span", props, notes);
}
