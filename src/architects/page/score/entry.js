/** One player's entries: stages, blue cards, the cat, victories and tokens. */

import { cardIcon, catArt, markArt, tokenArt, wonderArt, wonderEmblem } from "../art/index.js";
import { costPiece, pointsPiece, QUOTED, stagesOf, TOKEN_KINDS, times, WONDERS } from "../rulebook/pieces.js";
import { iconButton } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { figures } from "../shell/figures.js";
import { glyph } from "../shell/glyphs.js";
import { t } from "../shell/i18n.js";
import { MOST_COUNTED } from "./pad.js";

/** @import { Pad } from "./pad.js" */

const tick = () => h("span", { class: "pad-tick" }, glyph("check"));

/**
 * @param {Node} picture
 * @param {string} name
 * @param {string} note
 */
function described(picture, name, note) {
  return [picture, h("span", { class: "pad-words" }, h("b", null, name), h("small", null, note))];
}

/** @param {Pad} pad */
export function stages(pad) {
  const { seat } = pad;
  const { wonder, built } = pad.entries[seat];
  if (!wonder) return wonderChoice(pad);
  const buttons = stagesOf(wonder).map(({ stage, points }) => {
    const standing = built.includes(stage);
    const changed = standing ? built.filter((other) => other !== stage) : [...built, stage];
    const props = {
      "aria-pressed": standing,
      "data-key": stage,
      onclick: () => pad.enter(seat, { built: changed }),
    };
    return h("button", { class: "pad-choice", ...props }, costPiece(stage), pointsPiece(points), tick());
  });
  const group = { role: "group", "aria-label": t("pad.stages") };
  return h("div", { class: "pad-wonder" }, wonderArt(wonder, { built }), h("div", group, buttons));
}

/** @param {Pad} pad */
function wonderChoice(pad) {
  const buttons = WONDERS.map((wonder) => {
    const props = { "data-key": wonder, onclick: () => pad.enter(pad.seat, { wonder }) };
    return h("button", { class: "pad-choice", ...props }, wonderEmblem(wonder), t(`wonder.${wonder}`));
  });
  const question = h("p", null, t("pad.which_wonder", { name: pad.nameOf(pad.seat) }));
  return [question, h("div", { class: "pad-wonders" }, buttons)];
}

/** @param {Pad} pad */
export function counts(pad) {
  const { cat } = pad.entries[pad.seat];
  const catProps = {
    "aria-pressed": cat,
    "data-key": "cat",
    onclick: () => pad.enter(pad.seat, { cat: !cat }),
  };
  const catWords = described(catArt("pawn"), t("pad.has_cat"), t("book.points", { count: QUOTED.cat }));
  return [
    counter(pad, "blue_3", cardIcon("blue-3"), t("pad.blue-3"), t("pad.each_card", { count: QUOTED.blue })),
    counter(
      pad,
      "blue_cat",
      cardIcon("blue-cat"),
      t("pad.blue-cat"),
      t("pad.each_card", { count: QUOTED.blue_cat }),
    ),
    counter(
      pad,
      "victories",
      markArt("victory"),
      t("pad.victories"),
      t("pad.each", { count: QUOTED.victory }),
    ),
    h("button", { class: "pad-choice pad-line", ...catProps }, catWords, tick()),
  ];
}

/**
 * @param {Pad} pad
 * @param {"blue_3" | "blue_cat" | "victories"} field
 * @param {Node} picture
 * @param {string} what
 * @param {string} note
 */
function counter(pad, field, picture, what, note) {
  const count = pad.entries[pad.seat][field];
  /** @type {(name: "plus" | "minus", label: string, to: number) => Node} */
  const step = (name, label, to) => {
    const possible = to >= 0 && to <= MOST_COUNTED;
    // Not `disabled`, which would drop the keyboard's focus on reaching zero.
    const props = { "data-key": `${field}-${name}`, "aria-disabled": !possible };
    return iconButton(name, label, () => possible && pad.enter(pad.seat, { [field]: to }), props);
  };
  return h(
    "div",
    { class: "pad-line pad-counter", role: "group", "aria-label": what, "data-count": field },
    described(picture, what, note),
    step("minus", t("pad.fewer", { what }), count - 1),
    h("strong", null, count),
    step("plus", t("pad.more", { what }), count + 1),
  );
}

/** @param {Pad} pad */
export const scoringTokens = (pad) => tokenChoices(pad, TOKEN_KINDS.points);

/** @param {Pad} pad */
export const otherTokens = (pad) => tokenChoices(pad, [...TOKEN_KINDS.picks, ...TOKEN_KINDS.powers]);

/**
 * A button for each copy in the box.
 * @param {Pad} pad
 * @param {string[]} kinds
 */
function tokenChoices(pad, kinds) {
  const { tokens } = pad.entries[pad.seat];
  return kinds.map((token) =>
    times(figures.progress_tokens[token], (copy) => {
      const others = tokens.filter((other) => other !== token);
      const held = tokens.length - others.length > copy;
      const changed = [...others, ...times(held ? copy : copy + 1, () => token)];
      const name = copy ? t("pad.second_copy", { token: t(`token.${token}`) }) : t(`token.${token}`);
      const props = {
        "aria-pressed": held,
        "data-key": `${token}-${copy + 1}`,
        onclick: () => pad.enter(pad.seat, { tokens: changed }),
      };
      const words = described(tokenArt(token), name, t(`token.${token}.effect`));
      return h("button", { class: "pad-choice pad-line", ...props }, words, tick());
    }),
  );
}
