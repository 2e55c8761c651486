/** The TV during a game: every seat side by side, the decks between them, and the middle of the table. */

import { catArt, conflictArt, markArt } from "../../../art/index.js";
import { MOST_EVENTS_SHOWN } from "../../../board/animation/motion.js";
import { soundOf } from "../../../board/animation/sounds.js";
import { catPawn, hand, scoreMark } from "../../../board/holdings.js";
import { lastMove } from "../../../board/log.js";
import {
  card,
  conflictSides,
  faceDown,
  hornsToGo,
  slotRow,
  stagePips,
  stat,
  token,
  wonderPicture,
} from "../../../board/pieces.js";
import { seatName } from "../../../board/seat-names.js";
import { h, mount } from "../../../kit/drawing/draw.js";
import { t } from "../../../kit/i18n.js";
import { sound } from "../../../kit/sound.js";
import { helpBadges } from "../../../shared/family/help-words.js";
import { Pager, tvTools } from "../../../shared/tv.js";
import { animalFace, botLabel } from "../../../ui/bots.js";
import { inviteCard } from "../multiplayer/invite-card.js";
import { absenceBadge } from "../multiplayer/presence.js";
import { showReactions } from "../multiplayer/reactions.js";
import { turnClock } from "../multiplayer/turn-clock.js";
import { followRemarks } from "../remarks/follow.js";
import { TvBuilding } from "./building.js";
import { tvFinale } from "./finale.js";
import "./game.css";

/** @import { Moment } from "../../../board/types.js" */
/** @import { Connection } from "../../../kit/server/connection.js" */
/** @import { Deck, Game, TableState, View } from "../../../kit/server/protocol.js" */

/**
 * @param {HTMLElement} root
 * @param {Connection} connection
 * @param {AbortSignal} signal
 */
export function showGame(root, connection, signal) {
  const clock = turnClock(connection, signal);
  const pager = new Pager(signal);
  showReactions({ board: root, connection, signal });
  const farewell = followRemarks({ board: root, connection, signal }, () => connection.log.length);
  const building = new TvBuilding(root, signal);
  followEvents(connection, building, signal);
  const draw = () => {
    const { state } = connection;
    if (!state?.game) return null;
    const moment = momentOf(state, state.game, connection);
    const { view } = moment;
    if (view.is_over && !building.busy) return tvFinale(connection, state, moment, pager, farewell());
    const whose = view.to_move !== null && t("board.status.theirs", { name: moment.nameOf(view.to_move) });
    const head = [h("h1", null, whose), clock(), h("p", null, lastMove(moment)), tvTools(connection.online)];
    const seats = view.players.map((_, seat) => [seatPanel(state, moment, seat), deckAfter(view, seat)]);
    return h(
      "div",
      { class: "tv-room tv-game", "data-seats": seats.length, style: { "--seats": seats.length } },
      h("header", { class: "line tv-head" }, head),
      h("div", { class: "tv-table" }, seats),
      h("footer", { class: "line tv-shared" }, shared(view), inviteCard(connection, { tools: false })),
    );
  };
  mount(root, () => [draw(), building.sky], signal);
}

/** @type {(state: TableState, game: Game, connection: Connection) => Moment} */
function momentOf({ table }, { id, view, outlook, unranked }, { log }) {
  // Bots' names must match the players' own screens during the game, and the standings table after it.
  const names = table.seats.map(({ bot, bot_number }, seat) =>
    bot && view.is_over ? botLabel(bot, bot_number) : seatName({ seats: table.seats, view, you: [] }, seat),
  );
  const seats = names.map((name, seat) => ({ ...table.seats[seat], name }));
  return { game: id, view, outlook, log, seats, you: [], unranked, nameOf: (seat) => names[seat] };
}

/**
 * Plays the sound of each move, and shows the stages that it built.
 * @type {(connection: Connection, building: TvBuilding, signal: AbortSignal) => void}
 */
function followEvents(connection, building, signal) {
  let [game, heard] = [connection.state?.game?.id, connection.log.length];
  /** @param {TableState} state */
  const follow = async (state) => {
    if (!state.game) return;
    if (state.game.id !== game) building.skip();
    const news = state.game.id === game ? connection.log.slice(heard) : [];
    [game, heard] = [state.game.id, connection.log.length];
    // After a lost connection, much has happened that is no longer news.
    const shown = building.show(
      momentOf(state, state.game, connection),
      news.length > MOST_EVENTS_SHOWN ? [] : news,
    );
    const sounds = news.filter(({ type }) => type !== "build" || !building.busy).map(soundOf);
    if (!news.some(({ type }) => type === "end")) return sounds.findLast(Boolean)?.();
    await shown;
    sound("fanfare");
  };
  connection.on("state", follow, signal);
  if (connection.state) follow(connection.state);
}

/** @type {(state: TableState, moment: Moment, seat: number) => Child} */
function seatPanel({ table }, moment, seat) {
  const { view, outlook } = moment;
  const { wonder, built, cards, tokens, shields } = view.players[seat];
  const needs = outlook?.needs[seat].slice(0, 1) ?? [];
  const sitter = table.seats[seat];
  const name = [
    h("bdi", null, moment.nameOf(seat)),
    absenceBadge(table, seat),
    table.family && helpBadges(sitter),
  ];
  const picture = [wonderPicture(wonder, built, []), animalFace(sitter), catPawn(moment, seat)];
  const slotRows = needs.map(({ slots }) => slotRow(slots));
  const marks = { "data-seat": seat, "data-wonder": wonder, "data-to-move": view.to_move === seat };
  return h(
    "section",
    { class: "panel tv-seat", ...marks },
    h("h2", null, name),
    h("div", { class: "tv-wonder" }, picture),
    stagePips(built.length),
    h("div", { class: "tv-figures" }, scoreMark(moment, seat), stat("shields", markArt("shield"), shields)),
    h("div", { class: "tv-hand" }, slotRows, hand(cards, tokens, needs)),
  );
}

/**
 * The deck between a seat and the next seat. The last seat shares its deck with the first.
 * @param {View} view
 * @param {number} seat
 */
function deckAfter(view, seat) {
  const name = view.players[seat].left_deck;
  const mover = view.players[view.to_move ?? 0];
  const near = [mover.left_deck, mover.right_deck].includes(name);
  return h("div", { class: "tv-deck", "data-deck": name, "data-near": near }, topOf(name, view.decks[name]));
}

/** @type {(name: string, deck: Deck) => Child} */
function topOf(name, { top, size }) {
  if (size === 0) return h("span", { class: "card tv-empty" });
  // The key changes with the deck's size, which replays the card's flip animation.
  return h("div", { key: size, class: "tv-card" }, top ? card(top) : faceDown(name));
}

/** @param {View} view */
function shared({ decks, row, conflict, cat }) {
  const offers = row.map((name) => h("li", null, token(name), h("span", null, t(`token.${name}`))));
  const central = topOf("central", decks.central);
  const conflictTokens = h("div", null, conflictSides(conflict).map(conflictArt));
  return [
    h("div", { class: "tv-deck", "data-deck": "central", "data-near": true }, central),
    h("ul", { class: "tv-offers" }, offers),
    h("div", { class: "tv-conflict" }, conflictTokens, hornsToGo(conflict)),
    cat === null && catArt("pawn"),
  ];
}
