/** The read-outs: a few sentences on one topic, which are both announced and shown. */

import { h, redraw } from "../kit/drawing/draw.js";
import { t } from "../kit/i18n.js";
import { changeSettings, settings } from "../kit/settings.js";
import { stack } from "../ui/blocks.js";
import { iconButton, toggle } from "../ui/controls.js";
import { announce } from "../ui/toast.js";
import { cardPhrases } from "./card-phrases.js";
import { seating } from "./layout.js";
import { deckNamed, moveOnSide, SIDES, sheetMoves } from "./move-words.js";
import { newsOfLast } from "./news.js";
import { READ_OUT_KEYS, TOPICS } from "./read-out-keys.js";
import { scoreOrder } from "./scores.js";
import * as spoken from "./spoken.js";
import { statusWords } from "./status-bars.js";
import "./layout.css";
import "./deck.css";
import "./read-outs.css";

/** @import { Board } from "./board.js" */
/** @import { Topic } from "./read-out-keys.js" */
/** @import { Scene } from "./types.js" */

const { joined } = spoken;

/** @type {Record<Topic, (scene: Scene) => string[]>} They read the scene, in which a covered card is hidden. */
const LINES = { offer, needs, neighbours, scores, moves, tokens, keys };

/** @param {Scene} scene */
function offer(scene) {
  const { view } = scene;
  const options = sheetMoves(scene).map((move, at) =>
    t("readout.option", { number: at + 1, option: spoken.optionWords(scene, move) }),
  );
  if (options.length > 0 && !scene.board.input.sheetLowered) return options;
  const decks = SIDES.map((side) => {
    const count = view.decks[deckNamed(scene, side)].size;
    const effects = spoken.consequences(scene, moveOnSide(scene, side));
    return joined([spoken.deckWords(scene, side), effects, count > 0 && t("readout.cards_left", { count })]);
  });
  const browsed = view.browsing ? [t("readout.browsing", { cards: cardPhrases(view.browsing.cards) })] : [];
  return [...decks, ...browsed];
}

/** @param {Scene} scene */
function needs(scene) {
  const { anchor } = scene;
  return [
    spoken.needsWords(scene, anchor),
    spoken.handWords(scene, anchor),
    joined([spoken.builtWords(scene, anchor), spoken.armyWords(scene, anchor, "own")]),
  ];
}

/** @param {Scene} scene */
function neighbours(scene) {
  const seats = seating(scene.view.players.length, scene.anchor);
  return /** @type {const} */ (["left", "right", "opposite"]).flatMap((place) => {
    const seat = seats[place];
    return seat === null ? [] : [spoken.seatWords(scene, seat, place)];
  });
}

/** @param {Scene} scene */
function scores(scene) {
  if (!scene.showScores) return [t("readout.scores_hidden")];
  return scoreOrder(scene).map((seat) => {
    const { score, built } = scene.view.players[seat];
    const points = t("board.stat.points", { count: score.total });
    return t("readout.score", { name: scene.nameOf(seat), points, count: built.length });
  });
}

/** @param {Scene} scene */
function moves(scene) {
  return [newsOfLast(scene, scene.view.players.length) || t("readout.no_moves"), statusWords(scene)];
}

/** @param {Scene} scene */
function tokens(scene) {
  const { row, conflict } = scene.view;
  return [
    ...row.map((name) => joined([spoken.tokenWords(scene, name), t(`token.${name}.effect`)])),
    spoken.conflictWords(conflict),
    spoken.catWords(scene),
  ];
}

function keys() {
  const letters = TOPICS.map((topic) =>
    t("readout.key", { key: READ_OUT_KEYS[topic], topic: t(`spoken.topic.${topic}`) }),
  );
  return [
    t(settings.singleKeys ? "readout.keys" : "readout.keys.held"),
    joined(letters),
    t("readout.keys.play"),
  ];
}

/** @type {(scene: Scene, topic: Topic) => Child} */
const paragraphs = (scene, topic) => LINES[topic](scene).map((line) => h("p", null, line));

/**
 * Announces a topic, and shows it until the player goes on. What is shown follows the game.
 * @param {Board} board
 * @param {Topic} topic
 */
export function readOut(board, topic) {
  board.hurry();
  announce(joined(LINES[topic](board.scene)));
  const close = () => (board.input.readOut = null);
  board.input.readOut = (scene) =>
    h(
      "div",
      { class: "read-out paper", "data-part": "read-out" },
      h("div", null, h("b", null, t(`spoken.topic.${topic}`)), paragraphs(scene, topic)),
      iconButton("close", t("shell.close"), close),
    );
  redraw();
}

/** Every topic at once, with the switch for the keys. @param {Board} board */
export function openReadOuts(board) {
  /** @param {Scene} scene */
  const content = (scene) =>
    stack(
      TOPICS.map((topic) => {
        const key = h("kbd", { "aria-hidden": true }, READ_OUT_KEYS[topic]);
        const heading = h("h3", { class: "line" }, t(`spoken.topic.${topic}`), key);
        return h("div", { class: "read-out-topic" }, heading, paragraphs(scene, topic));
      }),
      toggle({
        name: "singleKeys",
        label: t("readout.single_keys"),
        note: t("readout.single_keys.note"),
        value: settings.singleKeys,
        onchange: (singleKeys) => changeSettings({ singleKeys }),
      }),
    );
  board.openSheet("read-outs", () => t("spoken.in_words"), content);
}
