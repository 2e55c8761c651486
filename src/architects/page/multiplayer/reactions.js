/** A few fixed things to say, in place of a chat. */

import { reactionArt } from "../art/index.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { announce } from "../shell/notices.js";
import { busyWhile } from "../shell/page.js";
import { openSheet } from "../shell/sheet.js";
import { sound } from "../shell/sound.js";
import { serverOffer } from "./offer.js";
import { nameOf } from "./seats.js";

/** @import { Connection } from "../shell/connection.js" */
/** @import { LiveTable } from "../table/extensions.js" */

const SHOWN_MS = 3500;
const MARGIN_PX = 4;

/** @param {Connection} connection */
export async function chooseReaction(connection) {
  const { reactions } = await serverOffer();
  /** @param {import("../shell/sheet.js").Sheet} sheet */
  const content = ({ close }) => {
    const buttons = reactions.map((reaction) => {
      const onclick = busyWhile(() => {
        close();
        return connection.command({ type: "react", reaction });
      });
      return h(
        "button",
        { "data-key": reaction, onclick },
        reactionArt(reaction),
        t(`social.reaction.${reaction}`),
      );
    });
    return h("div", { class: "social-tiles social-reactions" }, h("div", null, buttons));
  };
  openSheet({ name: "reactions", title: () => t("social.react"), content });
}

/**
 * Each seat has one bubble at a time, so that nobody can bury the table in them.
 * @param {LiveTable} table
 */
export function showReactions({ board, connection, signal }) {
  /** @type {Map<number, HTMLElement>} */
  const bubbles = new Map();
  /** @param {{seat: number, reaction: string}} news */
  const show = ({ seat, reaction }) => {
    const { state } = connection;
    if (!state?.table.seats[seat]) return;
    const name = nameOf(state, state.table.seats[seat]);
    const words = t(`social.reaction.${reaction}`);
    const speech = h("span", null, h("small", null, name), h("b", null, words));
    const bubble = h(
      "div",
      { class: "social-bubble", "data-reaction": reaction, "aria-hidden": true },
      reactionArt(reaction),
      speech,
    );
    const previous = bubbles.get(seat);
    if (!previous?.isConnected) {
      sound("pop");
      announce(t("social.says", { name, words }));
    }
    previous?.remove();
    bubbles.set(seat, bubble);
    const sheet = [...document.querySelectorAll("dialog[open]")].at(-1);
    bubble.style.setProperty("font-size", board.style.fontSize);
    (sheet ?? document.body).append(bubble);
    place(bubble, board.querySelector(`[data-seat="${seat}"]`) ?? board);
    setTimeout(() => bubble.remove(), SHOWN_MS);
  };
  connection.on("reaction", show, signal);
}

/**
 * @param {HTMLElement} bubble
 * @param {Element} seat
 */
function place(bubble, seat) {
  const { left, top, width, height } = seat.getBoundingClientRect();
  const centred = left + (width - bubble.offsetWidth) / 2;
  const x = Math.max(MARGIN_PX, Math.min(centred, innerWidth - bubble.offsetWidth - MARGIN_PX));
  bubble.style.setProperty("left", `${x}px`);
  bubble.style.setProperty("top", `${top + Math.max(0, height - bubble.offsetHeight) / 2}px`);
}
