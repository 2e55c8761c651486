/** The teacher's phone: what is on the TV, the line to say, and big buttons under the thumb. */

import { h } from "../../../kit/drawing/draw.js";
import { t } from "../../../kit/i18n.js";
import { stayAwake } from "../../../shared/tv.js";
import { buttonRow, panel } from "../../../ui/blocks.js";
import { linkButton, page } from "../../../ui/controls.js";
import { mountTitled } from "../../../ui/router.js";
import { Classroom } from "../classroom.js";
import { followKeys, stepButtons } from "../driving.js";
import { menuButton, progressBar } from "../menu.js";
import { teachersWaysOn } from "../onward.js";
import { pairButton } from "../pairing.js";
import { subjectName } from "../subject.js";
import { offlineLine } from "./offline-line.js";
import "./phones.css";

/** @type {import("../../../ui/router.js").Screen} */
export async function show(root, { params, signal }) {
  const classroom = await Classroom.enter(params.id, signal, "remote");
  if (signal.aborted) return;
  const unpaired = () => {
    const asLearner = linkButton("classroom.scan", null, `/quiz/${params.id}`);
    return page(t("classroom.title"), panel(null, h("p", null, t("classroom.not_teacher")), asLearner));
  };
  mountTitled(
    root,
    "classroom.title",
    () => (classroom.page.is_teacher ? remote(classroom) : unpaired()),
    signal,
  );
  followKeys(classroom, signal);
  stayAwake(signal);
}

/** @param {Classroom} classroom */
function remote(classroom) {
  const { page, place, topic } = classroom;
  const heading = [h("h1", null, `${place + 1} · ${topic}`), h("small", null, subjectName(page))];
  const needsTv = !page.is_paired && !classroom.slideAt(-1);
  const words = [
    h("p", { class: "remote-caption" }, h("small", null, t("classroom.on_tv")), classroom.caption),
    h("p", { class: "panel remote-line" }, h("small", null, t("classroom.say")), classroom.line),
  ];
  return h(
    "div",
    { class: "page remote", "data-slide": page.slide.name },
    h("header", { class: "page-bar" }, h("div", null, heading), menuButton(classroom, "remote")),
    progressBar(classroom),
    offlineLine(classroom),
    needsTv && !page.evening && pairButton(classroom, "tv", "large"),
    h("div", { class: "stack", "aria-live": "polite" }, words),
    needsTv && page.evening && otherScreens(classroom),
    classroom.isAsking &&
      h("p", { class: "remote-count" }, t("classroom.answered", { count: page.answered })),
    classroom.slideAt(1) ? null : teachersWaysOn(classroom, "remote"),
    stepButtons(classroom),
  );
}

/** For an evening that has no TV open, or whose organiser sits at the TV's computer. @param {Classroom} classroom */
const otherScreens = (classroom) => [
  h("small", null, t("classroom.evening_tv")),
  buttonRow(
    pairButton(classroom, "tv"),
    linkButton("classroom.start_here", null, `/teach/${classroom.page.id}/tv`),
  ),
];
