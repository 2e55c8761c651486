/** The screen that starts a classroom: the table size, the rules, and whether this device is the TV. */

import { heroArt } from "../../art/hero.js";
import { GAME_DATA, IS_POCKET } from "../../kit/constants.js";
import { h } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { classroomVisits, openClassroom } from "../../shared/classroom.js";
import { panel } from "../../ui/blocks.js";
import { button, linkButton, page } from "../../ui/controls.js";
import { go, mountTitled } from "../../ui/router.js";
import { subjectChoices, TABLE_SIZES } from "./subject.js";
import "./classroom.css";

const USUAL_SEATS = 4;

/** @type {import("../../ui/router.js").Screen} */
export function show(root, { query, signal }) {
  /** @type {string[]} */
  const switches =
    Object.entries(GAME_DATA.rule_sets).find(([name]) => name === query.get("rules"))?.[1] ?? [];
  let subject = {
    seats: TABLE_SIZES.find((size) => size === Number(query.get("seats"))) ?? USUAL_SEATS,
    rules: Object.fromEntries(switches.map((name) => [name, true])),
  };
  const last = classroomVisits().find(({ role }) => role);
  const isPhone = !IS_POCKET && matchMedia("(max-width: 40rem)").matches;

  /** @type {(key: string, icon: string, role: string) => Child} */
  const starter = (key, icon, role) => {
    const start = async () => {
      const id = await openClassroom(subject);
      if (!signal.aborted) await go(`/teach/${id}/${role}`);
    };
    return button(key, icon, start, isPhone === (role === "remote") ? "primary large" : "");
  };
  const draw = () => {
    const starters = [
      starter("classroom.start_here", "tv", "tv"),
      !IS_POCKET && starter("classroom.start_remote", "next", "remote"),
    ];
    const content = [
      h("div", { class: "classroom-banner" }, heroArt()),
      h("p", null, t("classroom.about")),
      subjectChoices(subject, (chosen) => (subject = chosen)),
      isPhone ? starters.reverse() : starters,
      last && linkButton("classroom.resume", "again", `/teach/${last.id}/${last.role}`, "quiet"),
    ];
    return page(t("classroom.title"), panel(null, content));
  };
  mountTitled(root, "classroom.title", draw, signal);
}
