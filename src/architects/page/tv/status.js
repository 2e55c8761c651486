/** What the TV shows both before and during a game. */

import { iconButton } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { glyph } from "../shell/glyphs.js";
import { t } from "../shell/i18n.js";
import { busyWhile } from "../shell/page.js";
import { duration, ruleSetOf } from "../social/options.js";
import { follow, refill } from "../social/parts.js";

/** @param {import("../shell/protocol.js").State} state */
export function tableFacts({ table: { settings } }) {
  /** @type {(icon: string, words: string) => Node} */
  const fact = (icon, words) => h("li", { "data-fact": icon }, glyph(icon), words);
  return h(
    "ul",
    { class: "tv-facts" },
    fact("book", t(`rules.${ruleSetOf(settings.rules)}`)),
    settings.clock && fact("clock", t("tv.clock", { time: duration(settings.clock) })),
    settings.hints && fact("hint", t("tv.hints")),
  );
}

export function fullScreenButton() {
  const toggle = () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  return document.fullscreenEnabled && iconButton("tv", t("tv.full_screen"), busyWhile(toggle));
}

/**
 * @param {import("../shell/connection.js").Connection} connection
 * @param {AbortSignal} signal
 */
export function offlineMark(connection, signal) {
  const mark = h("span", { class: "tv-offline" });
  const redraw = follow(connection, signal, () => {
    mark.hidden = connection.online;
    refill(mark, [], () => [glyph("offline"), t("lobby.offline")]);
  });
  connection.on("online", redraw, signal);
  return mark;
}
