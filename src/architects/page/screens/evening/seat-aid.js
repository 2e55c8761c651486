/** What a player needs at their seat, above all at a real box: their wonder's stages and power, and the rules. */

import { h } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { lookUpToken } from "../../rulebook/token-lookup.js";
import { buildOrder, wonderPower } from "../../rulebook/wonders.js";
import { note } from "../../shared/club/widgets.js";
import { buttonRow } from "../../ui/blocks.js";
import { button } from "../../ui/controls.js";

/** @type {(wonder: string, rules: Record<string, boolean>) => Child} */
export function seatAid(wonder, rules) {
  const openRules = async () => (await import("../../rulebook/overlay.js")).openRules(undefined, rules);
  return h(
    "section",
    { class: "panel stack club-panel seat-aid", "data-wonder": wonder },
    h("h2", null, t(`wonder.${wonder}.full`)),
    buildOrder(wonder),
    note(t("lookup.stages")),
    wonderPower(wonder),
    buttonRow(button("lookup.token", "help", lookUpToken), button("home.rules", "book", openRules)),
  );
}
