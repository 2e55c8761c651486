/** Before the game: who plays which wonder, and what to lay out. */

import { avatarArt, cardBack, catArt, conflictArt, tokenArt, wonderEmblem } from "../art/index.js";
import { conflictPieces, rule, TABLE_SIZES, WONDERS } from "../rulebook/pieces.js";
import { picker, segmented } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { figures } from "../shell/figures.js";
import { glyph } from "../shell/glyphs.js";
import { say, t } from "../shell/i18n.js";
import { announce } from "../shell/notices.js";
import { confirmFirst, refill } from "../social/parts.js";
import { LONGEST_NAME } from "./pad.js";

/** @import { Child } from "../shell/dom.js" */
/** @import { Pad } from "./pad.js" */

/** @param {Pad} pad */
export function settingUp(pad) {
  const sizes = segmented({
    name: "players",
    label: t("pad.how_many"),
    options: TABLE_SIZES.map((size) => [size, size]),
    value: pad.size,
    onchange: (size) => pad.resize(size),
  });
  const rows = pad.entries.map((_, seat) => playerRow(pad, seat));
  const list = h(
    "ol",
    { class: "pad-players" },
    rows.map((row) => row.element),
  );
  const faults = h("div", { class: "stack pad-faults" });
  const deal = h(
    "button",
    { class: "button", onclick: () => dealWonders(pad) },
    glyph("dice"),
    t("pad.deal"),
  );
  const layout = h("section", { class: "panel stack" });

  const update = () => {
    for (const row of rows) row.update();
    const shown = pad.result?.faults.filter(({ text }) => text.key === "pad.fault.wonder_twice") ?? [];
    refill(faults, shown, () => shown.map(({ text }) => h("p", { class: "problem" }, say(text))));
    refill(layout, pad.size, () => whatToLayOut(pad));
  };
  const players = h(
    "section",
    { class: "panel stack" },
    h("p", null, t("pad.intro")),
    sizes,
    list,
    faults,
    deal,
  );
  return { element: h("div", { class: "pad-columns" }, players, layout), update };
}

/**
 * The name field is made once, so that nothing disturbs what is being typed.
 * @param {Pad} pad
 * @param {number} seat
 */
function playerRow(pad, seat) {
  const number = seat + 1;
  const entry = pad.entries[seat];
  const name = h("input", {
    value: entry.name,
    placeholder: t("pad.player", { number }),
    "aria-label": t("pad.name_of", { number }),
    maxlength: LONGEST_NAME,
    autocomplete: "off",
    oninput: () => pad.enter(seat, { name: name.value }),
  });
  const emblem = h("span", { class: "pad-emblem" });
  const wonder = h("span");
  const element = h("li", null, emblem, name, wonder);
  const update = () => {
    element.hidden = seat >= pad.size;
    refill(emblem, entry.wonder, () => emblemOf(entry.wonder));
    refill(wonder, entry.wonder, () => wonderPicker(pad, seat));
  };
  return { element, update };
}

/** @param {string | null} wonder */
export function emblemOf(wonder) {
  return wonder ? wonderEmblem(wonder) : avatarArt("person");
}

/**
 * @param {Pad} pad
 * @param {number} seat
 */
export function wonderPicker(pad, seat) {
  /** @type {[string, string][]} */
  const wonders = WONDERS.map((wonder) => [wonder, t(`wonder.${wonder}`)]);
  return picker({
    name: `wonder-${seat}`,
    label: t("pad.wonder_of", { number: seat + 1 }),
    options: [["", t("pad.no_wonder")], ...wonders],
    value: pad.entries[seat].wonder ?? "",
    onchange: (wonder) => pad.enter(seat, { wonder: wonder || null }),
  });
}

/** @param {Pad} pad */
function dealWonders(pad) {
  const action = () => {
    pad.deal();
    announce(t("pad.dealt", { wonders: pad.players.map(({ wonder }) => t(`wonder.${wonder}`)) }));
  };
  if (pad.isEmpty) return action();
  confirmFirst("pad.deal", action);
}

/** @param {Pad} pad */
function whatToLayOut(pad) {
  /** @type {(picture: Child, words: Child) => Node} */
  const item = (picture, words) => h("li", null, h("span", null, picture), h("div", null, words));
  const conflict = [
    h("b", null, t("pad.setup.conflict", { count: figures.conflict_tokens[pad.size] })),
    h("div", { class: "pad-conflict" }, conflictPieces(pad.size)),
  ];
  const onward = { class: "button primary large", onclick: () => pad.open({ step: "score" }) };
  return [
    h("h2", null, t("pad.setup", { count: pad.size })),
    h(
      "ul",
      { class: "pad-layout" },
      item(cardBack("babylon"), rule("book.setup.deck")),
      item(cardBack("central"), rule("book.setup.central")),
      item(tokenArt("back"), rule("book.setup.tokens")),
      item(conflictArt("peace"), conflict),
      pad.size === 2 && item(conflictArt("battle"), t("pad.setup.two")),
      item(catArt("head"), t("pad.setup.first")),
    ),
    h("button", onward, t("pad.to_score")),
  ];
}
