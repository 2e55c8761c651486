/** The name of an evening's table, and the path of its score pad. */

import { t } from "../../kit/i18n.js";
import { isTeaching, TEACHING } from "../../shared/club/paired-tables.js";

/** @typedef {{round: number, table: number}} At Identifies a table within an evening. Both count from 0. */
/** @import { Evening } from "./evening.js" */

/** @type {(table: {final: boolean}, number: number) => string} */
export function tableName(table, number) {
  if (table.final) return t("evening.final_table");
  return t(isTeaching(table) ? "teaching.table" : "evening.table", { number: number + 1 });
}

/** @type {(evening: Evening, at: At) => string} */
export function roundAndTable(evening, { round, table }) {
  const name = tableName(evening.tableAt({ round, table }) ?? { final: false }, table);
  return evening.hasRounds && round !== TEACHING
    ? `${t("evening.round", { number: round + 1 })} · ${name}`
    : name;
}

/** @type {(evening: Evening, at: At) => string} */
export const scoreAddress = ({ address }, { round, table }) => `${address}/score/${round}/${table}`;
