/** The admin screen on the server's computer: requests to be let in, phones, helpers, backups and Quit. */

import { h, redraw } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { request, routeUrl } from "../../kit/server/api.js";
import { every, poll } from "../../kit/timing.js";
import { Phones } from "../../shared/hosting/allow-phones.js";
import { followRequests } from "../../shared/requests/inbox.js";
import { stack } from "../../ui/blocks.js";
import { confirmFirst } from "../../ui/confirm.js";
import { button, page } from "../../ui/controls.js";
import { glyph } from "../../ui/glyph.js";
import { mountTitled } from "../../ui/router.js";
import { Backups } from "./backups.js";
import { Helpers } from "./helpers.js";
import { hideNotice } from "./warning-banner.js";
import { warnings } from "./warnings.js";
import "../../shared/invitation.css";
import "./hosting.css";

const BACKUPS_POLL_MS = 15_000;
const PHONES_POLL_MS = 3000;

/** @type {(name: string, ...content: Child[]) => Child} */
const namedPanel = (name, ...content) =>
  h("section", { class: "panel stack", "data-part": name }, h("h2", null, t(`computer.${name}`)), content);

/** @type {import("../../ui/router.js").Screen} */
export async function show(root, { signal }) {
  const phones = new Phones();
  const backups = new Backups();
  const helpers = new Helpers();
  await Promise.all([phones.refresh(), backups.refresh(), helpers.load()]);
  hideNotice();
  let hasQuit = false;
  const isShown = () => !signal.aborted && !hasQuit;
  const listening = new AbortController();
  signal.addEventListener("abort", () => listening.abort());
  const requests = followRequests(listening.signal);
  const quit = async () => {
    await request("/computer/quit", { body: {} });
    hasQuit = true;
    listening.abort();
  };
  const askToQuit = () => confirmFirst("computer.quit", quit);
  const draw = () => {
    if (hasQuit) return goodbye();
    return page(
      t("shell.computer"),
      requests(),
      warnings(backups),
      namedPanel("phones", phones.toggle(), joinInstructions(phones), phones.help()),
      helpers.all.length > 1 && namedPanel("helpers", helpers.draw()),
      namedPanel("backups", backups.draw()),
      namedPanel(
        "finish",
        h("p", null, t("computer.finish.about")),
        h("div", { class: "row" }, button("computer.quit", "close", askToQuit, "danger")),
      ),
    );
  };
  mountTitled(root, "shell.computer", draw, signal);
  // Poll, because the server replaces today's backup as people play.
  every(BACKUPS_POLL_MS, () => hasQuit || backups.refresh().then(redraw, () => {}), signal);
  poll(PHONES_POLL_MS, () => phones.refresh(), isShown);
}

/** @param {Phones} phones */
function joinInstructions({ reach }) {
  if (!reach?.on) return reach?.system === "win32" && h("p", { class: "muted" }, t("phones.windows_asks"));
  const { address, reached, fixed } = reach;
  if (!address) return h("p", { class: "invite-warning" }, t("invite.no_network"));
  const source = routeUrl(`/computer/qr.svg?${encodeURIComponent(address)}`);
  const state = reached ? [glyph("check"), t("phones.reached")] : [glyph("clock"), t("phones.waiting")];
  return h(
    "div",
    { class: "row computer-way-in" },
    h("img", { class: "invite-qr", src: source, alt: t("phones.qr") }),
    stack(
      h("p", null, t("phones.try_it")),
      h("b", { class: "invite-address" }, address.replace(/^http:\/\//, "")),
      !fixed && h("p", { role: "status", "data-reached": String(reached) }, state),
    ),
  );
}

function goodbye() {
  const panel = namedPanel("gone", h("p", null, t("computer.gone.about")));
  return h("div", { class: "page computer-goodbye" }, panel);
}
