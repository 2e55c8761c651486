/** What a sign-in link opens. It asks first: a stranger's link must not make this device theirs unnoticed. */

import { h } from "../../kit/drawing/draw.js";
import { isolated, t } from "../../kit/i18n.js";
import { request } from "../../kit/server/api.js";
import { nameOf, portrait } from "../../shared/player/face-buttons.js";
import { checkPlayers, knownPlayers, playAs, signInAs } from "../../shared/player/switching.js";
import { panel } from "../../ui/blocks.js";
import { button, linkButton, page } from "../../ui/controls.js";
import { mountTitled } from "../../ui/router.js";

/** @type {(root: HTMLElement, secret: string, signal: AbortSignal) => Promise<void>} */
export async function showLink(root, secret, signal) {
  const [owner] = await Promise.all([request("/players/links/look", { body: { secret } }), checkPlayers()]);
  const use = async () => {
    const held = knownPlayers().find(({ player }) => player === owner.player);
    await (held ? playAs(held) : signInAs(await request("/players/links/use", { body: { secret } })));
  };
  const draw = () => {
    const params = { name: isolated(nameOf(owner)) };
    return page(
      t("sign_in.title"),
      panel(
        null,
        portrait(owner),
        h("p", null, t("sign_in.link", params)),
        button("sign_in.link.yes", "check", use, "primary"),
        linkButton("sign_in.link.no", null, "/"),
      ),
    );
  };
  mountTitled(root, "sign_in.title", draw, signal);
}
