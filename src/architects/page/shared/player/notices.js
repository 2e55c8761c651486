/** What a player must hear of: a device that has come in or asks to, and a key that is worth noting. */

import { h } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { recall, remember } from "../../kit/storage.js";
import { buttonRow } from "../../ui/blocks.js";
import { button } from "../../ui/controls.js";
import { FieldForm } from "../../ui/field-form.js";
import { toast } from "../../ui/toast.js";
import { whenText } from "./face-buttons.js";

/** @import { Account } from "./account.js" */

const GAMES_WORTH_KEEPING = 2;

/** @type {(part: string, key: string, ...content: Child[]) => Child} */
export const notice = (part, key, ...content) =>
  h(
    "section",
    { class: "panel stack player-notice", key: part + key, "data-part": part, "data-question": key },
    content,
  );

/**
 * One at a time, so that a device which was away for weeks is not buried in them.
 * @param {Account} account
 */
export function arrivalNotice(account) {
  const device = account.document?.arrivals[0];
  if (!device) return null;
  const { id, label, way_in, created_at } = device;
  const notMe = async () => (await import("./drop-sheet.js")).confirmDrop(account, device);
  return notice(
    "arrival",
    id,
    h("p", { role: "status" }, t("who.arrived", { device: label })),
    h("small", { class: "muted" }, `${t(`who.way_in.${way_in}`)} · ${whenText(created_at)}`),
    buttonRow(
      button("who.not_me", null, notMe),
      button("who.was_me", "check", () => account.post("/arrivals", { devices: [id] }), "primary"),
    ),
  );
}

/**
 * Returns the draw function of the prompt for a device that asks to be let in as this player.
 * @param {Account} account
 */
export function requestNotice(account) {
  /** @param {string} number */
  const onsubmit = async (number) => {
    await account.post("/requests", { number });
    form.typed = "";
    toast({ key: "who.let_in.done" });
  };
  const form = new FieldForm({ label: "who.let_in.number", action: "who.let_in", value: "", onsubmit });
  return () => {
    const asking = account.document?.requests[0];
    if (!asking) return null;
    return notice(
      "sign-in-request",
      "",
      h("p", { role: "status" }, t("who.let_in.about", { device: asking.label })),
      form.draw({ inputmode: "numeric", autocomplete: "off" }),
      button("who.not_me", null, () => account.post("/requests", { number: null })),
    );
  };
}

/**
 * "Not now" puts it off until there is a good deal more to lose.
 * @param {Account} account
 */
export function keyNudge(account) {
  const { games = 0, has_seen_key = true } = account.document ?? {};
  if (has_seen_key || games < recall("keyNudgeAt", GAMES_WORTH_KEEPING)) return null;
  const show = async () => (await import("./key-sheet.js")).openKey(account);
  return notice(
    "key-nudge",
    "",
    h("p", null, t("who.nudge", { count: games })),
    buttonRow(
      button("who.nudge.later", null, () => remember("keyNudgeAt", games * 5)),
      button("who.nudge.show", "eye", show),
    ),
  );
}
