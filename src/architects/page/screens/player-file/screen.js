/** The player's file on a screen of its own, for somebody who has only the file. */

import { t } from "../../kit/i18n.js";
import { PlayerFile } from "../../shared/player-file.js";
import { page } from "../../ui/controls.js";
import { mountTitled } from "../../ui/router.js";

/** @type {import("../../ui/router.js").Screen} */
export function show(root, { signal }) {
  const file = new PlayerFile();
  mountTitled(root, "file.title", () => page(t("file.title"), file.draw()), signal);
}
