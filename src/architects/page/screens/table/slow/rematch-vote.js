/** The rematch after a slow game, which waits for everybody's answer. */

import { h } from "../../../kit/drawing/draw.js";
import { t } from "../../../kit/i18n.js";
import { roughly } from "../../../shared/slow/durations.js";
import { buttonRow } from "../../../ui/blocks.js";
import { button } from "../../../ui/controls.js";
import { glyph } from "../../../ui/glyph.js";
import { nameOf, ownSeats } from "../seats.js";

/** @import { Connection } from "../../../kit/server/connection.js" */
/** @import { Rematch, TableState } from "../../../kit/server/protocol.js" */

const ANSWERS = /** @type {const} */ (["yes", "no", "waiting"]);
const ICONS = { yes: "check", no: "close", waiting: "clock" };

/** @type {(rematch: Rematch, seat: {id: string} | undefined) => (typeof ANSWERS)[number] | undefined} */
const answerOf = (rematch, seat) => seat && ANSWERS.find((answer) => rematch[answer].includes(seat.id));

/**
 * @param {Connection} connection
 * @param {TableState} state
 * @param {number} elapsed The seconds since the state came.
 */
export function rematchVote(connection, state, elapsed) {
  const { rematch, seats } = state.table;
  const own = rematch && answerOf(rematch, ownSeats(state)[0]);
  if (!rematch || !own) return null;
  const game = state.game?.id;
  const vote = (/** @type {boolean | null} */ rematch) => () =>
    connection.command({ type: "vote", game, rematch });
  const people = seats.map((seat) => {
    const answer = answerOf(rematch, seat);
    const words = answer && t(`over_days.rematch.said.${answer}`, { name: nameOf(state, seat) });
    return (
      answer && h("li", { class: "pill", key: seat.id, "data-answer": answer }, glyph(ICONS[answer]), words)
    );
  });
  const left = own === "yes" && rematch.enough && rematch.left !== null ? rematch.left - elapsed : null;
  const goOn = () => connection.command({ type: "go_on", game });
  const buttons =
    own === "waiting"
      ? [
          button("over_days.rematch.no", null, vote(false)),
          button("over_days.rematch.yes", "again", vote(true), "primary"),
        ]
      : [
          button("over_days.rematch.undo", null, vote(null)),
          left !== null && left <= 0 && button("over_days.rematch.go_on", "play", goOn, "primary"),
        ];
  return h(
    "section",
    { class: "box stack rematch-vote", "data-part": "rematch" },
    h("h3", null, t("over_days.rematch")),
    buttonRow(buttons),
    rematch.yes.length + rematch.no.length > 0 && h("ul", { class: "row" }, people),
    h("small", { class: "muted" }, note(rematch, own, left)),
  );
}

/** @type {(rematch: Rematch, own: string, left: number | null) => string} */
function note({ waiting, enough, refusal }, own, left) {
  if (refusal) return t("private.game_needs_member"); // The only one, named so that its words are bundled.
  if (own === "no") return t("over_days.rematch.declined");
  if (waiting.length === 0 && !enough) return t("over_days.rematch.too_few");
  if (left === null) return t("over_days.rematch.about");
  return left > 0 ? t("over_days.rematch.patience", { time: roughly(left) }) : t("over_days.rematch.overdue");
}
