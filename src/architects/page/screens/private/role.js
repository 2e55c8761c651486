/** The player's role on a private site. The last one known is kept, for when the server cannot be reached. */

import { redraw } from "../../kit/drawing/draw.js";
import { Refusal } from "../../kit/server/api.js";
import { requestAsPlayer } from "../../kit/server/players.js";
import { recall, remember } from "../../kit/storage.js";
import { IS_PRIVATE, privateSite } from "../../shared/private-site.js";

/** @typedef {"owner" | "member" | "removed" | null} Role Null for a guest or a stranger. */

/** @returns {Role} */
export const ownRole = () => recall("role", null);

/** Never fails. */
export async function refreshRole() {
  await requestAsPlayer("/me/role").then(
    (answer) => remember("role", answer?.role ?? null),
    () => {},
  );
  privateSite.isOwner = ownRole() === "owner";
  privateSite.isOutsider = !privateSite.isOwner && ownRole() !== "member";
  redraw();
}

/** An ordinary site has none of these screens. */
export function requirePrivateSite() {
  if (!IS_PRIVATE) throw new Refusal({ key: "shell.no_page" }, 404);
}
