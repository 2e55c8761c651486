/** Asks which seat of an entered game was the player's, which makes it one of the games on their page. */

import { wonderEmblem } from "../../art/index.js";
import { h } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { ownName } from "../../kit/server/players.js";

/** @param {string} name */
const plain = (name) => name.normalize("NFKC").replace(/\s/g, "").toLowerCase();

/**
 * The one seat that has the player's name, if there is one.
 * @param {import("./types.js").SavedGame} game
 */
export function seatByName({ names }) {
  const seats = [...names.keys()].filter((seat) => ownName() && plain(names[seat]) === plain(ownName()));
  return seats.length === 1 ? seats[0] : undefined;
}

/** @param {import("./session.js").Session} session */
export function ownSeatChoice(session) {
  const { seat, wonders } = session.game;
  /** @type {(choice: number | null, ...label: Child[]) => Child} */
  const option = (choice, ...label) => {
    const marks = { "data-key": `own-seat-${choice}`, "aria-pressed": choice === seat };
    const onclick = () => session.save({ seat: choice });
    return h("button", { type: "button", class: "button", onclick, ...marks }, label);
  };
  const isChosen = typeof seat === "number";
  return h(
    "div",
    { class: "entry-own-seat", role: "group", "aria-label": t("entry.which_seat") },
    h("p", { role: "status" }, t(isChosen ? "entry.on_my_page" : "entry.which_seat")),
    session.names.map((name, place) => option(place, wonderEmblem(wonders[place]), name)),
    option(null, t("entry.no_seat")),
  );
}
