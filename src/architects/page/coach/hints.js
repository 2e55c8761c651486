/** Hints at a live table. The bulb is there for everybody while hints are on, so nobody has them unseen. */

import { request } from "../shell/api.js";
import { h } from "../shell/draw.js";
import { paragraph, t } from "../shell/i18n.js";
import { announce, toast } from "../shell/notices.js";
import { tokenFor } from "../shell/tokens.js";
import { busyWhile, iconButton } from "../shell/widgets.js";
import { chanceTag, percent } from "./chances.js";

/** @import { Hint } from "./types.js" */

/** @param {import("../table/extensions.js").LiveTable} table */
export function offerHints({ board, connection }) {
  /** @type {{topic: string, hint: Hint, open: boolean} | null} */
  let given = null;
  const covered = () => board.scene.coverable && !board.input.peeking;
  // A hint that knows the cat's card is put away with that card.
  const topic = () => `${board.question} ${covered()}`;
  const current = () => (given?.topic === topic() ? given : null);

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
    /** @type {Hint} */
    const hint = await request(`/api/v1/tables/${id}/hint?covered=${covered()}`, { token: tokenFor(id) });
    given = { topic: asked, hint, open: true };
    if (current()) announce(`${headline(hint)} ${paragraph(hint.why)}`);
  };

  board.extend({
    tools() {
      const table = connection.state?.table;
      return table?.hints && table.status === "playing" && iconButton("hint", t("hint.ask"), busyWhile(ask));
    },
    moveNote(move) {
      const shown = current();
      return shown && chanceTag(shown.hint, move);
    },
    overlay() {
      const shown = current();
      if (!shown?.open) return null;
      return h(
        "div",
        { class: "advice paper", "data-part": "hint" },
        h("div", null, h("b", null, headline(shown.hint)), h("p", null, paragraph(shown.hint.why))),
        iconButton("close", t("shell.close"), () => (shown.open = false)),
      );
    },
  });
}

/** @param {Hint} hint */
function headline({ moves: [best] }) {
  return `${t("hint.best", { move: best.text })} · ${t("hint.chance", { percent: percent(best.chance) })}`;
}
