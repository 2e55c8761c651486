/** A live game's screen: the board, updated from the table's WebSocket, with hints and the other add-ons. */

import { Board } from "../../board/board.js";
import { h, mount } from "../../kit/drawing/draw.js";
import { isSimple, t } from "../../kit/i18n.js";
import { routeUrl } from "../../kit/server/api.js";
import { onSettings, settings } from "../../kit/settings.js";
import { sound } from "../../kit/sound.js";
import { edition } from "../../shared/edition.js";
import { addOnsOfOtherScreens } from "../../shared/live-table.js";
import { privateSite } from "../../shared/private-site.js";
import { linkButton } from "../../ui/controls.js";
import { glyph } from "../../ui/glyph.js";
import { setTitle } from "../../ui/router.js";
import { announce } from "../../ui/toast.js";
import { offerHints } from "./hints.js";
import { offerNextOpponent } from "./level-results.js";
import { addMultiplayer } from "./multiplayer/on-board.js";
import { addRemarks } from "./remarks/follow.js";

/** @import { LiveTable } from "../../shared/live-table.js" */

/**
 * @param {HTMLElement} root
 * @param {{connection: import("../../kit/server/connection.js").Connection, signal: AbortSignal}} visit
 * @param {((table: LiveTable) => LiveTable)[]} variants What a family table or a slow game adds.
 */
export function showGame(root, { connection, signal }, variants) {
  const board = new Board();
  let isHeld = false;
  const follow = () => {
    if (!connection.state?.game || isHeld) return;
    const { game, table, you } = connection.state;
    const { id, view, previews, covered, outlook, missed } = game;
    const people = { seats: table.seats, you: you.seats, shared: you.shared, unranked: game.unranked };
    board.show({ game: id, view, previews, covered, outlook, missed, log: connection.log, ...people });
  };
  const holdBoard = () => {
    isHeld = true;
    return () => {
      isHeld = false;
      follow();
    };
  };
  board.onMove = (move) => {
    const game = connection.state?.game;
    return connection.command({ type: "move", game: game?.id, step: game?.step, move });
  };
  connection.on("state", follow, signal);
  const table = variants.reduce((last, add) => add(last), { board, connection, signal, holdBoard });
  const addOns = [markConnection, alertOnYourTurn, sharePace, offerHints, addMultiplayer, offerNextOpponent];
  for (const add of [addRemarks, ...addOns, ...addOnsOfOtherScreens, addFinaleLinks]) add(table);
  follow();
  mount(root, () => board, signal);
}

/** @param {LiveTable} table */
function markConnection({ board, connection, signal }) {
  const props = { class: "pill offline-mark", "data-part": "offline" };
  // Leaving the table closes the connection too, which is no news.
  const tell = () =>
    signal.aborted || announce(t(connection.online ? "board.reconnected" : "board.reconnecting"));
  connection.on("online", tell, signal);
  board.extend({
    tools: () => !connection.online && h("span", props, glyph("offline"), t("board.reconnecting")),
  });
}

/**
 * Changes the tab's title and plays a chime on the player's turn, in case they have looked away.
 * @param {LiveTable} table
 */
function alertOnYourTurn({ board, signal }) {
  let [calledFor, titled] = ["", ""];
  const call = () => {
    if (board.dataset.state === "animating") return;
    const { game, view, you } = board.scene;
    const yours = view.to_move !== null && you.includes(view.to_move);
    const [turn, title] = [`${game} ${view.turn}`, yours ? t("board.status.your_turn") : ""];
    if (title !== titled) setTitle(title);
    if (yours && turn !== calledFor) sound("turn");
    [calledFor, titled] = [turn, title];
  };
  board.addEventListener("drawn", call, { signal });
}

/**
 * Sends the host's animation pace to the server, which moves the bots at that pace.
 * @param {LiveTable} table
 */
function sharePace({ connection, signal }) {
  let { pace } = settings;
  onSettings(() => {
    if (pace === settings.pace) return;
    pace = settings.pace;
    // A failure while offline is harmless: the bots keep their old pace.
    if (connection.state?.you.host)
      connection.command({ type: "settings", settings: { pace } }).catch(() => {});
  }, signal);
}

/** @param {LiveTable} table */
function addFinaleLinks({ board }) {
  /** @type {(key: string, icon: string, href: string, download?: boolean) => Child} */
  const link = (key, icon, href, download) =>
    linkButton(`finale.${key}`, icon, href, "", { download, "data-key": key });
  board.extend({
    finaleActions: ({ game, anchor, unranked }) => [
      !privateSite.isOutsider && [
        !isSimple() && !unranked && link("review", "chart", `/review/${game}?seat=${anchor}`),
        link("replay", "play", `/replay/${game}`),
      ],
      link("download", "download", routeUrl(`/games/${game}/record`), true),
      link("home", "home", "/"),
    ],
    finaleNotes: () => !isSimple() && [privateSite.isOutsider && privateSite.note(), edition.takeHome()],
  });
}
