/** Reactions: a few fixed phrases to send to the table, in place of a chat. */

import { reactionArt } from "../../../art/index.js";
import { h, withProps } from "../../../kit/drawing/draw.js";
import { t } from "../../../kit/i18n.js";
import { sound } from "../../../kit/sound.js";
import { serverInfo } from "../../../shared/server-info.js";
import { busyWhile } from "../../../ui/controls.js";
import { announce } from "../../../ui/toast.js";
import { nameOf } from "../seats.js";
import { showAtSeat, speechBubble } from "../speech-bubble.js";
import { openTableSheet } from "./table-sheet.js";
import "./on-board.css";

const SHOWN_MS = 3500;

/** @param {import("../../../kit/server/connection.js").Connection} connection */
export async function chooseReaction(connection) {
  const { reactions } = await serverInfo();
  openTableSheet(connection, "reactions.title", (_, { close }) => {
    const buttons = reactions.map((reaction) => {
      const onclick = busyWhile(() => {
        close();
        return connection.command({ type: "react", reaction });
      });
      const face = [reactionArt(reaction), t(`reactions.${reaction}`)];
      return h("button", { "data-key": reaction, onclick }, face);
    });
    return h("div", { class: "picture-tiles reaction-tiles" }, h("div", null, buttons));
  });
}

/**
 * Shows each reaction as a speech bubble on the sender's seat. To limit spam, a seat has one bubble at most.
 * @param {Pick<import("../../../shared/live-table.js").LiveTable, "connection" | "signal"> & {board: HTMLElement}} table
 */
export function showReactions({ board, connection, signal }) {
  /** @type {Map<number, AbortController>} */
  const bubbles = new Map();
  /** @param {{seat: number, reaction: string}} news */
  const show = ({ seat, reaction }) => {
    const { state } = connection;
    if (!state?.table.seats[seat]) return;
    const name = nameOf(state, state.table.seats[seat]);
    const words = t(`reactions.${reaction}`);
    if (bubbles.get(seat)?.signal.aborted !== false) {
      sound("pop");
      announce(t("reactions.says", { name, words }));
    }
    bubbles.get(seat)?.abort();
    const shown = new AbortController();
    bubbles.set(seat, shown);
    setTimeout(() => shown.abort(), SHOWN_MS);

    const bubble = speechBubble(reactionArt(reaction), state.table.seats[seat].name ?? name, words);
    const draw = () => withProps(bubble, { "data-reaction": reaction, "aria-hidden": true });
    // A modal dialog covers everything outside it, so the bubble goes inside the topmost one.
    const parent = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
    showAtSeat({ board, seat, parent, signal: shown.signal }, draw);
  };
  connection.on("reaction", show, signal);
}
