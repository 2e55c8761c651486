/** The dialog that shares a link to the current position. */

import { screenUrl } from "../../kit/base-path.js";
import { IS_POCKET } from "../../kit/constants.js";
import { h } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { request } from "../../kit/server/api.js";
import { stack } from "../../ui/blocks.js";
import { copyText } from "../../ui/clipboard.js";
import { button } from "../../ui/controls.js";
import { showSheet } from "../../ui/sheet.js";

/**
 * Shows a link to `path`. This page may be on localhost, so ask the server for an address others can open.
 * @param {string} path
 */
export async function showLink(path) {
  const { share_address: shared } = IS_POCKET ? {} : await request("/server").catch(() => ({}));
  const link = shared ? shared + path : screenUrl(path);
  const about = t(shared === null ? "replay.link.local" : "replay.link.about");
  const content = () =>
    stack(
      h("label", { class: "field" }, about, h("input", { readonly: true, value: link })),
      button("replay.link.copy", "link", () => copyText(link), "primary"),
    );
  showSheet({ name: "link", title: () => t("replay.link"), content });
}
