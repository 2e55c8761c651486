/** The home page. */

import { fill } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { page } from "../shell/page.js";

/** @type {import("../shell/router.js").Screen} */
export function show(root) {
  fill(root, page(t("app.game")));
}
