/** The talk's first and last slides: the panorama, the learners' code, and the ways on. */

import { heroArt } from "../../../../art/hero.js";
import { IS_POCKET } from "../../../../kit/constants.js";
import { h } from "../../../../kit/drawing/draw.js";
import { t } from "../../../../kit/i18n.js";
import { teachersWaysOn } from "../../onward.js";
import { learnersInvitation, pairButton } from "../../pairing.js";
import { subjectName } from "../../subject.js";
import "./posters.css";

/** @import { Scene } from "./index.js" */

/** @type {Scene} */
export function welcome(_slide, _moment, classroom) {
  const { page } = classroom;
  const teacher = page.is_teacher &&
    !page.is_paired && [!IS_POCKET && pairButton(classroom, "remote"), h("small", null, t("classroom.keys"))];
  const title = [h("strong", null, t("app.game")), h("span", null, subjectName(page))];
  return h(
    "div",
    { class: "talk-welcome" },
    h(
      "div",
      { class: "talk-poster" },
      h("div", { class: "talk-panorama" }, heroArt(), h("p", null, title)),
      teacher && h("div", { class: "line" }, teacher),
    ),
    !IS_POCKET &&
      h(
        "div",
        { class: "panel talk-join" },
        h("b", null, t("classroom.scan")),
        learnersInvitation(classroom),
      ),
  );
}

/** @type {Scene} */
export function play(_slide, _moment, classroom) {
  const ways = classroom.page.is_teacher && h("div", { class: "row" }, teachersWaysOn(classroom, "tv"));
  return h("div", { class: "talk-poster" }, h("div", { class: "talk-panorama" }, heroArt()), ways);
}
