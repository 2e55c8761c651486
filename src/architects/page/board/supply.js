/** The middle of the board: the progress tokens on offer, the conflict tokens, and the cat if unclaimed. */

import { catArt, conflictArt, tokenArt } from "../art/index.js";
import { h, pure } from "../kit/drawing/draw.js";
import { isSimple, t } from "../kit/i18n.js";
import { explainCat, explainConflict, explainTokens } from "./explain.js";
import { conflictSides, hornsToGo, token } from "./pieces.js";
import { moveNotes } from "./previews.js";
import { conflictWords, spokenAs, tokenWords } from "./spoken.js";

/** @import { Scene } from "./types.js" */

/** @param {Scene} scene */
export function tokenRow(scene) {
  const { view, outlook, board } = scene;
  const offers = view.row.map((name, place) => {
    const worth = outlook?.token_worth?.[name] ?? 0;
    const id = `offer-${place}`;
    const words = board.cached(id, () => tokenWords(scene, name));
    const face = [
      token(name),
      worth > 0 && !isSimple() && h("b", { class: "worth" }, `+${worth}`),
      h("span", { class: "ellipsis offer-name" }, t(`token.${name}`)),
      moveNotes(scene, `token ${name}`, id),
    ];
    const props = { class: "offer", "data-key": id, onclick: () => explainTokens(board, name) };
    return h("button", props, spokenAs(id, words, face));
  });
  const label = t("board.stack_holds", { count: view.stack });
  const stack = h(
    "button",
    { class: "offer stack-top", "data-key": "stack", onclick: () => explainTokens(board) },
    spokenAs(
      "stack",
      label,
      h("span", { class: "token", "data-token": "stack" }, tokenArt("back")),
      h("b", { class: "count" }, view.stack),
      moveNotes(scene, "token stack", "stack"),
    ),
  );
  const props = { class: "token-row", "data-part": "row", "data-beside-cat": view.cat === null };
  return h("div", props, offers, view.stack > 0 && stack);
}

/** @param {Scene} scene */
export function conflictTrack({ view, board }) {
  const track = { class: "conflict", "data-part": "conflict", "data-key": "conflict" };
  const words = board.cached("conflict", () => conflictWords(view.conflict));
  const cat = { class: "resting-cat", "data-part": "cat", "aria-label": t("board.cat_at_rest") };
  return h(
    "div",
    { class: "conflict-corner" },
    h(
      "button",
      { ...track, onclick: () => explainConflict(board) },
      spokenAs("conflict", words, conflictTokens(view.conflict)),
    ),
    view.cat === null && h("button", { ...cat, onclick: () => explainCat(board) }, catArt("pawn")),
  );
}

const conflictTokens = pure((/** @type {Scene["view"]["conflict"]} */ conflict) => {
  const faces = conflictSides(conflict).map((side) => h("span", { "data-face": side }, conflictArt(side)));
  return [
    h("span", { class: "conflict-tokens", "data-count": conflict.total }, faces),
    h("span", { class: "conflict-name" }, hornsToGo(conflict)),
  ];
});
