/** The dialog for choosing a bot: the ten bot levels, then any custom bots installed on the server. */

import { avatarArt } from "../../art/index.js";
import { h } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { stack } from "../../ui/blocks.js";
import { firstOpponents, isBuiltIn, LEVELS, levelsAreReady } from "../../ui/bots.js";
import { busyWhile } from "../../ui/controls.js";
import { showSheet } from "../../ui/sheet.js";
import { serverInfo } from "../server-info.js";
import { knownLadder, refreshLadder } from "./ladder.js";
import { opponentRow, waitingNote } from "./rows.js";

/** @param {import("./picker.js").BotChoice} choice */
export async function openPicker({ label, value, person, onchange }) {
  const { bots } = await serverInfo();
  // Besides the ten levels, list the custom bots and the selected bot. Until the server has compiled the
  // levels, also list the simple bots that stand in for them.
  const listed = [value, ...firstOpponents()];
  const others = bots.filter((bot) => !LEVELS.includes(bot) && (!isBuiltIn(bot) || listed.includes(bot)));
  const open = !levelsAreReady() || others.includes(value ?? "");
  refreshLadder();
  /** @param {string | null} bot */
  const props = (bot) => ({
    "aria-pressed": bot === value,
    autofocus: bot === value,
    onclick: busyWhile(async () => {
      await onchange(bot);
      close();
    }),
  });
  /** @param {string[]} offered */
  const rows = (offered) => {
    const buttons = offered.map((bot) => opponentRow(bot, knownLadder(), props(bot)));
    return h("div", { class: "opponent-rows" }, buttons);
  };
  const personRow = { class: "line box opponent-row", "data-key": "person", ...props(null) };
  const content = () =>
    stack(
      person && h("button", personRow, avatarArt("person"), h("b", null, t("setup.person"))),
      waitingNote(),
      rows(LEVELS.filter((level) => bots.includes(level))),
      others.length > 0 &&
        h("details", { open }, h("summary", { "data-key": "others" }, t("opponents.others")), rows(others)),
    );
  const { close } = showSheet({ name: "opponent", title: () => label, content, wide: true });
}
