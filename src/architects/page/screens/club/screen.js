/** A club's page: tonight's evening, the ladder, past evenings, and the organiser's tabs. */

import { currentPath } from "../../kit/base-path.js";
import { h, mount } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { newRequestKey } from "../../kit/server/request-key.js";
import { recall, remember } from "../../kit/storage.js";
import { every } from "../../kit/timing.js";
import { Club, isGone } from "../../shared/club/club.js";
import { askForSettings, FIRST_SETTINGS } from "../../shared/club/evening-settings.js";
import { noticePanel } from "../../shared/club/notice.js";
import { ownNameWarnings } from "../../shared/club/unconfirmed.js";
import { stepsOfClub, undoBar } from "../../shared/club/undo.js";
import { clubPanel, damageNotice, eveningName, tabs } from "../../shared/club/widgets.js";
import { buttonRow } from "../../ui/blocks.js";
import { button, linkButton, page, picker } from "../../ui/controls.js";
import { go, setTitle } from "../../ui/router.js";
import { deletedEvenings, eveningList } from "./evening-list.js";
import { ladder, seasonName } from "./ladder.js";
import { deletedClub, management, recovery } from "./management.js";
import { roster } from "./roster.js";
import "./club.css";

const POLL_MS = 15_000;

/** @type {import("../../ui/router.js").Screen} */
export async function show(root, { params, signal }) {
  const club = await Club.open(params.club);
  if (signal.aborted) return;
  // If the club no longer exists, reopen the screen to show why. After other errors, the next poll retries.
  const reopenIfGone = (/** @type {unknown} */ error) => {
    if (isGone(error) && !signal.aborted) go(currentPath(), { replace: true });
  };
  const refresh = () => document.hidden || club.refresh().catch(reopenIfGone);
  every(POLL_MS, refresh, signal);
  document.addEventListener("visibilitychange", refresh, { signal });
  const draw = () => {
    const { name, organiser, beginner, erased_at } = club.page;
    setTitle(name);
    if (erased_at) return page(name, deletedClub(club, erased_at));
    return page(
      name,
      tonight(club),
      ownNameWarnings(club.page, () => club.refresh()),
      noticePanel(club.page),
      beginner && !organiser
        ? clubPanel(null, h("p", { "data-part": "no-ladder" }, t("teaching.no_ladder")))
        : tabs("clubs.tab", {
            ladder: () => [
              seasonPicker(club),
              damageNotice(club.page),
              ladder(club.page),
              !organiser && recovery(club),
            ],
            evenings: () => [seasonPicker(club), eveningList(club.page), deletedEvenings(club)],
            roster: organiser && (() => roster(club)),
            manage: organiser && (() => management(club)),
          }),
      undoBar(
        () => stepsOfClub(club.page.history),
        (command) => club.command(command),
      ),
    );
  };
  root.classList.add("club-screen");
  mount(root, draw, signal);
}

/** @param {Club} club */
function tonight(club) {
  const { tonight: id, organiser, evenings } = club.page;
  const begin = (/** @type {string} */ look) =>
    organiser && button("clubs.new_evening", "plus", () => openEvening(club), look);
  if (!id) return organiser ? begin("primary large") : clubPanel(null, h("p", null, t("clubs.no_evening")));
  const listed = evenings.find((evening) => evening.id === id);
  return clubPanel(
    listed ? eveningName(listed) : t("clubs.tonight"),
    linkButton("clubs.enter", "play", `/evening/${id}`, "primary large"),
    buttonRow(linkButton("invite.tv", "tv", `/evening/${id}/tv`), begin("")),
  );
}

/** @param {Club} club */
function openEvening(club) {
  const key = newRequestKey();
  const usual = { ...FIRST_SETTINGS, ...recall("eveningSettings", {}), name: "" };
  askForSettings("clubs.new_evening", usual, async (settings) => {
    const { evening } = await club.call("/evenings", { ...settings, key });
    remember("eveningSettings", settings);
    await go(`/evening/${evening}?tab=console`);
  });
}

/** @param {Club} club */
function seasonPicker(club) {
  const { seasons, season } = club.page;
  /** @param {string} chosen */
  const onchange = (chosen) => {
    club.season = Number(chosen);
    return club.refresh();
  };
  /** @type {[string, string][]} */
  const options = seasons.map((each) => [String(each.number), seasonName(each)]);
  const choice = { name: "season", label: t("ladder.season"), value: String(season), onchange };
  return seasons.length > 1 && picker({ ...choice, options: options.reverse() });
}
