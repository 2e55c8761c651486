/** The game log: the events as sentences that someone who does not know the rules can follow. */

import { cardIcon, catArt, markArt, tokenArt, wonderEmblem } from "../art/index.js";
import { h, pure } from "../kit/drawing/draw.js";
import { paragraph, t } from "../kit/i18n.js";
import { glyph } from "../ui/glyph.js";
import { cardPhrases } from "./card-phrases.js";
import { stageData } from "./pieces.js";
import { seatName } from "./seat-names.js";
import "./sheets.css";

/** @import { GameEvent } from "../kit/server/protocol.js" */
/** @import { Board } from "./board.js" */
/** @import { Moment, Position, Scene } from "./types.js" */

/** @typedef {ReturnType<typeof rosterOf>} Roster */

const RECENT_TURNS = 14;

/**
 * The context that `sentences` needs: the players' names and wonders, and whether they share this device.
 * @param {Position} position
 */
export function rosterOf(position) {
  const { view, shared = false } = position;
  const names = view.players.map((_, seat) => seatName(position, seat));
  return { names, wonders: view.players.map(({ wonder }) => wonder), shared };
}

/**
 * The sentences that describe an event. There are none for a new turn, or for revealing a card or token.
 * @param {Roster} roster
 * @param {GameEvent} event
 * @returns {string[]}
 */
export function sentences({ names, wonders, shared }, event) {
  /** @param {number} seat */
  const nameOf = (seat) => names[seat];
  const who = "seat" in event ? nameOf(event.seat) : "";
  switch (event.type) {
    case "peek":
      return [
        event.card && !shared
          ? t("log.peek", { who, card: cardPhrases([event.card]) })
          : t("log.peek_hidden", { who }),
      ];
    case "take": {
      const said = [
        t(`event.take.${event.via}`, { who, card: cardPhrases([event.card]), deck: t(`deck.${event.deck}`) }),
      ];
      if (event.cat) said.push(t("log.cat", { who }));
      if (event.flipped) said.push(t("event.horns", { count: event.flipped }));
      return said;
    }
    case "browse":
      return [t("event.browse", { who, deck: t(`deck.${event.deck}`), cards: cardPhrases(event.cards) })];
    case "build": {
      const { points } = stageData(wonders[event.seat], event.stage);
      const stage = t(`stage.${event.stage}.phrase`);
      return [t("log.build", { who, stage, cards: cardPhrases(event.paid), points })];
    }
    case "science":
      return [
        event.paid[0] === event.paid[1]
          ? t("log.science.pair", { who, card: t(`card.${event.paid[0]}`) })
          : t("log.science.set", { who }),
      ];
    case "progress":
      return [
        t(`event.progress.${event.from}`, { who, token: t(`token.${event.token}`) }),
        t(`token.${event.token}.effect`),
      ];
    case "battle": {
      const shields = event.shields.map((count, seat) => `${nameOf(seat)} ${count}`);
      const wins = event.won.flatMap((count, seat) =>
        count > 0 ? [t("log.victory", { who: nameOf(seat), count })] : [],
      );
      return [
        t("event.battle", { shields }),
        wins.length > 0 ? t("log.victories", { wins }) : t("event.no_victories"),
      ];
    }
    case "end": {
      const { winners, scores } = event;
      return [
        t("event.end", { who: winners.map(nameOf), count: winners.length, points: scores[winners[0]] }),
      ];
    }
    default:
      return [];
  }
}

/** @param {Moment} scene */
const nothingYet = ({ view }) => t(view.turn > 1 ? "log.midway" : "log.start");

/** @param {Moment} scene */
export function lastMove(scene) {
  const event = scene.log.findLast(({ type }) => ["take", "build", "progress", "battle"].includes(type));
  if (!event) return nothingYet(scene);
  const said = sentences(rosterOf(scene), event);
  return event.type === "battle" ? `${t("board.battle")} ${said.slice(1).join(" ")}` : said[0];
}

/**
 * @param {Roster} roster
 * @param {GameEvent} event
 */
function icon({ wonders }, event) {
  if (event.type === "take") return cardIcon(event.card);
  if (event.type === "build") return wonderEmblem(wonders[event.seat]);
  if (event.type === "progress") return tokenArt(event.token);
  if (event.type === "science") return tokenArt("back");
  if (event.type === "peek") return catArt("head");
  if (event.type === "browse") return markArt("pick");
  return markArt(event.type === "battle" ? "victory" : "laurel");
}

/**
 * Groups the log's events by turn, latest turn first. Skips empty turns, and returns at most `most` turns.
 * @param {Scene} scene
 * @param {number} most
 */
export function turns({ log, missed = [] }, most = Infinity) {
  const found = [];
  let end = log.length;
  for (let start = end - 1; start >= 0 && found.length < most; start--) {
    const event = log[start];
    // A game that was started from a custom position may begin mid-turn, with no "turn" event.
    if (!("seat" in event) || (event.type !== "turn" && start > 0)) continue;
    const events = log.slice(event.type === "turn" ? start + 1 : start, end);
    const isMissed = missed.some(
      (turn) => turn.seat === event.seat && start < turn.start && turn.start < end,
    );
    if (events.length > 0) found.push({ start, seat: event.seat, events, isMissed });
    end = start;
  }
  return found;
}

/** @type {(roster: Roster, turn: ReturnType<typeof turns>[0]) => Child} */
export const turnItem = pure((roster, { start, seat, events, isMissed }) => {
  const lines = events.map((event) => {
    const said = paragraph(sentences(roster, event));
    return said && h("p", { "data-event": event.type }, icon(roster, event), h("span", null, said));
  });
  const who = roster.names[seat];
  const note = isMissed && h("p", { "data-event": "missed" }, glyph("bot"), t("log.missed", { who }));
  return h("li", { key: start, "data-wonder": roster.wonders[seat] }, note, lines);
});

/**
 * @param {Scene} scene
 * @param {number} most
 */
function logList(scene, most = Infinity) {
  const roster = rosterOf(scene);
  const items = turns(scene, most).map((turn) => turnItem(roster, turn));
  return h("ol", { class: "log" }, items.length > 0 ? items : h("li", null, nothingYet(scene)));
}

/** @param {Scene} scene */
export function recentLog(scene) {
  const props = { class: "line side-title", "data-key": "log", onclick: () => openLog(scene.board) };
  const open = h("button", props, t("log.title"), glyph("next"));
  return h("section", { class: "side-log", "data-part": "log" }, open, logList(scene, RECENT_TURNS));
}

/** @param {Board} board */
export function openLog(board) {
  board.openSheet("log", () => t("log.title"), logList);
}
