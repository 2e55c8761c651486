/** The sheet that plays on from a position against bots. */

import { serverInfo } from "../multiplayer/server-info.js";
import { request } from "../shell/api.js";
import { botName } from "../shell/bots.js";
import { h } from "../shell/draw.js";
import { t } from "../shell/i18n.js";
import { settings } from "../shell/settings.js";
import { showSheet } from "../shell/sheet.js";
import { enterTable } from "../shell/tables.js";
import { button, picker, segmented } from "../shell/widgets.js";

/** @param {import("./types.js").Shown} shown */
export async function openPlayOn({ position, view }) {
  const { bots } = await serverInfo();
  const wanted = { seat: view.to_move ?? 0, bot: bots.includes("hard") ? "hard" : bots[0] };
  const start = async () => {
    const body = { position, ...wanted, pace: settings.pace };
    await enterTable(await request("/api/v1/analysis/table", { body }));
  };
  const content = () =>
    h(
      "div",
      { class: "stack" },
      segmented({
        name: "seat",
        label: t("analysis.play_on.seat"),
        options: view.players.map(({ wonder }, seat) => [seat, t(`wonder.${wonder}`)]),
        value: wanted.seat,
        onchange: (seat) => (wanted.seat = seat),
      }),
      h(
        "label",
        { class: "field" },
        t("analysis.play_on.bot"),
        picker({
          name: "bot",
          label: t("analysis.play_on.bot"),
          options: bots.map((bot) => [bot, botName(bot)]),
          value: wanted.bot,
          onchange: (bot) => (wanted.bot = bot),
        }),
      ),
      button("setup.start", "play", start, "primary large"),
    );
  showSheet({ name: "play-on", title: () => t("analysis.play_on"), content });
}
