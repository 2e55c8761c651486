/** A club's management tab: settings, new seasons, the list of organisers, and deleting the club. */

import { absoluteUrl } from "../../kit/base-path.js";
import { h } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { request } from "../../kit/server/api.js";
import { askForName } from "../../shared/club/name-sheets.js";
import { noticeButton } from "../../shared/club/notice.js";
import { badge, clubPanel, dayOf, note } from "../../shared/club/widgets.js";
import { AT_OWN_COMPUTER } from "../../shared/server-info.js";
import { buttonRow, stack } from "../../ui/blocks.js";
import { copyText } from "../../ui/clipboard.js";
import { confirmFirst } from "../../ui/confirm.js";
import { busyWhile, button, iconButton, toggle } from "../../ui/controls.js";
import { showSheet } from "../../ui/sheet.js";
import { toastFailure } from "../../ui/toast.js";
import { askForTokenNames } from "./token-names.js";

/** @import { Club } from "../../shared/club/club.js" */

/** @param {Club} club */
export function management(club) {
  const { name, approve_all, organisers } = club.page;
  const rename = () =>
    askForName("clubs.rename", name, (typed) => club.command({ type: "settings", name: typed }));
  const newSeason = () =>
    askForName("clubs.new_season", "", (typed) => {
      club.season = null;
      return club.command({ type: "season", name: typed });
    });
  const askToDelete = () => confirmFirst("clubs.delete", () => club.command({ type: "delete" }), { name });
  const approval = toggle({
    name: "approve_all",
    label: t("clubs.approve_all"),
    note: t("clubs.approve_all.about"),
    value: approve_all,
    onchange: (on) => club.command({ type: "settings", approve_all: on }).catch(toastFailure),
  });
  const rows = organisers.map(({ id, name, since, yours }) => {
    const who = name ?? t("clubs.device_since", { day: dayOf(since) });
    const dismiss = () => club.command({ type: "remove_organiser", organiser: id });
    const remove = () => confirmFirst("clubs.dismiss", dismiss, { name: who });
    const removal = organisers.length > 1 && iconButton("trash", t("clubs.dismiss"), busyWhile(remove));
    const mark = yours && badge(t("clubs.this_device"));
    return h("li", { key: id }, h("div", null, h("bdi", null, who), mark, removal));
  });
  return [
    clubPanel(
      null,
      buttonRow(button("clubs.new_season", "flag", newSeason), button("clubs.rename", "pencil", rename)),
      buttonRow(
        noticeButton(club.page, (command) => club.command(command)),
        button("token_names.edit", "pencil", () => askForTokenNames(club)),
      ),
      button("clubs.share", "link", () => showLink(club)),
      approval,
    ),
    clubPanel(
      t("clubs.organisers"),
      h("ul", { class: "club-list" }, rows),
      note(t("clubs.organisers.about")),
    ),
    button("clubs.delete", "trash", askToDelete, "quiet"),
  ];
}

/**
 * Shows the club's link. Phones cannot list a server's clubs, so members need it between evenings.
 * @param {Club} club
 */
async function showLink(club) {
  const { share_address } = await request("/server");
  const site = AT_OWN_COMPUTER ? share_address : absoluteUrl("");
  const link = site && `${site}/club/${club.page.id}`;
  const ways = () => [
    h("b", { class: "club-address" }, link),
    note(t("clubs.share.about")),
    button("invite.copy", "copy", () => copyText(link), "primary"),
  ];
  const content = () => stack(link ? ways() : note(t("invite.closed_elsewhere")));
  showSheet({ name: "club-link", title: () => t("clubs.share"), content });
}

/**
 * The page of a deleted club: when it will be erased, and how to restore it.
 * @param {Club} club
 * @param {number} erasedAt
 */
export function deletedClub(club, erasedAt) {
  const restore = () => club.command({ type: "delete", deleted: false });
  return clubPanel(
    null,
    h("p", { role: "status" }, t("clubs.deleted", { day: dayOf(erasedAt) })),
    club.page.organiser ? button("clubs.restore", "again", restore, "primary") : recovery(club),
  );
}

/**
 * The button that makes this device an organiser. The server allows this only on the computer it runs on.
 * @param {Club} club
 */
export function recovery(club) {
  if (!AT_OWN_COMPUTER) return note(t("clubs.recover.elsewhere"));
  const recover = async () => {
    await club.call("/recover", {});
    await club.refresh();
  };
  return button("clubs.recover", "crown", recover);
}
