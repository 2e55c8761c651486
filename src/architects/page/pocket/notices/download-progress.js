/** The download's progress bar, with its megabytes and a sentence on how it is going. */

import { h } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { download, progress } from "../download/first-download.js";

export const isDownloading = () => !["looking", "done"].includes(progress.stage);

/** @param {number} bytes */
const megabytes = (bytes) => (bytes / 1e6).toFixed(1);

export function downloadProgress() {
  const { received, total } = download;
  const words = t(`pocket.download.${progress.stage}`);
  return h(
    "div",
    { class: "pocket-progress", "data-stage": progress.stage },
    h("span", { role: "status" }, words),
    h("b", null, t("pocket.megabytes", { received: megabytes(received), total: megabytes(total) })),
    h("progress", { max: total, value: received, "aria-label": words }),
  );
}
