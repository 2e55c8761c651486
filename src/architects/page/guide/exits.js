/** The ways out of the lesson: skipping it, going back, and the real game that follows. */

import { reactionArt } from "../art/index.js";
import { fill, h } from "../shell/dom.js";
import { glyph } from "../shell/glyphs.js";
import { onLanguage, t } from "../shell/i18n.js";
import { busyWhile } from "../shell/page.js";
import { openSheet } from "../shell/sheet.js";
import { openTable } from "../shell/tables.js";
import { speechOf } from "./words.js";

/** @import { Teacher } from "./teacher.js" */

/** @param {Teacher} teacher */
export function addWays(teacher) {
  const { board, course, signal } = teacher;
  const restart = () => teacher.jump(0);
  const back = () => teacher.jump(course.previous);

  const skip = h("button", { class: "button quiet", "data-key": "skip", onclick: () => openSkip(restart) });
  const label = () => fill(skip, t("guide.skip"));
  label();
  onLanguage(label, signal);
  board.tools.append(skip);
  teacher.addEventListener("lesson", () => {
    skip.hidden = course.step.view.is_over;
  });

  board.menuItems.push(
    () =>
      course.previous < 0 ? null : { name: "back", glyph: "prev", label: t("guide.back"), action: back },
    () => ({ name: "restart", glyph: "again", label: t("guide.restart"), action: restart }),
  );
  board.finaleNotes.push(() => farewell("good-game", speechOf(teacher)));
  board.finaleActions.push(playButton, () => restartButton(restart), homeLink);
}

/** @param {() => void} restart */
function openSkip(restart) {
  openSheet({
    name: "skip",
    title: () => t("guide.skip.title"),
    content: ({ close }) =>
      h(
        "div",
        { class: "stack" },
        farewell("hello", t("guide.skip.about")),
        playButton(),
        h("button", { class: "button", "data-key": "stay", onclick: close }, glyph("book"), t("guide.stay")),
        restartButton(() => {
          close();
          restart();
        }),
        homeLink(),
      ),
  });
}

/**
 * @param {string} mood
 * @param {string} words
 */
function farewell(mood, words) {
  return h("div", { class: "guide-farewell" }, reactionArt(mood), h("p", null, words));
}

const playEasy = busyWhile(() => openTable({ seats: [{}, { bot: "easy" }], start: true }));

function playButton() {
  const props = { class: "button primary", "data-key": "play", onclick: playEasy };
  return h("button", props, glyph("play"), t("guide.play"));
}

/** @param {() => void} onclick */
function restartButton(onclick) {
  return h("button", { class: "button", "data-key": "restart", onclick }, glyph("again"), t("guide.restart"));
}

function homeLink() {
  return h("a", { class: "button", href: "/", "data-key": "home" }, glyph("home"), t("shell.home"));
}
