/** The slides that an evening's TV cycles through: arrivals, tables, standings and the podium. */

import { heroArt } from "../../../art/hero.js";
import { wonderEmblem } from "../../../art/index.js";
import { h } from "../../../kit/drawing/draw.js";
import { t } from "../../../kit/i18n.js";
import { noticePanel } from "../../../shared/club/notice.js";
import { isOpen, isTeaching } from "../../../shared/club/paired-tables.js";
import { formatPoints, winnerMark } from "../../../shared/club/widgets.js";
import { edition } from "../../../shared/edition.js";
import { evenPages } from "../../../shared/tv.js";
import { finalistMark, hasResults, podium, rankOf, thanks } from "../standings.js";
import { tableName } from "../table-names.js";

/** @import { Evening } from "../evening.js" */
/** @import { EveningPage, GameUnderWay } from "../../../kit/server/club-protocol.js" */
/** @import { AnyTable } from "../../../shared/club/paired-tables.js" */
/** @import { At } from "../table-names.js" */
/** @typedef {{title: string, content: Child}} Slide */

const NAMES_A_PAGE = 36;
const STANDINGS_A_PAGE = 24;
const FEWEST_ROWS = 8;
const TABLES_ACROSS = 3;
/** If no table has more seats than this, three rows of tables fit on a slide. */
const SMALL_TABLE = 4;

/** @param {Child} [content] */
const onScenery = (content) => h("div", { class: "tv-scenery tv-scene" }, heroArt(), content);

/** @type {(evening: Evening, live: GameUnderWay[]) => {phase: string, slides: Slide[]}} Never empty. */
export function slidesOf(evening, live) {
  const { page, round, hasRounds } = evening;
  if (page.deleted)
    return { phase: "deleted", slides: [{ title: t("evening.deleted"), content: onScenery() }] };
  const standings = hasResults(page) ? standingSlides(page) : [];
  const farewell = page.finished ? farewellSlides(page) : [];
  if (page.finished && standings.length > 0)
    return { phase: "podium", slides: [podiumSlide(page), ...standings, ...farewell] };
  if (farewell.length > 0) return { phase: "farewell", slides: farewell };
  const tables = tableSlides(evening, live);
  if (!round && tables.length > 0) return { phase: "teaching", slides: [...tables, ...nameSlides(page)] };
  if (tables.length === 0)
    return standings.length > 0
      ? { phase: "between", slides: standings }
      : { phase: "arriving", slides: nameSlides(page) };
  if (!round?.started) return { phase: "paired", slides: tables };
  if (hasRounds && !round.tables.some(isOpen)) return { phase: "between", slides: [...standings, ...tables] };
  return { phase: "playing", slides: [...tables, ...standings] };
}

/** @type {(page: EveningPage) => Slide[]} The latest arrivals come first, so that each sees their name. */
function nameSlides({ people }) {
  const here = people.filter(({ present }) => present).reverse();
  return evenPages(here, NAMES_A_PAGE).map((some) => {
    const names = some.map(({ person, name }) =>
      h("li", { class: "panel", key: person }, h("bdi", null, name)),
    );
    const content = onScenery(h("ul", { class: "tv-names" }, names));
    return { title: t("evening.here", { count: here.length }), content };
  });
}

/** @type {(evening: Evening, live: GameUnderWay[]) => Slide[]} */
function tableSlides({ round, hasRounds, page, tablesNow }, live) {
  const shown = tablesNow
    .filter(({ table }) => hasRounds || isOpen(table))
    .sort((one, other) => other.at.round - one.at.round);
  if (shown.length === 0) return [];
  const largest = Math.max(...shown.map(({ table }) => table.seats.length));
  const isRoomy = shown.length <= 2 * TABLES_ACROSS && largest <= SMALL_TABLE + 1;
  const title = !round
    ? t("teaching.tables")
    : hasRounds
      ? t("evening.round_of", { number: round.number + 1, count: page.settings.rounds })
      : t("evening.free");
  const gameAt = (/** @type {At} */ at) =>
    live.find((game) => game.round === at.round && game.table === at.table);
  return evenPages(shown, TABLES_ACROSS * (largest <= SMALL_TABLE ? 3 : 2)).map((some) => {
    const cards = some.map(({ table, at }) => tableCard(table, at, gameAt(at)));
    return {
      title: !round || round.started ? title : t("evening.take_seats", { round: title }),
      content: h("div", { class: "tv-tables", "data-roomy": isRoomy }, cards),
    };
  });
}

/** @type {(table: AnyTable, at: At, live?: GameUnderWay) => Child} */
function tableCard(table, { round, table: number }, live) {
  const { seats, result, mode, teacher } = table;
  // The room does not watch beginners' scores.
  const scores = result?.scores ?? (mode === "phone" && !isTeaching(table) ? live?.scores : undefined);
  const agreed = result?.earlier.length ? "corrected" : "done";
  const state = !result ? `mode.${mode}` : result.disputes.length > 0 ? "disputed" : agreed;
  const rows = seats.map(({ name, wonder }, seat) => {
    const won = result?.places[seat] === 1;
    const face = [
      wonderEmblem(wonder),
      h("bdi", null, name),
      won && winnerMark(),
      h("b", null, scores?.[seat]),
    ];
    return h("li", { "data-won": won }, face);
  });
  return h(
    "section",
    {
      class: "panel",
      key: `${round} ${number}`,
      "data-table": number,
      "data-teaching": isTeaching(table),
      "data-state": state,
    },
    h(
      "h2",
      null,
      tableName(table, number),
      h("span", null, teacher ? t("teaching.with", { name: teacher.name }) : t(`evening.${state}`)),
    ),
    h("ol", null, rows),
  );
}

/** @type {(page: EveningPage) => Slide[]} */
function standingSlides({ standings, finished }) {
  return evenPages(standings, STANDINGS_A_PAGE).map((some) => {
    const rows = some.map((row) => {
      const points = h("b", null, formatPoints(row.points));
      return h("li", null, rankOf(row), h("bdi", null, row.name), finalistMark(row), points);
    });
    const style = { "--rows": Math.max(Math.ceil(some.length / 2), FEWEST_ROWS) };
    return {
      title: t(finished ? "evening.final_standings" : "evening.standings"),
      content: h("ol", { class: "panel tv-standings", style }, rows),
    };
  });
}

/** @type {(page: EveningPage) => Slide} */
function podiumSlide({ standings }) {
  const names = standings.filter(({ rank }) => rank === 1).map(({ name }) => name);
  const content = onScenery(h("div", { class: "panel tv-podium" }, podium(standings)));
  return { title: t("evening.champion", { names, count: names.length }), content };
}

/** @type {(page: EveningPage) => Slide[]} Thanks, the next date, and the pocket edition: those that there are. */
function farewellSlides(page) {
  const [lines, notice, card] = [thanks(page), noticePanel(page, page.date), edition.takeHome()];
  const contents = [
    lines.length > 0 && h("div", { class: "panel stack tv-farewell" }, lines),
    notice && h("div", { class: "tv-farewell" }, notice),
    card && h("div", { class: "tv-take-home" }, card),
  ];
  return contents
    .filter(Boolean)
    .map((content) => ({ title: t("evening.thanks"), content: onScenery(content) }));
}
