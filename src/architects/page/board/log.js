/** The game in sentences: enough for someone who does not know the rules to follow it. */

import { cardIcon, catArt, markArt, tokenArt, wonderEmblem } from "../art/index.js";
import { h } from "../shell/dom.js";
import { glyph } from "../shell/glyphs.js";
import { paragraph, t } from "../shell/i18n.js";
import { openLiveSheet } from "./live-sheet.js";
import { seatName } from "./names.js";
import { stageFigures } from "./pieces.js";

/** @import { GameEvent } from "../shell/protocol.js" */
/** @import { Board } from "./board.js" */
/** @import { Position, Scene } from "./types.js" */

const RECENT_TURNS = 14;

/**
 * What an event says. Turning over the next card or token goes without saying.
 * @param {Position} position
 * @param {GameEvent} event
 * @returns {string[]}
 */
export function sentences(position, event) {
  /** @param {number} seat */
  const nameOf = (seat) => seatName(position, seat);
  const who = "seat" in event ? nameOf(event.seat) : "";
  /** @param {string[]} cards */
  const listed = (cards) => cards.map((card) => t(`card.${card}.phrase`));
  switch (event.type) {
    case "peek":
      return [
        event.card && !position.shared
          ? t("log.peek", { who, card: listed([event.card]) })
          : t("log.peek_hidden", { who }),
      ];
    case "take": {
      const said = [
        t(`event.take.${event.via}`, { who, card: listed([event.card]), deck: t(`deck.${event.deck}`) }),
      ];
      if (event.cat) said.push(t("log.cat", { who }));
      if (event.flipped) said.push(t("event.horns", { count: event.flipped }));
      return said;
    }
    case "browse":
      return [t("event.browse", { who, deck: t(`deck.${event.deck}`), cards: listed(event.cards) })];
    case "build": {
      const { points } = stageFigures(position.view.players[event.seat].wonder, event.stage);
      return [t("log.build", { who, stage: t(`stage.${event.stage}`), cards: listed(event.paid), points })];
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
      const wins = event.won.flatMap((count, seat) => (count > 0 ? [`${nameOf(seat)} +${count}`] : []));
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

/** @param {Scene} scene */
export function lastMove(scene) {
  const event = scene.log.findLast(({ type }) => ["take", "build", "progress", "battle"].includes(type));
  if (!event) return t("log.start");
  const said = sentences(scene, event);
  return event.type === "battle" ? `${t("board.battle")} ${said.slice(1).join(" ")}` : said[0];
}

/**
 * @param {Scene} scene
 * @param {GameEvent} event
 */
function icon({ view }, event) {
  if (event.type === "take") return cardIcon(event.card);
  if (event.type === "build") return wonderEmblem(view.players[event.seat].wonder);
  if (event.type === "progress") return tokenArt(event.token);
  if (event.type === "science") return tokenArt("back");
  if (event.type === "peek") return catArt("head");
  if (event.type === "browse") return markArt("pick");
  return markArt(event.type === "battle" ? "victory" : "laurel");
}

/**
 * The turns in which something has happened, the latest first.
 * @param {Scene} scene
 * @param {number} most
 */
function turns({ log }, most) {
  const found = [];
  let end = log.length;
  for (let start = end - 1; start >= 0 && found.length < most; start--) {
    const event = log[start];
    if (event.type !== "turn") continue;
    if (end > start + 1) found.push({ start, seat: event.seat, events: log.slice(start + 1, end) });
    end = start;
  }
  return found;
}

/**
 * @param {Scene} scene
 * @param {{seat: number, events: GameEvent[]}} turn
 */
function turnEntry(scene, { seat, events }) {
  const lines = events.flatMap((event) => {
    const said = sentences(scene, event);
    return said.length > 0
      ? [h("p", { "data-event": event.type }, icon(scene, event), h("span", null, paragraph(said)))]
      : [];
  });
  return h("li", { "data-wonder": scene.view.players[seat].wonder }, lines);
}

/**
 * @param {Scene} scene
 * @param {number} most
 */
function logList(scene, most) {
  const entries = turns(scene, most).map((turn) => turnEntry(scene, turn));
  return h("ol", { class: "log" }, entries.length > 0 ? entries : h("li", null, t("log.start")));
}

/** @param {Scene} scene */
export function recentLog(scene) {
  const names = scene.seats.map((_, seat) => scene.nameOf(seat));
  return scene.keep("log", [scene.game, scene.log.length, names], () => {
    const open = h(
      "button",
      { class: "side-title", "data-key": "log", onclick: () => openLog(scene.board) },
      t("log.title"),
      glyph("next"),
    );
    return h("section", { class: "side-log", "data-part": "log" }, open, logList(scene, RECENT_TURNS));
  });
}

/** @param {Board} board */
export function openLog(board) {
  openLiveSheet(board, {
    name: "log",
    title: () => t("log.title"),
    content: (scene) => logList(scene, Infinity),
  });
}
