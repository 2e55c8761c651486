/** Finding a club, or making one. */

import { heroArt } from "../art/hero.js";
import { request } from "../shell/api.js";
import { h, mount } from "../shell/draw.js";
import { FieldForm } from "../shell/field-form.js";
import { t } from "../shell/i18n.js";
import { go, setTitle } from "../shell/router.js";
import { page } from "../shell/widgets.js";
import { keepClub, knownClubs } from "./known-clubs.js";
import { linkButton, listedLink, note, panel } from "./parts.js";
import "./club.css";

/** @type {import("../shell/router.js").Screen} */
export async function show(root, { signal }) {
  // A server on the internet lists its clubs to nobody.
  /** @type {{clubs: import("../shell/club-protocol.js").ListedClub[]}} */
  const listed = await request("/api/v1/clubs", { signal }).catch(() => ({ clubs: [] }));
  const known = knownClubs();
  const clubs = [...known, ...listed.clubs.filter(({ id }) => !known.some((club) => club.id === id))];
  const form = new FieldForm({ label: "clubs.name", action: "clubs.make", value: "", onsubmit: makeClub });
  const draw = () => {
    setTitle(t("clubs.title"));
    const links = clubs.map(({ id, name }) => listedLink(`/club/${id}`, name));
    return page(
      t("clubs.title"),
      h("div", { class: "club-banner" }, heroArt()),
      links.length > 0 && panel(t("clubs.choose"), h("ul", { class: "club-list" }, links)),
      panel(
        t("clubs.come"),
        h("p", null, t("clubs.come.about")),
        linkButton("clubs.type_code", "qr", "/join"),
      ),
      panel(
        t("clubs.new"),
        h("p", null, t("clubs.new.about")),
        form.draw({ name: "club", autocomplete: "off" }),
        note(t("clubs.new.role")),
      ),
    );
  };
  mount(root, draw, signal);
}

/** @param {string} name */
async function makeClub(name) {
  const { club, token } = await request("/api/v1/clubs", { body: { name } });
  keepClub({ id: club, name }, token);
  await go(`/club/${club}`);
}
