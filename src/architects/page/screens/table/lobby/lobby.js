/** A table's lobby: the invitation, the seats, the settings and the Start button. */

import { h, mount, withProps } from "../../../kit/drawing/draw.js";
import { FEWEST_SEATS, MOST_SEATS } from "../../../kit/game-data.js";
import { t } from "../../../kit/i18n.js";
import { defaultOpponent, refreshLadder } from "../../../shared/opponents/ladder.js";
import { anotherBot } from "../../../shared/opponents/line-up.js";
import { knownServerInfo } from "../../../shared/server-info.js";
import { buttonRow } from "../../../ui/blocks.js";
import { confirmFirst } from "../../../ui/confirm.js";
import { button, page } from "../../../ui/controls.js";
import { glyph } from "../../../ui/glyph.js";
import { setTitle } from "../../../ui/router.js";
import { claimReminder, followClaims } from "../multiplayer/claims.js";
import { inviteCard } from "../multiplayer/invite-card.js";
import { leaveButtons, seatList, watchers } from "../multiplayer/seat-list.js";
import { askToSitDown } from "../multiplayer/seat-requests.js";
import { standingsGrid } from "../multiplayer/standings.js";
import { duration, tableOptions } from "../multiplayer/table-settings.js";
import { waitingList } from "../multiplayer/waiting-list.js";
import { SlowLobby } from "../slow/lobby.js";
import { sitDownForm, welcome } from "./welcome.js";
import "./lobby.css";

/** @import { FieldForm } from "../../../ui/field-form.js" */
/** @import { TablePart } from "../seats.js" */
/** @import { Connection } from "../../../kit/server/connection.js" */
/** @import { TableState } from "../../../kit/server/protocol.js" */

/**
 * @param {HTMLElement} root
 * @param {{connection: Connection, signal: AbortSignal}} visit
 */
export function show(root, { connection, signal }) {
  const form = sitDownForm(connection, signal);
  const slow = new SlowLobby(connection, signal);
  mount(root, () => connection.state && lobby(connection, connection.state, form, slow), signal);
  refreshLadder();
  followClaims(connection, signal);
}

/** @type {(name: string, ...content: Child[]) => Child} */
const namedPanel = (name, ...content) => h("section", { class: `panel stack lobby-${name}` }, content);

/** @type {(connection: Connection, state: TableState, form: FieldForm, slow: SlowLobby) => Child} */
function lobby(connection, state, form, slow) {
  const { table, you } = state;
  const { days } = table.settings;
  const title = table.round
    ? t("lobby.title.round", { number: table.round + 1 })
    : t(days ? "over_days.title" : "lobby.title");
  setTitle(title);
  const notice = connection.online
    ? claimReminder(connection, state)
    : h("p", { role: "alert" }, glyph("offline"), t("lobby.offline"));
  const columns = [
    [
      namedPanel(
        "invite",
        h("h2", null, t(days ? "over_days.send_link" : "lobby.invite")),
        inviteCard(connection),
      ),
      namedPanel("plan", days && slow.plan(state)),
      namedPanel("standings", standingsGrid(state)),
    ],
    [
      namedPanel("welcome", welcome(connection, state, form)),
      namedPanel("seats", seats(connection, state), days && slow.invitations(state)),
    ],
    [
      namedPanel("options", h("h2", null, t("options.title")), tableOptions(connection, state)),
      leaveButtons(connection, state),
      expiryNote(state),
    ],
  ].map((column) => h("div", null, column));
  const screen = page(
    title,
    notice && h("div", { class: "line table-banner paper lobby-notice" }, notice),
    h("div", { class: "lobby-columns" }, columns),
    you.host && startBar(connection, state),
  );
  return withProps(screen, { class: "lobby", "data-host": you.host });
}

/** @type {TablePart} */
function seats(connection, state) {
  const { table, you } = state;
  const taken = table.seats.length;
  const seated = table.seats.map(({ bot }) => bot);
  const bot = anotherBot(seated, defaultOpponent());
  const form = { label: "seat.name", action: "sharing.sit", value: "" };
  const shareDevice = () => askToSitDown(connection, "sharing.title", "sharing.how", form);
  const additions = [
    you.host && button("lobby.add_bot", "bot", () => connection.command({ type: "add_bot", bot })),
    you.seats.length > 0 && button("sharing.title", "person", shareDevice),
  ];
  const count = h(
    "small",
    null,
    t("lobby.seats.count", { taken, most: Math.max(taken, table.settings.start_with ?? MOST_SEATS) }),
  );
  return [
    h("div", { class: "line lobby-heading" }, h("h2", null, t("lobby.seats")), watchers(state), count),
    taken > 0 ? seatList(connection, state) : h("p", { class: "lobby-empty" }, t("lobby.seats.empty")),
    taken > 1 &&
      h(
        "small",
        { class: "muted" },
        t(you.host && !table.settings.days ? "lobby.order.host" : "lobby.order"),
      ),
    taken < MOST_SEATS && buttonRow(additions),
    waitingList(connection, state),
  ];
}

/** @param {TableState} state */
function expiryNote({ table, you }) {
  const seconds = you.host && table.unjoined && !table.settings.days && knownServerInfo()?.lobby_seconds;
  return seconds ? h("p", { class: "lobby-expiry" }, t("lobby.expiry", { time: duration(seconds) })) : null;
}

/** @type {TablePart} */
function startBar(connection, { table, you }) {
  const start = () => connection.command({ type: "start" });
  // Ask an unseated host to confirm: if they forgot to sit down, they could only watch the game.
  const action = you.seats.length || table.round ? start : () => confirmFirst("lobby.start_unseated", start);
  const disabled = table.seats.length < FEWEST_SEATS;
  const startsItself = table.settings.start_with !== null;
  if (disabled && startsItself) return null;
  return h(
    "div",
    { class: "lobby-start" },
    button(startsItself ? "over_days.start_now" : "lobby.start", "play", action, "primary large", {
      disabled,
    }),
    disabled && h("small", null, t("table.too_few", { fewest: FEWEST_SEATS })),
  );
}
