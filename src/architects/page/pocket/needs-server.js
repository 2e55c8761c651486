/** What stands in for the things that need other devices: a line on how to get them, and a screen with it. */

import { h } from "../kit/drawing/draw.js";
import { t } from "../kit/i18n.js";
import { buttonRow, panel } from "../ui/blocks.js";
import { homeLink, page } from "../ui/controls.js";
import { mountTitled } from "../ui/router.js";
import { PROJECT_URL } from "./constants.js";

export function howToPlayWithOthers() {
  const link = PROJECT_URL && h("a", { href: PROJECT_URL, target: "_blank" }, t("pocket.others.get"));
  return h("p", null, t("pocket.others"), " ", link);
}

/** @type {import("../ui/router.js").Screen} Shown at the address of a screen that the edition leaves out. */
export function show(root, { signal }) {
  const draw = () =>
    page(t("pocket.others.title"), panel(null, howToPlayWithOthers(), buttonRow(homeLink())));
  mountTitled(root, "pocket.others.title", draw, signal);
}
