/** The owner's invitations: making one, showing its link and QR code, and taking one back. */

import { absoluteUrl } from "../../kit/base-path.js";
import { h } from "../../kit/drawing/draw.js";
import { isolated, t } from "../../kit/i18n.js";
import { linkToSend } from "../../shared/invitation.js";
import { whenText } from "../../shared/player/face-buttons.js";
import { panel, stack } from "../../ui/blocks.js";
import { button, segmented } from "../../ui/controls.js";
import { FieldForm } from "../../ui/field-form.js";
import { showSheet } from "../../ui/sheet.js";
import { toast } from "../../ui/toast.js";
import "../../shared/invitation.css";

/** @import { Invitation, OwnedSite } from "./owned-site.js" */
/** @typedef {Invitation & {link: string, qr: string}} Made */

const DAYS = [1, 7, 30];

/** @type {(site: OwnedSite) => () => Child} */
export function invitationsPanel(site) {
  let days = 7;
  /** @type {Map<string, Made>} The server keeps no link, so only those made on this visit can be shown again. */
  const made = new Map();
  /** @param {string} note */
  const onsubmit = async (note) => {
    /** @type {Made} */
    const invitation = await site.post("/invitations", { note, days, address: absoluteUrl("") });
    made.set(invitation.id, invitation);
    form.typed = "";
    showInvitation(invitation);
  };
  const form = new FieldForm({
    label: "owner.invite.note",
    action: "owner.invite.make",
    value: "",
    onsubmit,
  });
  return () =>
    panel(
      t("owner.invite"),
      h("p", null, t("owner.invite.about")),
      segmented({
        name: "days",
        label: t("owner.invite.lasts"),
        options: DAYS.map((count) => [count, t("owner.invite.days", { count })]),
        value: days,
        onchange: (chosen) => (days = chosen),
      }),
      form.draw({ name: "note", dir: "auto", autocomplete: "off" }),
      site.known.invitations.length > 0 &&
        h(
          "ul",
          { class: "private-list", "data-part": "invitations" },
          site.known.invitations.map((each) => row(site, each, made.get(each.id))),
        ),
    );
}

/** @type {(site: OwnedSite, invitation: Invitation, made?: Made) => Child} */
function row(site, { id, role, note, expires_at }, made) {
  const revoke = async () => {
    const { revoked } = await site.post(`/invitations/${id}/revoke`);
    toast({ key: revoked ? "owner.invite.revoked" : "owner.invite.too_late" });
  };
  return h(
    "li",
    { class: "line private-row", key: id },
    h(
      "p",
      null,
      h("b", null, h("bdi", null, note || t(`owner.invite.for_${role}`))),
      h("small", null, t("owner.invite.until", { when: whenText(expires_at) })),
    ),
    made && button("owner.invite.show", null, () => showInvitation(made)),
    button("owner.invite.revoke", null, revoke),
  );
}

/** @param {Made} invitation */
function showInvitation({ note, link, qr, expires_at }) {
  const title = () => (note ? t("owner.invite.title", { name: isolated(note) }) : t("private.invitation"));
  const content = () =>
    stack(
      h("img", {
        class: "invite-qr private-qr",
        src: `data:image/svg+xml,${encodeURIComponent(qr)}`,
        alt: title(),
      }),
      h("p", null, t("owner.invite.send", { when: whenText(expires_at) })),
      linkToSend(link),
    );
  showSheet({ name: "member-invitation", title, content });
}
