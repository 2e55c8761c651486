/** What playing from several devices adds to a live table. */

import { iconButton } from "../shell/controls.js";
import { css, h } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { toast } from "../shell/notices.js";
import { busyWhile } from "../shell/page.js";
import { followClaims } from "./claims.js";
import { showClock } from "./clock.js";
import { duration } from "./options.js";
import { button, follow, refill } from "./parts.js";
import { cover, markAbsences, showBanner } from "./presence.js";
import { chooseReaction, showReactions } from "./reactions.js";
import { hostName, otherPeople, ownSeats } from "./seats.js";
import { openInvite, openMoving, openOptions, openPlayers } from "./sheets.js";
import { standingsTable } from "./standings.js";

/** @import { State } from "../shell/protocol.js" */
/** @import { LiveTable } from "../table/extensions.js" */

await css(import.meta.url, "table.css");

/** @param {State} state */
const hasCompany = (state) => otherPeople(state).length > 0;

/** @param {LiveTable} table */
export function extend(table) {
  followClaims(table.connection, table.signal);
  markAbsences(table);
  showBanner(table);
  showClock(table);
  showReactions(table);
  addTools(table);
  addMenuItems(table);
  offerRematch(table);
  tellOfChanges(table);
}

/** @param {LiveTable} table */
function addTools({ board, connection, signal }) {
  const tools = h("span", { class: "social-tools" });
  board.tools.append(tools);
  follow(connection, signal, (state) => {
    const [company, seated] = [hasCompany(state), state.you.seats.length > 0];
    refill(tools, [company, seated], () => [
      company && iconButton("people", t("social.players"), () => openPlayers(connection)),
      company &&
        seated &&
        iconButton(
          "smile",
          t("social.react"),
          busyWhile(() => chooseReaction(connection)),
        ),
    ]);
  });
}

/** @param {LiveTable} table */
function addMenuItems({ board, connection }) {
  /** @type {(key: string, glyph: string, action: () => unknown, offered: (state: State) => boolean) => void} */
  const item = (key, glyph, action, offered) => {
    const name = key.replace("social.", "");
    board.menuItems.push(() =>
      connection.state && offered(connection.state) ? { name, glyph, label: t(key), action } : null,
    );
  };
  const coverOwn = () => connection.state && cover(connection, ownSeats(connection.state), true);
  /** @param {State} state */
  const mayRest = (state) =>
    hasCompany(state) &&
    state.table.status === "playing" &&
    !state.you.shared &&
    ownSeats(state).some((seat) => !seat.covered);
  /** @param {State} state */
  const severalPeople = (state) => hasCompany(state) || state.you.shared;

  item("social.players", "people", () => openPlayers(connection), severalPeople);
  item("social.options", "settings", () => openOptions(connection), severalPeople);
  item("social.cover.me", "bot", coverOwn, mayRest);
  item("social.invite", "tv", () => openInvite(connection), severalPeople);
  item(
    "social.moving",
    "qr",
    () => openMoving(connection),
    ({ you }) => you.seats.length > 0,
  );
}

/**
 * A table at one device has the board's own "play again".
 * @param {LiveTable} table
 */
function offerRematch({ board, connection, signal }) {
  /** @type {(draw: (state: State) => Node | false | null) => () => Node | null} */
  const hook = (draw) => () => (connection.state && draw(connection.state)) || null;
  /** @type {(lobby: boolean) => () => Promise<void>} */
  const rematch = (lobby) => () => connection.command({ type: "rematch", lobby });

  board.finaleActions.unshift(
    hook(
      (state) =>
        state.you.host && hasCompany(state) && button("social.rematch", "again", rematch(false), "primary"),
    ),
    hook(
      (state) =>
        state.you.host &&
        (hasCompany(state) || state.table.watchers > 0) &&
        button("social.regroup", "people", rematch(true)),
    ),
    hook(
      (state) =>
        state.you.seats.length > 0 &&
        hasCompany(state) &&
        button("social.react", "smile", () => chooseReaction(connection)),
    ),
  );
  board.finaleNotes.push(
    hook((state) => (hasCompany(state) || state.table.games.length > 1) && standingsTable(state)),
    hook(
      (state) =>
        !state.you.host &&
        h("p", { class: "muted social-awaiting" }, t("social.rematch.waiting", { host: hostName(state) })),
    ),
  );
  let wasHost = connection.state?.you.host;
  follow(connection, signal, ({ you }) => {
    if (you.host !== wasHost) board.redraw();
    wasHost = you.host;
  });
}

/**
 * Nobody should find out by surprise that the clock is running, or that the others have hints.
 * @param {LiveTable} table
 */
function tellOfChanges({ connection, signal }) {
  let before = connection.state;
  /** @param {State} state */
  const compare = (state) => {
    const [was, now] = [before?.table.settings, state.table.settings];
    const becameHost =
      state.you.host && !before?.you.host && state.you.seats.length === before?.you.seats.length;
    before = state;
    if (becameHost) toast(t("social.now_host"));
    if (!was || state.you.host) return;
    if (was.hints !== now.hints) toast(t(now.hints ? "social.changed.hints_on" : "social.changed.hints_off"));
    for (const name of /** @type {const} */ (["clock", "cover_after"])) {
      const seconds = now[name];
      if (seconds === was[name]) continue;
      toast(
        seconds ? t(`social.changed.${name}`, { time: duration(seconds) }) : t(`social.changed.${name}_off`),
      );
    }
  };
  connection.on("state", compare, signal);
}
