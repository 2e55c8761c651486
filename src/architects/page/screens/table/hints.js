/** The hint button in a live game, and the panel that shows the hint. */

import { withSeatNames } from "../../board/seat-names.js";
import { h } from "../../kit/drawing/draw.js";
import { paragraph, t } from "../../kit/i18n.js";
import { requestAsPlayer } from "../../kit/server/players.js";
import { chanceTag, percent } from "../../shared/coach/chances.js";
import { privateSite } from "../../shared/private-site.js";
import { busyWhile, iconButton } from "../../ui/controls.js";
import { announce, toast } from "../../ui/toast.js";

/** @import { LiveHint, WordedHint } from "../../shared/coach/types.js" */

/** @param {import("../../shared/live-table.js").LiveTable} table */
export function offerHints({ board, connection, wordHint = withChances }) {
  /** @type {{topic: string, hint: LiveHint, open: boolean} | null} */
  let given = null;
  const covered = () => board.scene.coverable && !board.input.peeking;
  // A hint shows only while `topic` is unchanged: it is still the same decision, and the card that the player
  // peeked at with the cat has not been covered or uncovered since. A hint could give that card away.
  const topic = () => `${board.question} ${covered()}`;
  const current = () => (given?.topic === topic() ? given : null);

  /** @param {LiveHint} hint */
  const worded = (hint) => wordHint(withSeatNames(hint, board.scene));

  const ask = async () => {
    board.hurry();
    await board.settled();
    if (board.scene.moves.length === 0) return toast(t("hint.on"));
    const shown = current();
    if (shown) {
      shown.open = !shown.open;
      return;
    }
    const [asked, id] = [topic(), connection.table];
    /** @type {LiveHint} */
    const hint = await requestAsPlayer(`/tables/${id}/hint?covered=${covered()}`);
    given = { topic: asked, hint, open: true };
    if (!current()) return;
    const { headline, why } = worded(hint);
    announce(`${headline} ${why}`);
  };

  board.extend({
    tools({ view }) {
      const table = connection.state?.table;
      const on = view.seat === null ? table?.hints : table?.seats[view.seat]?.hints;
      return (
        on &&
        (!privateSite.isOutsider || table?.terms.teaching) &&
        table?.status === "playing" &&
        iconButton("hint", t("hint.ask"), busyWhile(ask))
      );
    },
    moveNote(move) {
      const shown = current();
      return shown && wordHint(shown.hint).note(move);
    },
    overlay() {
      const shown = current();
      if (!shown?.open) return null;
      const { picture, headline, why } = worded(shown.hint);
      return h(
        "div",
        { class: "advice paper", "data-part": "hint" },
        picture,
        h("div", null, h("b", null, headline), h("p", null, why)),
        iconButton("close", t("shell.close"), () => (shown.open = false)),
      );
    },
  });
}

/** @type {(hint: LiveHint) => WordedHint} The default wording: the best move and its chance of winning. */
export function withChances(hint) {
  const [{ text, chance }] = hint.moves;
  return {
    headline: `${t("hint.best", { move: text })} · ${t("hint.chance", { percent: percent(chance) })}`,
    why: paragraph(hint.why),
    note: (move) => chanceTag(hint, move),
  };
}
