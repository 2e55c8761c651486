/** A member's own tab at an evening: their table and seat, the button to start playing, and their result. */

import { catArt, wonderArt } from "../../art/index.js";
import { h, withProps } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { lookUpToken } from "../../rulebook/token-lookup.js";
import { isOpen, isTeaching, isUnsettled, sitsAt } from "../../shared/club/paired-tables.js";
import { clubPanel, formatPoints, note } from "../../shared/club/widgets.js";
import { helpWords } from "../../shared/family/help-words.js";
import { enterTable } from "../../shared/open-table.js";
import { buttonRow, stack } from "../../ui/blocks.js";
import { confirmFirst } from "../../ui/confirm.js";
import { button, linkButton, toggle } from "../../ui/controls.js";
import { formTable } from "./new-table-sheet.js";
import { tableCard } from "./round.js";
import { timeLeft } from "./round-timer.js";
import { seatAid } from "./seat-aid.js";
import { roundAndTable, scoreAddress, tableName } from "./table-names.js";
import { beginnersPraise, beginnerToggle, farewell, quizLink, whileWaiting } from "./teaching/beginner.js";
import { tableButtons } from "./teaching/table-actions.js";

/** @import { OwnSeat, PairedTable } from "../../kit/server/club-protocol.js" */
/** @import { Evening } from "./evening.js" */

/**
 * Returns the tab's draw function.
 * @param {Evening} evening
 */
export function ownSeat(evening) {
  /** @type {Set<string>} The people who have no phone and will share this phone for the game. */
  const companions = new Set();
  return () => {
    const { page, me } = evening;
    const { seat } = page.you;
    const table = seat && evening.tableAt(seat);
    if (!me) return null;
    const teaches = tablesTaught(evening);
    const isSeated = seat && table && isOpen(table);
    const hasPlayed = evening.tables.some(
      ({ table }) => sitsAt(table, me.person) && !isOpen(table) && !table.cancelled,
    );
    const isFree = !isSeated && teaches.length === 0;
    const isPraised = isFree && page.you.praise && (hasPlayed || !me.present);
    return [
      (me.beginner || !(isSeated || hasPlayed)) && quizLink(evening),
      isSeated
        ? [
            seatCard(evening, seat, table, companions),
            seatAid(table.seats[seat.seat].wonder, page.settings.rules),
          ]
        : isFree && waiting(evening, me.present, table, hasPlayed),
      isPraised && beginnersPraise(evening),
      seat && table && !table.cancelled ? tableCard(evening, seat) : lastTeachingTable(evening),
      teaches,
      earlierUnsettledTables(evening),
      isPraised && farewell(evening),
      ownName(evening, me),
    ];
  };
}

/** @type {(evening: Evening, seat: OwnSeat, table: PairedTable, companions: Set<string>) => Child} */
function seatCard(evening, seat, table, companions) {
  const { wonder } = table.seats[seat.seat];
  const round = evening.hasRounds && !isTeaching(table) && t("evening.round", { number: seat.round + 1 });
  const action = !(isTeaching(table) || evening.round?.started)
    ? note(t("evening.find_your_table"))
    : table.mode === "box"
      ? [
          note(t("evening.box.about")),
          linkButton("evening.enter_scores", "pencil", scoreAddress(evening, seat), "primary large"),
        ]
      : sitting(evening, table, companions);
  return h(
    "section",
    { class: "panel own-seat", "data-wonder": wonder, "data-question": `${seat.round} ${seat.table}` },
    withProps(wonderArt(wonder), { preserveAspectRatio: "xMidYMax meet" }),
    stack(
      h(
        "h2",
        { "data-part": "seat" },
        h("span", null, round && `${round} · `, tableName(table, seat.table)),
        h("small", null, t(`evening.seat.${seat.seat}`), " · ", t(`wonder.${wonder}`)),
      ),
      !isTeaching(table) && timeLeft(evening),
      action,
      isTeaching(table) && [headStart(evening), buttonRow(tableButtons(evening, seat.table))],
    ),
  );
}

/**
 * A teaching table is nobody's seat once it is over, but its players may still check or correct its result.
 * @param {Evening} evening
 */
function lastTeachingTable(evening) {
  const last = evening.tables.findLast(
    ({ table }) => isTeaching(table) && !table.cancelled && sitsAt(table, evening.page.you.person),
  );
  return last && !isUnsettled(last.table) && tableCard(evening, last.at);
}

/** @param {Evening} evening */
function headStart({ me }) {
  return helpWords({ head_start: me?.help.head_start }).map((words) => h("p", null, words));
}

