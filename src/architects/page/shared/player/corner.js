/** The player on the home page: a chip that opens "Who's playing?", and their notices. Load it lazily. */

import { faceArt } from "../../art/faces.js";
import { IS_POCKET } from "../../kit/constants.js";
import { h, redraw } from "../../kit/drawing/draw.js";
import { isolated, t } from "../../kit/i18n.js";
import {
  currentPlayer,
  devicePlayers,
  isOnThisShelf,
  signInPath,
  updatePlayer,
} from "../../kit/server/players.js";
import { buttonRow } from "../../ui/blocks.js";
import { busyWhile, button, linkButton } from "../../ui/controls.js";
import { glyph } from "../../ui/glyph.js";
import { AT_OWN_COMPUTER } from "../server-info.js";
import { Account } from "./account.js";
import { nameOf } from "./face-buttons.js";
import { arrivalNotice, keyNudge, notice, requestNotice } from "./notices.js";
import { checkPlayers, knownPlayers, signInAs } from "./switching.js";

/**
 * @param {AbortSignal} signal
 * @returns {{chip: () => Child, notices: () => Child}}
 */
export function followPlayer(signal) {
  /** @type {() => Child} */
  let accountNotices = () => null;
  /** @type {() => Child} */
  let othersRequests = () => null;
  let isAnswering = false;
  const answerRequests = async () => {
    if (isAnswering || IS_POCKET) return;
    isAnswering = true;
    othersRequests = (await import("../requests/inbox.js")).followRequests(signal);
  };
  const player = currentPlayer();
  if (player && !IS_POCKET) {
    const account = new Account(player, signal);
    const asking = requestNotice(account);
    account.on("change", ({ is_helper }) => is_helper && answerRequests().catch(() => {}));
    accountNotices = () => [
      arrivalNotice(account),
      // On a public site any stranger can ask, so there the prompt waits on the player's own screen.
      // Whoever answers for everybody sees the request in that list.
      !(account.document?.is_public || othersRequests()) && asking(),
      !AT_OWN_COMPUTER && keyNudge(account),
    ];
  }
  if (AT_OWN_COMPUTER) answerRequests().catch(() => {});
  tryRefusedTokens().catch(() => {});
  redraw();
  return { chip, notices: () => [signedOutNotice(), accountNotices(), othersRequests()] };
}

/** A backup may have been restored since, or the server that knows them may be back at this address. */
async function tryRefusedTokens() {
  const refused = devicePlayers().filter(({ unknown }) => unknown);
  if (refused.length === 0) return;
  const standIn = currentPlayer();
  await checkPlayers();
  const back = knownPlayers().find(
    (each) => isOnThisShelf(each) && refused.some(({ token }) => token === each.token),
  );
  // A guest who was made in the meantime gives way. Somebody with a name stays, and can switch.
  if (back && !standIn?.name) await signInAs(back);
}

function chip() {
  const player = currentPlayer();
  const onclick = busyWhile(async () => (await import("./who-sheet.js")).openWho());
  const words = player ? h("bdi", { class: "ellipsis" }, nameOf(player)) : t("who.title");
  const label = player && `${t("who.title")} ${nameOf(player)}`;
  const props = { class: "button quiet player-chip", "data-key": "who", "aria-label": label, onclick };
  return h("button", props, player ? faceArt(player.face) : glyph("person"), words);
}

/** The way back in for a player whom the server no longer knows, until it is dismissed. */
function signedOutNotice() {
  const gone = devicePlayers().find((each) => isOnThisShelf(each) && each.unknown && !each.dismissed);
  if (!gone) return null;
  return notice(
    "signed-out",
    gone.player,
    h("p", null, t("who.signed_out", { name: isolated(nameOf(gone)) })),
    buttonRow(
      button("who.signed_out.ok", null, () => updatePlayer(gone.token, { dismissed: true })),
      !IS_POCKET && linkButton("who.signed_out.again", "person", signInPath(gone.name)),
    ),
  );
}
