/** The tables of a round: who sits where, each result, and what was corrected or is in dispute. */

import { wonderEmblem } from "../../art/index.js";
import { h } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { isOpen, isTeaching, sitsAt, TEACHING } from "../../shared/club/paired-tables.js";
import { badge, clubPanel, formatPoints, note, winnerMark } from "../../shared/club/widgets.js";
import { problemLine } from "../../ui/blocks.js";
import { picker } from "../../ui/controls.js";
import { glyph } from "../../ui/glyph.js";
import { reportsTable } from "./result-reports.js";
import { openPairedTable } from "./result-sheet.js";
import { tableName } from "./table-names.js";

/** @import { Evening } from "./evening.js" */
/** @import { At } from "./table-names.js" */

/**
 * Returns the draw function of the Tables tab, which shows the latest round unless another is picked.
 * @param {Evening} evening
 */
export function allTables(evening) {
  /** @type {number | null} */
  let chosen = null;
  /** @param {string} round */
  const onchange = (round) => {
    chosen = Number(round) === evening.round?.number ? null : Number(round);
  };
  return () => {
    const { rounds } = evening.page;
    const round = Math.min(chosen ?? Infinity, rounds.length - 1);
    if (evening.tables.length === 0) return clubPanel(null, note(t("evening.no_tables")));
    /** @type {[string, string][]} */
    const options = rounds.map((_, number) => [String(number), t("evening.round", { number: number + 1 })]);
    return [
      evening.hasRounds &&
        round >= 0 &&
        picker({ name: "round", label: t("console.set.rounds"), options, value: String(round), onchange }),
      round >= 0 && tableCards(evening, round),
      tableCards(evening, TEACHING),
    ];
  };
}

/**
 * @param {Evening} evening
 * @param {number} round
 * @param {(person: string) => unknown} [onPerson] Makes each name a button.
 */
export function tableCards(evening, round, onPerson) {
  const cards = evening.tablesOf(round).map((_, table) => tableCard(evening, { round, table }, onPerson));
  return cards.length > 0 && h("div", { class: "table-cards" }, evening.hasRounds ? cards : cards.reverse());
}

/** @type {(evening: Evening, at: At, onPerson?: (person: string) => unknown) => Child} */
export function tableCard(evening, at, onPerson) {
  const { you, people } = evening.page;
  const table = evening.tableAt(at);
  const { result, teacher } = table;
  const showsPoints = !isTeaching(table) && !evening.sparesBeginner;
  const former = result?.earlier[result.earlier.length - 1];
  const rows = table.seats.map(({ person, name, wonder }, seat) => {
    const gone = !result && people.some((each) => each.person === person && !each.present);
    const face = [
      wonderEmblem(wonder),
      h("bdi", { class: "ellipsis" }, name),
      result?.places[seat] === 1 && winnerMark(),
      gone && badge(t("evening.gone"), "bad"),
      person === teacher?.person && badge(t("teaching.teacher")),
      result
        ? [
            former && former.scores[seat] !== result.scores[seat] && h("del", null, former.scores[seat]),
            h("b", { "data-part": "score" }, result.scores[seat]),
            showsPoints && h("small", { class: "earned" }, `+${formatPoints(result.points[seat])}`),
          ]
        : h("small", { class: "muted" }, t(`wonder.${wonder}`)),
    ];
    const marks = { key: person, "data-you": person === you.person, "data-won": result?.places[seat] === 1 };
    const isButton = onPerson && isOpen(table);
    return h(
      "li",
      marks,
      isButton ? h("button", { onclick: () => onPerson(person) }, face) : h("div", null, face),
    );
  });
  const head = h(
    "button",
    { class: "row table-head", "data-key": "table", onclick: () => openPairedTable(evening, at) },
    h("b", null, tableName(table, at.table)),
    badges(table),
    glyph("next"),
  );
  return h(
    "section",
    { class: "panel table-card", key: `${at.round} ${at.table}`, "data-table": at.table },
    head,
    !table.cancelled && h("ol", { class: "club-list" }, rows),
    teacher &&
      !table.cancelled &&
      !sitsAt(table, teacher.person) &&
      note(t("teaching.stands_by", { name: teacher.name })),
    result &&
      result.disputes.length > 0 && [
        problemLine(t("evening.disputed.about")),
        reportsTable(table, [result, ...result.disputes]),
      ],
  );
}

/** @param {import("../../shared/club/paired-tables.js").AnyTable} table */
function badges(table) {
  const { mode, cancelled, ended, result } = table;
  if (cancelled) return badge(t("evening.cancelled"), "bad");
  if (!result) return ended ? badge(t("evening.done"), "good") : badge(t(`evening.mode.${mode}`));
  if (result.disputes.length > 0) return badge(t("evening.disputed"), "bad");
  const state = result.earlier.length > 0 || result.people_corrected ? "corrected" : "done";
  return [
    result.marks.map((mark) => badge(t(`evening.mark.${mark}`))),
    result.counts || isTeaching(table)
      ? badge(t(`evening.${state}`), "good")
      : badge(t("evening.not_counted"), "bad"),
  ];
}
