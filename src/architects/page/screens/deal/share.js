/** Sharing a result of the deal, as a picture or a few lines of text. Neither tells a card. */

import { screenUrl } from "../../kit/base-path.js";
import { IS_POCKET } from "../../kit/constants.js";
import { h } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { AT_OWN_COMPUTER, knownServerInfo } from "../../shared/server-info.js";
import { stack } from "../../ui/blocks.js";
import { botName } from "../../ui/bots.js";
import { copyText } from "../../ui/clipboard.js";
import { button } from "../../ui/controls.js";
import { showSheet } from "../../ui/sheet.js";
import { amongLevels, amongPeople, dateOf, dayName } from "./words.js";

/** @import { DealPage, ShownScore } from "../../kit/server/my-protocol.js" */

/** @type {(deal: DealPage, score: ShownScore) => void} */
export function openSharing(deal, score) {
  const content = () => {
    const [result, ...notes] = lines(deal, score);
    const heading = t("deal.share.heading", { game: t("app.game"), day: dayName(deal.day) });
    const text = [heading, result, ...notes, link()].filter(Boolean).join("\n");
    const copy = () => copyText(text, { copied: "deal.share.copied", failed: "deal.share.not_copied" });
    const picture = async () => {
      const { showDealPicture } = await import("../../result-pictures/deal.js");
      const levels = deal.comparison?.rows.flatMap((row) =>
        row.bot ? [{ ...row.score, bot: row.bot }] : [],
      );
      await showDealPicture({
        wonder: deal.wonders[0],
        date: dateOf(deal.day),
        result,
        notes,
        score,
        levels,
      });
    };
    return stack(
      h("p", { class: "box deal-message" }, text),
      button("deal.share.picture", "star", picture, "primary"),
      button("deal.share.text", "copy", copy),
      h("small", { class: "muted" }, t("deal.share.note")),
    );
  };
  showSheet({ name: "share-deal", title: () => t("deal.share"), content });
}

/** The deal's address as other devices reach it, if they can. */
function link() {
  if (!AT_OWN_COMPUTER) return IS_POCKET ? null : screenUrl("/deal");
  const server = knownServerInfo();
  return server?.lan ? `${server.share_address}/deal` : null;
}

/** @type {(deal: DealPage, score: ShownScore) => string[]} */
function lines({ wonders, bot, comparison, counts, streak, day, today }, { own, rival }) {
  const all = [
    t("deal.share.result", { wonder: t(`wonder.${wonders[0]}`), name: botName(bot), own, rival }),
    comparison && amongLevels(comparison),
    counts ? comparison && amongPeople(comparison) : t("deal.not_counted"),
    day === today && streak > 1 && t("deal.streak", { count: streak }),
  ];
  return all.filter((line) => typeof line === "string");
}
