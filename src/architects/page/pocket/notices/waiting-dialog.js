/** The dialog that says why the game cannot go on yet: Python is on its way, or something has stopped it. */

import { heroArt } from "../../art/hero.js";
import { currentPath } from "../../kit/base-path.js";
import { h, redraw } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { buttonRow } from "../../ui/blocks.js";
import { button, linkButton } from "../../ui/controls.js";
import { download, isOnHost, progress, retryNow } from "../download/first-download.js";
import { isRunning, runtime } from "../runtime-state.js";
import { updateButton } from "./buttons.js";
import { downloadProgress, isDownloading } from "./download-progress.js";

/** The player has closed the dialog, and has tapped nothing since that needs Python. */
let dismissedFor = "";

/** The home page asks for its lists without being told to, and is of use without them. */
const isTapWaiting = () => Boolean(document.querySelector("[aria-busy]"));

/** What closing the dialog puts aside. It opens again when this changes. */
const occasion = () => `${runtime.state} ${currentPath()} ${isTapWaiting()}`;

// A control that is waiting ignores further taps, so they ask why.
addEventListener("click", ({ target }) => {
  if (!(target instanceof Element && target.closest("[aria-busy]"))) return;
  dismissedFor = "";
  redraw();
});

export function isPlayerWaiting() {
  if (isRunning() || dismissedFor === occasion()) return false;
  if (currentPath() === "/") return runtime.state !== "starting" || isTapWaiting();
  return runtime.awaitedOn === currentPath();
}

export function waitingDialog() {
  if (dismissedFor !== occasion()) dismissedFor = "";
  if (!isPlayerWaiting()) return null;
  const dismiss = () => (dismissedFor = occasion());
  const { title, content, action } = runtime.state === "starting" ? coming() : stopped();
  const leave =
    currentPath() === "/"
      ? button("shell.close", null, dismiss)
      : linkButton("shell.home", "home", "/", "", {
          onclick: () => (dismissedFor = `${runtime.state} / false`),
        });
  const props = {
    class: "panel pocket-dialog",
    key: occasion(), // The router closes every dialog, so each screen needs a new one.
    "data-state": runtime.state,
    "aria-label": title,
    oncreate: (/** @type {HTMLDialogElement} */ dialog) => dialog.showModal(),
    oncancel: dismiss,
  };
  return h(
    "dialog",
    props,
    h("div", { class: "pocket-dialog-picture" }, heroArt()),
    h(
      "div",
      { class: "stack", tabindex: -1, autofocus: true },
      h("h2", null, title),
      content,
      buttonRow(action, leave),
    ),
  );
}

/** @typedef {{title: string, content: Child, action?: Child}} Notice */

/** @returns {Notice} */
function coming() {
  const title = t("pocket.starting");
  if (!isDownloading())
    return { title, content: h("div", { class: "pocket-progress" }, h("progress", { "aria-label": title })) };
  const isStuck = progress.stage === "cut" || progress.stage === "damaged";
  return {
    title: t("pocket.downloading"),
    content: [downloadProgress(), h("p", { class: "muted" }, t("pocket.downloading.about"))],
    action:
      progress.stage === "replaced" ? updateButton() : isStuck && button("shell.retry", "again", retryNow),
  };
}

/** @returns {Notice} */
function stopped() {
  const name = runtime.state.replace("-", "_");
  const action = {
    other_tab: () => button("pocket.play_here", "play", runtime.takeBack, "primary"),
    newer_database: updateButton,
    no_storage: () => button("shell.retry", "again", () => location.reload(), "primary"),
    cannot_run: () => button("shell.retry", "again", downloadAgain, "primary"),
  }[name];
  const content = name === "cannot_run" ? inEveryLanguage() : h("p", null, t(`pocket.${name}`));
  return { title: t(`pocket.${name}.title`), content, action: action?.() };
}

/** From index.html, so that whoever is asked for help can read it too. */
function inEveryLanguage() {
  const lines = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("#cannot-run > p"));
  return [...lines].map(({ lang, textContent }) => h("p", { lang }, textContent));
}

/** A stored file may have been damaged. With no network it could not be replaced, so it stays. */
async function downloadAgain() {
  if (await isOnHost()) await download.removeAll();
  location.reload();
}
