/** A beginner's parts of an evening: "first time?", something to do while waiting, and how the evening ends. */

import { h } from "../../../kit/drawing/draw.js";
import { t } from "../../../kit/i18n.js";
import { noticePanel } from "../../../shared/club/notice.js";
import { clubPanel, note } from "../../../shared/club/widgets.js";
import { edition } from "../../../shared/edition.js";
import { praiseCard } from "../../../shared/family/praise.js";
import { linkButton, toggle } from "../../../ui/controls.js";
import { toastFailure } from "../../../ui/toast.js";
import "./teaching.css";

/** @import { Attendee } from "../../../kit/server/club-protocol.js" */
/** @import { Evening } from "../evening.js" */

/** The wonder that is drawn for somebody who has had none. */
const ANY_WONDER = "giza";

/** @type {(value: boolean, onchange: (on: boolean) => unknown) => Child} */
export function firstTimeQuestion(value, onchange) {
  const words = { label: t("teaching.first_time"), note: t("teaching.first_time.about") };
  return h(
    "div",
    { class: "first-time", key: "first-time" },
    toggle({ name: "beginner", ...words, value, onchange }),
  );
}

/** @type {(evening: Evening, attendee: Attendee) => Child} */
export function beginnerToggle(evening, { person, beginner }) {
  const isOwn = person === evening.page.you.person;
  const onchange = (/** @type {boolean} */ on) =>
    evening.command({ type: "beginner", beginner: on, person }).catch(toastFailure);
  const label = t(isOwn ? "teaching.my_first_time" : "teaching.their_first_time");
  return toggle({ name: "beginner", label, value: beginner, onchange });
}

/**
 * The guide, for a phone that waits for a table.
 * @param {Evening} evening
 */
export function whileWaiting({ page, me }) {
  const guide = (/** @type {string} */ look) =>
    linkButton("teaching.guide", "book", `/guide?evening=${page.id}`, look);
  return me?.beginner ? [guide("primary large"), note(t("teaching.guide.about"))] : guide("quiet");
}

/** The way to the lesson's questions, while it is on the TV. @param {Evening} evening */
export function quizLink({ page, me }) {
  const look = me?.beginner ? "primary large" : "";
  return page.classroom && linkButton("teaching.quiz", "tv", `/quiz/${page.classroom}`, look);
}

/** How to play again: here, or at home. @param {Evening} evening */
export const farewell = ({ page }) => [noticePanel(page, page.date), edition.takeHome()];

/** What the beginner did well. @param {Evening} evening */
export function beginnersPraise({ page, me }) {
  const { praise, person } = page.you;
  if (!praise || !me) return null;
  const heading = t("feat.well_done.named", { name: me.name });
  // A beginner is in the standings only if they are on the podium.
  const rank = page.finished && page.standings.find((row) => row.person === person)?.rank;
  return [
    h(
      "div",
      { class: "panel beginners-praise" },
      praiseCard(heading, praise.feats, { wonder: praise.wonder ?? ANY_WONDER }),
    ),
    rank && clubPanel(null, h("p", null, t("teaching.on_podium", { rank }))),
  ];
}
