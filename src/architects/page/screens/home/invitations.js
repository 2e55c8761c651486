/** An invitation to a table, to accept or decline. */

import { h } from "../../kit/drawing/draw.js";
import { isolated, t } from "../../kit/i18n.js";
import { Refusal } from "../../kit/server/api.js";
import { requestAsPlayer } from "../../kit/server/players.js";
import { enterTable } from "../../shared/open-table.js";
import { notice } from "../../shared/player/notices.js";
import { buttonRow, stack } from "../../ui/blocks.js";
import { animalName } from "../../ui/bots.js";
import { button } from "../../ui/controls.js";
import { showSheet } from "../../ui/sheet.js";
import { toast } from "../../ui/toast.js";

/** @import { ListedInvitation } from "../../kit/server/protocol.js" */
/** @import { News } from "./news.js" */

/**
 * The first invitation alone, so that many do not bury the home page.
 * @type {(news: News, showAll: () => unknown) => Child}
 */
export function invitationNotice(news, showAll) {
  const [first, ...others] = news.known.invitations ?? [];
  const more = { key: "invited.more", params: { count: others.length } };
  return first && invitationCard(first, news, others.length > 0 && button(more, null, showAll));
}

/** @type {(invitation: ListedInvitation, news: News, more?: Child) => Child} */
export function invitationCard(invitation, news, more) {
  const { table, days, start_with, seats } = invitation;
  const names = seats.flatMap((seat) => isolated(seat.name) || animalName(seat) || []);
  const terms = [
    days && t("invited.days", { count: days }),
    start_with && t("home.players", { count: start_with }),
    names.length > 1 && t("invited.seated", { names }),
  ];
  return notice(
    "invitation",
    table,
    h(
      "p",
      { role: "status" },
      h("b", null, t(days ? "invited.slow" : "invited.live", inviter(invitation))),
      h("br"),
      h("small", { class: "muted" }, terms.filter(Boolean).join(" · ")),
    ),
    buttonRow(
      button("invited.decline", null, () => decline(invitation, news)),
      button("invited.accept", "check", () => accept(invitation), "primary"),
      more,
    ),
  );
}

/** @param {ListedInvitation} invitation */
const inviter = ({ by }) => ({ name: isolated(by ?? t("invited.somebody")) });

/** @type {(invitation: ListedInvitation, body: {accept: boolean, block?: boolean}) => Promise<unknown>} */
const answer = ({ table }, body) => requestAsPlayer(`/me/invitations/${table}`, { body });

/** @param {ListedInvitation} invitation */
async function accept(invitation) {
  try {
    await answer(invitation, { accept: true });
  } catch (error) {
    if (!(error instanceof Refusal && error.text.key === "table.name_taken")) throw error;
    toast(error.text); // The lobby asks for another name.
  }
  await enterTable(invitation);
}

/** @type {(invitation: ListedInvitation, news: News) => void} */
function decline(invitation, news) {
  const params = inviter(invitation);
  /** @param {boolean} block */
  const refuse = (block) => async () => {
    await answer(invitation, { accept: false, block });
    sheet.close();
    await news.refresh();
  };
  const content = () =>
    stack(
      h("p", null, t("invited.decline.about", params)),
      button("invited.decline.once", null, refuse(false), "primary"),
      button({ key: "invited.decline.always", params }, null, refuse(true)),
    );
  const sheet = showSheet({ name: "decline", title: () => t("invited.decline"), content });
}
