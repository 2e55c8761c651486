/** A player's mistakes in their latest games, grouped by theme. */

import { h } from "../../kit/drawing/draw.js";
import { paragraph, t } from "../../kit/i18n.js";
import { glyph } from "../../ui/glyph.js";
import { themeArt } from "./theme-art.js";

/** @param {{accuracy: number | null, themes: import("../../shared/coach/types.js").Themes}[]} games */
export function weaknesses(games) {
  if (games.length === 0) return h("p", null, t("puzzles.weaknesses.empty"));

  /** @type {import("../../shared/coach/types.js").Themes} */
  const totals = {};
  for (const [theme, { slips, loss }] of games.flatMap(({ themes }) => Object.entries(themes))) {
    totals[theme] ??= { slips: 0, loss: 0 };
    totals[theme].slips += slips;
    totals[theme].loss += loss / games.length;
  }
  const ranked = Object.entries(totals).sort(([, one], [, other]) => other.loss - one.loss);
  const slipCount = (/** @type {number} */ count) => t("puzzles.weaknesses.slips", { count });
  const rows = ranked.map(([theme, { slips, loss }]) =>
    h(
      "a",
      { class: "weakness", href: `/puzzles/${theme}`, "data-key": `weakness-${theme}` },
      themeArt(theme),
      h("span", null, h("b", null, t(`theme.${theme}`)), " ", h("small", null, slipCount(slips))),
      h("b", null, `−${(100 * loss).toFixed(loss < 0.1 ? 1 : 0)}%`),
      glyph("next"),
      h("i", { style: { width: `${(100 * loss) / ranked[0][1].loss}%` } }),
    ),
  );
  const accuracies = games.flatMap(({ accuracy }) => accuracy ?? []);
  const percent = Math.round(accuracies.reduce((sum, each) => sum + each, 0) / accuracies.length);
  const about = [
    rows.length > 0 ? t("puzzles.weaknesses.about", { count: games.length }) : t("puzzles.weaknesses.none"),
    ...(accuracies.length > 0 ? [t("puzzles.weaknesses.accuracy", { percent })] : []),
  ];
  return [h("p", null, paragraph(about)), h("div", null, rows)];
}
