/** Saves a file that the page holds in memory, where a plain download link will not do. */

import { withProgress } from "../../kit/progress.js";

/** Long enough for a browser that first asks where to save the file. */
const KEEP_MS = 60_000;

/** @param {Response} response Its headers name the file. */
export async function saveResponse(response) {
  saveBlob(await withProgress(response.blob()), fileName(response.headers.get("Content-Disposition") ?? ""));
}

/** @type {(blob: Blob, name: string) => void} */
export function saveBlob(blob, name) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}

/** @param {string} disposition */
function fileName(disposition) {
  const encoded = /filename\*=UTF-8''([^;]+)/i.exec(disposition)?.[1];
  return encoded ? decodeURIComponent(encoded) : (/filename="?([^";]+)/.exec(disposition)?.[1] ?? "");
}
