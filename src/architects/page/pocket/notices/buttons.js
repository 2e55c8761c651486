/** The buttons that several of the edition's notices have. */

import { button, linkButton } from "../../ui/controls.js";
import { toast } from "../../ui/toast.js";
import { update } from "../updates.js";

export const updateButton = () =>
  button(
    "pocket.update",
    "again",
    async () => {
      const outcome = await update();
      if (outcome !== "reloading") toast({ key: `pocket.update.${outcome}` });
    },
    "primary",
  );

/** Leads to where a player saves all their games as one file, or loads such a file. */
export const playersFileLink = () => linkButton("pocket.file", "download", "/file");
