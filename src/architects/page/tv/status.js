/** What the TV shows both before and during a game: the table's settings, and its own controls. */

import { duration } from "../multiplayer/options.js";
import { h } from "../shell/draw.js";
import { glyph } from "../shell/glyphs.js";
import { t } from "../shell/i18n.js";
import { ruleSetOf } from "../shell/rule-choices.js";
import { busyWhile, iconButton } from "../shell/widgets.js";

/** @param {import("../shell/protocol.js").State} state */
export function tableFacts({ table: { settings } }) {
  /** @type {(icon: string, words: string) => import("../shell/draw.js").Child} */
  const fact = (icon, words) => h("li", { "data-fact": icon }, glyph(icon), words);
  return h(
    "ul",
    { class: "tv-facts" },
    fact("book", t(`rules.${ruleSetOf(settings.rules)}`)),
    settings.clock && fact("clock", t("tv.clock", { time: duration(settings.clock) })),
    settings.hints && fact("hint", t("tv.hints")),
  );
}

/** @param {import("../shell/connection.js").Connection} connection */
export function tvTools(connection) {
  const toggle = () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  return [
    !connection.online && h("span", { class: "tv-offline" }, glyph("offline"), t("lobby.offline")),
    document.fullscreenEnabled && iconButton("tv", t("tv.full_screen"), busyWhile(toggle)),
  ];
}
