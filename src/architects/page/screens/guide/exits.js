/** The guide's navigation: skipping it, going back, restarting, and starting a real game. */

import { reactionArt } from "../../art/index.js";
import { menuItem } from "../../board/menu.js";
import { h } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { openTable } from "../../shared/open-table.js";
import { privateSite } from "../../shared/private-site.js";
import { stack } from "../../ui/blocks.js";
import { firstOpponents } from "../../ui/bots.js";
import { button, homeLink, linkButton } from "../../ui/controls.js";
import { showSheet } from "../../ui/sheet.js";
import { speechOf } from "./speech.js";

/**
 * @param {import("./teacher.js").Teacher} teacher
 * @param {string} [evening] The path of the club's evening at which the learner waits, to lead back to.
 * @returns {import("../../board/types.js").Extension}
 */
export function exits(teacher, evening) {
  const onward = () =>
    evening ? linkButton("evening.back", "flag", evening, "primary guide-play") : playButton();
  const { course } = teacher;
  const restart = () => teacher.jump(0);
  const back = () => teacher.jump(course.previous);
  return {
    tools: () =>
      !course.step.view.is_over && button("guide.skip", null, () => askToSkip(restart, onward), "quiet"),
    menu: () => [
      course.previous >= 0 && menuItem("back", "prev", "guide.back", back),
      menuItem("restart", "again", "guide.restart", restart),
    ],
    finaleNotes: () => farewell("good-game", speechOf(teacher)),
    finaleActions: () => [onward(), button("guide.restart", "again", restart), homeLink()],
  };
}

/** @type {(restart: () => unknown, onward: () => Child) => void} */
function askToSkip(restart, onward) {
  /** @param {{close: () => void}} sheet */
  const content = ({ close }) => {
    const startOver = () => {
      close();
      restart();
    };
    const buttons = [
      onward(),
      button("guide.stay", "book", close),
      button("guide.restart", "again", startOver),
      homeLink(),
    ];
    return stack(farewell("hello", t("guide.skip.about")), buttons);
  };
  showSheet({ name: "skip", title: () => t("guide.skip.title"), content });
}

/** @type {(mood: string, words: string) => Child} */
const farewell = (mood, words) =>
  h("div", { class: "line guide-farewell" }, reactionArt(mood), h("p", null, words));

const play = () => openTable({ seats: [{}, { bot: firstOpponents()[0] }], start: true });

const playButton = () =>
  privateSite.isOutsider ? privateSite.note() : button("guide.play", "play", play, "primary guide-play");
