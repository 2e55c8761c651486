/** A club's next date and notice: the panel that shows them, and the organiser's form. */

import { formatTime, isoDay } from "../../kit/dates.js";
import { h } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { stack } from "../../ui/blocks.js";
import { button } from "../../ui/controls.js";
import { showSheet } from "../../ui/sheet.js";
import { clubPanel, note } from "./widgets.js";

/** @typedef {{next_date: string | null, notice: string}} Notice */

/**
 * Nothing if there is neither a date to come nor a notice.
 * @param {Notice} club
 * @param {number} [evening] The date of the evening that shows it, which is not its own next one.
 */
export function noticePanel({ next_date: day, notice }, evening = 0) {
  const isToCome = day !== null && day >= isoDay() && day > isoDay(new Date(evening * 1000));
  if (!isToCome && !notice) return null;
  const when = () =>
    formatTime(Date.parse(`${day}T12:00`) / 1000, { weekday: "long", month: "long", day: "numeric" });
  const title = isToCome ? t("notice.next", { day: when() }) : t("notice.title");
  const text = notice && h("p", { dir: "auto" }, notice);
  return h("div", { class: "club-notice" }, clubPanel(title, text));
}

/** @type {(club: Notice, send: (command: {type: "notice"} & Notice) => Promise<unknown>) => Child} */
export const noticeButton = (club, send) => button("notice.edit", "clock", () => askForNotice(club, send));

/** @type {(club: Notice, send: (command: {type: "notice"} & Notice) => Promise<unknown>) => void} */
function askForNotice({ next_date, notice }, send) {
  const typed = { day: next_date && next_date >= isoDay() ? next_date : "", notice };
  const save = () => send({ type: "notice", next_date: typed.day || null, notice: typed.notice }).then(close);
  /** @type {(tag: string, name: "day" | "notice", props: Props) => Child} */
  const field = (tag, name, props) => {
    const oninput = (/** @type {any} */ event) => (typed[name] = event.target.value);
    const input = h(tag, { name, value: typed[name], oninput, ...props });
    return h("label", { class: "field" }, t(`notice.label.${name}`), input);
  };
  const content = () =>
    stack(
      field("input", "day", { type: "date", min: isoDay() }),
      field("textarea", "notice", {
        class: "club-textarea",
        rows: 4,
        dir: "auto",
        placeholder: t("notice.example"),
      }),
      note(t("notice.about")),
      button("clubs.save", "check", save, "primary"),
    );
  const { close } = showSheet({ name: "notice", title: () => t("notice.edit"), content });
}
