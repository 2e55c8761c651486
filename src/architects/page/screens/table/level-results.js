/** Offers the next opponent after a solo game against bots. */

import { h, redraw } from "../../kit/drawing/draw.js";
import { sleep } from "../../kit/timing.js";
import { privateSite } from "../../shared/private-site.js";

/** The offer moves the finale's buttons, so they stay hidden until it comes, but no longer than this. */
const MOST_WAIT_MS = 3000;

/** @param {import("../../shared/live-table.js").LiveTable} table */
export function offerNextOpponent({ board, connection, signal }) {
  /** @type {{game: string, draw?: () => Child} | null} */
  let offer = null;
  const follow = async () => {
    const { state } = connection;
    if (!state?.game || privateSite.isOutsider || state.you.seats.length !== 1) return;
    const { table, game } = state;
    const alone = table.seats.filter(({ bot }) => !bot).length === 1;
    if (table.status !== "finished" || !alone || table.solo || offer?.game === game.id) return;
    /** @type {NonNullable<typeof offer>} */
    const made = { game: game.id, draw: () => h("i", { class: "finale-pending" }) };
    offer = made;
    // The finale is whole without the offer, so a failure to fetch it is ignored.
    const fetched = import("./next-opponent.js")
      .then((it) => it.nextGameOffer(state, signal))
      .catch(() => undefined);
    for (const coming of [Promise.race([fetched, sleep(MOST_WAIT_MS)]), fetched]) {
      made.draw = await coming;
      redraw();
    }
  };
  connection.on("state", follow, signal);
  follow();
  board.extend({ finaleActions: ({ game }) => offer?.game === game && offer.draw?.() });
}
