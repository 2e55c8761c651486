/** An evening on a phone: checking in and your seat, the tables, the standings, and the organiser's console. */

import { clubLink, eveningName, linkButton, panel, tabs } from "../club/parts.js";
import { h, mount } from "../shell/draw.js";
import { t } from "../shell/i18n.js";
import { setTitle } from "../shell/router.js";
import { page } from "../shell/widgets.js";
import { checkIn } from "./check-in.js";
import { organiserConsole } from "./console.js";
import { decisions } from "./decisions.js";
import { Evening } from "./evening.js";
import { ownSeat } from "./own-seat.js";
import { standings } from "./standings.js";
import { allTables } from "./tables.js";
import "./evening.css";

/** @type {import("../shell/router.js").Screen} */
export async function show(root, { params, signal }) {
  const evening = await Evening.open(params.id, signal);
  const [drawCheckIn, drawSeat, drawTables] = [checkIn(evening), ownSeat(evening), allTables(evening)];
  const draw = () => {
    const { you, finished, next_evening, club } = evening.page;
    setTitle(eveningName(evening.page));
    return page(
      eveningName(evening.page),
      !evening.online && h("p", { class: "problem", role: "status" }, t("lobby.offline")),
      next_evening &&
        panel(
          null,
          h("p", null, t("evening.not_the_newest")),
          linkButton("evening.to_newest", "next", `/evening/${next_evening}`, "primary"),
        ),
      you.organiser && decisions(evening),
      tabs("evening.tab", {
        mine: !finished && (you.person && !you.request ? drawSeat : drawCheckIn),
        standings: () => standings(evening),
        tables: drawTables,
        console: you.organiser && (() => organiserConsole(evening)),
      }),
      clubLink(club),
    );
  };
  mount(root, draw, signal);
}
