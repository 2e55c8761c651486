/** The ways to a table: its QR code, its digits and its link. None of them carries a seat. */

import { request } from "../shell/api.js";
import { copyText } from "../shell/clipboard.js";
import { h, redraw } from "../shell/draw.js";
import { glyph } from "../shell/glyphs.js";
import { t } from "../shell/i18n.js";
import { button, picker } from "../shell/widgets.js";
import { changeOptions } from "./options.js";
import { serverInfo } from "./server-info.js";
import "./invite.css";

/** @import { Connection } from "../shell/connection.js" */

/**
 * @typedef {object} Invite
 * @property {string | null} code
 * @property {string} link
 * @property {string} qr
 * @property {boolean} reachable
 * @property {boolean} lan
 * @property {string} address
 * @property {{address: string, adapter: string}[]} addresses
 */

/** The laptop may join the Wi-Fi, or change networks, while the code is on show. */
const LOOK_AGAIN_MS = 10_000;

/** @type {WeakMap<Connection, Invite>} */
const invites = new WeakMap();
/** @type {import("../computer/phones.js").Phones | null} Only the server's own computer has one. */
let phones = null;

/**
 * @param {Connection} connection
 * @param {{tools?: boolean}} [options] Without `tools` there is nothing to press, as suits a TV.
 */
export function inviteCard(connection, { tools = true } = {}) {
  const invite = invites.get(connection);
  // A new code or address makes a new card, which asks at once.
  const key = `${connection.state?.table.code} ${connection.state?.table.settings.address}`;
  const oncreate = (/** @type {Element} */ card) => keepFresh(connection, card);
  return h(
    "div",
    { class: "invite" },
    h("div", { class: "invite-ways", key, oncreate }, invite && ways(connection, invite)),
    invite && tools && [toolsFor(connection, invite), phones?.help()],
  );
}

/**
 * Asks for the invitation for as long as its card is on the page. A failure is put right by the next look.
 * @param {Connection} connection
 * @param {Element} card
 */
async function keepFresh(connection, card) {
  do {
    await look(connection, card).catch(() => {});
    await new Promise((resolve) => setTimeout(resolve, LOOK_AGAIN_MS));
  } while (card.isConnected);
}

/**
 * @param {Connection} connection
 * @param {Element} [card] The answer is dropped if this has left the page.
 */
async function look(connection, card) {
  const asking = request(`/api/v1/tables/${connection.table}/invite`);
  const [invite, server] = await Promise.all([asking, serverInfo()]);
  if (server.own_computer) {
    const { Phones } = await import("../computer/phones.js");
    phones ??= new Phones();
    await phones.look();
  }
  if (!card || card.isConnected) invites.set(connection, invite);
  redraw();
}

/**
 * @param {Connection} connection
 * @param {Invite} invite
 */
function ways(connection, { code, qr, reachable, lan, address }) {
  const closed = phones ? "invite.closed" : "invite.closed_elsewhere";
  const typed = code && [
    h("p", null, t(reachable ? "invite.or_open" : "invite.open")),
    h("b", { class: "invite-address" }, `${address.replace(/^http:\/\//, "")}/join`),
    h("p", null, t("invite.and_type")),
    h("strong", { class: "invite-code" }, code.replace(/^\d{3}/, "$& ")),
  ];
  const picture = reachable
    ? h("img", { class: "invite-qr", src: qr, alt: t("invite.qr") })
    : h("p", { class: "invite-warning" }, t(lan ? "invite.no_network" : closed));
  return [picture, phones?.offer(() => look(connection)), h("div", { class: "invite-typed" }, typed)];
}

/**
 * @param {Connection} connection
 * @param {Invite} invite
 */
function toolsFor(connection, { link, address, addresses }) {
  const tv = h(
    "a",
    { class: "button", href: `/tv/${connection.table}`, target: "_blank", "data-key": "tv" },
    glyph("tv"),
    t("invite.tv"),
  );
  const choice = picker({
    name: "address",
    label: t("invite.address"),
    options: addresses.map(({ address, adapter }) => [
      address,
      [address.replace(/^http:\/\//, ""), adapter].filter(Boolean).join(" · "),
    ]),
    value: address,
    onchange: (chosen) => changeOptions(connection, { address: chosen }),
  });
  return [
    h(
      "div",
      { class: "button-row" },
      button("invite.copy", "link", () => copyText(link)),
      tv,
    ),
    connection.state?.you.host &&
      addresses.length > 1 &&
      h("label", { class: "invite-choice" }, h("small", null, t("invite.address_help")), choice),
  ];
}
