/** Two dialogs about one player: their wonder's stages, and the cards and tokens that they hold. */

import { effectIcon, markArt, wonderEmblem } from "../art/index.js";
import { GAME_DATA } from "../kit/constants.js";
import { h } from "../kit/drawing/draw.js";
import { t } from "../kit/i18n.js";
import { stack } from "../ui/blocks.js";
import { botStrength } from "../ui/bots.js";
import { glyph } from "../ui/glyph.js";
import {
  cardCounts,
  cardUse,
  catExplanation,
  deckExplanation,
  explanation,
  tokenExplanation,
  victoryAbout,
} from "./explain.js";
import { slotRow, spread, stageData, stageTag, tile, wonderPicture } from "./pieces.js";
import { scoreGrid } from "./scores.js";

/** @import { Board } from "./board.js" */
/** @import { Scene } from "./types.js" */

/**
 * @param {Board} board
 * @param {number} seat
 */
export function explainWonder(board, seat) {
  const about = () => h("p", { class: "muted" }, t("board.building_about"));
  board.openSheet(
    "wonder",
    ({ view }) => t(`wonder.${view.players[seat].wonder}.full`),
    (scene) => stack(wonderPlan(scene, seat), about()),
  );
}

/**
 * @param {Board} board
 * @param {number} seat
 * @param {Event} tap If the tap hit a card, token or other icon, the dialog highlights its explanation.
 */
export function explainPlayer(board, seat, tap) {
  const piece =
    tap.target instanceof Element
      ? tap.target.closest("[data-card], [data-token], [data-stat], .cat-pawn")
      : null;
  const { card, token: held, stat, part } = piece instanceof HTMLElement ? piece.dataset : {};
  const tapped = card ?? held ?? stat ?? part;

  /** @param {Scene} scene */
  const title = ({ nameOf, seats }) => {
    const bot = seats[seat]?.bot;
    return bot ? t("board.bot_named", { name: nameOf(seat), level: botStrength(bot) }) : nameOf(seat);
  };
  /** @param {Scene} scene */
  const content = (scene) => {
    const { left_deck, right_deck, discards } = scene.view.players[seat];
    const other = seat !== scene.anchor;
    return stack(
      other && wonderPlan(scene, seat),
      scene.showScores && scoreGrid(scene, [seat]),
      holdingExplanations(scene, seat, tapped),
      spread(discards).length > 0 && [h("h3", null, t("board.discards")), cardCounts(discards)],
      other && [
        h("h3", null, t("board.their_decks")),
        deckExplanation(scene, left_deck),
        deckExplanation(scene, right_deck),
      ],
    );
  };
  board.openSheet("player", title, content);
}

/**
 * @param {Scene} scene
 * @param {number} seat
 */
function wonderPlan({ view, outlook }, seat) {
  const { wonder, built, open } = view.players[seat];
  const stages = GAME_DATA.stages.map((stage) => {
    const state = built.includes(stage) ? "built" : open.includes(stage) ? "open" : "later";
    const slots = outlook?.needs[seat].find((need) => need.stage === stage)?.slots;
    const words = t("board.stage_is", {
      cost: t(`stage.${stage}.cost`),
      count: stageData(wonder, stage).points,
    });
    const progress =
      state === "open" && slots
        ? slotRow(slots)
        : [state === "built" && glyph("check"), t(`board.stage.${state}`)];
    return h(
      "li",
      { "data-progress": state },
      stageTag(wonder, stage),
      h("span", { "aria-hidden": true }, words),
      h("span", { class: "plan-state" }, progress),
    );
  });
  const hasEffect = GAME_DATA.wonders[wonder].effect.includes(true);
  return [
    h("div", { class: "plan-picture" }, wonderPicture(wonder, built, open)),
    h("ol", { class: "plan" }, stages.reverse()),
    explanation(
      hasEffect ? effectIcon(wonder) : wonderEmblem(wonder),
      t(`wonder.${wonder}.full`),
      t(`wonder.${wonder}.effect`),
    ),
  ];
}

/**
 * @param {Scene} scene
 * @param {number} seat
 * @param {string | undefined} tapped
 */
function holdingExplanations({ view }, seat, tapped) {
  const { cards, tokens, shields, victories } = view.players[seat];
  const kinds = GAME_DATA.cards.filter((kind) => cards[kind] > 0);
  /** @param {string} name */
  const used = (name) =>
    seat === view.to_move && view.used.includes(name) && h("span", { class: "fact" }, t("board.used"));
  return [
    tokens.map((name) => tokenExplanation(name, used(name), name === tapped)),
    kinds.map((kind) =>
      explanation(
        tile(kind),
        [t(`card.${kind}`), " ", t("board.copies", { count: cards[kind] })],
        cardUse(kind),
        kind === tapped,
      ),
    ),
    explanation(
      markArt("shield"),
      t("board.stat.shields", { count: shields }),
      t("board.shields_about"),
      tapped === "shields",
    ),
    victories > 0 &&
      explanation(
        markArt("victory"),
        t("board.stat.victories", { count: victories }),
        victoryAbout(),
        tapped === "victories",
      ),
    view.cat === seat && catExplanation(tapped === "cat"),
  ];
}
