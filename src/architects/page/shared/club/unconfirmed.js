/** Asks an organiser or a member about a check-in by somebody who is not known under that name. */

import { h } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { buttonRow } from "../../ui/blocks.js";
import { confirmFirst } from "../../ui/confirm.js";
import { button } from "../../ui/controls.js";
import { clubRequest } from "./club-request.js";
import { clubPanel, dayOf } from "./widgets.js";

/** @import { UnconfirmedCheckIn } from "../../kit/server/club-protocol.js" */

/**
 * @param {UnconfirmedCheckIn} checkIn
 * @param {"organiser" | "member"} asked
 * @param {() => Promise<unknown>} refresh
 */
export function unconfirmedPrompt({ number, name, evening, at }, asked, refresh) {
  const answer = (/** @type {boolean} */ allow) => () =>
    clubRequest(`/evenings/${evening}/commands`, { body: { type: "answer", number, allow } }).then(refresh);
  const turnAway = () => confirmFirst(`unconfirmed.${asked}.no`, answer(false), { name });
  return h(
    "div",
    { class: "stack", key: number, "data-question": number },
    h("p", null, t(`unconfirmed.${asked}`, { name, day: dayOf(at) })),
    buttonRow(
      button(`unconfirmed.${asked}.no`, null, turnAway),
      button(`unconfirmed.${asked}.yes`, "check", answer(true)),
    ),
  );
}

/**
 * Warns a member of each unconfirmed check-in under their own name. An organiser has a list of them instead.
 * @param {{organiser: boolean, unconfirmed: UnconfirmedCheckIn[]}} you
 * @param {() => Promise<unknown>} refresh
 */
export function ownNameWarnings({ organiser, unconfirmed }, refresh) {
  const prompts = organiser ? [] : unconfirmed.map((each) => unconfirmedPrompt(each, "member", refresh));
  return prompts.length > 0 && h("div", { role: "status", "data-part": "warning" }, clubPanel(null, prompts));
}
