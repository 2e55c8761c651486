/** The challenges, at /challenges: three for each wonder. /challenges/ID explains one before it is played. */

import { markArt } from "../../art/index.js";
import { GAME_DATA } from "../../kit/constants.js";
import { h } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { Refusal, request } from "../../kit/server/api.js";
import { requestAsPlayer } from "../../kit/server/players.js";
import { wonderBanner } from "../../shared/wonder-banner.js";
import { botAvatar } from "../../ui/bots.js";
import { button, linkButton, page, pageUnder } from "../../ui/controls.js";
import { glyph } from "../../ui/glyph.js";
import { mountTitled } from "../../ui/router.js";
import { begin, goalList, opponents, rankOf, teaching } from "./briefing.js";
import "./challenges.css";

/** @import { ChallengesPage, ListedChallenge } from "../../kit/server/my-protocol.js" */

const STAGES_SHOWN = [1, 2, 4, 5]; // A wonder's picture rises with each of its challenges that is done.

/** @type {import("../../ui/router.js").Screen} */
export async function show(root, { params, signal }) {
  /** @type {ChallengesPage} */
  const all =
    (await requestAsPlayer("/challenges", { signal })) ?? (await request("/challenges", { signal }));
  if (!params.id) return mountTitled(root, "challenge.title", () => overview(all), signal);
  const chosen = all.challenges.find(({ id }) => id === params.id);
  if (!chosen) throw new Refusal({ key: "table.no_such_challenge" }, 404);
  mountTitled(root, `challenge.${chosen.id}`, () => briefing(chosen), signal);
}

/** @param {ChallengesPage} all */
function overview({ challenges, done, total, next }) {
  const following = challenges.find(({ id }) => id === next);
  const pips = challenges.map(({ wonder, game }) => h("i", { "data-wonder": wonder, "data-done": !!game }));
  const lead = h(
    "section",
    { class: "panel stack", "data-part": "progress" },
    h("h2", null, t(following ? "challenge.count" : "challenge.all_done", { done, total })),
    h("div", { class: "challenge-pips" }, pips),
    following && h("p", null, t("challenge.about")),
    following &&
      h(
        "a",
        { class: "button primary", href: `/challenges/${next}`, "data-key": "next" },
        glyph("play"),
        t("challenge.next_up", { name: t(`challenge.${next}`) }),
      ),
  );
  const wonders = Object.keys(GAME_DATA.wonders).map((name) =>
    wonderPanel(
      name,
      challenges.filter(({ wonder }) => wonder === name),
    ),
  );
  return page(t("challenge.title"), lead, h("div", { class: "challenge-wonders" }, wonders));
}

/** @type {(wonder: string, own: ListedChallenge[]) => Child} */
function wonderPanel(wonder, own) {
  const built = GAME_DATA.stages.slice(0, STAGES_SHOWN[own.filter(({ game }) => game).length]);
  const rows = own.map(({ id, rank, bots, game, table, is_ending }) => {
    const note = game ? "done" : table ? "unfinished" : is_ending ? "ending" : "whole";
    const link = h(
      "a",
      { href: `/challenges/${id}`, "data-key": id, "data-done": !!game },
      h("span", { class: "disc" }, game ? glyph("check") : rank),
      h(
        "span",
        null,
        h("b", null, t(`challenge.${id}`)),
        h("small", { class: "muted" }, t(`challenge.${note}`)),
      ),
      botAvatar(bots[0]),
      glyph("next"),
    );
    return h("li", null, link);
  });
  const heading = h("h2", null, t(`wonder.${wonder}.full`));
  return h(
    "section",
    { class: "panel challenge-wonder", "data-wonder": wonder },
    wonderBanner(wonder, { built }),
    heading,
    h("ol", null, rows),
  );
}

/** @param {ListedChallenge} challenge */
function briefing(challenge) {
  const { id, wonder, game, table } = challenge;
  const caption = [game && markArt("laurel"), rankOf(challenge), game && ` · ${t("challenge.done")}`];
  const ways = table
    ? [
        linkButton("challenge.carry_on", "play", `/t/${table}`, "primary large"),
        button("challenge.afresh", "again", () => begin(id, { instead: table })),
      ]
    : button(game ? "challenge.replay_it" : "challenge.play", "play", () => begin(id), "primary large");
  return pageUnder(
    { href: "/challenges", name: t("challenge.all") },
    t(`challenge.${id}`),
    h(
      "section",
      { class: "panel challenge-briefing" },
      wonderBanner(wonder, { caption }),
      h(
        "div",
        { class: "stack" },
        teaching(challenge),
        goalList(challenge.goals),
        opponents(challenge),
        ways,
        game && linkButton("challenge.replay", "eye", `/replay/${game}`),
      ),
    ),
  );
}
