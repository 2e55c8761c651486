/** The table in two pictures: from above, as it is laid out, and from the learner's chair. */

import { catArt, conflictArt, markArt, tokenArt } from "../../../../art/index.js";
import { card, conflictSides, faceDown, stat, tile, token, wonderPicture } from "../../../../board/pieces.js";
import { h, withProps } from "../../../../kit/drawing/draw.js";
import { t } from "../../../../kit/i18n.js";
import { nearSeats, seatLabel, victories } from "../../question.js";
import "./table.css";

/** @import { VNode } from "../../../../kit/drawing/vdom.js" */
/** @import { Slide, Table } from "../../types.js" */
/** @import { Moment } from "../playback.js" */

/** The ring of seats, in em from the middle of the picture. */
const RING = { across: 19.4, down: 6.45 };
const SAMPLES = 720;

const cat = () => h("span", { class: "talk-cat" }, catArt("pawn"));

/** @type {(slide: Slide, moment: Moment) => Child} */
export function fromAbove({ look, shown: { laid = [] } }, { table }) {
  const spots = evenSpots(table.players.length * 2);
  /** @type {(place: number, from: {x: number, y: number}) => Record<string, number>} */
  const styleAt = (place, from) => {
    const { x, y } = spots[place];
    return { "--x": x, "--y": y, "--from-x": from.x, "--from-y": from.y, "--order": Math.floor(place / 2) };
  };
  const seats = table.players.map(({ wonder }, seat) => {
    const place = { "data-wonder": wonder, "data-new": look.includes("wonders") };
    const deck = { "data-wonder": wonder, "data-new": look.includes("decks") };
    const name = h("b", null, seat === 0 ? seatLabel(table, 0) : t(`wonder.${wonder}`));
    return [
      h(
        "div",
        { class: "ring-seat", ...place, style: styleAt(seat * 2, { x: 0, y: 0 }) },
        wonderPicture(wonder, [], []),
        name,
      ),
      laid.includes("decks") &&
        h(
          "div",
          { class: "ring-deck", ...deck, style: styleAt(seat * 2 + 1, spots[seat * 2]) },
          card(table.tops[wonder] ?? ""),
        ),
    ];
  });
  /** @type {(part: string) => Props} */
  const marks = (part) => ({ "data-new": look.includes(part), "data-absent": !laid.includes(part) });
  return h("div", { class: "talk-ring", "aria-hidden": true }, seats, middle(table, marks));
}

/** Points at equal distances around the ring, clockwise from the bottom. @param {number} count */
function evenSpots(count) {
  // Squarer than an ellipse, to leave the middle of the table free.
  const bulge = (/** @type {number} */ value) => Math.sign(value) * Math.abs(value) ** 0.6;
  let [length, last] = [0, { x: 0, y: RING.down }];
  const path = Array.from({ length: SAMPLES + 1 }, (_, sample) => {
    const angle = (2 * Math.PI * sample) / SAMPLES;
    const spot = { x: -RING.across * bulge(Math.sin(angle)), y: RING.down * bulge(Math.cos(angle)) };
    length += Math.hypot(spot.x - last.x, spot.y - last.y);
    last = spot;
    return { ...spot, length };
  });
  return Array.from(
    { length: count },
    (_, place) => path.find((spot) => spot.length >= (length * place) / count - 0.001) ?? last,
  );
}

/** @type {(slide: Slide, moment: Moment) => Child} */
export function fromTheChair({ look }, moment) {
  const { table } = moment;
  /** @type {(part: string) => Props} */
  const marks = (part) => ({ "data-dim": !look.includes(part) });
  const [left, you, right] = nearSeats(table).map((seat) =>
    withProps(seatPanel(moment, seat), seat === 0 ? {} : marks("neighbours")),
  );
  const [onLeft, onRight] = [0, -1].map((seat) => {
    const name = table.players.at(seat)?.wonder ?? "";
    return withProps(deck(table, name, t(seat === 0 ? "side.left" : "side.right")), marks("decks"));
  });
  const near = h("div", { class: "talk-near" }, left, onLeft, you, onRight, right);
  return h("div", { class: "talk-chair", "aria-hidden": true }, middle(table, marks), near);
}

/**
 * The conflict tokens, the central deck with the cat, and the progress tokens.
 * @param {Table} table
 * @param {(part: string) => Props} marks
 */
function middle(table, marks) {
  const sides = conflictSides(table.conflict).map((side, place) =>
    h("span", { key: `${place} ${side}`, "data-side": side, style: { "--order": place } }, conflictArt(side)),
  );
  const offers = table.row.map((name, place) =>
    h("span", { key: name, style: { "--order": place + 1 } }, token(name), h("b", null, t(`token.${name}`))),
  );
  const stack = h("span", { class: "talk-stack" }, tokenArt("back"));
  return h(
    "div",
    { class: "talk-middle" },
    h("div", { class: "talk-conflict", ...marks("conflict") }, sides),
    h(
      "div",
      { class: "talk-centre", ...marks("central") },
      deck(table, "central", null),
      table.cat === null && cat(),
    ),
    h("div", { class: "talk-offers", ...marks("tokens") }, stack, offers),
  );
}

/**
 * A new top card has a new key, and so turns over.
 * @type {(table: Table, name: string, label: string | null) => VNode}
 */
function deck({ tops }, name, label) {
  const top = tops[name];
  const face = withProps(top ? card(top) : faceDown(name), { key: top ?? "back" });
  return h("div", { class: "talk-deck", "data-deck": name }, face, label && h("b", null, label));
}

/** @type {(moment: Moment, seat: number) => VNode} */
function seatPanel({ table, mover, spent }, seat) {
  const { wonder, built, open, cards, tokens, shields, victories: won } = table.players[seat];
  const badges = [
    shields > 0 && stat("shields", markArt("shield"), shields),
    victories(won),
    tokens.map(token),
  ];
  const draw = seat === 0 ? card : tile;
  const hand = [
    seat === mover && spent.map((kind) => withProps(draw(kind), { "data-spent": true })),
    cards.map((kind, place) => withProps(draw(kind), { key: `${kind} ${place - cards.indexOf(kind)}` })),
  ];
  const marks = { "data-seat": seat, "data-wonder": wonder, "data-to-move": mover === seat };
  return h(
    "div",
    { class: "paper talk-seat", ...marks },
    h("b", null, seatLabel(table, seat)),
    h(
      "div",
      { class: "talk-site" },
      wonderPicture(wonder, built, open),
      h("div", { class: "talk-badges" }, badges),
      table.cat === seat && cat(),
    ),
    h("div", { class: "talk-hand" }, hand),
  );
}
