/** Repairs the damaged database, and tells the player what came of it. */

import { h } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { buttonRow, stack } from "../../ui/blocks.js";
import { go } from "../../ui/router.js";
import { showSheet } from "../../ui/sheet.js";
import { findDamagedCopies } from "../damaged-copies.js";
import { runtime } from "../runtime-state.js";
import { playersFileLink } from "./buttons.js";

export async function repairAndTell() {
  const outcome = await runtime.repair();
  if (!outcome) return;
  await findDamagedCopies();
  if (outcome !== "no_room") go("/", { replace: true }); // What this screen showed may be gone.
  const content = () =>
    stack(h("p", null, t(`pocket.${outcome}`)), outcome !== "no_room" && buttonRow(playersFileLink()));
  showSheet({ name: "repaired", title: () => t(`pocket.${outcome}.title`), content });
}
