/** The two bars: who must do what, and the button that does it. */

import { iconButton } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { glyph } from "../shell/glyphs.js";
import { t } from "../shell/i18n.js";
import { explainDeck } from "./explain.js";
import { openFinale, verdict } from "./finale.js";
import { lastMove, openLog } from "./log.js";
import { deckNamed, factsOf, isOnDeck, parse, sheetMoves, wording } from "./moves.js";

/** @import { Scene } from "./types.js" */

/** @param {Scene} scene */
export function statusWords(scene) {
  const { view, you, shared } = scene;
  if (view.is_over) return verdict(scene);
  if (view.to_move === null) return "";
  const name = scene.nameOf(view.to_move);
  const yours = you.includes(view.to_move);
  if (yours && view.moves.length > 0) {
    const task = t(`board.ask.${question(scene)}`, { count: view.picks });
    return shared ? t("board.status.named", { name, task }) : t("board.status.yours", { task });
  }
  return yours && !shared ? t("board.status.your_turn") : t("board.status.theirs", { name });
}

/**
 * The key of what the player is asked.
 * @param {Scene} scene
 */
export function question({ view }) {
  if (view.asked !== "act") return view.asked ?? "pick";
  const due = ["build", "trade"].filter((verb) => view.moves.some((move) => parse(move).verb === verb));
  return due.length === 2 ? "order" : (due[0] ?? "extra");
}

/** @param {Scene} scene */
export function actionBar(scene) {
  const { board, view, moves, keep } = scene;
  const { selected, uncovered } = board.hands;
  const chosen = selected && isOnDeck(selected) && moves.includes(selected) ? selected : null;
  const canPeek = Boolean(scene.shared) && view.decks.central.top !== null && moves.length > 0;
  const lowered = sheetMoves(scene).length > 0;
  const canPass = moves.includes("pass");
  const last = lastMove(scene);
  const facts = [
    chosen && wording(scene, chosen),
    chosen,
    canPeek,
    uncovered,
    lowered,
    canPass,
    view.is_over,
    last,
  ];

  return keep("action", facts, () => {
    const crowded = chosen !== null;
    /** @type {(key: string, icon: string, label: string, onclick: () => void, props?: object) => HTMLElement} */
    const secondary = (key, icon, label, onclick, props = {}) =>
      crowded
        ? iconButton(icon, label, onclick, { class: "button", "data-key": key, ...props })
        : h("button", { class: "button", "data-key": key, onclick, ...props }, glyph(icon), label);
    const peekLabel = t(uncovered ? "board.cover" : "board.peek");
    const buttons = [
      lowered && secondary("raise", "up", t("board.raise"), () => board.hands.lowerSheet(false)),
      canPeek &&
        secondary("peek", uncovered ? "eye-off" : "eye", peekLabel, () => board.hands.uncover(!uncovered)),
      canPass &&
        secondary("pass", "last", t("board.do.pass"), () => board.hands.commit("pass"), {
          "data-move": "pass",
        }),
      chosen && confirmButton(scene, chosen),
      chosen &&
        iconButton("info", t("board.about_deck"), () =>
          explainDeck(board, deckNamed(scene, parse(chosen).object)),
        ),
      view.is_over &&
        h(
          "button",
          { class: "button primary", "data-key": "results", onclick: () => openFinale(board) },
          t("finale.open"),
        ),
    ].filter(Boolean);
    const logLine = h(
      "button",
      { class: "last-move", "data-part": "log", "data-key": "last-move", onclick: () => openLog(board) },
      h("span", null, last),
      glyph("log"),
    );
    return h("div", { class: "action-bar", "data-part": "action" }, buttons.length > 0 ? buttons : logLine);
  });
}

/**
 * @param {Scene} scene
 * @param {string} move
 */
export function confirmButton(scene, move) {
  const grave = factsOf(scene, move).some((fact) => fact.tone === "warning" && fact.chance === 1);
  const props = {
    class: grave ? "button danger" : "button primary",
    "data-part": "confirm",
    "data-key": "confirm",
  };
  const onclick = () => scene.board.hands.commit(move);
  return h("button", { ...props, type: "button", onclick }, grave && glyph("warning"), wording(scene, move));
}
