/** The review of a finished game: its summary or, if the URL has `?at=`, one move shown on the board. */

import { redraw } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { fetchReview } from "../../shared/coach/reviews.js";
import { fetchGame, firstPerson, numberUpTo } from "../../shared/replay/stored-game.js";
import { mountTitled } from "../../ui/router.js";
import { announce } from "../../ui/toast.js";
import { choiceOnBoard } from "./choice-on-board.js";
import { withNames } from "./seat-names.js";
import { soFar } from "./so-far.js";
import { summary } from "./summary.js";
import "./review.css";

/** @type {import("../../ui/router.js").Screen} */
export async function show(root, { params: { id }, query, signal }) {
  /** @param {() => Child} draw */
  const showPart = (draw) => mountTitled(root, "review.title", draw, signal);
  /** @type {import("../../shared/replay/stored-game.js").StoredGame | null} */
  let fetched = null;
  let seat = 0;
  const fetchOwnGame = async () => {
    fetched = await fetchGame(id, signal);
    seat = numberUpTo(query.get("seat"), fetched.seats.length - 1) ?? fetched.ownSeat ?? firstPerson(fetched);
    redraw();
    return fetched;
  };
  const [game, told] = await Promise.all([
    fetchOwnGame(),
    fetchReview(id, signal, (progress) => showPart(() => soFar(progress, fetched, seat))),
  ]);
  if (signal.aborted) return;
  const review = withNames(told, game);
  const at = numberUpTo(query.get("at"), review.choices.length - 1);
  if (at === null) announce(t("review.ready"));
  showPart(
    at === null
      ? summary(game, review, seat)
      : choiceOnBoard(game, review, Math.max(at, review.first), signal),
  );
}
