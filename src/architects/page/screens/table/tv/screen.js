/** A table's TV screen. It always connects as a watcher, so it never shows a player's hidden information. */

import { mount } from "../../../kit/drawing/draw.js";
import { onLanguage, renameTokens, t } from "../../../kit/i18n.js";
import { Connection } from "../../../kit/server/connection.js";
import { stayAwake } from "../../../shared/tv.js";
import { setTitle, showFailure, subScreens } from "../../../ui/router.js";
import { showGame } from "./game.js";
import { tvLobby } from "./lobby.js";

/** @type {import("../../../ui/router.js").Screen} */
export function show(root, { params, signal }) {
  const connection = new Connection(params.id, signal, { watch: true });
  const nextSubScreen = subScreens(signal);
  /** @type {boolean | undefined} */
  let inGame;
  connection.on("state", (state) => {
    renameTokens(state.table.terms.token_names, signal);
    if (inGame === Boolean(state.game)) return;
    inGame = Boolean(state.game);
    if (inGame) showGame(root, connection, nextSubScreen());
    else mount(root, () => tvLobby(connection, connection.state ?? state), nextSubScreen());
  });
  connection.on("gone", (reason) => showFailure(root, reason, nextSubScreen()));
  const title = () => setTitle(t("invite.tv"));
  title();
  onLanguage(title, signal);
  stayAwake(signal);
}
