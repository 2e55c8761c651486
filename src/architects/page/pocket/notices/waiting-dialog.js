/** The dialog that says why the game cannot go on yet: Python is on its way, or something has stopped it. */

import { heroArt } from "../../art/hero.js";
import { currentPath } from "../../kit/base-path.js";
import { h, redraw } from "../../kit/drawing/draw.js";
import { languageTag, t } from "../../kit/i18n.js";
import { buttonRow } from "../../ui/blocks.js";
import { button, linkButton } from "../../ui/controls.js";
import { download, isOnHost, progress, retryNow } from "../download/first-download.js";
import { isRunning, runtime } from "../runtime-state.js";
import { updateButton } from "./buttons.js";
import { downloadProgress, isDownloading } from "./download-progress.js";
import { repairAndTell } from "./repairing.js";

/** These screens may ask for something without being told to, but are of use without the answer. */
const WORKS_WITHOUT_PYTHON = /^\/(rules.*|score)?$/;
const WAITING_CONTROL = ":is(#screen, .sheet) [aria-busy]";

/** The state and the screen in which the player closed the dialog. */
let dismissed = "";

const occasion = (path = currentPath()) => `${runtime.state} ${path}`;

const isTapWaiting = () => Boolean(document.querySelector(WAITING_CONTROL));

// A tap that has to wait opens the dialog again, and so does another tap on the same control.
for (const type of ["click", "submit"])
  addEventListener(type, ({ target }) => {
    if (!(target instanceof Element && target.closest(WAITING_CONTROL))) return;
    dismissed = "";
    redraw();
  });

export function isPlayerWaiting() {
  if (isRunning() || dismissed === occasion()) return false;
  const isAwaited = runtime.awaitedOn === currentPath();
  if (!WORKS_WITHOUT_PYTHON.test(currentPath())) return isAwaited;
  return (isAwaited && isTapWaiting()) || (currentPath() === "/" && runtime.state !== "starting");
}

export function waitingDialog() {
  if (!isPlayerWaiting()) return null;
  const dismiss = (/** @type {string} */ path) => () => (dismissed = occasion(path));
  const { title, content, action } = runtime.state === "starting" ? coming() : stopped();
  const leave = WORKS_WITHOUT_PYTHON.test(currentPath())
    ? button("shell.close", null, dismiss(currentPath()))
    : linkButton("shell.home", "home", "/", "", { onclick: dismiss("/") });
  const props = {
    class: "panel pocket-dialog",
    key: occasion(), // Escape closes the element, so each occasion needs a new one.
    "data-stays": "",
    "data-state": runtime.state,
    "aria-label": title,
    oncreate: (/** @type {HTMLDialogElement} */ dialog) => dialog.showModal(),
    oncancel: dismiss(currentPath()),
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
    damaged: () => button("pocket.repair", "hammer", repairAndTell, "primary"),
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
  const unread = languageTag() === "zh-Hant" ? "zh-Hans" : "zh-Hant";
  return [...lines].map(({ lang, textContent }) => lang !== unread && h("p", { lang }, textContent));
}

/** A stored file may have been damaged. With no network it could not be replaced, so it stays. */
async function downloadAgain() {
  if (await isOnHost()) await download.removeAll();
  location.reload();
}
