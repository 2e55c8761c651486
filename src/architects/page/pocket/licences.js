/** The sheet with the licence of every part of the edition. */

import { bundleUrl } from "../kit/base-path.js";
import { h } from "../kit/drawing/draw.js";
import { t } from "../kit/i18n.js";
import { send } from "../kit/server/api.js";
import { showSheet } from "../ui/sheet.js";
import { VERSION } from "./constants.js";

/** `scripts/pocket_edition/licences.py` writes this before each part's name. */
const SEPARATOR = "\n\f\n";

export async function showLicences() {
  const text = await (await send(bundleUrl("licences.txt", [], []))).text();
  const parts = text.split(SEPARATOR).map((part) => {
    const [name, ...licence] = part.split("\n");
    return h("details", null, h("summary", null, name), h("pre", null, licence.join("\n").trim()));
  });
  const content = () => [
    h("p", null, t("pocket.licences.about", { version: VERSION })),
    h("div", { class: "pocket-licences", lang: "en" }, parts),
  ];
  showSheet({ name: "licences", title: () => t("pocket.licences"), content, wide: true });
}
