/** The moments that most changed one seat's chance of winning, numbered as on the graph. */

import { h } from "../../kit/drawing/draw.js";
import { say, t } from "../../kit/i18n.js";
import { comparison, gradeLine, practiceButton, swing } from "../../shared/coach/assessment.js";
import { iconLink, linkButton } from "../../ui/controls.js";
import { reviewedName } from "./seat-names.js";

/** @import { Review, TurningPoint } from "../../shared/coach/types.js" */
/** @import { StoredGame } from "../../shared/replay/stored-game.js" */

/** @type {(point: TurningPoint, index: number) => Child} */
export function turningNumber({ kind, swing: change }, index) {
  const looks = { "data-gain": change > 0, "data-luck": kind === "lucky" || kind === "unlucky" };
  const naming = { role: "img", "aria-label": t("review.point.turning", { number: index + 1 }) };
  return h("span", { class: "disc turning-number", ...looks, ...naming }, index + 1);
}

/** @type {(game: StoredGame, review: Review, seat: number) => Child} */
export function turningPoints(game, review, seat) {
  const told = review.seats[seat].turning_points.map((point, index) =>
    (point.kind === "slip" ? ownSlip : luckOrGift)(game, review, point, turningNumber(point, index)),
  );
  return told.length > 0
    ? told
    : h("p", null, t("summary.no_turning_points", { name: reviewedName(game, seat) }));
}

/** @typedef {(game: StoredGame, review: Review, point: TurningPoint, number: Child) => Child} Telling */

/** @type {Telling} */
function ownSlip({ id }, { choices }, { at }, number) {
  const show = linkButton("review.show", "eye", `/review/${id}?at=${at}`, "", { "data-key": `show-${at}` });
  const buttons = h("div", { class: "row" }, show, practiceButton(id, at));
  const content = [gradeLine(choices[at], number), comparison(choices[at]), buttons];
  return h("article", { class: "slip", "data-kind": "slip" }, content);
}

/**
 * A turning point that was not the player's doing: a lucky or unlucky card, or a rival's mistake ("gift").
 * @type {Telling}
 */
function luckOrGift(game, { choices }, point, number) {
  const { kind, at } = point;
  const { turn, text } = kind === "gift" ? choices[at] : point;
  const name = kind === "gift" ? reviewedName(game, choices[at].seat) : "";
  const heading = h(
    "p",
    { class: "row grade-line" },
    number,
    h("b", null, t(`summary.${kind}`, { name }), " ", swing(point.swing)),
    h("span", { class: "muted" }, t("review.turn", { turn })),
  );
  const href = kind === "gift" ? `/review/${game.id}?at=${at}` : `/replay/${game.id}?at=${at}`;
  return h(
    "article",
    { class: "slip turning-luck", "data-kind": kind },
    heading,
    h("p", null, say(text)),
    iconLink("eye", t("review.show"), href),
  );
}
