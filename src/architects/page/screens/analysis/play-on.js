/** The dialog that starts a game against bots from the analysed position. */

import { h } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { requestAsPlayer } from "../../kit/server/players.js";
import { settings } from "../../kit/settings.js";
import { enterTable } from "../../shared/open-table.js";
import { defaultOpponent, refreshLadder } from "../../shared/opponents/ladder.js";
import { anotherBot } from "../../shared/opponents/line-up.js";
import { botPicker } from "../../shared/opponents/picker.js";
import { stack } from "../../ui/blocks.js";
import { button, segmented } from "../../ui/controls.js";
import { showSheet } from "../../ui/sheet.js";

/** @param {import("./types.js").Shown} shown */
export async function openPlayOn({ position, view }) {
  await refreshLadder();
  /** @type {{seat: number, bots: string[]}} `bots` are for the other seats, in order. */
  const wanted = { seat: view.to_move ?? 0, bots: [] };
  for (const _ of view.players.slice(1)) wanted.bots.push(anotherBot(wanted.bots, defaultOpponent()));
  /** @type {(player: {wonder: string}, place: number) => Child} */
  const opponent = ({ wonder }, place) => {
    const label = t("analysis.play_on.bot", { wonder: t(`wonder.${wonder}`) });
    const onchange = (/** @type {string} */ bot) => (wanted.bots[place] = bot);
    const picker = botPicker({ name: `bot-${place}`, label, value: wanted.bots[place], onchange });
    return h("div", { class: "field" }, h("span", { "aria-hidden": true }, label), picker);
  };
  const start = async () => {
    const body = { position, ...wanted, pace: settings.pace };
    await enterTable(await requestAsPlayer("/analysis/table", { body }));
  };
  const content = () =>
    stack(
      segmented({
        name: "seat",
        label: t("analysis.play_on.seat"),
        options: view.players.map(({ wonder }, seat) => [seat, t(`wonder.${wonder}`)]),
        value: wanted.seat,
        onchange: (seat) => (wanted.seat = seat),
      }),
      view.players.filter((_, seat) => seat !== wanted.seat).map(opponent),
      button("setup.start", "play", start, "primary large"),
    );
  showSheet({ name: "play-on", title: () => t("analysis.play_on"), content });
}
