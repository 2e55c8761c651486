/** The review of a finished game: its summary, or with `at`, one choice on the table. */

import { catArt } from "../art/index.js";
import { fetchReview } from "../coach/reviews.js";
import { fetchWalk, firstPerson, within } from "../replay/viewer.js";
import { css, fill, h } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { page } from "../shell/page.js";
import { setTitle } from "../shell/router.js";
import { showMoments } from "./choice-on-table.js";
import { showSummary } from "./summary.js";

await css(import.meta.url, "review.css");

/** @type {import("../shell/router.js").Screen} */
export async function show(root, { params: { id }, query, signal }) {
  setTitle(t("review.title"));
  const [walk, review] = await Promise.all([fetchWalk(id, signal), fetchReview(id, signal, waiting(root))]);
  if (signal.aborted) return;
  const at = within(query.get("at"), review.choices.length - 1);
  if (at !== null) return showMoments(root, { walk, review }, at, signal);
  const seat = within(query.get("seat"), walk.seats.length - 1) ?? firstPerson(walk);
  showSummary(root, { walk, review }, seat, signal);
}

/**
 * Gives the function that shows how far the coach has come.
 * @param {HTMLElement} root
 */
function waiting(root) {
  const [bar, place] = [h("progress", { "aria-label": t("review.working") }), h("p", { class: "muted" })];
  const panel = h(
    "section",
    { class: "panel review-waiting" },
    catArt("peek"),
    t("review.working"),
    bar,
    place,
  );
  /** @type {(done: number, total: number) => void} */
  return (done, total) => {
    if (!panel.isConnected) fill(root, page(t("review.title"), panel));
    if (total > 0) Object.assign(bar, { max: total, value: done });
    place.textContent = total > 0 ? t("review.progress", { done: done + 1, total }) : t("review.waiting");
  };
}
