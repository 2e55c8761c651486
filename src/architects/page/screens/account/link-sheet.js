/** A QR code and link that sign one other device in. They are for the first device only, and soon run out. */

import { absoluteUrl } from "../../kit/base-path.js";
import { h, redraw } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { request } from "../../kit/server/api.js";
import { Phones } from "../../shared/hosting/allow-phones.js";
import { serverInfo } from "../../shared/server-info.js";
import { stack } from "../../ui/blocks.js";
import { copyText } from "../../ui/clipboard.js";
import { button, picker } from "../../ui/controls.js";
import { showSheet } from "../../ui/sheet.js";
import { toastFailure } from "../../ui/toast.js";
import "../../shared/invitation.css";

/** @typedef {{link: string, qr: string, seconds: number, address: string, addresses: string[]}} Link */

/** @param {import("../../shared/player/account.js").Account} account */
export async function openLink(account) {
  const phones = (await serverInfo()).own_computer ? new Phones() : null;
  await phones?.refresh();
  /** @type {Link} */
  let shown;
  let [hasRunOut, timer] = [false, 0];
  const make = async (address = absoluteUrl("")) => {
    shown = await request("/me/link", { body: { address }, token: account.token });
    hasRunOut = false;
    clearTimeout(timer);
    timer = setTimeout(() => {
      hasRunOut = true;
      redraw();
    }, shown.seconds * 1000);
  };
  await make();
  const before = new Set(account.document?.devices.map(({ id }) => id));
  const content = () => {
    // Once it is used, the screen beneath says which device has come in.
    if (account.document?.devices.some(({ id, way_in }) => way_in === "link" && !before.has(id)) ?? true)
      return null;
    const { link, qr, seconds, address, addresses } = shown;
    if (hasRunOut) return button("account.link.again", "again", () => make(address), "primary");
    if (addresses.length === 0) return stack(h("p", null, t("account.link.closed")), phones?.offer(make));
    return stack(
      h("img", {
        class: "invite-qr account-qr",
        src: `data:image/svg+xml,${encodeURIComponent(qr)}`,
        alt: t("account.link"),
      }),
      h("p", null, t("account.link.about", { minutes: Math.ceil(seconds / 60) })),
      button("invite.copy", "link", () => copyText(link), "", { "data-link": link }),
      addresses.length > 1 &&
        picker({
          name: "address",
          label: t("invite.address"),
          options: addresses.map((each) => [each, each]),
          value: address,
          onchange: (chosen) => make(chosen).catch(toastFailure),
        }),
    );
  };
  await showSheet({ name: "sign-in-link", title: () => t("account.link"), content }).closed;
  clearTimeout(timer);
  scrollTo(0, 0);
  // A code that somebody photographed over a shoulder stops working with the sheet.
  request("/me/link/end", { body: {}, token: account.token }).catch(() => {});
}
