/** The rule book's page of wonders: the stages, effect and deck of each. */

import { effectIcon, stageAnchors, wonderArt } from "../art/index.js";
import { GAME_DATA } from "../kit/constants.js";
import { h } from "../kit/drawing/draw.js";
import { WONDERS } from "../kit/game-data.js";
import { t } from "../kit/i18n.js";
import { glyph } from "../ui/glyph.js";
import { backPiece, costPiece, namedIcon, pointsPiece, rule, stagesOf, sum } from "./pieces.js";
import "./wonders.css";

export function wonders() {
  return [
    h("p", null, rule("book.wonders.intro")),
    h("div", { class: "book-wonders" }, WONDERS.map(wonderCard), centralCard()),
  ];
}

/** @param {string} wonder */
function wonderCard(wonder) {
  const stages = stagesOf(wonder);
  const labels = Object.entries(stageAnchors(wonder)).map(([stage, { x, y }]) =>
    h("span", { style: { left: `${x * 100}%`, top: `${y * 100}%` } }, costPiece(stage)),
  );
  const total = t("book.wonders.total", { count: sum(stages.map(({ points }) => points)) });
  return h(
    "article",
    { class: "box book-wonder", "data-wonder": wonder },
    h("h2", null, t(`wonder.${wonder}.full`)),
    h("div", { class: "book-portrait", "aria-hidden": true }, wonderArt(wonder), labels),
    h("h3", null, total),
    buildOrder(wonder),
    wonderPower(wonder),
    deckList(wonder),
  );
}

/** @param {string} wonder */
export function wonderPower(wonder) {
  const icon = stagesOf(wonder).some(({ effect }) => effect) && effectIcon(wonder);
  return h("p", { class: "line book-effect" }, icon, t(`wonder.${wonder}.effect`));
}

function centralCard() {
  const backs = [0, 1, 2].map(() => backPiece("central"));
  return h(
    "article",
    { class: "box book-wonder book-central" },
    h("h2", null, t("side.central")),
    h("div", { class: "line book-backs" }, backs),
    h("p", { class: "line book-effect" }, t("book.wonders.central")),
    deckList("central"),
  );
}

/**
 * A wonder's stages from the ground up. Stages that can be built in either order share a box.
 * @param {string} wonder
 */
export function buildOrder(wonder) {
  const stages = stagesOf(wonder);
  const levels = [...new Set(stages.map(({ level }) => level))].map((height) => {
    const level = stages.filter((stage) => stage.level === height);
    const pieces = level.map(({ stage, points, effect }) =>
      h(
        "span",
        { class: "book-stage" },
        costPiece(stage),
        pointsPiece(points),
        effect && h("span", { role: "img", "aria-label": t("book.wonders.effect") }, effectIcon(wonder)),
      ),
    );
    const box = h("span", { class: "book-level" }, pieces);
    return h("li", { style: { "flex-grow": level.length } }, height > 0 && glyph("next"), box);
  });
  return h("ol", { class: "book-order", "aria-label": t("book.wonders.order") }, levels);
}

/** @param {string} deck */
function deckList(deck) {
  const counts = GAME_DATA.decks[deck];
  const items = GAME_DATA.cards.map((card, at) =>
    h(
      "li",
      { "data-card": card, "data-none": counts[at] === 0, title: t(`card.${card}`) },
      namedIcon(card),
      h("b", null, counts[at]),
    ),
  );
  return h(
    "div",
    { class: "book-deck" },
    h("h3", null, t("book.wonders.deck", { count: sum(counts) })),
    h("ul", null, items),
  );
}
