/** A learner's phone: the TV's caption in their own language, each question, and at the end a way to play. */

import { reactionArt } from "../../../art/index.js";
import { h } from "../../../kit/drawing/draw.js";
import { t } from "../../../kit/i18n.js";
import { panel } from "../../../ui/blocks.js";
import { busyWhile, linkButton, page } from "../../../ui/controls.js";
import { mountTitled } from "../../../ui/router.js";
import { Classroom } from "../classroom.js";
import { progressBar } from "../menu.js";
import { guideLink } from "../onward.js";
import { optionFace, situation } from "../question.js";
import { offlineLine } from "./offline-line.js";
import "./phones.css";

/** @type {import("../../../ui/router.js").Screen} */
export async function show(root, { params, signal }) {
  const classroom = await Classroom.enter(params.id, signal);
  if (signal.aborted) return;
  const draw = () => {
    const { slide } = classroom.page;
    const isDone = !classroom.slideAt(1);
    const heading = isDone ? t("classroom.over") : classroom.caption;
    const content = isDone
      ? waysOn(classroom)
      : slide.options.length > 0
        ? question(classroom)
        : waiting(classroom);
    const props = { class: "stack quiz", "data-slide": slide.name };
    const quiz = h("div", props, h("h2", { "aria-live": "polite" }, heading), content);
    return page(t("classroom.quiz"), progressBar(classroom), offlineLine(classroom), panel(null, quiz));
  };
  mountTitled(root, "classroom.quiz", draw, signal);
}

/** @param {Classroom} classroom */
const waiting = ({ page, line }) => [
  reactionArt("hello"),
  h("p", null, line),
  h("p", { class: "muted" }, t("classroom.watch")),
  page.evening
    ? linkButton("classroom.to_evening", "people", `/evening/${page.evening}`, "quiet")
    : linkButton("classroom.as_tv", "tv", `/teach/${page.id}/tv`, "quiet"),
];

/** @param {Classroom} classroom */
function question(classroom) {
  const { slide, my_answer: mine } = classroom.page;
  const options = slide.options.map((option, place) => {
    const state = { "data-key": option, "aria-pressed": option === mine, disabled: !classroom.isAsking };
    const onclick = busyWhile(() => classroom.answer(option));
    return h("button", { class: "box question-option", ...state, onclick }, optionFace(slide, place));
  });
  const verdict = mine && t(mine === slide.right ? "classroom.you_were_right" : "classroom.you_were_wrong");
  const status = classroom.isAsking ? t(mine ? "classroom.chosen" : "classroom.choose") : verdict;
  return [
    situation(slide),
    h("div", { class: "quiz-options" }, options),
    h("p", { class: "quiz-status", role: "status" }, status),
    !classroom.isAsking && h("p", null, classroom.line),
  ];
}

/** @param {Classroom} classroom */
const waysOn = ({ page: { evening } }) => [
  reactionArt("good-game"),
  evening && linkButton("classroom.to_evening", "people", `/evening/${evening}`, "primary"),
  evening ? linkButton("classroom.guide", "book", `/guide?evening=${evening}`) : guideLink("primary"),
  linkButton("classroom.rules", "help", "/rules"),
];
