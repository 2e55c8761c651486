/** The status bar, which says whose turn it is, and the action bar, whose button makes the move. */

import { h } from "../kit/drawing/draw.js";
import { isSimple, t } from "../kit/i18n.js";
import { button, iconButton } from "../ui/controls.js";
import { glyph } from "../ui/glyph.js";
import { explainDeck } from "./explain.js";
import { openFinale, verdict } from "./finale.js";
import { lastMove, openLog } from "./log.js";
import { openMenu } from "./menu.js";
import { deckNamed, isOnDeck, mayLose, parse, sheetMoves, wording } from "./move-words.js";
import { moveNotes } from "./previews.js";

/** @import { Scene } from "./types.js" */

/** @param {Scene} scene */
export function statusBar(scene) {
  const { board } = scene;
  const tools = board.extensions.map((each) => each.tools?.(scene));
  return h(
    "div",
    { class: "line status-bar", "data-part": "status", "data-asks": scene.moves.length > 0 },
    h("h1", { class: "unseen", tabindex: -1 }, t("app.game")),
    h("p", { class: "status-words" }, statusWords(scene)),
    h("div", { class: "line board-tools" }, tools),
    iconButton("menu", t("board.menu"), () => openMenu(board)),
  );
}

/** @param {Scene} scene */
export function statusWords(scene) {
  const { view, you, shared } = scene;
  const { sending, overdue } = scene.board.input;
  if (sending && overdue) return t("board.status.unsent", { move: wording(scene, sending) });
  if (view.is_over) return verdict(scene);
  if (view.to_move === null) return "";
  const name = scene.nameOf(view.to_move);
  const yours = you.includes(view.to_move);
  if (yours && view.moves.length > 0) {
    const task = t(`board.ask.${questionKey(scene)}`, { count: view.picks });
    return shared ? t("board.status.named", { name, task }) : t("board.status.yours", { task });
  }
  return yours && !shared ? t("board.status.your_turn") : t("board.status.theirs", { name });
}

/**
 * The kind of decision to make. It is the `*` in the translation keys `board.ask.*` and `board.choose.*`.
 * @param {Scene} scene
 */
export function questionKey({ view }) {
  if (view.asked !== "act") return view.asked ?? "pick";
  const due = ["build", "trade"].filter((verb) => view.moves.some((move) => parse(move).verb === verb));
  return due.length === 2 ? "order" : (due[0] ?? "extra");
}

/** @param {Scene} scene */
export function actionBar(scene) {
  const { board, view, moves } = scene;
  const { input } = board;
  const chosen = moves.find((move) => move === input.selected && isOnDeck(move));
  // Once a move is chosen, the confirm button needs the space, so the other buttons show only their icons.
  /** @type {(key: string, icon: string, label: string, onclick: () => unknown, move?: string) => Child} */
  const secondary = (key, icon, label, onclick, move) => {
    const props = { class: "button", "data-key": key, "data-move": move, "aria-label": label, onclick };
    return h("button", props, glyph(icon), !chosen && label, move && moveNotes(scene, move));
  };
  const [peekIcon, peekLabel] = input.peeking ? ["eye-off", "board.cover"] : ["eye", "board.peek"];
  const passIcon = mayLose(scene, "pass") ? "warning" : "last";
  const buttons = [
    sheetMoves(scene).length > 0 && secondary("raise", "up", t("board.raise"), () => input.lowerSheet(false)),
    scene.coverable &&
      moves.length > 0 &&
      secondary("peek", peekIcon, t(peekLabel), () => (input.peeking = !input.peeking)),
    moves.includes("pass") &&
      secondary("pass", passIcon, t("board.do.pass"), () => input.commit("pass"), "pass"),
    chosen && [
      confirmButton(scene, chosen),
      iconButton("info", t("board.about_deck"), () =>
        explainDeck(board, deckNamed(scene, parse(chosen).object)),
      ),
    ],
    view.is_over &&
      button("finale.open", null, () => openFinale(board), "primary", { "data-key": "results" }),
  ];
  const asks = buttons.some(Boolean);
  const content = asks ? buttons : lastMoveButton(scene);
  return h("div", { class: "action-bar", "data-part": "action", "data-asks": asks }, content);
}

/** @param {Scene} scene */
function lastMoveButton(scene) {
  const props = { class: "line last-move", "data-part": "log", "data-key": "last-move" };
  const onclick = () => openLog(scene.board);
  return h("button", { ...props, onclick }, h("span", null, lastMove(scene)), glyph("log"));
}

/**
 * @param {Scene} scene
 * @param {string} move
 */
export function confirmButton(scene, move) {
  const grave = mayLose(scene, move);
  const props = {
    class: grave ? "button danger" : "button primary",
    "data-part": "confirm",
    "data-key": "confirm",
    "data-sending": scene.board.input.sending !== null,
  };
  const onclick = () => scene.board.input.commit(move);
  const mark = grave ? glyph("warning") : isSimple() && glyph("check");
  return h("button", { ...props, onclick }, mark, wording(scene, move));
}
