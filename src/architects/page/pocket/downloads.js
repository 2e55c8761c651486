/** Makes links to the application's files work, such as a game's record: no host has those addresses. */

import { routeUrl, send } from "../kit/server/api.js";
import { toastFailure } from "../ui/toast.js";

/** Long enough for a browser that first asks where to save the file. */
const KEEP_MS = 60_000;

export function serveDownloadLinks() {
  document.addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a[download]");
    if (!(link instanceof HTMLAnchorElement) || !link.href.startsWith(routeUrl("/"))) return;
    if (event.defaultPrevented) return; // In WeChat, which cannot download, the page has offered another way.
    event.preventDefault();
    download(link.href).catch(toastFailure);
  });
}

/** @param {string} address */
async function download(address) {
  const response = await send(new URL(address));
  saveBlob(await response.blob(), fileName(response.headers.get("Content-Disposition") ?? ""));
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
