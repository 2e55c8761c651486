/** The links at the foot of My page, to the rest of what is the player's. */

import { cardIcon, markArt, tokenArt, wonderEmblem } from "../../art/index.js";
import { h } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { clubPanel } from "../../shared/club/widgets.js";
import { privateSite } from "../../shared/private-site.js";
import { glyph } from "../../ui/glyph.js";

/** @type {[name: string, href: string, picture: () => Child][]} */
const LINKS = [
  ["deal", "/deal", () => cardIcon("compass")],
  ["challenges", "/challenges", () => wonderEmblem("giza")],
  ["puzzles", "/puzzles", () => tokenArt("strategy")],
  ["score", "/score", () => markArt("laurel")],
  ["enter", "/enter", () => cardIcon("tablet")],
];

export function linksPanel() {
  if (privateSite.isOutsider) return clubPanel(null, privateSite.note());
  const links = LINKS.map(([name, href, picture]) =>
    h(
      "li",
      null,
      h("a", { href, "data-key": name }, picture(), h("bdi", null, t(`me.link.${name}`)), glyph("next")),
    ),
  );
  return clubPanel(null, h("ul", { class: "club-list me-links" }, links));
}
