/** Adds to a challenge's board: the goals and how they stand, and at the end the verdict. */

import { markArt, reactionArt } from "../../art/index.js";
import { menuItem } from "../../board/menu.js";
import { h, redraw } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { requestAsPlayer } from "../../kit/server/players.js";
import { latestOnly } from "../../kit/timing.js";
import { stack } from "../../ui/blocks.js";
import { button, linkButton } from "../../ui/controls.js";
import { glyph } from "../../ui/glyph.js";
import { go } from "../../ui/router.js";
import { announce } from "../../ui/toast.js";
import { begin, goalList, opponents, statusMark, tally, teaching } from "./briefing.js";
import "../../board/finale.css";
import "../../board/layout.css";
import "./during-game.css";

/** @import { Attempt } from "../../kit/server/my-protocol.js" */

/**
 * @param {import("../../shared/live-table.js").LiveTable} table
 * @param {string} id The challenge's.
 */
export function addChallenge({ board, connection, signal }, id) {
  /** @type {Attempt | null} */
  let attempt = null;
  const nextFetch = latestOnly(signal);
  // Asked once the animation has caught up, so that no count changes before its card has arrived.
  const follow = async () => {
    if (attempt?.step === connection.state?.game?.step) return;
    const before = attempt?.progress.status;
    attempt = await requestAsPlayer(`/tables/${connection.table}/challenge`, { signal: nextFetch() }).catch(
      () => attempt,
    );
    const status = attempt?.progress.status;
    if (before === "open" && status !== before) announce(t(`challenge.${status}`));
    redraw();
  };
  board.addEventListener("settled", follow, { signal });
  connection.on("online", follow, signal);
  follow();

  const isPlaying = () => connection.state?.table.status === "playing";
  const again = () => begin(id, { instead: isPlaying() ? connection.table : null, replace: true });
  const openGoals = () =>
    board.openSheet(
      "challenge",
      () => t(`challenge.${id}`),
      () =>
        attempt &&
        stack(
          teaching(attempt.challenge),
          goalList(attempt.progress.goals),
          opponents(attempt.challenge),
          button("challenge.afresh", "again", again),
        ),
    );
  /** The attempt, once it is known how it ended. */
  const ended = () => (!isPlaying() && attempt?.step === connection.state?.game?.step ? attempt : null);
  board.extend({
    dock: () => h("div", { class: "dock-bar challenge-dock" }, attempt && dock(attempt, openGoals, again)),
    menu: () => [
      menuItem("challenge", "flag", "challenge.goal", openGoals),
      menuItem("challenges", "star", "challenge.all", () => go("/challenges")),
    ],
    podium: () => ended() && attempt && verdict(attempt),
    finaleActions: () => waysOn(ended(), again),
  });
  redraw();
}

/** @type {(attempt: Attempt, openGoals: () => unknown, again: () => unknown) => Child} */
function dock({ progress: { goals, status } }, openGoals, again) {
  const isMissed = status === "missed";
  const chips = goals
    .filter((goal) => !isMissed || goal.status === "missed")
    .slice(0, isMissed ? 1 : undefined)
    .map((goal) =>
      h(
        "span",
        { class: "pill", "data-status": goal.status },
        goal.status !== "open" && statusMark(goal.status),
        h("span", { class: "ellipsis" }, t(`challenge.short.${goal.measure}`)),
        h("b", null, tally(goal)),
      ),
    );
  const props = { type: "button", class: "challenge-chips", "data-key": "goals", title: t("challenge.goal") };
  return [
    h(
      "button",
      { ...props, onclick: openGoals },
      isMissed ? h("small", null, t("challenge.missed")) : glyph("flag"),
      chips,
    ),
    isMissed && button("challenge.again", "again", again, "primary"),
  ];
}

/** @param {Attempt} attempt */
function verdict({ progress: { goals, status }, done, total }) {
  const isMet = status === "met";
  return h(
    "div",
    { class: "challenge-verdict", "data-part": "challenge-verdict", "data-met": isMet },
    h(
      "header",
      null,
      isMet ? markArt("laurel") : reactionArt("thinking"),
      h("h3", null, t(`challenge.${status}`)),
      isMet && h("small", null, t("challenge.count", { done, total })),
    ),
    goalList(goals),
  );
}

/** @type {(attempt: Attempt | null, again: () => unknown) => Child} */
function waysOn(attempt, again) {
  const isMet = attempt?.progress.status === "met";
  const next = attempt?.next && `/challenges/${attempt.next}`;
  return [
    !isMet && button("challenge.again", "again", again, "primary finale-lead"),
    next && linkButton("challenge.next", "next", next, isMet ? "primary finale-lead" : ""),
    (isMet || !next) &&
      linkButton("challenge.all", "star", "/challenges", isMet && !next ? "primary finale-lead" : ""),
  ];
}
