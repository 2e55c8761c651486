/** What is being taught, a table size and rules: the controls that choose it, and its name. */

import { GAME_DATA } from "../../kit/constants.js";
import { t } from "../../kit/i18n.js";
import { ruleChoices, ruleSetOf } from "../../shared/rule-choices.js";
import { segmented } from "../../ui/controls.js";

/** @import { Subject } from "./types.js" */

export const TABLE_SIZES = Object.keys(GAME_DATA.conflict_tokens).map(Number);

/** @type {(subject: Subject, change: (subject: Subject) => unknown) => Child} */
export const subjectChoices = ({ seats, rules }, change) => [
  segmented({
    name: "seats",
    label: t("classroom.seats"),
    options: TABLE_SIZES.map((size) => [size, size]),
    value: seats,
    onchange: (chosen) => change({ seats: chosen, rules }),
  }),
  ruleChoices(rules, (chosen) => change({ seats, rules: chosen })),
];

/** @param {Subject} subject */
export const subjectName = ({ seats, rules }) =>
  t("classroom.subject", { count: seats, rules: t(`rules.${ruleSetOf(rules)}`) });
