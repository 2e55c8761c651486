/** The invitation to a table or club evening: QR code, join code and link. None contains an access token. */

import { h, redraw } from "../kit/drawing/draw.js";
import { t } from "../kit/i18n.js";
import { request, routeUrl } from "../kit/server/api.js";
import { poll } from "../kit/timing.js";
import { buttonRow, stack } from "../ui/blocks.js";
import { copyText } from "../ui/clipboard.js";
import { button, linkButton, picker } from "../ui/controls.js";
import { glyph } from "../ui/glyph.js";
import { serverInfo } from "./server-info.js";
import "./invitation.css";

/**
 * @typedef {object} Invite
 * @property {string | null} code
 * @property {string} link
 * @property {boolean} reachable
 * @property {boolean} lan
 * @property {string} address
 * @property {{address: string, adapter: string}[]} addresses
 */

/**
 * `linkFirst` is for friends who are elsewhere: what they would have to see on this screen is folded away.
 * @typedef {{tv: string, chooseAddress: ((address: string) => unknown) | null, linkFirst?: boolean}} Tools
 */

/** The invitation is polled, since the host's laptop may change networks while it is on screen. */
const POLL_MS = 10_000;

/** @type {WeakMap<object, Invite>} */
const invites = new WeakMap();
/** @type {import("./hosting/allow-phones.js").Phones | null} Null unless on the server's computer. */
let phones = null;

/**
 * Draws the invitation card of a table or of a club's evening.
 * @param {object} owner The invitation is cached for as long as this object lives.
 * @param {string} path The table's or evening's API route.
 * @param {string} key Built from the join code and the server's address. A change triggers a refetch.
 * @param {Tools | null} [tools]
 */
export function invitation(owner, path, key, tools) {
  const invite = invites.get(owner);
  /** @param {Element} card */
  const oncreate = (card) => {
    const refresh = () => fetchInvitation(owner, path, card);
    poll(POLL_MS, refresh, () => card.isConnected);
  };
  const content = invite && ways(invite, path, () => fetchInvitation(owner, path));
  const inPerson = [
    h("div", { class: "row invite-ways", key, oncreate }, content),
    invite && tools && [toolsFor(tools, invite), phones?.help()],
  ];
  const isFolded = tools?.linkFirst && invite?.reachable !== false;
  if (!isFolded) return h("div", { class: "stack invite" }, inPerson);
  const summary = h("summary", null, t("invite.in_person"), glyph("down"));
  return h(
    "div",
    { class: "stack invite" },
    invite && linkToSend(invite.link),
    h("details", { class: "fold", key: "fold" }, summary, stack(inPerson)),
  );
}

/** A link in full, and the button that copies it. @param {string} link */
export const linkToSend = (link) => [
  h("code", { class: "invite-link" }, link),
  button("invite.copy", "link", () => copyText(link), "primary", { "data-link": link }),
];

/**
 * @param {object} owner
 * @param {string} path
 * @param {Element} [card] The response is dropped if this element has left the page.
 */
async function fetchInvitation(owner, path, card) {
  const [invite, server] = await Promise.all([request(`${path}/invite`), serverInfo()]);
  if (server.own_computer) {
    const { Phones } = await import("./hosting/allow-phones.js");
    phones ??= new Phones();
    await phones.refresh();
  }
  if (!card || card.isConnected) invites.set(owner, invite);
  redraw();
}

/** @type {(invite: Invite, path: string, refresh: () => Promise<void>) => Child} */
function ways({ code, link, reachable, lan, address }, path, refresh) {
  // The query makes the browser fetch the picture again when the link changes.
  const qr = routeUrl(`${path}/qr.svg?${encodeURIComponent(link)}`);
  const closed = phones ? "invite.closed" : "invite.closed_elsewhere";
  const typed = code && [
    h("p", null, t(reachable ? "invite.or_open" : "invite.open")),
    h("b", { class: "invite-address" }, `${address.replace(/^http:\/\//, "")}/join`),
    h("p", null, t("invite.and_type")),
    h("strong", { class: "invite-code" }, code.replace(/\d{3}(?=\d)/g, "$& ")),
  ];
  const picture = reachable
    ? h("img", { class: "invite-qr", src: qr, alt: t("invite.qr") })
    : h("p", { class: "invite-warning" }, t(lan ? "invite.no_network" : closed));
  return [picture, phones?.offer(refresh), h("div", { class: "invite-typed" }, typed)];
}

/** @type {(tools: Tools, invite: Invite) => Child} */
function toolsFor({ tv: href, chooseAddress, linkFirst }, { link, reachable, address, addresses }) {
  const tv = linkButton("invite.tv", "tv", href, "", { target: "_blank", "data-key": "tv" });
  const choice = picker({
    name: "address",
    label: t("invite.address"),
    options: addresses.map(({ address, adapter }) => [
      address,
      [address.replace(/^http:\/\//, ""), adapter].filter(Boolean).join(" · "),
    ]),
    value: address,
    onchange: (chosen) => chooseAddress?.(chosen),
  });
  const copy = !(linkFirst && reachable) && button("invite.copy", "link", () => copyText(link));
  return [
    buttonRow(copy, tv),
    chooseAddress &&
      addresses.length > 1 &&
      h("label", { class: "stack invite-choice" }, h("small", null, t("invite.address_help")), choice),
  ];
}
