/** The screen for entering a game played with the physical box or elsewhere, one question at a time. */

import { catArt, wonderEmblem } from "../../art/index.js";
import { sentences } from "../../board/log.js";
import { tile } from "../../board/pieces.js";
import { h, redraw } from "../../kit/drawing/draw.js";
import { paragraph, t } from "../../kit/i18n.js";
import { Refusal } from "../../kit/server/api.js";
import { fetchNotes, refreshNotes } from "../../shared/notes.js";
import { buttonRow, problemLine } from "../../ui/blocks.js";
import { busyWhile, button, iconButton, iconLink, page } from "../../ui/controls.js";
import { mountTitled } from "../../ui/router.js";
import { storageWarning } from "../../ui/storage-warning.js";
import { announce } from "../../ui/toast.js";
import { answerButtons } from "./answers.js";
import { boardSoFar, finalScores } from "./board-so-far.js";
import { correctionNote, openEntries } from "./corrections.js";
import { openEntryMenu, otherExits, reviewButton } from "./exits.js";
import { ownSeatChoice } from "./own-seat.js";
import { findSaved } from "./saved-games.js";
import { Session } from "./session.js";
import { showSetup } from "./setup.js";
import { questionWords } from "./words.js";
import "./entry.css";
import "./keys.css";

/** @import { EntryMoment } from "./types.js" */

/** @type {import("../../ui/router.js").Screen} */
export async function show(root, { params: { id }, signal }) {
  // A game that this browser has is shown at once.
  if (id && findSaved(id)) refreshNotes("entered");
  else await fetchNotes("entered", signal);
  if (signal.aborted) return;
  if (!id) return showSetup(root, signal);
  const game = findSaved(id);
  if (!game) throw new Refusal({ key: "entry.unknown" }, 404);

  const session = new Session(game, signal, async (moment) => {
    const asked = moment.board.is_over ? [] : [questionWords(moment, session.names, session.peeking)];
    announce(paragraph([...happenings(session, moment), ...asked]));
    const hadFocus = root.querySelector(".entry-answers")?.contains(document.activeElement);
    await redraw();
    root.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
    if (hadFocus) root.querySelector("h2")?.focus({ preventScroll: true });
  });
  const draw = () => {
    if (session.gone) return page(t("entry.title"), h("p", { class: "panel" }, t("entry.unknown")));
    const moment = session.progress?.now;
    const state = session.behind ? "waiting" : moment?.question.kind;
    const board = moment && (moment.board.is_over ? finalScores : boardSoFar)(moment, session.names);
    return h(
      "div",
      { class: "entering", "data-state": state, "data-entries": session.progress?.entries.length },
      topBar(session),
      h("section", { class: "entry-board", tabindex: 0, "aria-label": t("entry.table") }, board),
      h(
        "section",
        { class: "entry-question panel" },
        storageWarning(),
        session.failure && problemLine(session.failure),
        moment && (correctionNote(session) ?? latest(session, moment)),
        moment && (moment.board.is_over ? ending(session) : question(session, moment)),
      ),
    );
  };
  mountTitled(root, "entry.title", draw, signal);
}

/** @param {Session} session */
function topBar(session) {
  const { turn = 0 } = session.progress?.now.question ?? {};
  const over = session.progress?.now.board.is_over;
  const undo = { "data-key": "undo", disabled: !session.canUndo || !!session.correcting };
  const list = busyWhile(() => openEntries(session));
  return h(
    "header",
    { class: "page-bar" },
    iconLink("prev", t("entry.all_games"), "/enter"),
    h("h1", null, over ? t("entry.result") : turn ? t("entry.turn", { turn }) : t("entry.laying_out")),
    button("entry.undo", "again", () => session.undo(), "quiet", undo),
    iconButton("pencil", t("entry.list"), list, {
      "data-key": "list",
      disabled: !session.game.entries.length,
    }),
    iconButton("menu", t("board.menu"), () => openEntryMenu(session)),
  );
}

/**
 * The log's sentences for the latest events.
 * @type {(session: Session, moment: EntryMoment) => ReturnType<typeof sentences>}
 */
function happenings({ names, game: { wonders } }, { events }) {
  const shown = events.filter((event) => event.type !== "peek" || event.card);
  // Omit the sentence that explains a progress token's effect: the players can read the physical token.
  return shown.flatMap((event) =>
    sentences({ names, wonders, shared: false }, event).slice(0, event.type === "progress" ? 1 : undefined),
  );
}

/**
 * Describes what happened after the last entry, including forced moves.
 * @param {Session} session
 * @param {EntryMoment} moment
 */
function latest(session, moment) {
  const { turn } = moment.question;
  const advice = turn > 1 ? "" : t(turn ? "entry.how" : "entry.first");
  const said = paragraph(happenings(session, moment)) || advice;
  return h("div", { class: "entry-latest muted", tabindex: 0 }, h("p", { "data-part": "latest" }, said));
}

/** @type {(session: Session, moment: EntryMoment) => Child} */
function question(session, moment) {
  const { peeking, correcting, game, progress } = session;
  const { kind, seat, deck, answers, peeks } = moment.question;
  const subject = kind === "reveal" ? deck : game.wonders[seat];
  const mayPeek = peeks.length > 0 && !peeking && !correcting;
  const startPeek = () => (session.peeking = true);
  const peek = { type: "button", class: "button", "data-key": "peek", onclick: startPeek };
  const notSeen = () => {
    session.peeking = false;
    if (correcting) session.replaceWith([]);
  };
  return [
    h(
      "h2",
      { tabindex: -1 },
      kind !== "offer" && wonderEmblem(subject),
      h("span", null, questionWords(moment, session.names, peeking)),
    ),
    h(
      "div",
      { class: "entry-answers", "data-question": `${progress?.entries.length} ${peeking}` },
      moment.browsed.length > 0 && h("p", { class: "entry-browsed" }, moment.browsed.map(tile)),
      answerButtons(moment, peeking ? peeks : answers, (entry) => session.answer(entry)),
      mayPeek && h("button", peek, catArt("head"), t("entry.give_peek")),
      peeking && button("entry.not_seen", null, notSeen),
    ),
  ];
}

/** @param {Session} session */
function ending(session) {
  const ways = [ownSeatChoice(session), reviewButton(session), buttonRow(otherExits(session))];
  return h("div", { class: "stack", "data-question": "over" }, ways);
}
