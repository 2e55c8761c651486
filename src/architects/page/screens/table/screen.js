/** A table's screen, at /t/ID: the lobby until the game starts, and then the game. */

import { h, mount } from "../../kit/drawing/draw.js";
import { renameTokens, t } from "../../kit/i18n.js";
import { Connection } from "../../kit/server/connection.js";
import { page } from "../../ui/controls.js";
import { showFailure, subScreens } from "../../ui/router.js";
import { toast } from "../../ui/toast.js";
import { showGame } from "./game.js";
import { tellOfChanges } from "./multiplayer/change-toasts.js";

const CONNECTING_NOTICE_MS = 1500;

/** @type {Record<string, () => Promise<Parameters<typeof showGame>[2][number]>>} */
const VARIANTS = {
  family: async () => (await import("./family/game.js")).addFamily,
  slow: async () => (await import("./slow/game.js")).addSlowGame,
};

/** @type {import("../../ui/router.js").Screen} */
export function show(root, { params, signal }) {
  const connection = new Connection(params.id, signal);
  const nextSubScreen = subScreens(signal);
  let showing = "";

  const connecting = () => page(t("app.name"), h("p", { class: "panel" }, t("board.connecting")));
  const waiting = setTimeout(() => mount(root, connecting, nextSubScreen()), CONNECTING_NOTICE_MS);
  signal.addEventListener("abort", () => clearTimeout(waiting));

  connection.on("state", async (state) => {
    renameTokens(state.table.terms.token_names, signal);
    const variants = variantsOf(state);
    const wanted = state.game ? `game ${variants}` : "lobby";
    if (wanted === showing) return;
    showing = wanted;
    clearTimeout(waiting);
    const visit = { connection, signal: nextSubScreen() };
    const loading = state.game ? loadGame(variants) : import("./lobby/lobby.js").then((it) => it.show);
    const showPart = await loading.catch(() => null);
    if (visit.signal.aborted) return;
    if (showPart) showPart(root, visit);
    else showFailure(root, { key: "shell.not_loaded" }, visit.signal);
  });
  tellOfChanges(connection, signal);
  connection.on("unseated", toast);
  connection.on("gone", (reason) => {
    clearTimeout(waiting);
    showFailure(root, reason, nextSubScreen());
  });
}

/** @param {import("../../kit/server/protocol.js").TableState} state */
function variantsOf({ game, table, you }) {
  const isFamily = table.family || you.shared || game?.unranked;
  return [...(isFamily ? ["family"] : []), ...(table.settings.days ? ["slow"] : [])];
}

/** @param {string[]} variants */
async function loadGame(variants) {
  const loaded = await Promise.all(variants.map((name) => VARIANTS[name]()));
  /** @type {(root: HTMLElement, visit: {connection: Connection, signal: AbortSignal}) => void} */
  return (root, visit) => showGame(root, visit, loaded);
}
