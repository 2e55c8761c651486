/** Who sits where, in words and pictures. */

import { avatarArt, wonderEmblem } from "../art/index.js";
import { css, h } from "../shell/dom.js";
import { glyph } from "../shell/glyphs.js";
import { t } from "../shell/i18n.js";

/** @import { Seat, State } from "../shell/protocol.js" */

await css(import.meta.url, "seats.css");

/** Any other bot is somebody's own, and goes by its class's name. */
const LEVELS = ["random", "easy", "normal", "hard", "expert"];
const TINTS = ["clay", "sea", "plum", "leaf", "red", "lapis", "gold"];
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** @param {string} bot */
export const levelName = (bot) => (LEVELS.includes(bot) ? t(`bot.${bot}`) : bot);

/** @param {string} bot */
export const botName = (bot) => t("social.bot", { level: levelName(bot) });

/**
 * A name to put in a sentence. During a game, a seat without one goes by its wonder, as on the board.
 * @param {State} state
 * @param {Seat} seat
 */
export function nameOf({ table, game }, seat) {
  // Isolated, or it would pull the figures next to it into its own direction.
  if (seat.name) return RIGHT_TO_LEFT.test(seat.name) ? `\u2068${seat.name}\u2069` : seat.name;
  if (game) return t(`wonder.${seat.wonder}`);
  return seat.bot ? botName(seat.bot) : t("pad.player", { number: table.seats.indexOf(seat) + 1 });
}

/**
 * @param {State} state
 * @param {string} id
 */
export const seatWithId = ({ table }, id) => table.seats.find((seat) => seat.id === id);

/** @param {State} state */
export const ownSeats = ({ table, you }) => you.seats.map((seat) => table.seats[seat]);

/**
 * The people's seats that this device does not hold.
 * @param {State} state
 */
export const otherPeople = (state) =>
  state.table.seats.filter((seat) => !seat.bot && !ownSeats(state).includes(seat));

/** @param {State} state */
export function hostName(state) {
  const seat = state.table.seats.find(({ host }) => host);
  return seat ? nameOf(state, seat) : t("social.the_host");
}

/**
 * What is out of the ordinary about a seat, if anything.
 * @param {Seat} seat
 * @returns {{kind: string, icon: string} | null}
 */
export function absence(seat) {
  if (seat.vacant) return { kind: "vacant", icon: "bot" };
  if (seat.covered) return { kind: "covered", icon: "bot" };
  return seat.connected ? null : { kind: "away", icon: "offline" };
}

/** @param {Seat} seat */
export function portrait({ id, name, bot, wonder }) {
  if (wonder) return wonderEmblem(wonder);
  const initial = name?.match(/[\p{L}\p{N}]\p{M}*/u)?.[0].toUpperCase();
  if (initial) {
    const tint = TINTS[Number(id.replace(/\D/g, "")) % TINTS.length];
    const style = { background: `var(--${tint}-light)` };
    return h("span", { class: "social-initial", "aria-hidden": true, style }, initial);
  }
  return avatarArt(bot ? (LEVELS.includes(bot) ? bot : "normal") : "person");
}

/**
 * A seat's picture and name, with a line about it.
 * @param {State} state
 * @param {Seat} seat
 */
export function seatFace(state, seat) {
  const name = nameOf(state, seat);
  const own = ownSeats(state).includes(seat);
  const away = absence(seat);
  /** @type {(kind: string, icon?: string) => Node} */
  const tag = (kind, icon) => h("span", { "data-tag": kind }, icon && glyph(icon), t(`social.tag.${kind}`));
  const facts = [seat.bot && botName(seat.bot), seat.wonder && t(`wonder.${seat.wonder}`)];
  const notes = [
    own && tag("you"),
    seat.host && tag("host", "crown"),
    away ? tag(away.kind, away.icon) : !seat.bot && !own && tag("here"),
    facts.map((fact) => fact && fact !== name && h("span", { class: "social-note" }, fact)),
  ];
  return [portrait(seat), h("span", { class: "social-who" }, h("b", null, name), h("small", null, notes))];
}

/**
 * Everything that a list of the seats shows, to tell when it needs drawing again.
 * @param {State} state
 */
export const seating = ({ table, you }) => [table.status, table.seats, table.settings.wonders, you];
