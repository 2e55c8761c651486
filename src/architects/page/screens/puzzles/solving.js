/** The screen for solving one puzzle: the daily one, one from a themed set, or one due for repetition. */

import { catArt } from "../../art/index.js";
import { currentAddress } from "../../kit/base-path.js";
import { isoDay } from "../../kit/dates.js";
import { h } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { Refusal, request } from "../../kit/server/api.js";
import { dueDrills, forgetDrill, now, progress, studyGame } from "../../shared/puzzles/progress.js";
import { linkButton, page } from "../../ui/controls.js";
import { mountTitled, setAddress } from "../../ui/router.js";
import { drillsInWords } from "./drills.js";
import { puzzleQuestion } from "./question.js";
import "./puzzles.css";

/** @import { Posed } from "../../shared/puzzles/types.js" */

/** @typedef {(draw: () => Child) => void} ShowPart */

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
    const [{ results }, sets] = [progress(), await request("/puzzles", { signal })];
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
  const [id, seat] = [query.get("game"), Number(query.get("seat"))];
  const studied = id ? progress().games[id] : undefined;
  if (id && (studied?.seat !== seat || studied.outdated)) {
    showPart(() => notice(h("p", { role: "status" }, t("puzzles.mine.checking"))));
    await studyGame({ id: encodeURIComponent(id), seat, finished: now() }, signal);
  }
  const due = dueDrills(progress());
  /** @param {import("../../shared/puzzles/types.js").Drill} each */
  const isAskedFor = (each) => each.game === id && (each.seat ?? seat) === seat;
  const drill = due.find(isAskedFor) ?? due[0];
  const gaveNone = id && !Object.values(progress().drills).some(isAskedFor);
  if (!drill || gaveNone) {
    return () =>
      notice([
        h("p", null, gaveNone ? t("puzzles.mine.none_here") : drillsInWords(progress())),
        linkButton("puzzles.more", null, "/puzzles", "primary", { "data-key": "more" }),
      ]);
  }
  const posed = await request("/puzzles/pose", { body: drill.puzzle, signal }).catch((error) => {
    if (error.status === 400) forgetDrill(drill.puzzle); // An invalid drill would block the rest for ever.
    throw error;
  });
  return puzzleQuestion(posed, {
    name: null,
    isOwn: Boolean(drill.game),
    heading: () => t("puzzles.left", { count: due.length }),
    next: () => `/puzzles/mine${currentAddress().search}`,
  });
}

/** @param {Child} content */
function notice(content) {
  return page(t("puzzles.mine"), h("section", { class: "panel review-waiting" }, catArt("peek"), content));
}
