/** The panel for choosing a stage, payment, token or card. It leaves the player's own cards in view. */

import { tokenArt } from "../art/index.js";
import { h } from "../kit/drawing/draw.js";
import { t } from "../kit/i18n.js";
import { button, iconButton } from "../ui/controls.js";
import { pile } from "./deck.js";
import { tokenWorth } from "./explain.js";
import { chosenOption, deckNamed, factsOf, isOnDeck, parse, SIDES, sheetMoves } from "./move-words.js";
import { card, stageTag, tile, token } from "./pieces.js";
import { factPill, moveNotes } from "./previews.js";
import { namedBy, optionWords } from "./spoken.js";
import { confirmButton, questionKey } from "./status-bars.js";

/** @import { Scene } from "./types.js" */

/**
 * Draws the choice panel. Null if no move needs the panel, or if the player collapsed it to see the board.
 * @param {Scene} scene
 */
export function choiceSheet(scene) {
  const { view } = scene;
  const { input } = scene.board;
  const options = sheetMoves(scene);
  if (input.sheetLowered || options.length === 0) return null;
  const selected = chosenOption(scene, options);
  const title = t(`board.choose.${questionKey(scene)}`);
  const lower = () => input.lowerSheet(true);
  const ofCards = view.asked === "keep" || view.asked === "any-deck";
  const mayPickFirst = view.asked === "act" && scene.moves.some(isOnDeck);
  const mayPeek = scene.coverable && !input.peeking;
  return h(
    "section",
    { class: "choice paper", "data-part": "choice", "aria-label": title },
    h("div", { class: "choice-head" }, h("h2", null, title), iconButton("down", t("board.lower"), lower)),
    h(
      "div",
      {
        class: ofCards ? "options cards" : "options",
        role: "radiogroup",
        "aria-label": title,
        key: scene.board.question,
      },
      options.map((move) => option(scene, move, move === selected)),
    ),
    h(
      "div",
      { class: "choice-foot" },
      mayPickFirst && button("board.pick_first", null, lower),
      mayPeek && iconButton("eye", t("board.peek"), () => (input.peeking = true), { "data-key": "peek" }),
      selected && confirmButton(scene, selected),
    ),
  );
}

/**
 * The cards that Halicarnassus is choosing from, as the other players and spectators see them.
 * @param {Scene} scene
 */
export function browsedCards(scene) {
  const cards = scene.view.browsing?.cards.map((kind) =>
    h("span", null, card(kind), moveNotes(scene, `keep ${kind}`)),
  );
  return cards && h("div", { class: "sign fan browsed", "data-part": "browsing" }, cards);
}

/**
 * @param {Scene} scene
 * @param {string} move
 * @param {boolean} checked
 */
function option(scene, move, checked) {
  const { board } = scene;
  const { input } = board;
  const id = `option-${move.replaceAll(" ", "-")}`;
  const [shown, words] = board.cached(
    id,
    () => /** @type {const} */ ([describe(scene, move), optionWords(scene, move)]),
  );
  const radio = h("input", {
    type: "radio",
    name: "choice",
    value: move,
    checked,
    "data-key": `option-${move}`,
    ...namedBy(id, words),
    onchange: () => input.select(move),
    onkeydown: (/** @type {KeyboardEvent} */ event) => {
      if (event.key !== "Enter") return;
      // Stop this Enter from also clicking whichever button gets the focus next.
      event.preventDefault();
      if (!event.repeat) input.commit(move);
    },
  });
  const face = h(
    "span",
    { class: "line option-face", "aria-hidden": true },
    shown,
    moveNotes(scene, move, id),
  );
  return h("label", { class: "covered option", "data-move": move }, radio, face);
}

/**
 * @param {Scene} scene
 * @param {string} move
 */
function describe(scene, move) {
  const { verb, object, cards } = parse(move);
  const facts = factsOf(scene, move);
  /** @param {string[]} obvious Kinds of move consequence to omit, because the option already shows them. */
  const pills = (...obvious) =>
    facts
      .filter(({ kind }) => !obvious.includes(kind))
      .slice(0, 2)
      .map(factPill);
  const paid = h("span", { class: "slots" }, cards.map(tile));
  const tokenBack = h("span", { class: "token" }, tokenArt("back"));
  /** @param {Child[]} lines */
  const words = (...lines) => h("span", { class: "option-words" }, lines);

  if (verb === "build")
    return [stageTag(scene.view.players[scene.anchor].wonder, object), paid, words(pills("build"))];
  if (verb === "trade")
    return [tokenBack, paid, words(h("span", null, t("board.for_token")), pills("token"))];
  if (verb === "keep") return [h("span", { class: "pile" }, card(object)), pills().slice(0, 1)];
  if (verb === "take") {
    const name = SIDES.includes(object) ? t(`board.side.${object}`) : t(`wonder.${object}`);
    return [
      h("span", { class: "ellipsis option-deck" }, name),
      pile(scene, deckNamed(scene, object)),
      pills().slice(0, 1),
    ];
  }
  if (object === "stack") {
    const heading = h("span", null, h("b", null, t("board.stack_top")), " ", pills());
    const about = t("board.stack_holds", { count: scene.view.stack });
    return [tokenBack, words(heading, h("span", null, about))];
  }
  const name = h("b", null, t(`token.${object}`));
  const heading = h("span", null, name, " ", tokenWorth(scene, object), pills("points", "token"));
  return [token(object), words(heading, h("span", null, t(`token.${object}.effect`)))];
}
