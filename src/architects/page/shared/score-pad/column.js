/** One player's column on the score pad: stages, blue cards, the cat, victories and tokens. */

import { cardIcon, catArt, markArt, tokenArt, wonderArt, wonderEmblem } from "../../art/index.js";
import { GAME_DATA } from "../../kit/constants.js";
import { h } from "../../kit/drawing/draw.js";
import { WONDERS } from "../../kit/game-data.js";
import { t } from "../../kit/i18n.js";
import { costPiece, pointsPiece, stagesOf, times } from "../../rulebook/pieces.js";
import { iconButton } from "../../ui/controls.js";
import { glyph } from "../../ui/glyph.js";
import { MOST_COUNTED } from "./pad.js";
import { wonderPicker } from "./setup.js";

/** @import { PadColumn, Pad } from "./pad.js" */

/** @param {Pad} pad */
export function columnForm(pad) {
  const { wonder, cat } = pad.columns[pad.seat];
  const { points } = GAME_DATA;
  const catLine = described(catArt("pawn"), t("pad.has_cat"), t("book.points", { count: points.cat }));
  /** @param {string} card */
  const blueLine = (card) =>
    described(cardIcon(card), t(`pad.${card}`), t("pad.each_card", { count: points[card] }));
  const victoryLine = described(
    markArt("victory"),
    t("pad.victories"),
    t("pad.each", { count: points.victory }),
  );
  const counts = [
    counter(pad, "blue_3", t("pad.blue-3"), blueLine("blue-3")),
    counter(pad, "blue_cat", t("pad.blue-cat"), blueLine("blue-cat")),
    counter(pad, "victories", t("pad.victories"), victoryLine),
    tickBox(pad, "cat", cat, () => ({ cat: !cat }), catLine),
  ];
  const otherTokens = tokens(pad, [...GAME_DATA.token_kinds.picks, ...GAME_DATA.token_kinds.powers]);
  const name = h("h2", { dir: "auto" }, pad.nameOf(pad.seat));
  return [
    h("div", { class: "line pad-head" }, name, wonderPicker(pad, pad.seat)),
    h(
      "div",
      { class: "pad-grid" },
      wonder ? stages(pad, wonder) : wonders(pad),
      h("div", { class: "pad-counts" }, counts),
    ),
    h("h3", null, t("book.page.tokens")),
    tokens(pad, GAME_DATA.token_kinds.points),
    h(
      "details",
      { class: "fold" },
      h("summary", null, t("pad.other_tokens", { education: t("token.education") }), glyph("down")),
      otherTokens,
    ),
  ];
}

/** @type {(picture: Child, name: string, note: string) => Child} */
const described = (picture, name, note) => [
  picture,
  h("span", { class: "pad-words" }, h("b", null, name), h("small", null, note)),
];

/** @type {(pad: Pad, key: string, ticked: boolean, change: (column: PadColumn) => Partial<PadColumn>, face: Child) => Child} */
function tickBox(pad, key, ticked, change, face) {
  const props = { "aria-pressed": ticked, "data-key": key, onclick: () => pad.enter(pad.seat, change) };
  const tick = h("span", { class: "disc pad-tick" }, glyph("check"));
  return h("button", { class: "box pad-choice", ...props }, face, tick);
}

/**
 * @type {(list: string[], name: string, copies: number) => string[]} Returns a copy of `list` that holds
 * `name` exactly `copies` times.
 */
const withCopies = (list, name, copies) => [
  ...list.filter((other) => other !== name),
  ...times(copies, () => name),
];

/** @type {(pad: Pad, wonder: string) => Child} */
function stages(pad, wonder) {
  const { built } = pad.columns[pad.seat];
  const boxes = stagesOf(wonder).map(({ stage, points }) => {
    const ticked = built.includes(stage);
    const change = (/** @type {PadColumn} */ column) => ({
      built: withCopies(column.built, stage, ticked ? 0 : 1),
    });
    return tickBox(pad, stage, ticked, change, [costPiece(stage), pointsPiece(points)]);
  });
  const group = { role: "group", "aria-label": t("pad.stages") };
  return h("div", { class: "pad-wonder" }, wonderArt(wonder, { built }), h("div", group, boxes));
}

/** @param {Pad} pad */
function wonders(pad) {
  const buttons = WONDERS.map((wonder) => {
    const props = { "data-key": wonder, onclick: () => pad.enter(pad.seat, () => ({ wonder })) };
    return h("button", { class: "box pad-choice", ...props }, wonderEmblem(wonder), t(`wonder.${wonder}`));
  });
  const question = h("p", null, t("pad.which_wonder", { name: pad.nameOf(pad.seat) }));
  return h("div", { class: "pad-wonders" }, question, buttons);
}

/** @type {(pad: Pad, field: "blue_3" | "blue_cat" | "victories", what: string, face: Child) => Child} */
function counter(pad, field, what, face) {
  const count = pad.columns[pad.seat][field];
  const inRange = (/** @type {number} */ wanted) => Math.min(Math.max(wanted, 0), MOST_COUNTED);
  /** @type {(icon: string, label: string, by: number) => Child} */
  const step = (icon, label, by) => {
    // Use `aria-disabled`: a `disabled` button would lose the keyboard focus when the count reaches zero.
    const props = { "data-key": `${field}-${icon}`, "aria-disabled": inRange(count + by) === count };
    const onclick = () => pad.enter(pad.seat, (column) => ({ [field]: inRange(column[field] + by) }));
    return iconButton(icon, label, onclick, props);
  };
  return h(
    "div",
    { class: "line pad-counter", role: "group", "aria-label": what, "data-count": field },
    face,
    step("minus", t("pad.fewer", { what }), -1),
    h("strong", null, count),
    step("plus", t("pad.more", { what }), 1),
  );
}

/**
 * A tick box for each copy of these tokens.
 * @param {Pad} pad
 * @param {string[]} names
 */
function tokens(pad, names) {
  const boxes = names.map((token) =>
    times(GAME_DATA.progress_tokens[token], (copy) => {
      const ticked = pad.columns[pad.seat].tokens.filter((held) => held === token).length > copy;
      const change = (/** @type {PadColumn} */ column) => ({
        tokens: withCopies(column.tokens, token, ticked ? copy : copy + 1),
      });
      const name = copy ? t("pad.second_copy", { token: t(`token.${token}`) }) : t(`token.${token}`);
      const face = described(tokenArt(token), name, t(`token.${token}.effect`));
      return tickBox(pad, `${token}-${copy + 1}`, ticked, change, face);
    }),
  );
  return h("div", { class: "pad-grid" }, boxes);
}
