/** What everyone shares: the progress tokens on offer, the conflict tokens and the cat at rest. */

import { catArt, conflictArt, tokenArt } from "../art/index.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { explainCat, explainConflict, explainTokens } from "./explain.js";
import { token } from "./pieces.js";

/** @import { Scene } from "./types.js" */

/** @param {Scene} scene */
export function tokenRow({ view, outlook, board, keep }) {
  const worth = view.row.map((name) => outlook?.token_worth?.[name] ?? 0);
  return keep("row", [view.row, view.stack, worth], () => {
    const offers = view.row.map((name, place) =>
      h(
        "button",
        { class: "offer", "data-key": `offer-${place}`, onclick: () => explainTokens(board, name) },
        token(name),
        worth[place] > 0 && h("b", { class: "worth" }, `+${worth[place]}`),
        h("span", { class: "offer-name", "aria-hidden": true }, t(`token.${name}`)),
      ),
    );
    const label = t("board.stack_holds", { count: view.stack });
    const stack = h(
      "button",
      {
        class: "offer stack-top",
        "data-key": "stack",
        "aria-label": label,
        onclick: () => explainTokens(board),
      },
      h("span", { class: "token", "data-token": "stack" }, tokenArt("back")),
      h("b", { class: "count" }, view.stack),
    );
    return h("div", { class: "token-row", "data-part": "row" }, offers, view.stack > 0 && stack);
  });
}

/** @param {Scene} scene */
export function conflictTrack({ view, board, keep }) {
  const { flipped, total } = view.conflict;
  const catAtRest = view.cat === null;
  return keep("conflict", [flipped, total, catAtRest], () => {
    const sides = Array.from({ length: total }, (_, place) => (place < flipped ? "battle" : "peace"));
    const label = t("board.conflict_shows", { flipped, total });
    const track = h(
      "button",
      {
        class: "conflict",
        "data-part": "conflict",
        "data-key": "conflict",
        onclick: () => explainConflict(board),
      },
      h("span", { class: "unseen" }, label),
      h(
        "span",
        { class: "conflict-tokens", "data-count": total },
        sides.map((side) => h("span", { "data-face": side }, conflictArt(side))),
      ),
      h(
        "span",
        { class: "offer-name" },
        flipped < total ? t("board.horns_to_go", { count: total - flipped }) : t("board.battle_due"),
      ),
    );
    const cat = h(
      "button",
      {
        class: "resting-cat",
        "data-part": "cat",
        "aria-label": t("board.cat_at_rest"),
        onclick: () => explainCat(board),
      },
      catArt("pawn"),
    );
    return h("div", { class: "conflict-corner" }, track, catAtRest && cat);
  });
}
