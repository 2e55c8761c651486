/** The owner's page of a private site: invitations, members and guests, clubs, and backups. */

import { h } from "../../kit/drawing/draw.js";
import { isolated, say, t } from "../../kit/i18n.js";
import { send } from "../../kit/server/api.js";
import { requestAsPlayer, signInPath } from "../../kit/server/players.js";
import { NameFilter } from "../../shared/player/face-buttons.js";
import { privateSite } from "../../shared/private-site.js";
import { panel } from "../../ui/blocks.js";
import { confirmFirst } from "../../ui/confirm.js";
import { button, linkButton, page } from "../../ui/controls.js";
import { IN_WECHAT } from "../../ui/download/download-and-print.js";
import { saveResponse } from "../../ui/download/save-blob.js";
import { mountTitled } from "../../ui/router.js";
import { invitationsPanel } from "./invitations.js";
import { catSays } from "./outsiders.js";
import { OwnedSite } from "./owned-site.js";
import { guestsPanel, membersPanel } from "./people.js";
import { refreshRole, requirePrivateSite } from "./role.js";
import "../../shared/invitation.css";
import "./private.css";

/** @typedef {{daily_problem: import("../../kit/i18n.js").Text | null, has_lost_data: boolean}} Health */

const DAY = 86_400;

/** @type {import("../../ui/router.js").Screen} */
export async function show(root, { signal }) {
  requirePrivateSite();
  await refreshRole();
  const site = new OwnedSite(signal);
  /** @type {Health | null} */
  let health = null;
  if (privateSite.isOwner) {
    [health] = await Promise.all([requestAsPlayer("/owner/backups"), site.refresh()]);
    site.follow(signal);
  }
  const [invitations, members, guests] = [invitationsPanel(site), new NameFilter(), new NameFilter()];
  const draw = () =>
    page(
      t("owner.title"),
      health && privateSite.isOwner
        ? [
            warnings(health),
            invitations(),
            membersPanel(site, members),
            guestsPanel(site, guests),
            clubsPanel(site),
            backupPanel(),
          ]
        : notOwner(),
    );
  mountTitled(root, "owner.title", draw, signal);
}

const notOwner = () =>
  panel(
    null,
    catSays(t("owner.not_you"), t("owner.not_you.about")),
    h("code", { class: "invite-link" }, "architects owner"),
    linkButton("private.sign_in", "person", signInPath()),
  );

/** @param {Health} health */
function warnings({ daily_problem, has_lost_data }) {
  const lines = [has_lost_data && t("owner.lost_data"), daily_problem && say(daily_problem)].filter(Boolean);
  const shown = lines.map((line) => h("p", { class: "problem" }, line));
  return shown.length > 0 && panel(t("owner.warnings"), shown);
}

/** @param {OwnedSite} site */
function clubsPanel(site) {
  const { clubs, deleted_clubs, deleted_club_seconds } = site.known;
  const days = Math.max(1, Math.floor(deleted_club_seconds / DAY));
  /** @type {(club: import("./owned-site.js").Club, isDeleted: boolean) => Child} */
  const row = ({ id, name }, isDeleted) => {
    const change = () => site.post(`/clubs/${id}`, { deleted: !isDeleted });
    const ask = () => confirmFirst("owner.club.delete", change, { name: isolated(name), days });
    const title = h("b", null, h("bdi", null, name));
    return h(
      "li",
      { class: "line private-row", key: id, "data-club": id },
      isDeleted
        ? h("p", null, title, h("small", null, t("owner.club.deleted")))
        : h("a", { href: `/club/${id}` }, title),
      isDeleted ? button("owner.club.restore", "again", change) : button("owner.club.delete", "trash", ask),
    );
  };
  const rows = [...clubs.map((club) => row(club, false)), ...deleted_clubs.map((club) => row(club, true))];
  return rows.length > 0 && panel(t("owner.clubs"), h("ul", { class: "private-list" }, rows));
}

function backupPanel() {
  const download = async () => saveResponse(await send("/owner/backups", { method: "POST" }));
  return panel(
    t("owner.backup"),
    h("p", null, t("owner.backup.about")),
    IN_WECHAT
      ? h("p", { class: "muted" }, t("owner.backup.wechat"))
      : button("owner.backup.download", "download", download),
  );
}
