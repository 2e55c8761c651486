/** Makes links to the application's files work, such as a game's record: no host has those addresses. */

import { routeUrl, send } from "../kit/server/api.js";
import { saveResponse } from "../ui/download/save-blob.js";
import { toastFailure } from "../ui/toast.js";

export function serveDownloadLinks() {
  document.addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a[download]");
    if (!(link instanceof HTMLAnchorElement) || !link.href.startsWith(routeUrl("/"))) return;
    if (event.defaultPrevented) return; // In WeChat, which cannot download, the page has offered another way.
    event.preventDefault();
    send(new URL(link.href)).then(saveResponse).catch(toastFailure);
  });
}
