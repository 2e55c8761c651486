/** A list of the player's games. A tap opens a game's sheet, and the icon beside it its review. */

import { h } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { gameLine } from "../../shared/career/career.js";
import { badge } from "../../shared/club/widgets.js";
import { iconLink } from "../../ui/controls.js";
import { hidesPlaces, nameAt, openGame, reviewPath, tagOf } from "./game-sheet.js";

/**
 * @param {import("../../kit/server/my-protocol.js").MyGame[]} games
 * @param {() => unknown} onchange Called when a play has been deleted or brought back.
 */
export function gameList(games, onchange) {
  const rows = games.map((game) => {
    const names = game.seats.flatMap((_, seat) => (seat === game.seat ? [] : nameAt(game, seat)));
    const tag = tagOf(game);
    const line = gameLine(
      { ...game, place: hidesPlaces(game) ? null : game.place },
      game.finished,
      names,
      tag !== "bots" && tag !== "friends" && badge(t(`me.tag.${tag}`)),
    );
    return h(
      "li",
      { key: game.game, class: "line", "data-kind": game.kind },
      h(
        "button",
        { class: "line", "aria-haspopup": "dialog", onclick: () => openGame(game, onchange) },
        line,
      ),
      game.recorded && iconLink("chart", t("me.review"), reviewPath(game), { "data-key": "review" }),
    );
  });
  return h("ul", { class: "me-games", "data-part": "finished" }, rows);
}
