/** The pictures that explain a rule away from the table: the goal, the cards, costs and a battle. */

import { effectIcon, markArt, tokenArt, wonderArt, wonderEmblem } from "../../../../art/index.js";
import { card, laurel, tile, wonderPicture } from "../../../../board/pieces.js";
import { GAME_DATA } from "../../../../kit/constants.js";
import { h, withProps } from "../../../../kit/drawing/draw.js";
import { t } from "../../../../kit/i18n.js";
import { glyph } from "../../../../ui/glyph.js";
import { nearSeats, seatLabel, victories } from "../../question.js";
import { entering } from "./entering.js";
import "./rules.css";

/** @import { Scene } from "./index.js" */

/** @type {Scene} */
export function goal(_slide, { table }) {
  const { wonder } = table.players[0];
  /** @type {string[]} */
  const stages = GAME_DATA.stages;
  const layers = stages.map((_, place) =>
    withProps(wonderArt(wonder, { built: stages.slice(0, place + 1) }), { style: { "--order": place + 1 } }),
  );
  const points = stages.map((_, place) =>
    h("span", entering(place + 1, "paper disc"), laurel(`+${GAME_DATA.wonders[wonder].points[place]}`)),
  );
  const site = h("div", { class: "talk-rising" }, wonderArt(wonder, { built: [] }), layers);
  return h(
    "div",
    { class: "talk-goal", "aria-hidden": true },
    site,
    h("div", { class: "talk-gains" }, points),
  );
}

/** @type {Scene} */
export function colours() {
  const groups = Object.entries(GAME_DATA.colours).map(([colour, kinds], place) =>
    h("li", entering(place), h("div", null, kinds.map(card)), h("b", null, t(`talk.label.colour.${colour}`))),
  );
  return h("ul", { class: "talk-colours" }, groups);
}

/** @type {Scene} */
export function costs({ shown: { payments = {} } }, { table }) {
  const { wonder, open } = table.players[0];
  const rows = Object.entries(payments).map(([stage, paid], place) =>
    h(
      "li",
      entering(place, "paper line"),
      h("strong", null, t(`stage.${stage}`)),
      h("span", null, t(`stage.${stage}.cost`)),
      paid.map(tile),
    ),
  );
  return h("div", { class: "talk-costs" }, wonderPicture(wonder, [], open), h("ul", null, rows));
}

/** @type {Scene} */
export function effects() {
  const wonders = Object.entries(GAME_DATA.wonders).map(([wonder, { effect }], place) =>
    h(
      "li",
      { ...entering(place / 3, "paper"), "data-wonder": wonder },
      h("b", { class: "line" }, wonderEmblem(wonder), t(`wonder.${wonder}`)),
      effect.includes(true) ? effectIcon(wonder) : markArt("laurel"),
      h("p", null, t(`wonder.${wonder}.effect`)),
    ),
  );
  return h("ul", { class: "talk-effects" }, wonders);
}

/** @type {Scene} */
export function sets({ shown }) {
  const [pair, each] = (shown.sets ?? []).map((kinds, place) =>
    h("div", entering(place * 2), kinds.map(card)),
  );
  return h(
    "div",
    { class: "line talk-sets", "aria-hidden": true },
    pair,
    h("b", entering(1), t("talk.label.or")),
    each,
    h("span", entering(3), glyph("next")),
    h("span", entering(4, "talk-prize"), tokenArt("back")),
  );
}

/** @type {Scene} */
export function armies({ shown: { won } }, { table }) {
  const [left, you, right] = nearSeats(table).map((seat) => {
    const { wonder, shields } = table.players[seat];
    const marks = Array.from({ length: shields }, () => markArt("shield"));
    const content = [h("b", null, seatLabel(table, seat)), h("strong", null, shields), h("div", null, marks)];
    return h("div", { class: "paper talk-army", "data-wonder": wonder, "data-seat": seat }, content);
  });
  const [first, second] = (won ?? []).map((count, side) => {
    const lead = table.players[0].shields - (table.players.at(side ? -1 : 1)?.shields ?? 0);
    const result = t(`talk.label.${lead > 0 ? "beat" : lead < 0 ? "lost" : "tied"}`);
    const content = [glyph("swords"), h("b", null, result), h("div", null, victories(count))];
    return h("div", entering(2 + side * 3, "talk-clash"), content);
  });
  return h("div", { class: "line talk-armies", "aria-hidden": true }, left, first, you, second, right);
}
