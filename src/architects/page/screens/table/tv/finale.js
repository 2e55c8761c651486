/** The TV after a game: the winner's wonder, the final scores, and the standings over the table's games. */

import { wonderArt, wonderEmblem } from "../../../art/index.js";
import { howItWasWon, verdict } from "../../../board/finale.js";
import { scoreGrid, scoreOrder } from "../../../board/scores.js";
import { h, withProps } from "../../../kit/drawing/draw.js";
import { t } from "../../../kit/i18n.js";
import { tvTools } from "../../../shared/tv.js";
import { inviteCard } from "../multiplayer/invite-card.js";
import { standingsGrid } from "../multiplayer/standings.js";
import "./finale.css";

const MOST_STANDINGS = 7;

/**
 * @param {import("../../../kit/server/connection.js").Connection} connection
 * @param {import("../../../kit/server/protocol.js").TableState} state
 * @param {import("../../../board/types.js").Moment} moment
 * @param {import("../../../shared/tv.js").Pager} pager
 * @param {Child} farewell A bot's last remark.
 */
export function tvFinale(connection, state, moment, pager, farewell) {
  const { players, winners } = moment.view;
  const { wonder, built } = players[winners[0]];
  const { shown, dots } = pager.page(state.table.standings, MOST_STANDINGS);
  const unrated = state.table.terms.teaching ? "teaching.unrated" : state.table.family && "family.unrated";
  const crowned = h(
    "div",
    { class: "panel tv-verdict" },
    h("h1", { "data-part": "verdict" }, wonderEmblem(wonder), h("span", null, verdict(moment))),
    h("p", null, howItWasWon(moment)),
    unrated && h("p", { "data-part": "family" }, t(unrated)),
    farewell,
  );
  return h(
    "div",
    { class: "tv-room tv-finale" },
    h(
      "div",
      { class: "tv-winner" },
      withProps(wonderArt(wonder, { built }), { preserveAspectRatio: "xMidYMax meet" }),
      crowned,
      h("div", { class: "tv-corner" }, inviteCard(connection, { tools: false }), tvTools(connection.online)),
    ),
    h("section", { class: "panel" }, scoreGrid(moment, scoreOrder(moment))),
    shown.length > 0 && h("section", { class: "panel" }, standingsGrid(state, shown), dots),
  );
}
