/** The organiser's console: the evening's next step, the round's tables, who is here, and the invitation. */

import { h } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { clubRequest } from "../../shared/club/club-request.js";
import { askForSettings } from "../../shared/club/evening-settings.js";
import { noticeButton } from "../../shared/club/notice.js";
import { isOpen, TEACHING } from "../../shared/club/paired-tables.js";
import { clubPanel, note } from "../../shared/club/widgets.js";
import { invitation } from "../../shared/invitation.js";
import { buttonRow } from "../../ui/blocks.js";
import { confirmFirst } from "../../ui/confirm.js";
import { button } from "../../ui/controls.js";
import { attendance, openAttendee, unseated } from "./attendance.js";
import { deleteButton, finishButton } from "./ending.js";
import { formTable } from "./new-table-sheet.js";
import { tableCards } from "./round.js";
import { timeLeft, timerButtons } from "./round-timer.js";
import { teachingPanel, untaught } from "./teaching/console.js";
import { lessonUnderWay } from "./teaching/lesson.js";

/** @import { Evening } from "./evening.js" */

/** @param {Evening} evening */
export function organiserConsole(evening) {
  const { page, round } = evening;
  const settings = button("console.settings", "settings", () => changeSettings(evening));
  const notice = noticeButton(page, (command) =>
    clubRequest(`/clubs/${page.club.id}/commands`, { body: command }).then(() => evening.refresh()),
  );
  if (page.finished) {
    const reopen = () => evening.command({ type: "finish", finished: false });
    return [
      clubPanel(
        t("console.finished"),
        note(t("console.finished.about")),
        button("console.reopen", "again", reopen),
      ),
      notice,
      buttonRow(settings, deleteButton(evening)),
    ];
  }
  const onPerson = (/** @type {string} */ person) => openAttendee(evening, person);
  // Beginners come first while they wait, so that the organiser seats them before pairing the others.
  const [teaching, isWaitedFor] = [teachingPanel(evening), untaught(evening).length > 0];
  const isTaught = page.teaching.some(isOpen);
  const step = { "data-question": `${round?.number} ${round?.started}`, "data-part": "step" };
  return [
    lessonUnderWay(evening),
    isWaitedFor && teaching,
    h("div", step, evening.hasRounds ? nextStep(evening) : freePlay(evening)),
    unseated(evening),
    round && tableCards(evening, round.number, onPerson),
    tableCards(evening, TEACHING, onPerson),
    !isWaitedFor && isTaught && teaching,
    round ? [attendance(evening), invitationPanel(evening)] : [invitationPanel(evening), attendance(evening)],
    !isWaitedFor && !isTaught && teaching,
    notice,
    buttonRow(settings, finishButton(evening)),
    deleteButton(evening),
  ];
}

/** @param {Evening} evening */
function nextStep(evening) {
  const { round, page } = evening;
  if (!round)
    return clubPanel(
      t("console.checking_in"),
      note(t(page.you.person ? "console.checking_in.about" : "console.play_too")),
      pairButton(evening, 0),
    );
  const title = t("evening.round_of", { number: round.number + 1, count: page.settings.rounds });
  if (!round.started)
    return clubPanel(
      title,
      note(t("console.paired")),
      button("console.start", "play", () => evening.command({ type: "start" }), "primary large"),
      button("console.unpair", "again", () => evening.command({ type: "unpair", round: round.number })),
    );
  const count = round.tables.filter(isOpen).length;
  const isLast = round.number + 1 >= page.settings.rounds;
  return clubPanel(
    [title, timeLeft(evening)],
    h("p", null, count > 0 ? t("console.still_playing", { count }) : t("console.all_in")),
    isLast ? count === 0 && finishButton(evening, "primary large") : pairButton(evening, count),
    // Keep the timer buttons last, so that the button above does not shift when they disappear.
    count > 0 && timerButtons(evening),
  );
}

/** @type {(evening: Evening, missing: number) => Child} `missing` is how many tables have no result yet. */
function pairButton(evening, missing) {
  const round = evening.page.rounds.length;
  const pair = (/** @type {boolean} */ force) => evening.command({ type: "pair", round, force });
  const action = async () => {
    // Refresh first: the last result may not have reached this page yet.
    if (missing > 0) await evening.refresh();
    const count = evening.page.rounds[round - 1]?.tables.filter(isOpen).length ?? 0;
    return count > 0 ? confirmFirst("console.pair_anyway", () => pair(true), { count }) : pair(false);
  };
  const words = { key: "console.pair", params: { number: round + 1 } };
  return button(words, "dice", action, missing > 0 ? "" : "primary large");
}

/** @param {Evening} evening */
function freePlay(evening) {
  return clubPanel(
    [t("evening.free"), timeLeft(evening)],
    note(t("console.set.free.about")),
    button("evening.form", "people", () => formTable(evening, null), "primary"),
    timerButtons(evening),
  );
}

/** @param {Evening} evening */
function invitationPanel(evening) {
  const { id, code, settings } = evening.page;
  const chooseAddress = (/** @type {string} */ address) =>
    evening.command({ type: "settings", settings: { address } });
  const tools = { tv: `${evening.address}/tv`, chooseAddress };
  const card = invitation(evening, `/evenings/${id}`, `${code} ${settings.address}`, tools);
  return clubPanel(t("console.way_in"), card);
}

/** @param {Evening} evening */
function changeSettings(evening) {
  const { address: _, ...present } = evening.page.settings;
  askForSettings(
    "console.settings",
    { ...present, name: evening.page.name },
    (settings) => evening.command({ type: "settings", settings }),
    evening.page.date,
  );
}
