/** A live game: the board, fed by the socket. */

import { Board } from "../board/board.js";
import { fill, h } from "../shell/dom.js";
import { glyph } from "../shell/glyphs.js";
import { onLanguage, t } from "../shell/i18n.js";
import { announce } from "../shell/notices.js";
import { busyWhile } from "../shell/page.js";
import { setTitle } from "../shell/router.js";
import { onSettings, settings } from "../shell/settings.js";
import { sound } from "../shell/sound.js";
import { EXTENSIONS } from "./extensions.js";

/** @import { Connection } from "../shell/connection.js" */
/** @import { LiveTable } from "./extensions.js" */

/**
 * @param {HTMLElement} root
 * @param {{connection: Connection, signal: AbortSignal}} visit
 */
export function showGame(root, { connection, signal }) {
  const board = new Board();
  const table = { board, connection, signal };
  const follow = () => {
    const { game, table: { seats } = { seats: [] }, you } = connection.state ?? {};
    if (!game || !you) return;
    const { id, view, previews, outlook } = game;
    board.show({
      game: id,
      view,
      previews,
      outlook,
      log: connection.log,
      seats,
      you: you.seats,
      shared: you.shared,
    });
  };
  board.onMove = (move) => {
    const game = connection.state?.game;
    return connection.command({ type: "move", game: game?.id, step: game?.step, move });
  };

  markConnection(table);
  callOnYourTurn(table);
  sharePace(table);
  offerWaysOn(table);
  fill(root, board);
  connection.on("state", follow, signal);
  for (const extend of EXTENSIONS) extend(table);
  follow();
}

/** @param {LiveTable} table */
function markConnection({ board, connection, signal }) {
  const mark = h("span", { class: "offline-mark", "data-part": "offline" });
  const draw = () => {
    mark.hidden = connection.online;
    fill(mark, glyph("offline"), t("board.reconnecting"));
  };
  board.tools.append(mark);
  connection.on("online", draw, signal);
  connection.on(
    "online",
    (online) => announce(t(online ? "board.reconnected" : "board.reconnecting")),
    signal,
  );
  onLanguage(draw, signal);
  draw();
}

/**
 * The tab's title and a chime, for someone who has looked away.
 * @param {LiveTable} table
 */
function callOnYourTurn({ board, signal }) {
  let calledFor = "";
  const call = () => {
    const { game, view, you } = board.scene;
    const yours = view.to_move !== null && you.includes(view.to_move);
    const turn = `${game} ${view.turn}`;
    setTitle(yours ? t("board.status.your_turn") : undefined);
    if (yours && turn !== calledFor) sound("turn");
    calledFor = turn;
  };
  board.addEventListener("settled", call, { signal });
  onLanguage(call, signal);
}

/**
 * The host's pace is the bots' pace.
 * @param {LiveTable} table
 */
function sharePace({ connection, signal }) {
  let { pace } = settings;
  onSettings(() => {
    if (pace === settings.pace) return;
    pace = settings.pace;
    // While offline the bots keep their old pace, which harms nobody.
    if (connection.state?.you.host)
      connection.command({ type: "settings", settings: { pace } }).catch(() => {});
  }, signal);
}

/** @param {LiveTable} table */
function offerWaysOn({ board, connection }) {
  /** @type {(key: string, icon: string, href: string, download?: boolean) => HTMLElement} */
  const link = (key, icon, href, download = false) =>
    h("a", { class: "button", href, download, "data-key": key }, glyph(icon), t(`finale.${key}`));
  const again = busyWhile(() => connection.command({ type: "rematch" }));
  const onOneDevice = () => {
    const { table, you } = connection.state ?? {};
    return you?.host && table?.seats.every(({ bot }, seat) => bot || you.seats.includes(seat));
  };
  board.finaleActions.push(
    () =>
      onOneDevice()
        ? h(
            "button",
            { class: "button primary", "data-key": "again", onclick: again },
            glyph("again"),
            t("finale.again"),
          )
        : null,
    () => link("review", "chart", `/review/${board.scene.game}?seat=${board.scene.anchor}`),
    () => link("replay", "play", `/replay/${board.scene.game}`),
    () => link("download", "download", `/api/v1/games/${board.scene.game}/record`, true),
    () => link("home", "home", "/"),
  );
}
