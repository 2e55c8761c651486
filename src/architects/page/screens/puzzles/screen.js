/** The puzzles' front page: the daily puzzle, the player's own mistakes and weaknesses, and themed sets. */

import { isoDay } from "../../kit/dates.js";
import { h, redraw } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { request } from "../../kit/server/api.js";
import { every } from "../../kit/timing.js";
import { themeArt } from "../../shared/puzzles/theme-art.js";
import { weaknesses } from "../../shared/puzzles/weaknesses.js";
import { linkButton, page } from "../../ui/controls.js";
import { glyph } from "../../ui/glyph.js";
import { mountTitled } from "../../ui/router.js";
import { drillsInWords } from "./drills.js";
import { fetchProgress } from "./progress.js";
import "./puzzles.css";

/** @import { Progress } from "../../shared/puzzles/types.js" */

const REFRESH_MS = 30_000;
const STUDY_CHECK_MS = 2000;

/** @type {import("../../ui/router.js").Screen} */
export async function show(root, { signal }) {
  const [sets, first] = await Promise.all([request("/puzzles", { signal }), fetchProgress(signal)]);
  let kept = first;

  const draw = () => {
    const note = kept.waiting > 0 && t("puzzles.mine.looking", { count: kept.waiting });
    const own = [
      h("p", null, drillsInWords(kept.drills)),
      kept.drills.due > 0 && link("mine", "puzzles.practise", "primary"),
      h("p", { class: "muted", role: "status" }, note),
    ];
    return page(
      t("puzzles.title"),
      h(
        "div",
        { class: "puzzle-pair" },
        namedPanel("daily", "clock", daily(kept)),
        namedPanel("mine", "again", own),
      ),
      namedPanel("weaknesses", "chart", weaknesses(kept.weaknesses)),
      namedPanel("sets", "book", themeSets(sets, kept)),
    );
  };
  mountTitled(root, "puzzles.title", draw, signal);
  const refresh = async () => {
    kept = await fetchProgress(signal, { again: true }).catch(() => kept);
    redraw();
  };
  every(REFRESH_MS, refresh, signal); // As time passes, puzzles come up for repeat and the daily one changes.
  every(STUDY_CHECK_MS, () => kept.waiting > 0 && refresh(), signal);
}

/** @type {(name: string, icon: string, content: Child) => Child} */
function namedPanel(name, icon, content) {
  const heading = h("h2", null, glyph(icon), t(`puzzles.${name}`));
  return h("section", { class: "panel stack puzzle-panel", "data-part": name }, heading, content);
}

/** @type {(set: string, key: string, look: string) => Child} */
const link = (set, key, look) => linkButton(key, null, `/puzzles/${set}`, look, { "data-key": set });

/** @param {Progress} kept */
function daily({ results }) {
  const right = results[`daily/${isoDay()}`];
  if (right === undefined)
    return [h("p", null, t("puzzles.daily.about")), link("daily", "puzzles.solve", "primary")];
  return [
    h("p", null, t(right ? "puzzles.daily.right" : "puzzles.daily.wrong")),
    link("daily", "puzzles.see_again", ""),
  ];
}

/** @type {(sets: Record<string, number>, kept: Progress) => Child} */
function themeSets(sets, { results }) {
  const links = Object.entries(sets).map(([theme, count]) => {
    const answers = Object.entries(results).filter(([name]) => name.startsWith(`${theme}/`));
    const params = { count, tried: answers.length, right: answers.filter(([, right]) => right).length };
    const score = t(answers.length > 0 ? "puzzles.sets.done" : "puzzles.sets.new", params);
    return h(
      "a",
      { class: "box puzzle-set", href: `/puzzles/${theme}`, "data-key": `set-${theme}` },
      themeArt(theme),
      h("b", null, t(`theme.${theme}`)),
      h("small", null, t(`theme.${theme}.about`)),
      h("small", { class: "muted" }, score),
    );
  });
  return h("div", { class: "puzzle-sets" }, links);
}
