/** The chart of how much this player's choices cost them, game by game. */

import { fetchReview } from "../coach/reviews.js";
import { Refusal } from "../shell/api.js";
import { h } from "../shell/draw.js";
import { t } from "../shell/i18n.js";
import { showsOwnSkill } from "../shell/tables.js";
import { when } from "./games.js";

/** @import { Mine } from "../shell/protocol.js" */

const GAMES_SHOWN = 20;

/**
 * The latest games that one person at this device played from an even start, newest first.
 * @param {Mine} mine
 */
function counted({ games }) {
  return games.filter(showsOwnSkill).slice(0, GAMES_SHOWN);
}

/**
 * Has the coach go through those not reviewed yet, one at a time, and says whether there were any.
 * @param {Mine} mine
 * @param {AbortSignal} signal
 */
export async function reviewTheRest(mine, signal) {
  const unreviewed = counted(mine).filter(({ losses }) => !losses);
  try {
    for (const { id } of unreviewed) await fetchReview(id, signal);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error; // A busy coach can do it on the next visit.
  }
  return unreviewed.length > 0 && !signal.aborted;
}

/** @param {Mine} mine */
export function progressChart(mine) {
  const games = counted(mine)
    .flatMap(({ losses, yours, finished }) => (losses ? [{ finished, loss: 100 * losses[yours[0]] }] : []))
    .reverse();
  const latest = games.at(-1)?.loss.toFixed(1);
  if (latest === undefined) return null;
  const earlier = games.slice(0, -1);
  const before = (earlier.reduce((sum, { loss }) => sum + loss, 0) / earlier.length).toFixed(1);
  const highest = Math.max(1, ...games.map(({ loss }) => loss));
  const bars = games.map(({ finished, loss }) => {
    const figure = loss.toFixed(1);
    const label = t("progress.game", { when: when(finished), loss: figure });
    const bar = h("i", { style: { height: `${(4.5 * loss) / highest}rem` } });
    return h("li", { title: label, "aria-label": label }, h("span", null, figure), bar);
  });
  return h(
    "section",
    { class: "panel progress", "data-part": "progress" },
    h("h2", null, t("progress.title")),
    h(
      "p",
      null,
      earlier.length > 0 ? t("progress.trend", { latest, before }) : t("progress.first", { latest }),
    ),
    h("ol", null, bars),
    h("p", { class: "muted" }, t("progress.about")),
  );
}
