/** The teacher's menu on the TV and the remote: jump to a step, pair, change the subject, end. */

import { IS_POCKET } from "../../kit/constants.js";
import { h } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { buttonRow, stack } from "../../ui/blocks.js";
import { busyWhile, button, homeLink, iconButton, languageButton, linkButton } from "../../ui/controls.js";
import { glyph } from "../../ui/glyph.js";
import { go } from "../../ui/router.js";
import { showSheet } from "../../ui/sheet.js";
import { toastFailure } from "../../ui/toast.js";
import { backToEvening, eveningsTv, takeOffTv } from "./at-evening.js";
import { pairButton } from "./pairing.js";
import { subjectChoices } from "./subject.js";
import "./classroom.css";

/** @import { Classroom } from "./classroom.js" */

/**
 * @param {Classroom} classroom
 * @param {"tv" | "remote"} role This device's.
 * @param {() => Child} [options] The device's own.
 */
export function menuButton(classroom, role, options) {
  /** @param {{close: () => void}} sheet */
  const content = ({ close }) => {
    const { page } = classroom;
    const away = page.evening ? linkButton("classroom.to_evening", "tv", eveningsTv(page)) : homeLink();
    if (!page.is_teacher) return stack(options?.(), buttonRow(languageButton(), away));
    const choices = subjectChoices(page, (subject) =>
      classroom.command({ type: "subject", ...subject }).catch(toastFailure),
    );
    return stack(
      stepList(classroom, close),
      options?.(),
      h(
        "details",
        { class: "fold" },
        h("summary", null, t("classroom.change"), glyph("down")),
        stack(choices),
      ),
      !IS_POCKET && pairButton(classroom, role === "tv" ? "remote" : "tv"),
      buttonRow(languageButton(), endButton(classroom, role)),
    );
  };
  const open = () => showSheet({ name: "classroom", title: () => t("classroom.menu"), content });
  return iconButton("menu", t("classroom.menu"), open);
}

/** @type {(classroom: Classroom, then: () => void) => Child} */
function stepList(classroom, then) {
  const steps = classroom.page.topics.map(({ name, slides }, place) => {
    const onclick = busyWhile(() => classroom.show(slides[0]).then(then));
    const props = { class: "button", "data-key": name, "aria-current": place === classroom.place && "step" };
    return h(
      "li",
      null,
      h("button", { ...props, onclick }, h("b", null, place + 1), t(`talk.topic.${name}`)),
    );
  });
  return h("ol", { class: "classroom-steps", "aria-label": t("classroom.steps") }, steps);
}

/** @type {(classroom: Classroom, role: "tv" | "remote", look?: string) => Child} */
export function endButton(classroom, role, look) {
  const end = async () => {
    const { page } = classroom;
    await classroom.command({ type: "end" });
    if (!page.evening) return go("/");
    await takeOffTv(page);
    return backToEvening(page, role);
  };
  return button("classroom.end", "check", end, look);
}

/** A bar for each step, filled as far as the talk has come. @param {Classroom} classroom */
export function progressBar({ page: { topics, slide }, place, topic }) {
  const bars = topics.map(({ slides }, at) => {
    const done = at === place ? (slides.indexOf(slide.name) + 1) / slides.length : Number(at < place);
    return h("i", { style: { "--done": done } });
  });
  const label = t("classroom.progress", { number: place + 1, total: topics.length, topic });
  return h("div", { class: "classroom-progress", role: "img", "aria-label": label }, bars);
}
