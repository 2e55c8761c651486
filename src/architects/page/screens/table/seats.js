/** Helpers for a table's seats: finding them, their names, and their avatars. */

import { avatarArt, wonderEmblem } from "../../art/index.js";
import { h } from "../../kit/drawing/draw.js";
import { isolated, t } from "../../kit/i18n.js";
import { animalName, botAvatar, botKind, botLabel } from "../../ui/bots.js";
import { glyph } from "../../ui/glyph.js";
import "./seats.css";

/** @import { Connection } from "../../kit/server/connection.js" */
/** @import { Seat, TableState } from "../../kit/server/protocol.js" */

/** @typedef {(connection: Connection, state: TableState) => Child} TablePart Draws a part of a table's screen. */

const TINTS = ["clay", "sea", "plum", "leaf", "red", "lapis", "gold"];

/**
 * A seat's name, for use in a sentence. During a game, a nameless seat is called by its wonder.
 * @param {TableState} state
 * @param {Seat} seat
 */
export function nameOf({ table, game }, seat) {
  if (seat.name) return isolated(seat.name);
  if (game) return animalName(seat) ?? t(`wonder.${seat.wonder}`);
  if (seat.bot) return botLabel(seat.bot, seat.bot_number);
  return t("seat.nameless", { number: table.seats.indexOf(seat) + 1 });
}

/** @type {(state: TableState, id: string) => Seat | undefined} */
export const seatWithId = ({ table }, id) => table.seats.find((seat) => seat.id === id);

/** @param {TableState} state */
export const ownSeats = ({ table, you }) => you.seats.map((seat) => table.seats[seat]);

/**
 * The seats of human players at other devices.
 * @param {TableState} state
 */
export const otherPeople = (state) =>
  state.table.seats.filter((seat) => !seat.bot && !ownSeats(state).includes(seat));

/** @param {TableState} state */
export function hostName(state) {
  const seat = state.table.seats.find(({ host }) => host);
  return seat ? nameOf(state, seat) : t("seat.the_host");
}

/**
 * Why a seat's player is absent (left, replaced by a bot, or offline), or null if they are playing.
 * Being offline is no absence in a slow game.
 * @param {TableState["table"]} table
 * @param {Seat} seat
 */
export function absence({ settings }, seat) {
  if (seat.vacant) return { kind: "vacant", icon: "bot" };
  if (seat.covered) return { kind: "covered", icon: "bot" };
  return seat.connected || settings.days ? null : { kind: "away", icon: "offline" };
}

/**
 * The initials for an avatar. Chinese names often begin alike (小…, 老…, a surname), so use their last two
 * characters. If another name has the same ending (王奶奶, 李奶奶), use the first two.
 * @param {string} name
 * @param {string[]} others
 */
function initials(name, others) {
  const han = name.match(/\p{Script=Han}/gu);
  if (!han) return name.match(/[\p{L}\p{N}]\p{M}*/u)?.[0].toUpperCase();
  const ending = han.slice(-2).join("");
  return others.some((other) => other.endsWith(ending)) ? han.slice(0, 2).join("") : ending;
}

/** @type {(state: TableState, seat: Seat) => Child} */
function portrait({ table }, { id, name, bot, wonder }) {
  if (bot && (!wonder || animalName({ bot }))) return botAvatar(bot);
  if (wonder) return wonderEmblem(wonder);
  const others = table.seats.flatMap((other) => (other.id !== id && other.name) || []);
  const letters = name && initials(name, others);
  if (!letters) return avatarArt("person");
  const tint = TINTS[Number(id.replace(/\D/g, "")) % TINTS.length];
  const style = { background: `var(--${tint}-light)` };
  return h("span", { class: "initials", "aria-hidden": true, style }, letters);
}

/**
 * A seat's avatar and name, with a line of tags such as "you", "host" and "away".
 * @param {TableState} state
 * @param {Seat} seat
 */
export function seatFace(state, seat) {
  const name = nameOf(state, seat);
  const own = ownSeats(state).includes(seat);
  const away = absence(state.table, seat);
  /** @type {(kind: string, icon?: string) => Child} */
  const tag = (kind, icon) => h("span", { "data-tag": kind }, icon && glyph(icon), t(`seat.tag.${kind}`));
  const kind = seat.bot && botKind(seat.bot, animalName(seat) ? null : seat.bot_number);
  const facts = [kind, seat.wonder && t(`wonder.${seat.wonder}`)];
  const notes = [
    own && tag("you"),
    seat.host && tag("host", "crown"),
    seat.simple && tag("simple", "smile"),
    seat.hints && !state.table.hints && tag("hints", "hint"),
    seat.head_start && tag("head_start", "gift"),
    away ? tag(away.kind, away.icon) : !seat.bot && !own && seat.connected && tag("here"),
    seat.missed && !away && tag("missed", "clock"),
    facts.map((fact) => fact && fact !== name && h("span", { class: "seat-fact" }, fact)),
  ];
  return [
    portrait(state, seat),
    h("span", { class: "seat-who" }, h("b", null, name), h("small", null, notes)),
  ];
}
