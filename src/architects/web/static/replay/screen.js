/** A replay: a finished game or an uploaded record, stepped through on the board. */

import { Board } from "../board/board.js";
import { request } from "../shell/api.js";
import { css, fill, h } from "../shell/dom.js";
import { glyph } from "../shell/glyphs.js";
import { onLanguage, t } from "../shell/i18n.js";
import { setAddress, setTitle } from "../shell/router.js";
import { openSheet } from "../shell/sheet.js";
import { Transport } from "./transport.js";
import { showUpload } from "./upload.js";

/** @import { GameEvent, Outlook, View } from "../shell/protocol.js" */

/**
 * @typedef {object} Walk
 * @property {{name: string | null, bot: string | null}[]} seats
 * @property {GameEvent[]} log
 * @property {{view: View, outlook: Outlook, events: number, move: string | null}[]} positions At each choice, and the end.
 */

await css(import.meta.url, "replay.css");

/** Safari refuses more than 100 changes of address in 30 s, which a dragged slider would make. */
const ADDRESS_DELAY_MS = 320;

/** @type {import("../shell/router.js").Screen} */
export async function show(root, { params: { id }, query, signal }) {
  if (!id) return showUpload(root, signal);
  /** @type {Walk} */
  const { seats, log, positions } = await request(`/api/v1/replays/${id}`, { signal });
  const last = positions.length - 1;
  const firstPerson = Math.max(
    0,
    seats.findIndex(({ bot }) => !bot),
  );
  let anchor = within(query.get("seat"), seats.length - 1) ?? firstPerson;
  let addressTimer = 0;

  const board = new Board();
  const address = () => `/replay/${id}?at=${transport.at}${anchor === firstPerson ? "" : `&seat=${anchor}`}`;
  /** @param {boolean} animate */
  const draw = (animate) => {
    const { view, outlook, events } = positions[transport.at];
    // A token's worth is the mover's, who need not be the one at the bottom.
    const neutral = { ...outlook, token_worth: {} };
    board.show(
      {
        game: id,
        view,
        outlook: neutral,
        log: log.slice(0, events),
        seats,
        you: [],
        anchor,
        quiet: !animate,
      },
      { animate },
    );
    clearTimeout(addressTimer);
    addressTimer = setTimeout(() => signal.aborted || setAddress(address()), ADDRESS_DELAY_MS);
    return board.settled();
  };
  const transport = new Transport({ at: within(query.get("at"), last) ?? 0, last, draw, signal });

  const nextSeat = () => {
    anchor = (anchor + 1) % seats.length;
    draw(false);
  };
  const download = () => h("a", { href: `/api/v1/games/${id}/record`, download: true }).click();
  board.menuItems.push(
    () => ({
      name: "link",
      glyph: "link",
      label: t("replay.link"),
      action: () => showLink(location.origin + address()),
    }),
    () => ({ name: "next-seat", glyph: "people", label: t("replay.next_seat"), action: nextSeat }),
    () => ({ name: "download", glyph: "download", label: t("finale.download"), action: download }),
  );
  board.finaleActions.push(
    () =>
      h(
        "button",
        { class: "button", "data-key": "rewind", onclick: () => transport.go(0) },
        glyph("first"),
        t("replay.first"),
      ),
    () => h("a", { class: "button", href: "/", "data-key": "home" }, glyph("home"), t("finale.home")),
  );
  board.dock.append(transport.element);
  fill(root, board);
  draw(false);
  setTitle(t("finale.replay"));
  onLanguage(() => setTitle(t("finale.replay")), signal);
}

/**
 * A number from the address, brought within range.
 * @param {string | null} typed
 * @param {number} most
 */
function within(typed, most) {
  const number = Number.parseInt(typed?.normalize("NFKC") ?? "", 10);
  return Number.isNaN(number) ? null : Math.min(Math.max(number, 0), most);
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
