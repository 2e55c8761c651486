/** The dialog for one table of an evening: its result's history, and the actions open to this user. */

import { h } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { belongsAt, isTeaching, TEACHING } from "../../shared/club/paired-tables.js";
import { eveningName, note } from "../../shared/club/widgets.js";
import { privateSite } from "../../shared/private-site.js";
import { stack } from "../../ui/blocks.js";
import { confirmFirst } from "../../ui/confirm.js";
import { button, linkButton } from "../../ui/controls.js";
import { showSheet } from "../../ui/sheet.js";
import { correctPeople } from "./correct-people.js";
import { reportsTable, senderOf } from "./result-reports.js";
import { roundAndTable, scoreAddress } from "./table-names.js";
import { teachingActions } from "./teaching/table-actions.js";

/** @import { PairedTable, TableResult } from "../../kit/server/club-protocol.js" */
/** @import { AnyTable } from "../../shared/club/paired-tables.js" */
/** @import { Evening } from "./evening.js" */
/** @import { At } from "./table-names.js" */

/** @type {(evening: Evening, at: At) => void} */
export function openPairedTable(evening, { round, table: number }) {
  const at = { round, table: number };
  const content = () => {
    const { you, finished } = evening.page;
    const table = evening.tableAt(at);
    if (!table) return null;
    const yours = !finished && belongsAt(table, you.person);
    const parts = table.result
      ? withResult(evening, at, table, table.result, yours)
      : withoutResult(evening, at, table, yours);
    return stack(parts, round === TEACHING && teachingActions(evening, number));
  };
  showSheet({ name: "table", title: () => roundAndTable(evening, at), content });
}

/** @type {(evening: Evening, at: At, table: AnyTable, yours: boolean) => Child} */
function withoutResult(evening, at, { mode, game_table, cancelled, ended }, yours) {
  const { organiser } = evening.page.you;
  const mayAct = (organiser || yours) && !cancelled && !evening.page.finished;
  const other = mode === "box" ? "phone" : "box";
  const cancel = () =>
    confirmFirst(at.round === TEACHING ? "teaching.cancel" : "evening.cancel", () =>
      evening.command({ type: "cancel", ...at }),
    );
  const isReport = mayAct && mode === "box";
  return [
    h(
      "p",
      null,
      t(cancelled ? "evening.cancelled.about" : ended ? "teaching.ended" : `evening.mode.${mode}.about`),
    ),
    game_table && mode === "phone" && linkButton("evening.watch", "eye", `/t/${game_table}`),
    (isReport || organiser) &&
      linkButton("evening.enter_scores", "pencil", scoreAddress(evening, at) + (isReport ? "" : "?correct")),
    mayAct &&
      !ended &&
      button(`evening.use.${other}`, "again", () => evening.command({ type: "mode", ...at, mode: other })),
    mayAct && (organiser || !evening.hasRounds) && button("evening.cancel", "trash", cancel),
  ];
}

/** @type {(evening: Evening, at: At, table: PairedTable, result: TableResult, yours: boolean) => Child} */
function withResult(evening, at, table, result, yours) {
  const { organiser } = evening.page.you;
  const { earlier, disputes, marks, counts, game } = result;
  const showsPlaces = !isTeaching(table) && !evening.sparesBeginner;
  const rival = [result, ...disputes];
  const settle = rival.map((report) => {
    const accept = () =>
      evening.command({ type: "result", ...at, scores: report.scores, stages: report.stages });
    return button({ key: "evening.accept", params: { name: senderOf(report) } }, "check", accept);
  });
  const withdraw = () => confirmFirst("evening.withdraw", () => evening.command({ type: "withdraw", ...at }));
  const decide = (/** @type {boolean} */ counts) => () => evening.command({ type: "counts", ...at, counts });
  return [
    disputes.length > 0
      ? [
          h("p", { class: "problem" }, t("evening.disputed.about")),
          reportsTable(table, rival),
          organiser && settle,
        ]
      : [
          earlier.length > 0 && note(t("evening.corrected.about")),
          reportsTable(table, [...earlier.slice(-2), result]),
        ],
    result.people_corrected && note(t("evening.people.corrected")),
    marks.map((mark) => h("p", null, t(`evening.mark.${mark}.about`))),
    result.undecided && note(t("evening.unrated")),
    organiser && [
      !isTeaching(table) && (!counts || result.undecided) && button("evening.count", "check", decide(true)),
      counts && button("evening.discount", "close", decide(false)),
      linkButton("evening.correct", "pencil", `${scoreAddress(evening, at)}?correct`),
      button("evening.people", "people", () => correctPeople(evening, at)),
      button("evening.withdraw", "trash", withdraw),
    ],
    !organiser && yours && linkButton("evening.object", "flag", scoreAddress(evening, at)),
    showsPlaces && game && !privateSite.isOutsider && linkButton("finale.review", "chart", `/review/${game}`),
    showsPlaces && button("finale.picture", "star", () => sharePicture(evening, at, table, result)),
  ];
}

/** @type {(evening: Evening, at: At, table: PairedTable, result: TableResult) => Promise<void>} */
async function sharePicture(evening, at, { seats }, { scores, places, parts }) {
  const { showGamePicture } = await import("../../result-pictures/game.js");
  // The picture has no column for `other` points (such as medals). If any were scored, omit the breakdown.
  const addsUp = parts?.every(({ other }) => !other);
  const players = seats.map(({ name, wonder }, seat) => ({
    name,
    wonder,
    total: scores[seat],
    place: places[seat],
    parts: addsUp ? parts?.[seat] : null,
  }));
  const caption = `${eveningName(evening.page)} · ${roundAndTable(evening, at)}`;
  await showGamePicture(players, { caption, date: new Date(evening.page.date * 1000) });
}
