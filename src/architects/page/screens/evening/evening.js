/** The page's copy of an evening, kept up to date over a WebSocket, and the commands that change it. */

import { redraw } from "../../kit/drawing/draw.js";
import { renameTokens } from "../../kit/i18n.js";
import { request } from "../../kit/server/api.js";
import { Feed } from "../../kit/server/feed.js";
import { every } from "../../kit/timing.js";
import { clubRequest } from "../../shared/club/club-request.js";
import { keepClub } from "../../shared/club/known-clubs.js";
import { isOpen, TEACHING, tablesOf } from "../../shared/club/paired-tables.js";

/** @import { EveningPage } from "../../kit/server/club-protocol.js" */

export class Evening {
  /** @type {import("../../kit/i18n.js").Text | null} Why the evening is unavailable, or null. */
  gone = null;
  #clockAhead = 0;

  /**
   * @param {EveningPage} page
   * @param {AbortSignal} signal
   * @param {{watch?: boolean}} options With `watch`, connect as a spectator, not as the player.
   */
  constructor(page, signal, { watch = false }) {
    this.page = page;
    this.signal = signal;
    /** @type {Feed<EveningPage>} */
    this.feed = new Feed(`/evenings/${page.id}/socket`, signal, { watch });
    this.feed.on("change", (page) => {
      [this.page, this.gone, this.#clockAhead] = [page, null, page.now - Date.now() / 1000];
      renameTokens(page.token_names, signal);
    });
    this.feed.on("gone", (reason) => (this.gone = reason));
    every(1000, () => this.secondsLeft !== null && redraw(), signal);
  }

  /** @type {(id: string, signal: AbortSignal, options?: ConstructorParameters<typeof Evening>[2]) => Promise<Evening>} */
  static async open(id, signal, options = {}) {
    const evening = new Evening(await request(`/evenings/${id}`, { signal }), signal, options);
    if (!options.watch) keepClub(evening.page.club);
    await evening.refresh();
    return evening;
  }

  get online() {
    return this.feed.failures === 0;
  }

  get address() {
    return `/evening/${this.page.id}`;
  }

  get hasRounds() {
    return this.page.settings.rounds > 0;
  }

  /** The latest round, with its number. */
  get round() {
    const number = this.page.rounds.length - 1;
    return number < 0 ? null : { ...this.page.rounds[number], number };
  }

  /** The person who is checked in on this device. */
  get me() {
    return this.page.people.find(({ person }) => person === this.page.you.person);
  }

  /** Whether to show no points or places. A beginner who organises can still open the standings. */
  get sparesBeginner() {
    return Boolean(this.me?.beginner);
  }

  /** Every table, with its address. Teaching tables come first. */
  get tables() {
    const rounds = [TEACHING, ...this.page.rounds.keys()];
    return rounds.flatMap((round) =>
      this.tablesOf(round).map((table, n) => ({ table, at: { round, table: n } })),
    );
  }

  /** The tables that people sit at now: the open teaching tables, and then the latest round's. */
  get tablesNow() {
    return this.tables.filter(({ table, at }) =>
      at.round === TEACHING ? isOpen(table) : at.round === this.round?.number && !table.cancelled,
    );
  }

  /** @param {number} round */
  tablesOf(round) {
    return tablesOf(this.page, round);
  }

  /** @param {import("./table-names.js").At} at */
  tableAt({ round, table }) {
    return this.tablesOf(round)[table];
  }

  get secondsLeft() {
    const end = this.page.finished ? null : this.round?.ends_at;
    return end ? Math.max(0, Math.ceil(end - Date.now() / 1000 - this.#clockAhead)) : null;
  }

  /** @param {{type: string} & Record<string, unknown>} command */
  async command(command) {
    const answer = await this.call("/commands", command);
    await this.refresh();
    return /** @type {import("../../kit/server/club-protocol.js").Stored} */ (answer);
  }

  /** @type {(path: string, body: object) => Promise<any>} */
  call(path, body) {
    return clubRequest(`/evenings/${this.page.id}${path}`, { body });
  }

  refresh() {
    return this.feed.refresh();
  }
}
