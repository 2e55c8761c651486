/** The state of a game being entered. Each answer is saved at once; the server supplies the next question. */

import { redraw } from "../../kit/drawing/draw.js";
import { request } from "../../kit/server/api.js";
import { withRetries } from "../../kit/server/retry.js";
import { latestOnly } from "../../kit/timing.js";
import { followNotes } from "../../shared/notes.js";
import { seatByName } from "./own-seat.js";
import { changeSaved, findSaved, namesIn } from "./saved-games.js";

/** @import { Text } from "../../kit/i18n.js" */
/** @import { SavedGame, Entered, EntryMoment, EntryProgress } from "./types.js" */

const CORRECTIONS_KEPT = 10;

export class Session {
  /** @type {EntryProgress | null} The entries and the question that are on screen. */
  progress = null;
  /** Whether `progress` is stale (the next question is loading), so that answers must be ignored. */
  behind = true;
  /** @type {Text | null} Why the request for the next question failed. */
  failure = null;
  /** @type {{at: number, entered: Entered} | null} The earlier entry that the next answer replaces. */
  correcting = null;
  /** Whether the user is entering the hidden central card that the cat's holder peeked at. */
  peeking = false;
  /** Whether another tab or device has deleted the game. */
  gone = false;
  #nextRequest;

  /**
   * @param {SavedGame} game
   * @param {AbortSignal} signal
   * @param {(moment: EntryMoment) => void} onQuestion
   */
  constructor(game, signal, onQuestion) {
    this.game = game;
    this.onQuestion = onQuestion;
    followNotes("entered", () => this.#reloadSaved(), signal);
    this.#nextRequest = latestOnly(signal);
    this.#fetchQuestion();
  }

  get names() {
    return namesIn(this.game);
  }

  get canUndo() {
    return this.game.entries.length > 0 || this.game.earlier.length > 0;
  }

  /** @param {string} entry One of the question's answers. */
  answer(entry) {
    if (this.#reloadSaved() || this.behind || !this.progress) return;
    const { entries, waiting, ahead } = this.progress;
    if (this.correcting) return this.replaceWith([entry]);
    if (waiting.length > 0) {
      const replaces = withoutObject(waiting[0]) === withoutObject(entry);
      return this.#correct([...entries, entry, ...waiting.slice(replaces ? 1 : 0)]);
    }
    this.#store({ entries: [...entries, entry], earlier: [] });
    if (ahead[entry]) this.#show({ entries: this.game.entries, waiting, now: ahead[entry], ahead: {} });
  }

  /** Takes back the last correction, or else the last entry. */
  undo() {
    if (this.#reloadSaved()) return;
    const { entries, earlier } = this.game;
    this.#store({ entries: earlier.at(-1) ?? entries.slice(0, -1), earlier: earlier.slice(0, -1) });
  }

  /**
   * Asks an earlier question again or, given null, returns to the latest question.
   * @param {Session["correcting"]} correcting
   */
  revisit(correcting) {
    this.correcting = correcting;
    this.peeking = correcting?.entered.kind === "peek";
    this.#fetchQuestion();
  }

  /** @param {string[]} replacement The entries that replace the one being corrected. */
  replaceWith(replacement) {
    if (this.#reloadSaved() || !this.correcting) return;
    const [{ entries }, { at }] = [this.game, this.correcting];
    this.#correct([...entries.slice(0, at), ...replacement, ...entries.slice(at + 1)]);
  }

  /** @param {number} count How many to drop of the later entries that a correction has made illegal. */
  dropWaiting(count) {
    if (this.#reloadSaved() || this.behind || !this.progress) return;
    this.#correct([...this.progress.entries, ...this.progress.waiting.slice(count)]);
  }

  /** @param {SavedGame["rules"]} rules The entries are replayed under these rules. */
  changeRules(rules) {
    this.#reloadSaved();
    this.#store({ rules });
  }

  /** @param {Partial<SavedGame>} changes */
  save(changes) {
    changeSaved(this.game.id, changes);
    this.game = { ...this.game, ...changes };
  }

  /**
   * @param {"question" | "list" | "position" | "record"} route
   * @param {{entries?: string[], signal?: AbortSignal}} [options]
   */
  ask(route, { entries = this.game.entries, signal } = {}) {
    const { wonders, rules } = this.game;
    return request(`/entry/${route}`, { body: { wonders, rules, entries }, signal });
  }

  /** @param {string[]} entries */
  #correct(entries) {
    this.#store({ entries, earlier: [...this.game.earlier, this.game.entries].slice(-CORRECTIONS_KEPT) });
  }

  /** @param {Partial<SavedGame>} changes */
  #store(changes) {
    this.save(changes);
    this.revisit(null);
  }

  /** Reloads the game's note. Returns whether another tab or device has changed or deleted it. */
  #reloadSaved() {
    const stored = findSaved(this.game.id);
    const changed = !stored || playOf(stored) !== playOf(this.game);
    this.gone = !stored;
    this.game = stored ?? this.game;
    if (stored && changed) this.revisit(null);
    redraw();
    return changed;
  }

  async #fetchQuestion() {
    this.behind = true;
    const entries = this.game.entries.slice(0, this.correcting?.at);
    const ask = (/** @type {AbortSignal} */ signal) => this.ask("question", { entries, signal });
    const progress = await withRetries(ask, this.#nextRequest(), (reason) => {
      this.failure = reason;
      redraw();
    });
    if (progress) this.#receive(progress);
  }

  /** @param {EntryProgress} progress */
  #receive(progress) {
    if (this.#reloadSaved()) return;
    if (!this.correcting) {
      // Save the server's list, which omits any entries that a correction has made unnecessary.
      const { kind, turn } = progress.now.question;
      const entries = [...progress.entries, ...progress.waiting];
      const { seat = kind === "over" ? seatByName(this.game) : undefined } = this.game;
      this.save({ entries, turn: kind === "over" ? null : turn, seat });
    }
    this.failure = null;
    this.#show(progress);
  }

  /** @param {EntryProgress} progress */
  #show(progress) {
    const isNew = String(progress.entries) !== String(this.progress?.entries);
    this.progress = progress;
    this.behind = false;
    if (isNew) this.onQuestion(progress.now);
    redraw();
  }
}

/** @param {SavedGame} game */
const playOf = ({ rules, entries }) => JSON.stringify([rules, entries]);

/**
 * An entry cut off after its verb: "1 take left" gives "1 take", and "card wood" gives "card".
 * @param {string} entry
 */
const withoutObject = (entry) => /^(\d+ )?\w+/.exec(entry)?.[0];