/**
 * The open tables at which the member stands by as the teacher.
 * @param {Evening} evening
 */
function tablesTaught(evening) {
  const { person } = evening.page.you;
  return evening.tablesNow
    .filter(({ table }) => table.teacher?.person === person && !sitsAt(table, person))
    .map(({ table, at }) => [
      clubPanel(
        t("teaching.you_teach", { table: tableName(table, at.table) }),
        table.mode === "box"
          ? linkButton("evening.enter_scores", "pencil", scoreAddress(evening, at), "primary")
          : table.game_table && linkButton("evening.watch", "eye", `/t/${table.game_table}`, "primary"),
        buttonRow(tableButtons(evening, at.table), button("lookup.token", "help", lookUpToken)),
      ),
      tableCard(evening, at),
    ]);
}

/** @type {(evening: Evening, table: PairedTable, companions: Set<string>) => Child} */
function sitting(evening, table, companions) {
  const phoneless = table.seats.filter((seat) =>
    evening.page.people.some(({ person, has_phone }) => person === seat.person && !has_phone),
  );
  const sit = async () => {
    let seated = await evening.call("/seat", {});
    for (const { person } of phoneless)
      if (companions.has(person)) seated = await evening.call("/seat", { person });
    await enterTable(seated);
  };
  const sharing = phoneless.map(({ person, name }) =>
    toggle({
      name: `share-${person}`,
      label: t("evening.share_phone", { name }),
      value: companions.has(person),
      onchange: (on) => (on ? companions.add(person) : companions.delete(person)),
    }),
  );
  return [button("evening.sit", "play", sit, "primary large"), sharing];
}

/** @type {(evening: Evening, present: boolean, table: PairedTable | null, hasPlayed: boolean) => Child} */
function waiting(evening, present, table, hasPlayed) {
  const { round, hasRounds, page } = evening;
  const standing = page.standings.find(({ person, games }) => person === page.you.person && games > 0);
  const isLast = page.rounds.length >= page.settings.rounds;
  const reasons = {
    left: !present,
    free: !hasRounds,
    first: !round,
    no_seat: !table || table.cancelled,
    end: isLast,
    next: true,
  };
  const [state] = Object.entries(reasons).find(([, holds]) => holds) ?? [];
  const isGentler = evening.sparesBeginner && (state === "end" || state === "free");
  const heading =
    standing && !evening.sparesBeginner
      ? t("evening.your_standing", { rank: standing.rank, points: formatPoints(standing.points) })
      : t("evening.checked_in");
  return h(
    "section",
    { class: "panel stack evening-waiting", "data-part": "waiting", "data-state": state },
    !hasPlayed && catArt("pawn"),
    !(hasPlayed && evening.sparesBeginner) && h("h2", null, heading),
    h("p", null, t(isGentler ? `teaching.waiting.${state}` : `evening.waiting.${state}`)),
    present && !hasPlayed && whileWaiting(evening),
    state === "free" && [
      timeLeft(evening),
      button("evening.form", "people", () => formTable(evening), "primary large"),
    ],
  );
}

/**
 * The member's earlier tables whose result is disputed or missing.
 * @param {Evening} evening
 */
function earlierUnsettledTables(evening) {
  const { seat, person } = evening.page.you;
  return evening.tables.map(({ table, at }) => {
    const isEarlier = at.round !== seat?.round || at.table !== seat.table;
    if (!isEarlier || !sitsAt(table, person) || !isUnsettled(table)) return null;
    return [h("h2", null, roundAndTable(evening, at)), tableCard(evening, at)];
  });
}

/** @type {(evening: Evening, me: import("../../kit/server/club-protocol.js").Attendee) => Child} */
function ownName(evening, me) {
  const { person, name, present } = me;
  const setPresent = (/** @type {boolean} */ present) => evening.command({ type: "present", present });
  const release = () => confirmFirst("evening.not_me", () => evening.command({ type: "release" }), { name });
  return clubPanel(
    null,
    h("p", { "data-part": "you" }, t("evening.you_are", { name })),
    (me.beginner || !evening.tables.some(({ table }) => table.result && sitsAt(table, person))) &&
      beginnerToggle(evening, me),
    buttonRow(
      !evening.sparesBeginner &&
        linkButton("evening.my_page", "chart", `/club/${evening.page.club.id}/${person}`),
      present
        ? button("evening.leave", null, () => confirmFirst("evening.leave", () => setPresent(false)))
        : button("evening.return", null, () => setPresent(true), "primary"),
      button("evening.not_me", null, release),
    ),
  );
}
