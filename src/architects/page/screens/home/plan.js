/** The "plan": the seats and rules that the player last used, which the Play button uses again. */

import { t } from "../../kit/i18n.js";
import { playerNamed } from "../../shared/device-players.js";
import { keepNote, noteOf } from "../../shared/notes.js";
import { openTable } from "../../shared/open-table.js";
import { ruleSetOf } from "../../shared/rule-choices.js";
import { firstOpponents } from "../../ui/bots.js";

/** @import { Help } from "../../shared/family/help-words.js" */
/**
 * @typedef {{bot: string | null, chosen?: boolean, name: string, wonder: string | null, child?: boolean,
 *   help?: Help}} PlannedSeat `chosen`: the player picked this seat's bot.
 */
/** @typedef {{seats: PlannedSeat[], rules: Record<string, boolean>, drawFirst: boolean}} Plan */

/** @returns {Plan} */
function standardPlan() {
  const seats = [null, ...firstOpponents()].map((bot) => ({ bot, name: "", wonder: null }));
  return { seats, rules: {}, drawFirst: false };
}

/** @returns {Plan} */
export const lastPlan = () => noteOf("plan") ?? standardPlan();

/** @returns {Plan | undefined} The last plan, if its seats are of the player's own choosing. */
export function ownPlan() {
  const [last, standard] = [lastPlan(), standardPlan()].map(({ seats }) =>
    String(seats.map(({ bot }) => bot)),
  );
  return last === standard ? undefined : lastPlan();
}

/** @param {Plan} plan */
export const isFamily = ({ seats }) =>
  seats.some(({ bot, help = {} }) => !bot && Object.values(help).some(Boolean));

/** @param {Plan} plan */
export async function start(plan) {
  const seats = plan.seats.map(({ bot, name, wonder, help }) => ({
    ...(bot ? { bot } : { ...help, ...(name.trim() && { name, player: playerNamed(name)?.token }) }),
    ...(wonder && { wonder }),
  }));
  const first = plan.drawFirst ? Math.floor(Math.random() * seats.length) : 0;
  const inOrder = [...seats.slice(first), ...seats.slice(0, first)];
  await openTable({ seats: inOrder, settings: { rules: plan.rules }, start: true });
  keepNote("plan", plan);
}

/** @param {Plan} plan */
export function describePlan(plan) {
  const { seats, rules } = plan;
  const bots = seats.filter(({ bot }) => bot).length;
  const people = seats.length - bots;
  const company = [
    people > 0 && (people === 1 ? t("seat.tag.you") : t("home.people", { count: people })),
    bots > 0 && t("home.bots", { count: bots }),
  ];
  return `${company.filter(Boolean).join(" + ")} · ${t(isFamily(plan) ? "home.family" : `rules.${ruleSetOf(rules)}`)}`;
}
