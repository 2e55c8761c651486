/** A table on a big screen. It connects as a watcher even on a player's own device, so it knows no secret. */

import { Connection } from "../shell/connection.js";
import { mount } from "../shell/draw.js";
import { onLanguage, t } from "../shell/i18n.js";
import { partsOf, setTitle, showFailure } from "../shell/router.js";
import { showGame } from "./game.js";
import { tvLobby } from "./lobby.js";
import { stayAwake } from "./room.js";

/** @type {import("../shell/router.js").Screen} */
export function show(root, { params, signal }) {
  const connection = new Connection(params.id, signal, { watch: true });
  const nextPart = partsOf(signal);
  /** @type {boolean | undefined} */
  let inGame;
  connection.on("state", (state) => {
    if (inGame === Boolean(state.game)) return;
    inGame = Boolean(state.game);
    if (inGame) showGame(root, connection, nextPart());
    else mount(root, () => tvLobby(connection, connection.state ?? state), nextPart());
  });
  connection.on("gone", (reason) => showFailure(root, reason, nextPart()));
  const title = () => setTitle(t("invite.tv"));
  title();
  onLanguage(title, signal);
  stayAwake(signal);
}
