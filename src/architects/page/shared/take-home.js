/** "Take it home": a server's offer of the pocket edition to its guests, as a link and as a QR code. */

import { h, redraw } from "../kit/drawing/draw.js";
import { t } from "../kit/i18n.js";
import { routeUrl } from "../kit/server/api.js";
import { linkButton } from "../ui/controls.js";
import { edition } from "./edition.js";
import "./take-home.css";

/** @param {string} url The edition's address. */
export function offerToTakeHome(url) {
  const card = () =>
    h(
      "section",
      { class: "panel take-home" },
      h("img", { src: routeUrl(`/take-home/qr.svg?${encodeURIComponent(url)}`), alt: t("take_home.qr") }),
      h(
        "div",
        { class: "stack" },
        h("h2", null, t("take_home.title")),
        h("p", null, t("take_home.about")),
        linkButton("take_home.open", "link", url, "", { target: "_blank" }),
      ),
    );
  Object.assign(edition, { homePanel: card, takeHome: card });
  redraw();
}
