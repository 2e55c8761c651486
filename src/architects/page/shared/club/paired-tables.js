/** Questions about an evening's tables, whether they are a round's or teaching tables. */

/** @import { EveningPage, PairedTable, TeachingTable } from "../../kit/server/club-protocol.js" */
/** @typedef {PairedTable & Partial<TeachingTable>} AnyTable */

/** Stands for a round's number in the address of a teaching table, which belongs to no round. */
export const TEACHING = -1;

/** @type {(page: EveningPage, round: number) => AnyTable[]} */
export const tablesOf = ({ rounds, teaching }, round) =>
  round === TEACHING ? teaching : (rounds[round]?.tables ?? []);

/** @param {Partial<AnyTable>} table */
export const isTeaching = (table) => "teacher" in table;

/** @param {AnyTable} table */
export const isOpen = ({ result, cancelled, ended }) => !result && !cancelled && !ended;

/** @param {AnyTable} table */
export const isUnsettled = (table) => isOpen(table) || Boolean(table.result?.disputes.length);

/** Whether its seats can still change. @param {AnyTable} table */
export const mayChange = (table) => isOpen(table) && !(table.game_table && table.mode === "phone");

/** @type {(table: AnyTable, person: string | null) => boolean} */
export const sitsAt = ({ seats }, person) => seats.some((seat) => seat.person === person);

/** @type {(table: AnyTable, person: string | null) => boolean} Whether the person plays or teaches there. */
export const belongsAt = (table, person) => sitsAt(table, person) || table.teacher?.person === person;
