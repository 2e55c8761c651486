/** A player's mistakes in their latest games, grouped by theme. Each leads to that theme's puzzles. */

import { h } from "../../kit/drawing/draw.js";
import { paragraph, t } from "../../kit/i18n.js";
import { glyph } from "../../ui/glyph.js";
import { themeArt } from "./theme-art.js";
import "./weaknesses.css";

/** @param {import("../../kit/server/my-protocol.js").Weaknesses} found */
export function weaknesses({ games, accuracy, themes }) {
  if (games === 0) return h("p", null, t("puzzles.weaknesses.empty"));
  const slipCount = (/** @type {number} */ count) => t("puzzles.weaknesses.slips", { count });
  const rows = themes.map(({ theme, slips, loss }) =>
    h(
      "a",
      { class: "weakness", href: `/puzzles/${theme}`, "data-key": `weakness-${theme}` },
      themeArt(theme),
      h("span", null, h("b", null, t(`theme.${theme}`)), " ", h("small", null, slipCount(slips))),
      h("b", null, `−${(100 * loss).toFixed(loss < 0.1 ? 1 : 0)}%`),
      glyph("next"),
      h("i", { style: { width: `${(100 * loss) / themes[0].loss}%` } }),
    ),
  );
  const about = [
    rows.length > 0 ? t("puzzles.weaknesses.about", { count: games }) : t("puzzles.weaknesses.none"),
    ...(accuracy === null ? [] : [t("puzzles.weaknesses.accuracy", { percent: Math.round(accuracy) })]),
  ];
  return [h("p", null, paragraph(about)), h("div", null, rows)];
}
