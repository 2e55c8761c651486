/** The card that tells a child or a beginner what they did well. */

import {
  cardIcon,
  catArt,
  markArt,
  reactionArt,
  tokenArt,
  wonderArt,
  wonderEmblem,
} from "../../art/index.js";
import { h } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import "../../board/finale.css";
import "./praise.css";

/** @import { Feat } from "../../kit/server/protocol.js" */

/** @type {Record<string, (wonder: string) => Child>} */
const PICTURES = {
  finished: wonderEmblem,
  stages: wonderEmblem,
  double_build: () => reactionArt("wow"),
  big_turn: () => markArt("pick"),
  most_victories: () => markArt("victory"),
  battles: () => markArt("victory"),
  most_blue: () => markArt("blue-cards"),
  blue: () => markArt("blue-cards"),
  tokens: () => tokenArt("back"),
  cat_kept: () => catArt("pawn"),
  cat_cards: () => catArt("head"),
  gold: () => cardIcon("gold"),
  cards: () => markArt("pick"),
  won: () => markArt("laurel"),
  standing: wonderEmblem,
  military: () => markArt("victory"),
  token_points: () => tokenArt("back"),
  score: () => markArt("laurel"),
  sat_down: () => reactionArt("good-game"),
  came: () => reactionArt("hello"),
  played: () => reactionArt("good-game"),
};

/** @param {Feat} feat */
export const featWords = ({ kind, count }) => t(`feat.${kind}`, { count });

/**
 * @param {string} heading
 * @param {Feat[]} feats
 * @param {{wonder: string, built?: string[]}} player With no `built`, the whole wonder is shown.
 */
export function praiseCard(heading, feats, { wonder, built }) {
  const lines = feats.map((feat) =>
    h("li", { "data-feat": feat.kind }, PICTURES[feat.kind](wonder), featWords(feat)),
  );
  return h(
    "section",
    { class: "praise", "data-part": "praise", "data-wonder": wonder },
    h("div", { class: "podium-wonders alone" }, wonderArt(wonder, { built })),
    h("h3", null, heading),
    h("ul", null, lines),
  );
}
