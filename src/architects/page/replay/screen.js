/** A replay: a finished game or an uploaded record, stepped through on the board. */

import { h } from "../shell/dom.js";
import { glyph } from "../shell/glyphs.js";
import { onLanguage, t } from "../shell/i18n.js";
import { setTitle } from "../shell/router.js";
import { openSheet } from "../shell/sheet.js";
import { showUpload } from "./upload.js";
import { fetchWalk, firstPerson, Walker, within } from "./viewer.js";

/** @type {import("../shell/router.js").Screen} */
export async function show(root, { params: { id }, query, signal }) {
  if (!id) return showUpload(root, signal);
  const walk = await fetchWalk(id, signal);
  const { seats, positions } = walk;
  /** @param {Walker} walker */
  const address = ({ at, anchor }) =>
    `/replay/${id}?at=${at}${anchor === firstPerson(walk) ? "" : `&seat=${anchor}`}`;
  const walker = new Walker(walk, {
    stops: [...positions.keys()],
    at: within(query.get("at"), positions.length - 1) ?? 0,
    anchor: within(query.get("seat"), seats.length - 1) ?? firstPerson(walk),
    address,
    signal,
  });
  const { board, transport } = walker;

  const nextSeat = () => {
    walker.anchor = (walker.anchor + 1) % seats.length;
    walker.draw(false);
    word();
  };
  const download = () => h("a", { href: `/api/v1/games/${id}/record`, download: true }).click();
  const link = () => showLink(location.origin + address(walker));
  board.menuItems.push(
    () => ({ name: "link", glyph: "link", label: t("replay.link"), action: link }),
    () => ({ name: "next-seat", glyph: "people", label: t("replay.next_seat"), action: nextSeat }),
    () => ({ name: "download", glyph: "download", label: t("finale.download"), action: download }),
  );
  /** @param {string} look */
  const reviewLink = (look) =>
    h(
      "a",
      { class: look, href: `/review/${id}?seat=${walker.anchor}`, "data-key": "review" },
      glyph("chart"),
      t("review.title"),
    );
  board.finaleActions.push(
    () => reviewLink("button primary"),
    () =>
      h(
        "button",
        { class: "button", "data-key": "rewind", onclick: () => transport.go(0) },
        glyph("first"),
        t("replay.first"),
      ),
    () => h("a", { class: "button", href: "/", "data-key": "home" }, glyph("home"), t("finale.home")),
  );
  const word = () => {
    setTitle(t("finale.replay"));
    if (positions.at(-1)?.view.is_over) board.tools.replaceChildren(reviewLink("button quiet"));
  };
  walker.show(root);
  word();
  onLanguage(word, signal);
}

/**
 * Outside a secure context there is no clipboard to write to, so the link is shown, selected.
 * @param {string} link
 */
function showLink(link) {
  const content = () =>
    h(
      "label",
      { class: "field" },
      t("replay.link.about"),
      h("input", { readonly: true, value: link, autofocus: true }),
    );
  openSheet({ name: "link", title: () => t("replay.link"), content })
    .element.querySelector("input")
    ?.select();
}
