/** What an invitation or an owner's link opens. Only a tap uses it up, so that a chat's preview does not. */

import { currentAddress } from "../../kit/base-path.js";
import { h } from "../../kit/drawing/draw.js";
import { isolated, t } from "../../kit/i18n.js";
import { Refusal, request } from "../../kit/server/api.js";
import { changePlayer, currentPlayer, requestAsPlayer } from "../../kit/server/players.js";
import { faceButtons, nameOf, portrait } from "../../shared/player/face-buttons.js";
import { signInAs } from "../../shared/player/switching.js";
import { privateSite } from "../../shared/private-site.js";
import { panel } from "../../ui/blocks.js";
import { button, homeLink, linkButton, page } from "../../ui/controls.js";
import { FieldForm, NAME } from "../../ui/field-form.js";
import { go, mountTitled } from "../../ui/router.js";
import { reloadPage } from "../../ui/sheet-back-button.js";
import { toast } from "../../ui/toast.js";
import { catSays } from "./outsiders.js";
import { refreshRole, requirePrivateSite } from "./role.js";

/** @import { Person } from "../../shared/player/types.js" */
/** @typedef {{role: "owner" | "member", owners: Person[]}} Offer */

/** @type {import("../../ui/router.js").Screen} */
export async function show(root, { signal }) {
  requirePrivateSite();
  addEventListener("hashchange", () => reloadPage(), { signal }); // Another link was pasted over this one.
  const secret = currentAddress().hash.slice(1);
  /** @type {Offer | null} */
  const offer = await request("/invitations/look", { body: { secret } }).catch((error) => {
    if (error instanceof Refusal && error.status === 404) return null;
    throw error;
  });
  const isNeeded = offer?.role === "owner" ? !privateSite.isOwner : privateSite.isOutsider;
  const content = !isNeeded ? () => alreadyIn(offer) : offer ? offering(offer, secret) : gone;
  mountTitled(root, "private.invitation", () => page(t("private.invitation"), content()), signal);
}

const gone = () =>
  panel(
    null,
    catSays(t("private.gone"), t("private.invitation_gone")),
    h("p", { class: "muted" }, t("private.gone.yours")),
    linkButton("private.sign_in", "person", "/sign-in"),
  );

/** @param {Offer | null} offer */
const alreadyIn = (offer) =>
  panel(
    null,
    catSays(t("private.already"), t(offer ? "private.already.unspent" : "private.already.about")),
    privateSite.isOwner ? linkButton("private.manage", "settings", "/owner", "primary") : homeLink(),
  );

/** @type {(offer: Offer, secret: string) => () => Child} */
function offering({ role, owners }, secret) {
  const next = role === "owner" ? "/owner" : "/";
  const accept = async () => {
    await requestAsPlayer("/invitations/accept", { body: { secret } });
    await refreshRole();
    await go(next, { replace: true });
    toast({ key: `private.accepted.${role}` });
  };
  const onsubmit = (/** @type {string} */ name) => changePlayer({ name }).then(accept);
  const form = new FieldForm({ label: "private.name", action: "private.accept", value: "", onsubmit });
  /** @param {Person} owner */
  const comeBack = async ({ player }) =>
    signInAs(await request("/invitations/sign-in", { body: { secret, player } }), next);
  const [by] = owners;
  const title = role === "member" && by?.name ? "private.invited.by" : `private.invited.${role}`;
  return () => {
    const player = currentPlayer();
    const isRecovery = role === "owner" && owners.length > 0;
    return [
      isRecovery &&
        panel(t("private.recover"), h("p", null, t("private.recover.about")), faceButtons(owners, comeBack)),
      panel(
        null,
        catSays(
          t(isRecovery ? "private.invited.another_owner" : title, { name: isolated(by ? nameOf(by) : "") }),
          t(`private.invited.${role}.about`),
        ),
        player?.name
          ? [portrait(player), button("private.accept", "check", accept, "primary")]
          : form.draw(NAME),
        h("p", { class: "muted" }, t(player?.name ? "private.not_you" : "private.played_before")),
      ),
    ];
  };
}
