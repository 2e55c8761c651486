/** The sheet with a one-time code that lets a second device drive the talk. Closing it withdraws the code. */

import { h } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { invitation } from "../../shared/invitation.js";
import { button } from "../../ui/controls.js";
import { showSheet } from "../../ui/sheet.js";
import { toast } from "../../ui/toast.js";

/** @import { Classroom } from "./classroom.js" */

/**
 * `role` is the other device's.
 * @type {(classroom: Classroom, role: "tv" | "remote", look?: string) => Child}
 */
export const pairButton = (classroom, role, look) =>
  button(`classroom.pair.${role}`, role === "tv" ? "tv" : "qr", () => offerPairing(classroom, role), look);

/** The learners' QR code and join code. @param {Classroom} classroom */
export const learnersInvitation = (classroom) => invitation(classroom, classroom.path, classroom.path);

/** @type {(classroom: Classroom, role: "tv" | "remote") => Promise<void>} */
async function offerPairing(classroom, role) {
  const { code, qr, address, seconds, reachable } = await classroom.command({ type: "offer", role });
  const where = `${address.replace(/^http:\/\//, "")}/join`;
  const picture = { class: "invite-qr", src: `data:image/svg+xml,${encodeURIComponent(qr)}` };
  const content = () =>
    h(
      "div",
      { class: "stack classroom-pairing" },
      !reachable && h("p", { class: "invite-warning" }, t("invite.closed_elsewhere")),
      reachable && role === "remote" && h("img", { ...picture, alt: t("classroom.pair.qr") }),
      h("p", null, t(`classroom.pair.${role}.how`, { address: where })),
      h("strong", { class: "invite-code" }, code.replace(/\d{3}(?=\d)/g, "$& ")),
      h("small", { class: "muted" }, t("classroom.pair.note", { count: seconds / 60 })),
    );
  const sheet = showSheet({ name: "pairing", title: () => t(`classroom.pair.${role}`), content });
  const closeOnceUsed = () => {
    if (classroom.page.is_pairing) return;
    if (classroom.page.is_paired) toast({ key: "classroom.paired" });
    sheet.close();
  };
  classroom.feed.on("change", closeOnceUsed, sheet.signal);
  const expiry = setTimeout(sheet.close, seconds * 1000);
  sheet.signal.addEventListener("abort", () => {
    clearTimeout(expiry);
    // If this is lost, the code still expires.
    if (classroom.page.is_pairing) classroom.command({ type: "offer", role: null }).catch(() => {});
  });
}
