/** Downloading and printing. WeChat's browser can do neither, so there we offer a link or a picture. */

import { t } from "../../kit/i18n.js";
import { button } from "../controls.js";

export const IN_WECHAT = /MicroMessenger/i.test(navigator.userAgent);

const sheets = () => import("./wechat-sheets.js");

// In WeChat, intercept every `<a download>`, so that screens can use plain download links.
document.addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("a[download]");
  if (!IN_WECHAT || !(link instanceof HTMLAnchorElement)) return;
  event.preventDefault();
  saveFile(link.href);
});

/** @param {string} href The absolute URL of a file on this server. The server chooses the file's name. */
export async function saveFile(href) {
  if (IN_WECHAT) return (await sheets()).showCopying(href);
  // It is put in the document so that the pocket edition hears the click.
  const link = document.body.appendChild(Object.assign(document.createElement("a"), { href, download: "" }));
  link.click();
  link.remove();
}

/**
 * Shows a picture, which any phone can save by a long press.
 * @param {HTMLCanvasElement} canvas
 * @param {string} title The dialog's title and the file's name.
 * @param {string} [description] The picture's alt text.
 */
export async function savePicture(canvas, title, description = title) {
  (await sheets()).showPicture(canvas, { title, description, mayDownload: !IN_WECHAT });
}

/**
 * A button that prints the page, or in WeChat makes a picture of what would be printed.
 * @param {() => Element | null} onPaper Returns the element to draw as a picture in WeChat.
 */
export function printButton(onPaper) {
  if (!IN_WECHAT) return button("shell.print", "print", () => print(), "primary");
  const picture = async () => {
    const [{ pictureOf }, element] = [await import("./element-picture.js"), onPaper()];
    if (element) await savePicture(await pictureOf(element), t("shell.as_picture"));
  };
  return button("shell.as_picture", "download", picture, "primary");
}
