/** One of the player's games: who finished where, and what can be done with it. */

import { avatarArt, wonderEmblem } from "../../art/index.js";
import { formatTime } from "../../kit/dates.js";
import { h } from "../../kit/drawing/draw.js";
import { isolated, t } from "../../kit/i18n.js";
import { routeUrl } from "../../kit/server/api.js";
import { note, rankMark } from "../../shared/club/widgets.js";
import { privateSite } from "../../shared/private-site.js";
import { readPlay, savePlay } from "../../shared/score-pad/plays.js";
import { buttonRow, stack } from "../../ui/blocks.js";
import { botAvatar, botName } from "../../ui/bots.js";
import { button, linkButton } from "../../ui/controls.js";
import { showSheet } from "../../ui/sheet.js";

/** @import { MyGame } from "../../kit/server/my-protocol.js" */
/** @import { Play } from "../../shared/score-pad/plays.js" */

/** @param {MyGame} game */
export const reviewPath = ({ game, seat }) => `/review/${game}?seat=${seat}`;

/** The word for what kind of game it was. @param {MyGame} game */
export function tagOf({ occasion, mark, kind }) {
  return ["deal", "challenge"].find((name) => occasion?.startsWith(`${name}/`)) ?? mark ?? kind;
}

/** Nobody is shown to be last in a game that they played to learn or to teach. @param {MyGame} game */
export const hidesPlaces = ({ mark }) => mark === "teaching" || mark === "beginner";

/** @type {(game: MyGame, seat: number) => string} */
export function nameAt({ seats }, seat) {
  const { name, bot } = seats[seat];
  return bot ? botName(bot) : isolated(name) || t("pad.player", { number: seat + 1 });
}

/** @type {(game: MyGame, onchange: () => unknown) => void} */
export function openGame(game, onchange) {
  /** @type {Play | null} */
  let deleted = null;
  const remove = async () => {
    const play = await readPlay(game.game);
    await savePlay({ ...play, seats: {} });
    deleted = play;
    await onchange();
  };
  const undo = async () => {
    if (deleted) await savePlay(deleted);
    deleted = null;
    await onchange();
  };
  const content = () =>
    deleted
      ? stack(
          h("p", { role: "status" }, t("me.deleted", { count: Object.keys(deleted.seats).length })),
          button("me.undo", "again", undo, "primary"),
        )
      : stack(standings(game), remarks(game), actions(game, remove));
  const title = () => formatTime(game.finished, { dateStyle: "medium", timeStyle: "short" });
  showSheet({ name: "game", title, content });
}

/** @param {MyGame} game */
function standings(game) {
  const inOrder = [...game.seats.entries()];
  if (!hidesPlaces(game)) inOrder.sort(([, one], [, other]) => one.place - other.place);
  const rows = inOrder.map(([seat, { name, bot, wonder, score, place }]) => {
    const isOwn = seat === game.seat;
    const shown = isOwn && !name ? t("seat.tag.you") : nameAt(game, seat);
    return h(
      "li",
      { class: "line", "data-you": isOwn },
      !hidesPlaces(game) && rankMark(place),
      bot ? botAvatar(bot) : wonder ? wonderEmblem(wonder) : avatarArt("person"),
      h("span", null, h("b", null, shown), wonder && h("small", { class: "muted" }, t(`wonder.${wonder}`))),
      h("strong", null, score),
    );
  });
  return h("ol", { class: "me-standings" }, rows);
}

/** @param {MyGame} game */
function remarks(game) {
  const tag = tagOf(game);
  const isLeftOut = ["practice", "shared", "challenge", "teaching", "beginner"].includes(tag ?? "");
  return [isLeftOut && note(t(`me.left_out.${tag}`)), game.helped && note(t("me.helped"))];
}

/** @type {(game: MyGame, remove: () => unknown) => Child} */
function actions(game, remove) {
  const download = { download: true };
  const [occasion, which] = game.occasion?.split("/") ?? [];
  return [
    occasion === "deal" && linkButton("me.to_deal", "people", `/deal/${which}`),
    occasion === "challenge" && linkButton("me.to_challenge", "star", `/challenges/${which}`),
    game.recorded && [
      privateSite.isOutsider
        ? privateSite.note()
        : buttonRow(
            linkButton("me.replay", "play", `/replay/${game.game}`),
            linkButton("me.review", "chart", reviewPath(game), "primary"),
          ),
      linkButton("me.download", "download", routeUrl(`/games/${game.game}/record`), "quiet", download),
    ],
    game.has_pad &&
      buttonRow(
        linkButton("me.correct", "pencil", `/score/${game.game}`),
        button("me.delete", "trash", remove),
      ),
  ];
}
