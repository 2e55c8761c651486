/** Warns a member, on their own phone, that an unfamiliar phone has checked in under their name. */

import { h } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { buttonRow } from "../../ui/blocks.js";
import { button } from "../../ui/controls.js";
import { toast } from "../../ui/toast.js";
import { clubRequest } from "./club-request.js";
import { clubPanel, dayOf } from "./widgets.js";

/** @import { NewPhone } from "../../kit/server/club-protocol.js" */

/** @type {(club: string, phones: NewPhone[], genuine: boolean) => Promise<unknown>} */
export function vouch(club, phones, genuine) {
  const body = { type: "vouch", phones: phones.map(({ id }) => id), genuine };
  return clubRequest(`/evenings/${phones[0].evening}/commands`, { body });
}

/**
 * @param {{id: string, warnings: NewPhone[]}} club
 * @param {() => Promise<unknown>} refresh
 */
export function phoneWarnings({ id, warnings }, refresh) {
  return warnings.map((phone) => {
    const answer = (/** @type {boolean} */ genuine) => async () => {
      await vouch(id, [phone], genuine);
      await refresh();
      if (!genuine) toast(t("new_phone.reported"));
    };
    return h(
      "div",
      { key: phone.id, role: "status", "data-question": phone.id, "data-part": "warning" },
      clubPanel(
        null,
        h("p", null, t("new_phone.warning", { name: phone.name, day: dayOf(phone.at) })),
        buttonRow(
          button("new_phone.me", null, answer(true)),
          button("new_phone.not_me", null, answer(false)),
        ),
      ),
    );
  });
}
