/** Where the talk's last slide leads: to a game, to the guide, or back to the club's evening. */

import { IS_POCKET } from "../../kit/constants.js";
import { openTable } from "../../shared/open-table.js";
import { firstOpponents } from "../../ui/bots.js";
import { button, linkButton } from "../../ui/controls.js";
import { endButton } from "./menu.js";

/** @import { Classroom } from "./classroom.js" */

export const guideLink = (look = "") => linkButton("classroom.guide", "book", "/guide", look);

/** @type {(classroom: Classroom, role: "tv" | "remote") => Child} */
export function teachersWaysOn(classroom, role) {
  const { evening, seats, rules } = classroom.page;
  if (evening) return endButton(classroom, role, "primary large");
  const bots = Array.from({ length: seats - 1 }, () => ({ bot: firstOpponents()[0] }));
  const wanted = IS_POCKET ? { seats: [{}, ...bots], start: true } : { seats: [] };
  const play = () => openTable({ ...wanted, settings: { rules } });
  return [button("classroom.play", "play", play, "primary large"), guideLink("large")];
}
