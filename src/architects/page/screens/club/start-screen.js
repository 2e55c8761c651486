/** The screen for finding a club or creating one. */

import { heroArt } from "../../art/hero.js";
import { h } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { clubRequest } from "../../shared/club/club-request.js";
import { knownClubs } from "../../shared/club/known-clubs.js";
import { clubPanel, listedLink, note } from "../../shared/club/widgets.js";
import { linkButton, page } from "../../ui/controls.js";
import { FieldForm } from "../../ui/field-form.js";
import { go, mountTitled } from "../../ui/router.js";
import "./club.css";

/** @import { ListedClub } from "../../kit/server/club-protocol.js" */

/** @type {import("../../ui/router.js").Screen} */
export async function show(root, { signal }) {
  // The server lists the player's clubs, or all of them to a browser on the computer that it runs on.
  /** @type {{clubs?: ListedClub[], deleted?: ListedClub[]}} */
  const { clubs = [], deleted = [] } = await clubRequest("/clubs", { signal }).catch(() => ({}));
  for (const known of knownClubs()) {
    if ([...clubs, ...deleted].some(({ id }) => id === known.id)) continue;
    (known.deleted ? deleted : clubs).push(known);
  }
  const form = new FieldForm({ label: "clubs.name", action: "clubs.make", value: "", onsubmit: makeClub });
  const draw = () =>
    page(
      t("clubs.title"),
      h("div", { class: "club-banner" }, heroArt()),
      clubList("clubs.choose", clubs),
      clubPanel(
        t("clubs.come"),
        h("p", null, t("clubs.come.about")),
        linkButton("clubs.type_code", "qr", "/join"),
      ),
      clubPanel(
        t("clubs.new"),
        h("p", null, t("clubs.new.about")),
        form.draw({ name: "club", autocomplete: "off" }),
        note(t("clubs.new.role")),
      ),
      clubList("clubs.deleted.list", deleted),
    );
  mountTitled(root, "clubs.title", draw, signal);
}

/** @type {(titleKey: string, clubs: ListedClub[]) => Child} */
function clubList(key, clubs) {
  const links = clubs.map(({ id, name }) => listedLink(`/club/${id}`, name));
  return links.length > 0 && clubPanel(t(key), h("ul", { class: "club-list" }, links));
}

/** @param {string} name */
async function makeClub(name) {
  const { club } = await clubRequest("/clubs", { body: { name } });
  await go(`/club/${club}`);
}
