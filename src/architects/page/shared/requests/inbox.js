/** Every open request to be let in, for the server's own computer. A helper gets those to sign in. */

import { h, redraw } from "../../kit/drawing/draw.js";
import { paragraph, say, t } from "../../kit/i18n.js";
import { request } from "../../kit/server/api.js";
import { Feed } from "../../kit/server/feed.js";
import { currentPlayer } from "../../kit/server/players.js";
import { latestOnly } from "../../kit/timing.js";
import { stack } from "../../ui/blocks.js";
import { confirmFirst } from "../../ui/confirm.js";
import { showSheet } from "../../ui/sheet.js";
import { toast } from "../../ui/toast.js";
import { faceButtons, NameFilter } from "../player/face-buttons.js";
import { answerAsComputer, requestPrompt } from "./cards.js";

/** @import { Text } from "../../kit/i18n.js" */
/** @import { ListedPlayer } from "../player/types.js" */
/** @typedef {{kind: string, place: string, number: string, about: Text, warning: Text | null}} Listed */

/**
 * Returns a function that draws the requests as a panel, if there are any.
 * @param {AbortSignal} signal
 */
export function followRequests(signal) {
  /** @type {Listed[]} */
  let open = [];
  const nextList = latestOnly(signal);
  const refresh = async () => {
    const asking = nextList();
    const listed = await request("/computer/requests", { token: currentPlayer()?.token }).catch(() => null);
    if (asking.aborted) return;
    open = listed?.requests ?? [];
    redraw();
  };
  // The socket says only when to ask again. With no version, there has never been a request.
  /** @type {Feed<{version: number | null}>} */
  const changes = new Feed("/computer/requests/socket", signal, { watch: true });
  changes.on("change", ({ version }) => (version !== null || open.length > 0) && refresh());

  /** @type {(asked: Listed & {player?: string}, allow: boolean) => Promise<void>} */
  const answer = async (asked, allow) => {
    await answerAsComputer(asked, allow).finally(refresh);
    if (allow) toast({ key: "let_in.granted" });
  };
  /** @param {Listed} asked */
  const allow = (asked) => {
    if (asked.kind === "player") return choosePlayer(asked, (player) => answer({ ...asked, player }, true));
    if (asked.warning)
      return confirmFirst("let_in.anyway", () => answer(asked, true), { warning: asked.warning });
    return answer(asked, true);
  };
  /** @param {Listed} asked */
  const prompt = (asked) =>
    requestPrompt({
      question: say(asked.about),
      number: asked.number,
      answer: (yes) => (yes ? allow(asked) : answer(asked, false)),
    });
  return () =>
    open.length > 0 &&
    h(
      "section",
      { class: "panel stack", key: "requests", "data-part": "requests" },
      h("h2", null, t("let_in.title")),
      h("p", { class: "muted" }, t("let_in.about")),
      open.map(prompt),
    );
}

/**
 * Names are not unique, and the one who asks may never have given theirs. So the approver picks the face.
 * @param {Listed} asked
 * @param {(player: string) => Promise<void>} grant
 */
async function choosePlayer({ place, about }, grant) {
  /** @type {{players: ListedPlayer[], namesakes: number}} */
  const { players, namesakes } = await request(`/computer/requests/${place}/players`, {
    token: currentPlayer()?.token,
  });
  const [named, others, filter] = [players.slice(0, namesakes), players.slice(namesakes), new NameFilter()];
  /** @param {ListedPlayer} chosen */
  const pick = (chosen) => grant(chosen.player).then(sheet.close);
  const content = () =>
    stack(
      h("p", null, paragraph([about, { key: namesakes > 0 ? "let_in.which.about" : "let_in.which.nobody" }])),
      faceButtons(named, pick),
      others.length > 0 && [
        h("h3", null, t("let_in.which.others")),
        filter.field(others),
        faceButtons(filter.narrow(others), pick),
      ],
    );
  const sheet = showSheet({ name: "which-player", title: () => t("let_in.which"), content });
}
