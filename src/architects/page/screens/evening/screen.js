/** A club evening's screen, with tabs for check-in or own seat, standings, tables and the organiser. */

import { h, mount } from "../../kit/drawing/draw.js";
import { say, t } from "../../kit/i18n.js";
import { ownNameWarnings } from "../../shared/club/unconfirmed.js";
import { stepsOfEvening, undoBar } from "../../shared/club/undo.js";
import { clubLink, clubPanel, eveningName, openTab, tabs } from "../../shared/club/widgets.js";
import { linkButton, page } from "../../ui/controls.js";
import { setTitle } from "../../ui/router.js";
import { announce } from "../../ui/toast.js";
import { checkIn, signInOffer } from "./check-in.js";
import { deletedEvening } from "./ending.js";
import { Evening } from "./evening.js";
import { organiserConsole } from "./organiser-console.js";
import { decisions } from "./organiser-decisions.js";
import { ownSeat } from "./own-seat.js";
import { allTables } from "./round.js";
import { standings } from "./standings.js";
import { roundAndTable } from "./table-names.js";
import { beginnersPraise, farewell } from "./teaching/beginner.js";
import "./evening.css";

/** @type {import("../../ui/router.js").Screen} */
export async function show(root, { params, signal }) {
  const evening = await Evening.open(params.id, signal);
  const [drawCheckIn, drawSeat, drawTables] = [checkIn(evening), ownSeat(evening), allTables(evening)];
  const followSeat = seatFollower(evening);
  const drawMine = () => {
    const { person, request } = evening.page.you;
    if (evening.page.finished) return [beginnersPraise(evening), farewell(evening)];
    return person && !request ? [drawSeat(), signInOffer(evening)] : drawCheckIn();
  };
  const draw = () => {
    followSeat();
    const { you, finished, deleted, next_evening, club } = evening.page;
    setTitle(eveningName(evening.page));
    if (evening.gone)
      return page(eveningName(evening.page), clubPanel(null, say(evening.gone)), clubLink(club));
    if (deleted) return page(eveningName(evening.page), deletedEvening(evening), clubLink(club));
    return page(
      eveningName(evening.page),
      !evening.online && h("p", { class: "problem", role: "status" }, t("lobby.offline")),
      next_evening &&
        clubPanel(
          null,
          h("p", null, t("evening.not_the_newest")),
          linkButton("evening.to_newest", "next", `/evening/${next_evening}`, "primary"),
        ),
      ownNameWarnings(you, () => evening.refresh()),
      evening.sparesBeginner && !you.organiser
        ? h("div", { class: "stack", "data-tab": "mine" }, drawMine())
        : [
            tabs("evening.tab", {
              mine: (!finished || evening.sparesBeginner) && drawMine,
              standings: () => standings(evening),
              tables: drawTables,
              console: you.organiser && (() => organiserConsole(evening)),
            }),
            finished && !evening.sparesBeginner && farewell(evening),
          ],
      clubLink(club),
      you.organiser &&
        h(
          "div",
          { class: "organiser-foot" },
          decisions(evening),
          undoBar(
            () => stepsOfEvening(evening.page),
            (command) => evening.command(command),
          ),
        ),
    );
  };
  root.classList.add("club-screen");
  mount(root, draw, signal);
}

/**
 * Returns a function that, if the user has been given a new seat, announces it and opens the "mine" tab.
 * @param {Evening} evening
 */
function seatFollower(evening) {
  const seatNow = () => (evening.page.you.seat ? roundAndTable(evening, evening.page.you.seat) : "");
  let known = seatNow();
  return () => {
    const [before, now] = [known, seatNow()];
    known = now;
    if (!now || now === before) return;
    announce(now);
    // Do not switch an organiser's tab: they are probably still busy setting up the round.
    if (!evening.page.you.organiser) openTab("mine");
  };
}
