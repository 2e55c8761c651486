/** This device's games: those to go back to, and those that are over. */

import { wonderEmblem } from "../art/index.js";
import { Refusal, request } from "../shell/api.js";
import { iconButton } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { glyph } from "../shell/glyphs.js";
import { language, t } from "../shell/i18n.js";
import { toast } from "../shell/notices.js";
import { busyWhile } from "../shell/page.js";
import { openSheet } from "../shell/sheet.js";
import { forgetToken, keptTokens, tokenFor } from "../shell/tokens.js";

/** @typedef {{id: string, yours: number[], seats: {name: string | null, bot: string | null, wonder: string | null}[]}} Listed */
/** @typedef {Listed & {status: string, updated: number, your_turn: boolean}} ListedTable */
/** @typedef {Listed & {finished: number, scores: number[], winners: number[], practice: boolean, losses: number[] | null}} ListedGame */
/** @typedef {{tables: ListedTable[], games: ListedGame[]}} Mine */

const SHOWN_AT_FIRST = 4;

/**
 * @param {AbortSignal} signal
 * @returns {Promise<Mine>}
 */
export async function fetchMine(signal) {
  const tokens = keptTokens().map(([, token]) => token);
  try {
    // Tokens that open nothing stay: the next server at this address may have another database.
    if (tokens.length > 0) return await request("/api/v1/mine", { body: { tokens }, signal });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (!signal.aborted) toast(error.text);
  }
  return { tables: [], games: [] };
}

/**
 * @param {Mine} mine
 * @param {() => Promise<void>} refresh
 */
export function unfinishedGames({ tables }, refresh) {
  const rows = tables.map((table) => {
    const state = table.status === "lobby" ? "lobby" : table.your_turn ? "your_turn" : "playing";
    const leave = iconButton("trash", t("home.leave"), () => confirmLeaving(table.id, refresh));
    return row(table, `/t/${table.id}`, t(`home.state.${state}`), table.updated, leave);
  });
  return list("resume", rows);
}

/** @param {Mine} mine */
export function finishedGames({ games }) {
  const rows = games.map((game) => {
    const naming = { "aria-label": t("finale.download"), title: t("finale.download") };
    const download = h(
      "a",
      { class: "icon-button", href: `/api/v1/games/${game.id}/record`, download: true, ...naming },
      glyph("download"),
    );
    const review = h(
      "a",
      {
        class: "icon-button",
        href: `/review/${game.id}?seat=${game.yours[0]}`,
        "aria-label": t("review.title"),
        title: t("review.title"),
      },
      glyph("chart"),
    );
    return row(game, `/replay/${game.id}`, result(game), game.finished, [review, download]);
  });
  return list("finished", rows);
}

/** @param {ListedGame} game */
function result({ yours, seats, scores, winners }) {
  const points = scores[winners[0]];
  if (yours.length === 1) {
    const own = scores[yours[0]];
    return winners.includes(yours[0]) ? t("home.won", { points }) : t("home.lost", { own, points });
  }
  const who = winners.map((seat) => seats[seat].name ?? t(`wonder.${seats[seat].wonder}`));
  return t("event.end", { who, points, count: who.length });
}

/**
 * @param {string} name
 * @param {HTMLElement[]} rows
 */
function list(name, rows) {
  if (rows.length === 0) return null;
  const rest = rows.slice(SHOWN_AT_FIRST);
  const more =
    rest.length > 0 &&
    h("details", null, h("summary", null, t("home.more", { count: rest.length })), h("ul", null, rest));
  return h(
    "section",
    { class: "panel games", "data-part": name },
    h("h2", null, t(`home.${name}`)),
    h("ul", null, rows.slice(0, SHOWN_AT_FIRST)),
    more,
  );
}

/**
 * @param {Listed} game
 * @param {string} href
 * @param {string} heading
 * @param {number} seconds
 * @param {import("../shell/dom.js").Child} action
 */
function row({ seats, yours }, href, heading, seconds, action) {
  const own = seats[yours[0] ?? 0]?.wonder;
  const names = seats.flatMap(({ name }) => (name ? [`\u2068${name}\u2069`] : []));
  const about = [t("home.players", { count: seats.length }), when(seconds), names.join(t("list.separator"))]
    .filter(Boolean)
    .join(" · ");
  const link = h(
    "a",
    { href },
    own ? wonderEmblem(own) : glyph("people"),
    h("b", null, heading),
    h("span", { class: "muted" }, about),
  );
  return h("li", null, link, action);
}

/** @param {number} seconds */
export function when(seconds) {
  return new Date(seconds * 1000).toLocaleString(language(), {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
}

/**
 * @param {string} table
 * @param {() => Promise<void>} refresh
 */
function confirmLeaving(table, refresh) {
  /** @param {import("../shell/sheet.js").Sheet} sheet */
  const content = ({ close }) => {
    const leave = busyWhile(async () => {
      const token = tokenFor(table) ?? "";
      await request(`/api/v1/tables/${table}/commands`, { body: { type: "leave" }, token });
      forgetToken(token);
      close();
      await refresh();
    });
    const buttons = [
      h("button", { class: "button danger", "data-key": "leave", onclick: leave }, t("home.leave")),
      h("button", { class: "button", onclick: close }, t("shell.cancel")),
    ];
    return h(
      "div",
      { class: "stack" },
      h("p", null, t("home.leave.about")),
      h("div", { class: "row" }, buttons),
    );
  };
  openSheet({ name: "leave", title: () => t("home.leave"), content });
}
