/** A replay: a finished game or an uploaded record, stepped through on the board. */

import { menuItem } from "../../board/menu.js";
import { IS_POCKET } from "../../kit/constants.js";
import { t } from "../../kit/i18n.js";
import { routeUrl } from "../../kit/server/api.js";
import { replayControls, tableLink, tableMenuItem } from "../../shared/replay/controls.js";
import { showLink } from "../../shared/replay/link-sheet.js";
import { fetchGame, firstPerson, numberUpTo } from "../../shared/replay/stored-game.js";
import { Viewer } from "../../shared/replay/viewer.js";
import { button, homeLink, iconLink, linkButton } from "../../ui/controls.js";
import { saveFile } from "../../ui/download/download-and-print.js";
import { mountTitled } from "../../ui/router.js";
import { showUpload } from "./upload.js";

/** @type {import("../../ui/router.js").Screen} */
export async function show(root, { params: { id }, query, signal }) {
  if (!id) return showUpload(root, signal);
  const game = await fetchGame(id, signal);
  const marks = game.family && (await import("./family-marks.js"));
  if (signal.aborted) return;
  const { seats, positions } = game;
  const viewer = new Viewer(game, {
    stops: [...positions.keys()],
    at: numberUpTo(query.get("at"), positions.length - 1) ?? 0,
    anchor: numberUpTo(query.get("seat"), seats.length - 1) ?? firstPerson(game),
    address: ({ at, anchor }) =>
      `/replay/${id}?at=${at}${anchor === firstPerson(game) ? "" : `&seat=${anchor}`}`,
    signal,
  });
  const nextSeat = () => {
    viewer.anchor = (viewer.anchor + 1) % seats.length;
    viewer.go(viewer.stop);
  };
  const download = () => saveFile(routeUrl(`/games/${id}/record`));
  /** @param {string} look */
  const reviewLink = (look) =>
    linkButton("review.title", "chart", `/review/${id}?seat=${viewer.anchor}`, look, {
      "data-key": "review",
    });
  // Beside a finished game's review button there is only room for an icon. Otherwise the link has a label.
  const analysisLink = () => {
    const [href, props] = [`/analysis/${positions[viewer.at].position}`, { "data-key": "analysis" }];
    return positions.at(-1)?.view.is_over
      ? iconLink("fork", t("home.analysis"), href, props)
      : linkButton("home.analysis", "fork", href, "quiet", props);
  };
  marks?.markFamilyGame(viewer.board, game.family ?? []);
  viewer.board.extend({
    tools: () => [analysisLink(), positions.at(-1)?.view.is_over && reviewLink("quiet")],
    dock: () => replayControls(viewer),
    menu: () => [
      tableMenuItem(game),
      !IS_POCKET && menuItem("link", "link", "replay.link", () => showLink(viewer.address())),
      menuItem("next-seat", "people", "replay.next_seat", nextSeat),
      menuItem("download", "download", "finale.download", download),
    ],
    finaleActions: () => [
      reviewLink("primary"),
      button("replay.first", "first", () => viewer.go(0)),
      tableLink(game),
      homeLink(),
    ],
  });
  mountTitled(root, "finale.replay", () => viewer.board, signal);
  viewer.go(viewer.stop);
}
