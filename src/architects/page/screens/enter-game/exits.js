/** Buttons that open an entered game's review, replay or analysis, or download its record. */

import { h } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { request, routeUrl } from "../../kit/server/api.js";
import { ruleChoices } from "../../shared/rule-choices.js";
import { stack } from "../../ui/blocks.js";
import { button } from "../../ui/controls.js";
import { saveFile } from "../../ui/download/download-and-print.js";
import { go } from "../../ui/router.js";
import { showSheet } from "../../ui/sheet.js";
import { storageWarning } from "../../ui/storage-warning.js";
import { nameField } from "./setup.js";

/** @import { Session } from "./session.js" */

/**
 * Uploads the game's record and returns its id, which stays the same until the record changes.
 * @param {Session} session
 */
async function upload(session) {
  const { names, date } = session.game;
  const body = { ...(await session.ask("record")), names, date };
  return (await request("/replays", { body })).id;
}

/** @param {Session} session */
async function reviewPath(session) {
  const { seat } = session.game;
  return `/review/${await upload(session)}${typeof seat === "number" ? `?seat=${seat}` : ""}`;
}

/** @param {Session} session */
export const reviewButton = (session) =>
  button("review.title", "chart", async () => go(await reviewPath(session)), "primary large");

/** @param {Session} session */
export function otherExits(session) {
  const download = async () => saveFile(routeUrl(`/games/${await upload(session)}/record`));
  return [
    button("finale.replay", "play", async () => go(`/replay/${await upload(session)}`)),
    button("finale.download", "download", download),
  ];
}

/** @param {Session} session */
export function openEntryMenu(session) {
  const analyse = async () => go(`/analysis/${await session.ask("position")}`);
  const content = () => {
    const { names } = session.game;
    const fields = names.map((name, seat) =>
      nameField(session.game.wonders[seat], name, (typed) =>
        session.save({ names: session.game.names.map((each, place) => (place === seat ? typed : each)) }),
      ),
    );
    const begun = Boolean(session.progress?.now.question.turn);
    return stack(
      begun && !session.progress?.now.board.is_over && button("entry.analyse", "hint", analyse, "primary"),
      begun && otherExits(session),
      h("h3", null, t("entry.names")),
      h("ol", { class: "entry-names" }, fields),
      ruleChoices(session.game.rules, (rules) => session.changeRules(rules)),
      storageWarning() ?? h("p", { class: "muted" }, t("entry.kept")),
    );
  };
  showSheet({ name: "entry-menu", title: () => t("board.menu"), content });
}
