/** The sheet for a choice of stage, payment, token or card. It leaves the player's own cards in view. */

import { tokenArt } from "../art/index.js";
import { iconButton } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { confirmButton, question } from "./bars.js";
import { pile } from "./deck.js";
import { tokenWorth } from "./explain.js";
import { factPill } from "./facts.js";
import { arrange } from "./keeper.js";
import { deckNamed, factsOf, isOnDeck, parse, SIDES } from "./moves.js";
import { card, stageTag, tile, token } from "./pieces.js";

/** @import { Scene } from "./types.js" */

/**
 * @param {Scene} scene
 * @param {string[]} options
 */
export function choiceSheet(scene, options) {
  const { board, view, keep } = scene;
  const { hands } = board;
  const selected = hands.selected && options.includes(hands.selected) ? hands.selected : options[0];
  const facts = [options, scene.log.length, scene.covered];
  const title = t(`board.choose.${question(scene)}`);

  const head = keep("choice head", [title], () =>
    h(
      "div",
      { class: "choice-head" },
      h("h2", null, title),
      iconButton("down", t("board.lower"), () => hands.lowerSheet(true)),
    ),
  );
  const list = keep("choice list", facts, () => {
    const cards = view.asked === "keep" || view.asked === "any-deck";
    const props = { class: cards ? "options cards" : "options", role: "radiogroup", "aria-label": title };
    return h(
      "div",
      props,
      options.map((move) => option(scene, move)),
    );
  });
  for (const input of list.querySelectorAll("input")) input.checked = input.value === selected;

  const foot = keep("choice foot", [facts, selected], () => {
    const mayPickFirst = view.asked === "act" && scene.moves.some(isOnDeck);
    const mayPeek = scene.covered && options.includes("take central");
    return h(
      "div",
      { class: "choice-foot" },
      mayPickFirst &&
        h(
          "button",
          { class: "button", "data-key": "pick-first", onclick: () => hands.lowerSheet(true) },
          t("board.pick_first"),
        ),
      mayPeek &&
        h(
          "button",
          { class: "button", "data-key": "peek", onclick: () => hands.uncover(true) },
          t("board.peek"),
        ),
      confirmButton(scene, selected),
    );
  });
  const sheet = keep("choice", [], () => h("section", { class: "choice paper", "data-part": "choice" }));
  return arrange(sheet, [head, list, foot]);
}

/**
 * @param {Scene} scene
 * @param {string} move
 */
function option(scene, move) {
  const { hands } = scene.board;
  const input = h("input", {
    type: "radio",
    name: "choice",
    value: move,
    "data-key": `option-${move}`,
    onchange: () => hands.select(move),
    onkeydown: (/** @type {KeyboardEvent} */ event) => {
      if (event.key !== "Enter") return;
      // Or the same press would go on to click whatever gets the focus next.
      event.preventDefault();
      if (!event.repeat) hands.commit(move);
    },
  });
  const notes = h("span", { class: "move-notes", "data-notes": move });
  return h(
    "label",
    { class: "option", "data-move": move },
    input,
    h("span", { class: "option-face" }, describe(scene, move), notes),
  );
}

/**
 * @param {Scene} scene
 * @param {string} move
 */
function describe(scene, move) {
  const { verb, object, cards } = parse(move);
  const facts = factsOf(scene, move);
  /** @param {string[]} obvious Kinds of fact that the option already shows. */
  const pills = (...obvious) =>
    facts
      .filter(({ kind }) => !obvious.includes(kind))
      .slice(0, 2)
      .map(factPill);
  const paid = h("span", { class: "slots" }, cards.map(tile));
  /** @param {import("../shell/dom.js").Children} lines */
  const words = (...lines) => h("span", { class: "option-words" }, lines);

  if (verb === "build")
    return [stageTag(scene.view.players[scene.anchor].wonder, object), paid, words(pills("build"))];
  if (verb === "trade")
    return [
      h("span", { class: "token" }, tokenArt("back")),
      paid,
      words(h("span", null, t("board.for_token")), pills("token")),
    ];
  if (verb === "keep") return [h("span", { class: "pile" }, card(object)), pills().slice(0, 1)];
  if (verb === "take") {
    const name = SIDES.includes(object) ? t(`board.side.${object}`) : t(`wonder.${object}`);
    return [
      h("span", { class: "option-deck" }, name),
      pile(scene, deckNamed(scene, object)),
      pills().slice(0, 1),
    ];
  }
  if (object === "stack") {
    const about = t("board.stack_holds", { count: scene.view.stack });
    return [
      h("span", { class: "token" }, tokenArt("back")),
      words(h("b", null, t("board.stack_top")), h("span", null, about)),
    ];
  }
  const heading = h(
    "span",
    null,
    h("b", null, t(`token.${object}`)),
    " ",
    tokenWorth(scene, object),
    pills("points", "token"),
  );
  return [token(object), words(heading, h("span", null, t(`token.${object}.effect`)))];
}
