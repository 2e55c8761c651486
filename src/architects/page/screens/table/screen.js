/** A table's screen, at /t/ID: the lobby until the game starts, and then the game. */

import { h, mount } from "../../kit/drawing/draw.js";
import { renameTokens, t } from "../../kit/i18n.js";
import { Connection } from "../../kit/server/connection.js";
import { page } from "../../ui/controls.js";
import { showFailure, subScreens } from "../../ui/router.js";
import { toast } from "../../ui/toast.js";
import { showGame } from "./game.js";

const CONNECTING_NOTICE_MS = 1500;

/** @type {import("../../ui/router.js").Screen} */
export function show(root, { params, signal }) {
  const connection = new Connection(params.id, signal);
  const nextSubScreen = subScreens(signal);
  /** @type {"lobby" | "game" | "family" | null} */
  let showing = null;

  const connecting = () => page(t("app.name"), h("p", { class: "panel" }, t("board.connecting")));
  const waiting = setTimeout(() => mount(root, connecting, nextSubScreen()), CONNECTING_NOTICE_MS);
  signal.addEventListener("abort", () => clearTimeout(waiting));

  connection.on("state", async (state) => {
    const wanted = partFor(state);
    if (wanted === showing) return;
    showing = wanted;
    clearTimeout(waiting);
    const visit = { connection, signal: nextSubScreen() };
    renameTokens(state.table.terms.token_names, visit.signal);
    if (wanted === "game") return showGame(root, visit);
    const loading = wanted === "lobby" ? import("./lobby/lobby.js") : import("./family/game.js");
    const part = await loading.catch(() => null);
    if (visit.signal.aborted) return;
    if (part) part.show(root, visit);
    else showFailure(root, { key: "shell.not_loaded" }, visit.signal);
  });
  connection.on("unseated", toast);
  connection.on("gone", (reason) => {
    clearTimeout(waiting);
    showFailure(root, reason, nextSubScreen());
  });
}

/** @param {import("../../kit/server/protocol.js").TableState} state */
function partFor({ game, table, you }) {
  if (!game) return "lobby";
  return table.family || you.shared || game.unranked ? "family" : "game";
}
