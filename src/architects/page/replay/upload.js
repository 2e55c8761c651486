/** Opening a record from a file. */

import { cardIcon } from "../art/index.js";
import { reasonOf, request } from "../shell/api.js";
import { fill, h } from "../shell/dom.js";
import { glyph } from "../shell/glyphs.js";
import { onLanguage, say, t } from "../shell/i18n.js";
import { busyWhile, page } from "../shell/page.js";
import { go, setTitle } from "../shell/router.js";

/** The server's limit. It would hang up on a much larger file before the browser heard why. */
const MOST_KILOBYTES = 256;

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export function showUpload(root, signal) {
  // The fields outlive every redraw, so that what was entered stays.
  const file = h("input", { type: "file", name: "file", "data-key": "file" });
  const number = h("input", {
    name: "game",
    value: "1",
    inputmode: "numeric",
    autocomplete: "off",
    "data-key": "game",
  });
  /** @type {import("../shell/i18n.js").Text | null} */
  let problem = null;

  const upload = async () => {
    const [body] = file.files ?? [];
    if (!body) return { key: "replay.no_file" };
    if (body.size > MOST_KILOBYTES * 1024)
      return { key: "replay.too_large", params: { kilobytes: MOST_KILOBYTES } };
    const { id } = await request(`/api/v1/replays?game=${encodeURIComponent(number.value)}`, {
      body,
      signal,
    });
    await go(`/replay/${id}`);
    return null;
  };
  const onsubmit = busyWhile(async () => {
    problem = await upload().catch(reasonOf);
    if (!signal.aborted) draw();
  });
  const draw = () => {
    const name = file.files?.[0]?.name;
    const drop = h(
      "label",
      { class: "upload-drop" },
      cardIcon("papyrus"),
      h("b", null, name ?? t("replay.choose")),
      h("span", { class: "muted" }, t("replay.kinds")),
      file,
    );
    const form = h(
      "form",
      { class: "panel stack", onsubmit },
      h("p", null, t("replay.about")),
      drop,
      /\.jsonl$/i.test(name ?? "") && h("label", { class: "field" }, t("replay.which"), number),
      h("p", { class: "problem", role: "alert" }, problem && say(problem)),
      h("button", { class: "button primary large", "data-key": "open" }, glyph("play"), t("replay.open")),
    );
    setTitle(t("home.record"));
    fill(root, page(t("home.record"), form));
  };
  file.addEventListener("change", () => {
    problem = null;
    number.value = "1";
    draw();
  });
  onLanguage(draw, signal);
  draw();
}
