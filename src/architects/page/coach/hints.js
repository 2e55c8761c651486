/** Hints at a live table. The bulb is there for everybody while hints are on, so nobody has them unseen. */

import { request } from "../shell/api.js";
import { iconButton } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { onLanguage, paragraph, t } from "../shell/i18n.js";
import { announce, toast } from "../shell/notices.js";
import { busyWhile } from "../shell/page.js";
import { tokenFor } from "../shell/tokens.js";
import { chanceTag, percent } from "./chances.js";

/** @import { LiveTable } from "../table/extensions.js" */
/** @import { Hint } from "./types.js" */

/** @param {LiveTable} table */
export function offerHints({ board, connection, signal }) {
  /** @type {{question: string, hint: Hint, open: boolean} | null} */
  let given = null;
  const current = () => (given?.question === board.question ? given : null);
  const bulb = h("span");
  const advice = h("div", { class: "advice paper", "data-part": "hint", hidden: true });

  /** @param {boolean} open */
  const showAdvice = (open) => {
    if (given) given.open = open;
    draw();
  };
  const ask = async () => {
    board.hurry();
    await board.settled();
    const [{ question }, id] = [board, connection.state?.table.id ?? ""];
    if (board.scene.moves.length === 0) return toast(t("hint.on"));
    if (current()) return showAdvice(!given?.open);
    /** @type {Hint} */
    const hint = await request(`/api/v1/tables/${id}/hint`, { token: tokenFor(id) });
    given = { question, hint, open: true };
    if (!current()) return;
    announce(`${headline(hint)} ${paragraph(hint.why)}`);
    // The advice may name the cat's card, so a shared device has nothing left to cover.
    board.hands.uncover(true);
    draw();
  };
  const draw = () => {
    const shown = current();
    advice.hidden = !shown?.open;
    if (!shown?.open) return;
    const words = h("div", null, h("b", null, headline(shown.hint)), h("p", null, paragraph(shown.hint.why)));
    fill(
      advice,
      words,
      iconButton("close", t("shell.close"), () => showAdvice(false)),
    );
  };
  const drawBulb = () => fill(bulb, iconButton("hint", t("hint.ask"), busyWhile(ask)));
  const follow = () => {
    const table = connection.state?.table;
    bulb.hidden = !table?.hints || table.status !== "playing";
  };

  board.moveNotes.push((move) => {
    const shown = current();
    return shown && chanceTag(shown.hint, move);
  });
  board.tools.append(bulb, advice);
  board.addEventListener(
    "drawn",
    () => {
      // A selected deck's preview takes the same place.
      if (given && board.querySelector(".deck[data-selected]")) given.open = false;
      advice.hidden = !current()?.open;
    },
    { signal },
  );
  connection.on("state", follow, signal);
  onLanguage(drawBulb, signal);
  onLanguage(draw, signal);
  drawBulb();
  follow();
}

/** @param {Hint} hint */
function headline({ moves: [best] }) {
  return `${t("hint.best", { move: best.text })} · ${t("hint.chance", { percent: percent(best.chance) })}`;
}
