/** The buttons that end or delete an evening, and the page shown for a deleted evening. */

import { h } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { isTeaching, isUnsettled } from "../../shared/club/paired-tables.js";
import { clubPanel, note, openTab } from "../../shared/club/widgets.js";
import { confirmFirst } from "../../ui/confirm.js";
import { button, linkButton } from "../../ui/controls.js";
import { roundAndTable } from "./table-names.js";

/** @import { PairedTable } from "../../kit/server/club-protocol.js" */
/** @import { Evening } from "./evening.js" */

const TABLES_NAMED = 6;

/** @type {(evening: Evening, look?: string) => Child} */
export function finishButton(evening, look) {
  const finish = () =>
    evening.command({ type: "finish" }).then(() => openTab(evening.sparesBeginner ? "mine" : "standings"));
  const ask = async () => {
    await evening.refresh();
    const unsettled = tablesWhere(evening, (table) => isUnsettled(table) && !isTeaching(table));
    const [count, named] = [unsettled.length, unsettled.slice(0, TABLES_NAMED)];
    const tables = count > TABLES_NAMED ? [...named, "…"] : named;
    confirmFirst(count > 0 ? "console.finish_anyway" : "console.finish", finish, { count, tables });
  };
  return button("console.finish", "flag", ask, look);
}

/** @param {Evening} evening */
export function deleteButton(evening) {
  const ask = () => {
    const count = tablesWhere(evening, (table) => table.result !== null && !isTeaching(table)).length;
    const results = count > 0 ? t("console.delete.results", { count }) : t("console.delete.no_results");
    confirmFirst("console.delete", () => evening.command({ type: "delete" }), { results });
  };
  return button("console.delete", "trash", ask);
}

/** @param {Evening} evening */
export function deletedEvening(evening) {
  const { you, next_evening } = evening.page;
  const restore = () => evening.command({ type: "delete", deleted: false });
  return clubPanel(
    t("evening.deleted"),
    next_evening && linkButton("evening.to_newest", "next", `/evening/${next_evening}`, "primary"),
    you.organiser
      ? [note(t("console.deleted.about")), button("console.restore", "again", restore)]
      : !next_evening && h("p", null, t("evening.deleted.about")),
  );
}

/**
 * The names of the tables, in any round, for which `holds` is true.
 * @type {(evening: Evening, holds: (table: PairedTable) => boolean) => string[]}
 */
function tablesWhere(evening, holds) {
  return evening.tables.filter(({ table }) => holds(table)).map(({ at }) => roundAndTable(evening, at));
}
