/** Offers notifications to a player who has just begun to wait for others. It asks twice at most. */

import { IS_POCKET } from "../../kit/constants.js";
import { h } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { currentPlayer } from "../../kit/server/players.js";
import { recall, remember } from "../../kit/storage.js";
import { buttonRow } from "../../ui/blocks.js";
import { button } from "../../ui/controls.js";
import { glyph } from "../../ui/glyph.js";
import { toast } from "../../ui/toast.js";
import { advice, keyButton } from "./advice.js";
import { choice, obstacle, turnOn } from "./subscription.js";

const ASK_AGAIN_MS = 7 * 24 * 3600 * 1000;
const NEVER = Number.MAX_SAFE_INTEGER;

const askAt = () => recall("notificationsAskAt", 0);

/** A box for a panel or a sheet. It is null if the player has answered, or has blocked notifications. */
export function notificationOffer() {
  if (IS_POCKET || !currentPlayer() || choice() !== null || Date.now() < askAt()) return null;
  const why = obstacle();
  if (why === "blocked") return null;
  return h(
    "section",
    { class: "box stack notify-offer", key: "notify-offer", "data-part": "notify-offer" },
    h("strong", null, glyph("bell"), t(why ? `notify.${why}.title` : "notify.offer")),
    why ? advice(why) : h("p", null, t("notify.offer.about")),
    why
      ? buttonRow(
          keyButton(why),
          button("notify.understood", null, () => remember("notificationsAskAt", NEVER)),
        )
      : buttonRow(button("notify.later", null, putOff), button("notify.accept", null, accept, "primary")),
  );
}

function putOff() {
  remember("notificationsAskAt", askAt() ? NEVER : Date.now() + ASK_AGAIN_MS);
  toast({ key: "notify.later.done", params: { screen: { key: "who.account" } } });
}

async function accept() {
  if (await turnOn()) toast({ key: "notify.on" });
  else putOff();
}
