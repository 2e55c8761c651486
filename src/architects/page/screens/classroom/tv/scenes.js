/** The picture of each kind of slide, on a canvas of 46 by 18 em. A picture that the line describes is not read out. */

import { heroArt } from "../../../art/hero.js";
import { effectIcon, markArt, reactionArt, tokenArt, wonderArt, wonderEmblem } from "../../../art/index.js";
import { scoreIcon } from "../../../art/score-icons.js";
import { card, laurel, tile, wonderPicture } from "../../../board/pieces.js";
import { GAME_DATA, IS_POCKET } from "../../../kit/constants.js";
import { h, withProps } from "../../../kit/drawing/draw.js";
import { t } from "../../../kit/i18n.js";
import { glyph } from "../../../ui/glyph.js";
import { teachersWaysOn } from "../onward.js";
import { learnersInvitation, pairButton } from "../pairing.js";
import { nearSeats, optionFace, seatLabel, situation, victories } from "../question.js";
import { subjectName } from "../subject.js";
import { fromAbove, fromTheChair } from "./table.js";
import "./scenes.css";

/** @import { Classroom } from "../classroom.js" */
/** @import { Slide } from "../types.js" */
/** @import { Moment } from "./playback.js" */

/** @typedef {(slide: Slide, moment: Moment, classroom: Classroom) => Child} Scene */

/** Props of something that enters after `order` others. @type {(order: number, look?: string) => Props} */
const entering = (order, look = "") => ({ class: `talk-enters ${look}`, style: { "--order": order } });

/** @type {Scene} */
function welcome(_slide, _moment, classroom) {
  const { page } = classroom;
  const teacher = page.is_teacher &&
    !page.is_paired && [!IS_POCKET && pairButton(classroom, "remote"), h("small", null, t("classroom.keys"))];
  const title = [h("strong", null, t("app.game")), h("span", null, subjectName(page))];
  return h(
    "div",
    { class: "talk-welcome" },
    h(
      "div",
      { class: "talk-poster" },
      h("div", { class: "talk-panorama" }, heroArt(), h("p", null, title)),
      teacher && h("div", { class: "line" }, teacher),
    ),
    !IS_POCKET &&
      h(
        "div",
        { class: "panel talk-join" },
        h("b", null, t("classroom.scan")),
        learnersInvitation(classroom),
      ),
  );
}

/** @type {Scene} */
function goal(_slide, { table }) {
  const { wonder } = table.players[0];
  /** @type {string[]} */
  const stages = GAME_DATA.stages;
  const layers = stages.map((_, place) =>
    withProps(wonderArt(wonder, { built: stages.slice(0, place + 1) }), { style: { "--order": place + 1 } }),
  );
  const points = stages.map((_, place) =>
    h("span", entering(place + 1, "paper disc"), laurel(`+${GAME_DATA.wonders[wonder].points[place]}`)),
  );
  const site = h("div", { class: "talk-rising" }, wonderArt(wonder, { built: [] }), layers);
  return h(
    "div",
    { class: "talk-goal", "aria-hidden": true },
    site,
    h("div", { class: "talk-gains" }, points),
  );
}

/** @type {Scene} */
function colours() {
  const groups = Object.entries(GAME_DATA.colours).map(([colour, kinds], place) =>
    h("li", entering(place), h("div", null, kinds.map(card)), h("b", null, t(`talk.label.colour.${colour}`))),
  );
  return h("ul", { class: "talk-colours" }, groups);
}

/** @type {Scene} */
function costs({ shown: { payments = {} } }, { table }) {
  const { wonder, open } = table.players[0];
  const rows = Object.entries(payments).map(([stage, paid], place) =>
    h(
      "li",
      entering(place, "paper line"),
      h("strong", null, t(`stage.${stage}`)),
      h("span", null, t(`stage.${stage}.cost`)),
      paid.map(tile),
    ),
  );
  return h("div", { class: "talk-costs" }, wonderPicture(wonder, [], open), h("ul", null, rows));
}

/** @type {Scene} */
function effects() {
  const wonders = Object.entries(GAME_DATA.wonders).map(([wonder, { effect }], place) =>
    h(
      "li",
      { ...entering(place / 3, "paper"), "data-wonder": wonder },
      h("b", { class: "line" }, wonderEmblem(wonder), t(`wonder.${wonder}`)),
      effect.includes(true) ? effectIcon(wonder) : markArt("laurel"),
      h("p", null, t(`wonder.${wonder}.effect`)),
    ),
  );
  return h("ul", { class: "talk-effects" }, wonders);
}

