/** What the engine says a move would do. */

import { h } from "../shell/dom.js";
import { glyph } from "../shell/glyphs.js";
import { say } from "../shell/i18n.js";

/** @import { Fact } from "../shell/protocol.js" */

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
 * In a few words.
 * @param {Fact} fact
 */
export function factPill({ kind, tone, text }) {
  return h("span", { class: "fact", "data-tone": tone, "data-kind": kind }, say(text));
}

/**
 * In a sentence.
 * @param {Fact} fact
 */
export function factLine({ kind, tone, detail }) {
  const mark = glyph(tone === "warning" ? "warning" : (GLYPHS[kind] ?? "info"));
  return h("p", { class: "fact-line", "data-tone": tone }, mark, h("span", null, say(detail)));
}
