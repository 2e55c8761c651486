/** The screen for solving one puzzle: the daily one, one from a themed set, or one due for repetition. */

import { catArt } from "../../art/index.js";
import { isoDay } from "../../kit/dates.js";
import { h } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { Refusal, request } from "../../kit/server/api.js";
import { linkButton, page } from "../../ui/controls.js";
import { mountTitled, setAddress } from "../../ui/router.js";
import { drillsInWords } from "./drills.js";
import { fetchDrill, fetchProgress, studyGame } from "./progress.js";
import { puzzleQuestion } from "./question.js";
import "./puzzles.css";

/** @import { Posed } from "../../shared/puzzles/types.js" */

/** @typedef {(draw: () => Child) => void} ShowPart */

const NOTICE_AFTER_MS = 200;

/** @type {import("../../ui/router.js").Screen} */
export async function show(root, { params, query, signal }) {
  /** @type {ShowPart} */
  const showPart = (draw) => mountTitled(root, "puzzles.title", draw, signal);
  if (params.set === "daily") showPart(await daily(signal));
  else if (params.set === "mine") showPart(await own(query, showPart, signal));
  else showPart(await fromSet(params.set, params.number, signal));
}

/** @param {AbortSignal} signal */
async function daily(signal) {
  const name = `daily/${isoDay()}`;
  const posed = await request(`/puzzles/${name}`, { signal });
  return puzzleQuestion(posed, { name, heading: () => t("puzzles.daily"), next: () => null });
}

/**
 * @param {string} theme
 * @param {string | undefined} typed The puzzle's number in the URL. Defaults to the first untried puzzle.
 * @param {AbortSignal} signal
 */
async function fromSet(theme, typed, signal) {
  if (typed && !/^\d{1,6}$/.test(typed)) throw new Refusal({ key: "puzzle.unknown" }, 404);
  let number = Number(typed ?? 1);
  if (!typed) {
    const [{ results }, sets] = await Promise.all([fetchProgress(signal), request("/puzzles", { signal })]);
    while (`${theme}/${number}` in results) number += 1;
    if (number > sets[theme]) number = 1;
  }
  const name = `${theme}/${number}`;
  /** @type {Posed} */
  const posed = await request(`/puzzles/${name}`, { signal });
  if (!signal.aborted) setAddress(`/puzzles/${name}`);
  return puzzleQuestion(posed, {
    name,
    heading: () => t("puzzles.number", { theme: t(`theme.${theme}`), number }),
    next: () => (number === posed.count ? null : `/puzzles/${theme}/${number + 1}`),
  });
}

/**
 * Shows the next drill (a puzzle due for repetition). If the URL's query names a `game` and a `seat`, the
 * drills made from that player's mistakes come first.
 * @param {URLSearchParams} query
 * @param {ShowPart} showPart
 * @param {AbortSignal} signal
 * @returns {Promise<() => Child>}
 */
async function own(query, showPart, signal) {
  const game = query.get("game");
  const source = game ? { game, seat: Number(query.get("seat")) } : null;
  if (source) {
    // A game that has been studied answers at once, and then no notice should flash by.
    const checking = () => showPart(() => notice(h("p", { role: "status" }, t("puzzles.mine.checking"))));
    const timer = setTimeout(checking, NOTICE_AFTER_MS);
    await studyGame(source, signal).finally(() => clearTimeout(timer));
  }
  const { drills, posed, is_own, gave_none } = await fetchDrill(source ?? {}, signal);
  if (!posed) {
    return () =>
      notice([
        h("p", null, gave_none ? t("puzzles.mine.none_here") : drillsInWords(drills)),
        linkButton("puzzles.more", null, "/puzzles", "primary", { "data-key": "more" }),
      ]);
  }
  return puzzleQuestion(posed, {
    name: null,
    isOwn: is_own,
    heading: () => t("puzzles.left", { count: drills.due }),
    next: () => (source ? `/puzzles/mine?${query}` : "/puzzles/mine"),
  });
}

/** @param {Child} content */
function notice(content) {
  return page(t("puzzles.mine"), h("section", { class: "panel review-waiting" }, catArt("peek"), content));
}
