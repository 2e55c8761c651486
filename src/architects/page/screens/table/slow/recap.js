/** What happened since the player's last move: a summary when they come back, and a replay of it on the board. */

import { wonderEmblem } from "../../../art/index.js";
import { rosterOf, turnItem, turns } from "../../../board/log.js";
import { h, redraw } from "../../../kit/drawing/draw.js";
import { t } from "../../../kit/i18n.js";
import { requestAsPlayer } from "../../../kit/server/players.js";
import { recall, remember } from "../../../kit/storage.js";
import { sleep } from "../../../kit/timing.js";
import { buttonRow, stack } from "../../../ui/blocks.js";
import { button } from "../../../ui/controls.js";
import { showSheet } from "../../../ui/sheet.js";
import { hasMoves } from "./missed-turns.js";

/** @import { Scene } from "../../../board/types.js" */
/** @import { Outlook, View } from "../../../kit/server/protocol.js" */
/** @typedef {{view: View, outlook: Outlook, events: number}} Earlier A position, and the log's length at it. */

const MOST_TURNS_LISTED = 8;
const MOST_GAMES_REMEMBERED = 200;
const PAUSE_BETWEEN_MOVES_MS = 700;

/** For each game, how many of its events this device has shown. @returns {Map<string, number>} */
const seenEvents = () => new Map(recall("seenEvents", []));

export class Recap {
  /** @type {(() => void) | null} Brings the present back to the board, while the past is played on it. */
  #release = null;
  /** Whether the player may have been away since the last state, and so not have seen it played. */
  #wasAway = true;
  #table;
  /** @type {import("../../../ui/sheet.js").OpenSheet | undefined} */
  #sheet;

  /** @param {import("../../../shared/live-table.js").LiveTable} table */
  constructor(table) {
    const { board, connection, signal } = table;
    this.#table = table;
    connection.on("online", (online) => (this.#wasAway ||= !online), signal);
    connection.on("state", () => this.#catchUp(), signal);
    document.addEventListener("visibilitychange", () => this.#catchUp(), { signal });
    board.addEventListener("settled", () => this.#catchUp(), { signal, once: true });
    signal.addEventListener("abort", () => (this.#release = null));
  }

  get isPlaying() {
    return this.#release !== null;
  }

  get hasNews() {
    const { state, log } = this.#table.connection;
    return !this.isPlaying && hasMoves(log, state?.game?.since ?? log.length);
  }

  async open() {
    const { board, connection, signal } = this.#table;
    board.hurry();
    await board.settled(); // Or a finished game's scores would open on top of the recap.
    const { id, since } = connection.state?.game ?? {};
    if (typeof since !== "number" || signal.aborted || this.#sheet?.signal.aborted === false) return;
    /** @type {Earlier[] | undefined} */
    let earlier;
    const load = async () =>
      (earlier ??= (await requestAsPlayer(`/tables/${connection.table}/recap?since=${since}`)).positions);
    load().then(redraw, () => {}); // The summary is whole without it, and Watch asks again.
    const watch = async () => {
      const positions = await load();
      if (sheet.signal.aborted) return;
      sheet.close();
      this.#play(positions);
    };
    const content = () => {
      const { scene } = board;
      if (scene.game !== id) return null;
      const before = earlier?.[0]?.events === since ? earlier[0].view : undefined;
      const done = scene.moves.length > 0 ? "over_days.recap.my_turn" : "over_days.recap.done";
      const buttons = buttonRow(
        button("over_days.recap.watch", "play", watch),
        button(done, null, () => sheet.close(), "primary", { "data-key": "recap-done" }),
      );
      return stack(
        scene.showScores && gains(scene, before),
        summary(scene, since),
        h("div", { class: "sheet-foot" }, buttons),
      );
    };
    const title = () => t(since > 0 ? "over_days.recap" : "over_days.recap.first");
    const sheet = showSheet({ name: "recap", title, content });
    this.#sheet = sheet;
  }

  skip() {
    this.#release?.();
    this.#release = null;
    this.#table.board.hurry();
  }

  #catchUp() {
    const { state, log } = this.#table.connection;
    this.#wasAway ||= document.hidden;
    if (document.hidden || !state?.game) return;
    const [{ id }, seen] = [state.game, seenEvents()];
    if (this.#wasAway && this.hasNews && hasMoves(log, seen.get(id) ?? 0)) this.open();
    this.#wasAway = false;
    seen.delete(id);
    remember("seenEvents", [...seen, [id, log.length]].slice(-MOST_GAMES_REMEMBERED));
  }

  /** @param {Earlier[]} earlier */
  async #play(earlier) {
    const { board, connection, holdBoard } = this.#table;
    const { game, seats, you, shared, unranked, missed, anchor } = board.scene;
    const lasting = { game, seats, you, shared, unranked, missed, anchor };
    const { log } = connection;
    const release = holdBoard();
    this.#release = release;
    for (const [step, { view, outlook, events }] of earlier.entries()) {
      board.show({ ...lasting, view, outlook, log: log.slice(0, events) }, { animate: step > 0 });
      await board.settled();
      await sleep(PAUSE_BETWEEN_MOVES_MS);
      if (this.#release !== release) return;
    }
    release();
    await board.settled();
    if (this.#release === release) this.#release = null;
    redraw();
  }
}

/** Each player's score, and what it has gained. @type {(scene: Scene, before: View | undefined) => Child} */
function gains({ view, nameOf }, before) {
  const items = view.players.map(({ wonder, score: { total } }, seat) => {
    const gain = total - (before?.players[seat].score.total ?? total);
    const change = gain !== 0 && h("small", { "data-loss": gain < 0 }, gain > 0 ? `+${gain}` : `−${-gain}`);
    const name = h("bdi", { class: "ellipsis" }, nameOf(seat));
    return h("li", { class: "line box" }, wonderEmblem(wonder), name, change, h("b", null, total));
  });
  return h("ul", { class: "recap-scores" }, items);
}

/** The turns from the log's index `since` on, in order. @type {(scene: Scene, since: number) => Child} */
function summary(scene, since) {
  const unseen = new Set(scene.log.slice(since).filter(({ type }) => type !== "peek"));
  const all = turns(scene)
    .map((turn) => ({ ...turn, events: turn.events.filter((event) => unseen.has(event)) }))
    .filter(({ events }) => hasMoves(events, 0));
  const [listed, roster] = [all.slice(0, MOST_TURNS_LISTED).reverse(), rosterOf(scene)];
  const count = all.length - listed.length;
  return [
    count > 0 && h("p", { class: "muted" }, t("over_days.recap.earlier", { count })),
    h(
      "ol",
      { class: "log" },
      listed.map((turn) => turnItem(roster, turn)),
    ),
  ];
}