/** @type {Scene} */
function sets({ shown }) {
  const [pair, each] = (shown.sets ?? []).map((kinds, place) =>
    h("div", entering(place * 2), kinds.map(card)),
  );
  return h(
    "div",
    { class: "line talk-sets", "aria-hidden": true },
    pair,
    h("b", entering(1), t("talk.label.or")),
    each,
    h("span", entering(3), glyph("next")),
    h("span", entering(4, "talk-prize"), tokenArt("back")),
  );
}

/** @type {Scene} */
function armies({ shown: { won } }, { table }) {
  const [left, you, right] = nearSeats(table).map((seat) => {
    const { wonder, shields } = table.players[seat];
    const marks = Array.from({ length: shields }, () => markArt("shield"));
    const content = [h("b", null, seatLabel(table, seat)), h("strong", null, shields), h("div", null, marks)];
    return h("div", { class: "paper talk-army", "data-wonder": wonder, "data-seat": seat }, content);
  });
  const [first, second] = (won ?? []).map((count, side) => {
    const lead = table.players[0].shields - (table.players.at(side ? -1 : 1)?.shields ?? 0);
    const result = t(`talk.label.${lead > 0 ? "beat" : lead < 0 ? "lost" : "tied"}`);
    const content = [glyph("swords"), h("b", null, result), h("div", null, victories(count))];
    return h("div", entering(2 + side * 3, "talk-clash"), content);
  });
  return h("div", { class: "line talk-armies", "aria-hidden": true }, left, first, you, second, right);
}

/** @type {Scene} */
function question(slide, _moment, classroom) {
  const { tally, answered } = classroom.page;
  const options = slide.options.map((option, place) => {
    const votes = tally &&
      answered > 0 && [
        h("span", { class: "talk-votes", style: { "--share": tally[place] / answered } }),
        h("b", null, t("classroom.votes", { count: tally[place] })),
      ];
    const verdict = slide.right && (option === slide.right ? "right" : "wrong");
    return h(
      "li",
      { class: "paper question-option", "data-verdict": verdict },
      optionFace(slide, place),
      votes,
    );
  });
  const count = answered > 0 ? t("classroom.answered", { count: answered }) : t("classroom.hands");
  const side = [!IS_POCKET && learnersInvitation(classroom), h("b", null, count)];
  return h(
    "div",
    { class: "talk-question" },
    situation(slide),
    h("ul", null, options),
    h(
      "div",
      { class: "panel talk-join" },
      slide.right ? reactionArt("nice") : [IS_POCKET && reactionArt("thinking"), side],
    ),
  );
}

/** @type {Scene} */
function score(_slide, { table }) {
  const { wonder, built, cards, tokens, victories: won, score: points } = table.players[0];
  /** @type {Record<string, Child>} */
  const sources = {
    stages: wonderArt(wonder, { built }),
    blue: cards.map(card),
    military: victories(won),
    tokens: tokens.map(tokenArt),
    cat: scoreIcon("cat"),
  };
  const parts = Object.entries(sources).map(([part, source], place) =>
    h(
      "li",
      { ...entering(place * 2, "paper"), "data-part": part },
      h("div", { "aria-hidden": true }, source),
      h("b", null, t(`score.${part}`)),
      h("strong", null, points[part]),
    ),
  );
  const total = h(
    "li",
    entering(10, "paper talk-total"),
    h("b", null, t("score.total")),
    laurel(points.total),
  );
  return h("ul", { class: "talk-score" }, parts, total);
}

/** @type {Scene} */
function winner({ shown: { winners = [] } }, { table }) {
  const seats = nearSeats(table).map((seat, place) => {
    const { wonder, built, score: points } = table.players[seat];
    return h(
      "li",
      { ...entering(place, "paper"), "data-won": winners.includes(seat) },
      wonderArt(wonder, { built }),
      built.length === GAME_DATA.stages.length && h("span", { class: "pill" }, t("talk.label.finished")),
      h(
        "div",
        { class: "line" },
        winners.includes(seat) && glyph("crown"),
        seatLabel(table, seat),
        laurel(points.total),
      ),
    );
  });
  return h("ul", { class: "talk-winner" }, seats);
}

/** @type {Scene} */
function play(_slide, _moment, classroom) {
  const ways = classroom.page.is_teacher && h("div", { class: "row" }, teachersWaysOn(classroom, "tv"));
  return h("div", { class: "talk-poster" }, h("div", { class: "talk-panorama" }, heroArt()), ways);
}

/** @type {Record<string, Scene>} */
const SCENES = {
  ...{ welcome, goal, colours, costs, effects, sets, armies, question, score, winner, play },
  ring: fromAbove,
  seat: fromTheChair,
};

/** @type {(classroom: Classroom, moment: Moment) => Child} */
export const drawScene = (classroom, moment) =>
  SCENES[classroom.page.slide.scene](classroom.page.slide, moment, classroom);
