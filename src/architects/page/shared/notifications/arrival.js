/** What happens before the first screen when a notification, or the icon on the home screen, opens the page. */

import { currentAddress } from "../../kit/base-path.js";
import { currentPlayer } from "../../kit/server/players.js";
import { recall, remember } from "../../kit/storage.js";
import { setAddress } from "../../ui/router.js";
import { knownPlayers, playAs } from "../player/switching.js";

export async function arrive() {
  const { path, search } = currentAddress();
  const query = new URLSearchParams(search);
  setAddress(path);

  // Players who share a browser share its notifications, and each must open as the one that it was for.
  const notified = knownPlayers().find(({ player }) => player === query.get("player"));
  if (notified && notified.player !== currentPlayer()?.player) await playAs(notified, path);

  // On an iPhone the installed page has storage of its own, and it was probably installed to be notified.
  if (query.has("installed") && !recall("installed", false)) {
    remember("installed", true);
    if (!currentPlayer()) setAddress("/sign-in?next=/account");
  }
}
