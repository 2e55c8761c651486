/** The switch for this device's notifications, and a way to try them. */

import { h, redraw } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { reasonOf } from "../../kit/server/api.js";
import { requestAsPlayer } from "../../kit/server/players.js";
import { sleep } from "../../kit/timing.js";
import { advice } from "../../shared/notifications/advice.js";
import { isOn, obstacle, sendTest, turnOff, turnOn } from "../../shared/notifications/subscription.js";
import { buttonRow, panel, problemLine } from "../../ui/blocks.js";
import { button, toggle } from "../../ui/controls.js";

/** @typedef {Record<"is_on" | "is_failing" | "is_testing" | "has_chat", boolean>} Status */

const POLL_MS = 500;
const MOST_POLLS = 40;

/**
 * Returns the panel's draw function.
 * @param {AbortSignal} signal
 */
export function notificationsPanel(signal) {
  /** @type {Status | null} */
  let status = null;
  /** @type {import("../../kit/i18n.js").Text | null} */
  let problem = null;
  /** @type {boolean | null} Where the switch is going, while the browser and the server are asked. */
  let wanted = null;
  let isTested = false;

  const load = async () => {
    status = await requestAsPlayer("/me/notifications", { signal });
    problem = status?.is_failing ? { key: "notify.failing" } : null;
  };
  load().then(redraw, () => {});

  /** @param {boolean} on */
  const change = async (on) => {
    if (wanted !== null) return;
    [wanted, problem, isTested] = [on, null, false];
    redraw();
    await (on ? turnOn() : turnOff()).then(load).catch((error) => (problem = reasonOf(error)));
    wanted = null;
  };
  const test = async () => {
    isTested = false;
    await turnOn(); // In case the server has lost the subscription.
    await sendTest();
    for (let polls = 0; polls < MOST_POLLS && (polls === 0 || status?.is_testing); polls++)
      await sleep(POLL_MS).then(load);
    if (!status?.is_on || status.is_testing) problem = { key: "notify.failing" };
    isTested = !problem;
  };

  return () => {
    const why = obstacle();
    const isSubscribed = isOn() || Boolean(status?.is_on); // A merge can bring in another's subscription.
    const label = { name: "notifications", label: t("notify.switch"), note: t("notify.switch.note") };
    return panel(
      t("notify.title"),
      why
        ? advice(why)
        : [
            toggle({ ...label, value: wanted ?? isSubscribed, onchange: change }),
            problemLine(problem),
            isTested && h("p", { role: "status", "data-part": "test-sent" }, t("notify.test.sent")),
            isSubscribed && buttonRow(button("notify.test", "bell", test)),
          ],
      status?.has_chat && h("p", { class: "muted" }, t("notify.chat")),
    );
  };
}
