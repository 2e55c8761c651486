/** What a slow table adds to the lobby: what will happen, and invitations to people whom the player has played. */

import { h, redraw } from "../../../kit/drawing/draw.js";
import { t } from "../../../kit/i18n.js";
import { currentPlayer } from "../../../kit/server/players.js";
import { followOwnTables } from "../../../shared/own-tables.js";
import { nameOf } from "../../../shared/player/face-buttons.js";
import { fetchPeople, invite } from "../../../shared/slow/opening.js";
import { PeopleButtons } from "../../../shared/slow/people-buttons.js";
import { busyWhile, iconButton } from "../../../ui/controls.js";
import { glyph } from "../../../ui/glyph.js";
import { hostName } from "../seats.js";
import { howItWorks, point, waysBack } from "./about.js";

/** @import { Connection } from "../../../kit/server/connection.js" */
/** @import { Invited, Person, TableState } from "../../../kit/server/protocol.js" */

export class SlowLobby {
  /** @type {Person[] | undefined} */
  #people;
  #faces = new PeopleButtons();
  #connection;
  #offers;

  /**
   * @param {Connection} connection
   * @param {AbortSignal} signal
   */
  constructor(connection, signal) {
    this.#connection = connection;
    this.#offers = waysBack(signal);
    /** @param {TableState} state */
    const prepare = async ({ table, you }) => {
      const isMember = you.host || you.seats.length > 0;
      if (this.#people || !table.settings.days || !isMember || !currentPlayer()) return;
      this.#people = [];
      followOwnTables(signal);
      this.#people = await fetchPeople().catch(() => undefined); // The next state tries again.
      redraw();
    };
    connection.on("state", prepare, signal);
    if (connection.state) prepare(connection.state);
  }

  /** @param {TableState} state */
  plan(state) {
    const content = [howItWorks(state, point("play", whenItStarts(state))), this.#offers(state)];
    return [h("h2", null, t("over_days.how")), content];
  }

  /** @param {TableState} state */
  invitations({ table }) {
    const isAsked = (/** @type {Person} */ { id, name }) =>
      table.invited.some(({ person }) => person === id) || table.seats.some((seat) => seat.name === name);
    const others = (this.#people ?? []).filter((person) => !isAsked(person));
    const rows = table.invited.map((invited) => this.#invitedRow(invited));
    return [
      rows.length > 0 && h("ul", { class: "invited-list" }, rows),
      others.length > 0 && [
        h("h3", null, t("over_days.invite")),
        this.#faces.draw(others, (person) => invite(table.id, person)),
      ],
    ];
  }

  /** @param {Invited} invited */
  #invitedRow(invited) {
    const { person, declined, may_withdraw } = invited;
    const withdraw = busyWhile(() => this.#connection.command({ type: "uninvite", person }));
    const words = h("small", { class: "muted" }, t(declined ? "over_days.declined" : "over_days.invited"));
    return h(
      "li",
      { class: "line", key: person, "data-declined": declined },
      glyph(declined ? "close" : "clock"),
      h("span", null, h("b", null, h("bdi", null, nameOf(invited))), " ", words),
      may_withdraw && iconButton("trash", t("over_days.uninvite", { name: nameOf(invited) }), withdraw),
    );
  }
}

/** @param {TableState} state */
function whenItStarts(state) {
  const { settings, seats } = state.table;
  if (!settings.start_with)
    return state.you.host ? t("over_days.starts.you") : t("over_days.starts.host", { host: hostName(state) });
  const count = settings.start_with - seats.length;
  if (count <= 0) return t("over_days.starts.picks");
  return t(settings.wonders === "pick" ? "over_days.starts.full_and_picks" : "over_days.starts.full", {
    count,
  });
}
