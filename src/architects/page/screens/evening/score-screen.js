/** The score form for a table that used the physical game. With `?correct`, an organiser sets the result. */

import { wonderEmblem } from "../../art/index.js";
import { h, mount } from "../../kit/drawing/draw.js";
import { say, t } from "../../kit/i18n.js";
import { Refusal, reasonOf } from "../../kit/server/api.js";
import { belongsAt } from "../../shared/club/paired-tables.js";
import { note } from "../../shared/club/widgets.js";
import { columnSection } from "../../shared/score-pad/scoring.js";
import { problemLine } from "../../ui/blocks.js";
import { button, pageUnder, picker, segmented } from "../../ui/controls.js";
import { htmlTable, tableRow } from "../../ui/html-table.js";
import { go, setTitle } from "../../ui/router.js";
import { toast } from "../../ui/toast.js";
import { Evening } from "./evening.js";
import { ScoreEntry } from "./score-entry.js";
import { roundAndTable } from "./table-names.js";
import "../../shared/score-pad/pad.css";
import "../../shared/score-pad/column.css";
import "./evening.css";

const STAGE_COUNTS = ["", "0", "1", "2", "3", "4", "5"];

/** @type {import("../../ui/router.js").Screen} */
export async function show(root, { params, query, signal }) {
  const evening = await Evening.open(params.id, signal);
  const at = { round: Number(params.round), table: Number(params.table) };
  const tableNow = () => evening.tableAt(at);
  const nameNow = () =>
    [params.id, at.round, at.table, tableNow()?.seats.map(({ person }) => person)].join(" ");
  if (!tableNow()) throw new Refusal({ key: "club.unknown_table" }, 404);
  const [name, corrects] = [nameNow(), query.has("correct")];
  const entry = new ScoreEntry(name, tableNow(), signal);
  const yours = belongsAt(tableNow(), evening.page.you.person);
  const back = evening.address + (yours && !corrects ? "" : "?tab=console");
  const hadResult = Boolean(tableNow().result);
  /** @type {import("../../kit/i18n.js").Text | null} */
  let problem = null;

  const send = async () => {
    try {
      if (nameNow() !== name) throw new Refusal({ key: "score_entry.seats_changed" }, 409);
      const type = corrects ? "result" : "report";
      const { disputed } = await evening.command({ type, ...at, ...entry.report() });
      entry.forget();
      await go(back, { replace: true });
      toast(t(disputed ? "evening.disputed.about" : "score_entry.sent"));
    } catch (error) {
      problem = reasonOf(error);
    }
  };
  const draw = () => {
    setTitle(roundAndTable(evening, at));
    const { way } = entry.typed;
    const ways = segmented({
      name: "way",
      label: t("score_entry.way"),
      options: /** @type {const} */ (["count", "totals"]).map((each) => [each, t(`score_entry.${each}`)]),
      value: way,
      onchange: (chosen) => entry.choose(chosen),
    });
    const reminders = way === "count" && entry.pad.unentered.length === 0 ? entry.pad.result?.reminders : [];
    const totals = h(
      "section",
      { class: "panel stack pad-result", tabindex: -1, key: "totals", oninput: () => (problem = null) },
      entry.abandoned && button("score_entry.resume", "pencil", () => entry.resume()),
      scoreFields(entry),
      note(t("score_entry.other.about")),
      entry.asksForStages && stageFields(entry),
      reminders?.map((text) => note(say(text))),
      !hadResult && tableNow()?.result && note(t("score_entry.sent_meanwhile")),
      problemLine(problem),
      button(corrects && hadResult ? "evening.correct" : "score_entry.send", "upload", send, "primary large"),
    );
    const columns =
      way === "count"
        ? h("div", { class: "pad-panels pad-score" }, columnSection(entry.pad), totals)
        : h("div", { class: "box-scores-alone" }, totals);
    return pageUnder(
      { href: back, name: t("evening.back") },
      roundAndTable(evening, at),
      h("div", { class: "unlabelled pad-steps" }, ways),
      columns,
    );
  };
  root.classList.add("pad", "club-screen");
  mount(root, draw, signal);
}

/** @param {ScoreEntry} entry */
function scoreFields(entry) {
  const { typed, scores } = entry;
  /** @type {(field: "totals" | "other", seat: number) => Child} */
  const input = (field, seat) =>
    h("input", {
      name: `${field}-${seat}`,
      value: typed[field][seat],
      inputmode: "numeric",
      autocomplete: "off",
      "aria-label": t(`score_entry.${field}.of`, { name: entry.seats[seat].name }),
      oninput: (/** @type {any} */ event) => entry.type(field, seat, event.target.value),
    });
  const rows = entry.seats.map(({ name, wonder }, seat) =>
    tableRow(
      null,
      h("div", null, wonderEmblem(entry.pad.columns[seat].wonder ?? wonder), h("bdi", null, name)),
      typed.way === "count" ? (entry.pad.result?.scores[seat]?.total ?? "–") : input("totals", seat),
      input("other", seat),
      h("td", { "data-part": "total" }, h("b", null, Number.isNaN(scores[seat]) ? "–" : scores[seat])),
    ),
  );
  const heads = ["pad.players", "score_entry.score", "score_entry.other", "score.total"].map((key) => t(key));
  return htmlTable({ class: "club-table box-scores" }, heads, rows);
}

/** @param {ScoreEntry} entry */
function stageFields(entry) {
  const fields = entry.seats.map(({ name }, seat) => {
    const choice = picker({
      name: `stages-${seat}`,
      label: t("score_entry.stages.of", { name }),
      options: STAGE_COUNTS.map((count) => [
        count,
        count ? t("evening.stages", { count: Number(count) }) : "–",
      ]),
      value: entry.typed.stages[seat],
      onchange: (count) => entry.type("stages", seat, count),
    });
    return h("li", null, h("label", null, h("bdi", null, name), choice));
  });
  return [
    h("p", null, t(entry.isTied ? "score_entry.tied" : "score_entry.stages")),
    h("ul", { class: "club-list" }, fields),
  ];
}
