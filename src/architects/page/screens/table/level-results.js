/** Offers the next opponent after a solo game against bots. */

import { redraw } from "../../kit/drawing/draw.js";

/** @param {import("../../shared/live-table.js").LiveTable} table */
export function offerNextOpponent({ board, connection, signal }) {
  /** @type {{game: string, draw?: () => Child} | null} */
  let offer = null;
  const follow = async () => {
    const { state } = connection;
    if (!state?.game || state.you.seats.length !== 1) return;
    const { table, game } = state;
    const alone = table.seats.filter(({ bot }) => !bot).length === 1;
    if (table.status !== "finished" || !alone || table.solo || offer?.game === game.id) return;
    const made = { game: game.id };
    offer = made;
    // The finale is whole without the offer, so a failure to fetch it is ignored.
    const fetched = import("./next-opponent.js").then((it) => it.nextGameOffer(state, signal));
    Object.assign(made, { draw: await fetched.catch(() => undefined) });
    redraw();
  };
  connection.on("state", follow, signal);
  follow();
  board.extend({ finaleActions: ({ game }) => offer?.game === game && offer.draw?.() });
}
