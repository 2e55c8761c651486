/** The ways to a table: its QR code, its digits and its link. None of them carries a seat. */

import { request } from "../shell/api.js";
import { picker } from "../shell/controls.js";
import { css, h } from "../shell/dom.js";
import { glyph } from "../shell/glyphs.js";
import { t } from "../shell/i18n.js";
import { toast } from "../shell/notices.js";
import { serverOffer } from "./offer.js";
import { changeTable } from "./options.js";
import { button, follow, refill } from "./parts.js";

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

await css(import.meta.url, "invite.css");

/** The laptop may join the Wi-Fi, or change networks, while the code is on show. */
const LOOK_AGAIN_MS = 10_000;

/**
 * @param {Connection} connection
 * @param {AbortSignal} signal
 * @param {{tools?: boolean}} [options] Without `tools` there is nothing to press, as suits a TV.
 */
export function inviteCard(connection, signal, { tools = true } = {}) {
  const element = h("div", { class: "invite" });
  /** @type {Invite | null} */
  let invite = null;
  let askedFor = "";
  let asks = 0;

  const draw = () => {
    const host = Boolean(connection.state?.you.host);
    refill(
      element,
      [invite, host],
      () => invite && [ways(invite), tools && toolsFor(connection, invite, host)],
    );
  };
  const ask = async () => {
    const mine = ++asks;
    const answers = Promise.all([request(`/api/v1/tables/${connection.table}/invite`), serverOffer()]);
    // A failure is put right by the next look, and the connection's own mark tells of it.
    const [answer, offer] = await answers.catch(() => []);
    if (offer && mine === asks) invite = { ...answer, lan: offer.lan };
    draw();
  };
  follow(connection, signal, ({ table }) => {
    const wanted = `${table.code} ${table.settings.address}`;
    if (wanted !== askedFor) ask();
    askedFor = wanted;
    draw();
  });
  const looking = setInterval(() => document.hidden || ask(), LOOK_AGAIN_MS);
  signal.addEventListener("abort", () => clearInterval(looking));
  return element;
}

/** @param {Invite} invite */
function ways({ code, qr, reachable, lan, address }) {
  const typed = code && [
    h("p", null, t(reachable ? "social.invite.or_open" : "social.invite.open")),
    h("b", { class: "invite-address" }, `${address.replace(/^http:\/\//, "")}/join`),
    h("p", null, t("social.invite.and_type")),
    h("strong", { class: "invite-code" }, code.replace(/^\d{3}/, "$& ")),
  ];
  const picture = reachable
    ? h("img", { class: "invite-qr", src: qr, alt: t("social.invite.qr") })
    : h(
        "p",
        { class: "invite-warning" },
        t(lan ? "social.invite.no_network" : "social.invite.no_lan"),
        !lan && h("code", null, "architects serve --lan"),
      );
  return h("div", { class: "invite-ways" }, picture, h("div", { class: "invite-typed" }, typed));
}

/**
 * @param {Connection} connection
 * @param {Invite} invite
 * @param {boolean} host
 */
function toolsFor(connection, { link, address, addresses }, host) {
  const tv = h(
    "a",
    { class: "button", href: `/tv/${connection.table}`, target: "_blank", "data-key": "tv" },
    glyph("tv"),
    t("social.invite.tv"),
  );
  const choice = picker({
    name: "address",
    label: t("social.invite.address"),
    options: addresses.map(({ address, adapter }) => [
      address,
      [address.replace(/^http:\/\//, ""), adapter].filter(Boolean).join(" · "),
    ]),
    value: address,
    onchange: (chosen) => changeTable(connection, { address: chosen }),
  });
  return [
    h(
      "div",
      { class: "social-buttons" },
      button("social.invite.copy", "link", () => copy(link)),
      tv,
    ),
    host &&
      addresses.length > 1 &&
      h("label", { class: "invite-choice" }, h("small", null, t("social.invite.address_help")), choice),
  ];
}

/**
 * The clipboard API needs a secure context, which a club's Wi-Fi is not.
 * @param {string} link
 */
function copy(link) {
  const focused = document.activeElement;
  const field = h("input", { class: "unseen", value: link, readonly: true });
  (document.querySelector("dialog[open]:last-of-type") ?? document.body).append(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) focused.focus();
  toast(t(copied ? "social.invite.copied" : "social.invite.not_copied", { link }));
}
