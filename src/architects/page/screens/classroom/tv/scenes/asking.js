/** A question on the TV. With its answer, the tally grows first, and then the right option stands out. */

import { reactionArt } from "../../../../art/index.js";
import { IS_POCKET } from "../../../../kit/constants.js";
import { h } from "../../../../kit/drawing/draw.js";
import { t } from "../../../../kit/i18n.js";
import { learnersInvitation } from "../../pairing.js";
import { optionFace, situation } from "../../question.js";
import "./asking.css";

/** @import { Scene } from "./index.js" */

/** @type {Scene} */
export function question(slide, _moment, classroom) {
  const { tally, answered } = classroom.page;
  const options = slide.options.map((option, place) => {
    const votes = tally &&
      answered > 0 && [
        h("span", { class: "talk-votes", style: { "--share": tally[place] / answered } }),
        h("b", null, t("classroom.votes", { count: tally[place] })),
      ];
    const verdict = slide.right && (option === slide.right ? "right" : "wrong");
    return h(
      "li",
      { class: "paper question-option", "data-verdict": verdict },
      optionFace(slide, place),
      votes,
    );
  });
  const count = answered > 0 ? t("classroom.answered", { count: answered }) : t("classroom.hands");
  const side = [!IS_POCKET && learnersInvitation(classroom), h("b", null, count)];
  return h(
    "div",
    { class: "talk-question" },
    situation(slide),
    h("ul", null, options),
    h(
      "div",
      { class: "panel talk-join" },
      slide.right ? reactionArt("nice") : [reactionArt("thinking"), side],
    ),
  );
}
