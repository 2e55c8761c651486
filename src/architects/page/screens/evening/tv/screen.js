/** An evening's TV screen. It uses no access token, and switches to a lesson or the next evening by itself. */

import { h, mount } from "../../../kit/drawing/draw.js";
import { t } from "../../../kit/i18n.js";
import { Feed } from "../../../kit/server/feed.js";
import { eveningName } from "../../../shared/club/widgets.js";
import { invitation } from "../../../shared/invitation.js";
import { Pager, stayAwake, tvTools } from "../../../shared/tv.js";
import { go, setTitle } from "../../../ui/router.js";
import { Evening } from "../evening.js";
import { timeLeft } from "../round-timer.js";
import { slidesOf } from "./slides.js";
import "../evening.css";
import "./slides.css";

/** @import { LiveScores } from "../../../kit/server/club-protocol.js" */

/** @type {import("../../../ui/router.js").Screen} */
export async function show(root, { params, query, signal }) {
  const evening = await Evening.open(params.id, signal, { watch: true });
  if (signal.aborted) return;
  const pager = new Pager(signal);
  let wasNewest = !evening.page.next_evening;
  /** @type {Feed<LiveScores>} */
  const scores = new Feed(`/evenings/${params.id}/scores/socket`, signal);
  let shownPhase = "";

  const moveOn = () => {
    const { next_evening, deleted, finished, classroom } = evening.page;
    // `after` names the lesson that this TV has left.
    if (classroom && classroom !== query.get("after") && !finished && !next_evening)
      return go(`/teach/${classroom}/tv`, { replace: true });
    if (next_evening && (wasNewest || deleted)) return go(`/evening/${next_evening}/tv`, { replace: true });
    wasNewest = !next_evening;
  };
  const draw = () => {
    const { page, round } = evening;
    const { phase, slides } = slidesOf(evening, scores.document?.tables ?? []);
    if (shownPhase !== `${phase} ${round?.number}`) pager.restart();
    shownPhase = `${phase} ${round?.number}`;
    const { shown, dots } = pager.page(slides, 1);
    const [{ title, content }] = shown;
    setTitle(eveningName(page));
    const card = invitation(evening, `/evenings/${page.id}`, `${page.code} ${page.settings.address}`);
    const code = h("section", { class: "panel", key: "code" }, h("h2", null, t("evening.scan")), card);
    return h(
      "div",
      { class: "tv-room tv-evening", "data-phase": phase },
      h(
        "header",
        { class: "line tv-head" },
        h("h1", null, title),
        dots,
        h("p", null, h("bdi", null, `${page.club.name} · ${eveningName(page)}`)),
        tvTools(evening.online),
      ),
      h("div", { class: "tv-slide", key: `${phase} ${slides.indexOf(shown[0])}` }, content),
      !page.finished && h("aside", null, timeLeft(evening), code),
    );
  };
  mount(root, draw, signal);
  evening.feed.on("change", moveOn);
  moveOn();
  stayAwake(signal);
}
