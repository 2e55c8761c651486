/** Where an entered game goes next: its review, its replay, the analysis board, or a file. */

import { request } from "../shell/api.js";
import { h } from "../shell/draw.js";
import { t } from "../shell/i18n.js";
import { go } from "../shell/router.js";
import { ruleChoices } from "../shell/rule-choices.js";
import { saveFile } from "../shell/saving.js";
import { showSheet } from "../shell/sheet.js";
import { button } from "../shell/widgets.js";
import { nameField } from "./setup.js";

/** @import { Session } from "./session.js" */

/** @type {{of: string, id: string} | null} The last upload, so that a second look is not a second game. */
let uploaded = null;

/**
 * Has the server keep the game's record, and gives its id.
 * @param {Session} session
 */
async function upload(session) {
  const { id, names, date, entries } = session.draft;
  const of = JSON.stringify([id, names, entries]);
  if (uploaded?.of !== of) {
    const body = { ...(await session.ask("record")), names, date };
    uploaded = { of, id: (await request("/api/v1/replays", { body })).id };
  }
  return uploaded.id;
}

/** @param {Session} session */
export const reviewButton = (session) =>
  button("review.title", "chart", async () => go(`/review/${await upload(session)}`), "primary large");

/** @param {Session} session */
export function otherExits(session) {
  const download = async () => saveFile(`/api/v1/games/${await upload(session)}/record`);
  return [
    button("finale.replay", "play", async () => go(`/replay/${await upload(session)}`)),
    button("finale.download", "download", download),
  ];
}

/** @param {Session} session */
export function openEntryMenu(session) {
  const analyse = async () => go(`/analysis/${await session.ask("position")}`);
  const content = () => {
    const { names } = session.draft;
    const fields = names.map((name, seat) =>
      nameField(session.draft.wonders[seat], name, (typed) =>
        session.rename(session.draft.names.map((each, place) => (place === seat ? typed : each))),
      ),
    );
    const begun = Boolean(session.progress?.now.question.turn);
    return h(
      "div",
      { class: "stack" },
      begun && !session.progress?.now.board.is_over && button("entry.analyse", "hint", analyse, "primary"),
      begun && otherExits(session),
      h("h3", null, t("entry.names")),
      h("ol", { class: "entry-names" }, fields),
      ruleChoices(session.draft.rules, (rules) => session.changeRules(rules)),
      h("p", { class: "muted" }, t("entry.kept")),
    );
  };
  showSheet({ name: "entry-menu", title: () => t("board.menu"), content });
}
