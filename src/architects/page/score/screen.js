/** The score pad, for games played with the real box. */

import { segmented } from "../shell/controls.js";
import { css, fill, h } from "../shell/dom.js";
import { onLanguage, t } from "../shell/i18n.js";
import { page } from "../shell/page.js";
import { setTitle } from "../shell/router.js";
import { Pad } from "./pad.js";
import { scoring } from "./scoring.js";
import { settingUp } from "./setup.js";

await css(import.meta.url, "pad.css", "entry.css");

/** @type {import("../shell/router.js").Screen} */
export function show(root, { signal }) {
  const pad = new Pad(signal);
  let shownStep = pad.step;
  let update = () => {};

  const draw = () => {
    const step = pad.step === "setup" ? settingUp(pad) : scoring(pad);
    const steps = segmented({
      name: "step",
      label: t("pad.steps"),
      options: [
        ["setup", t("pad.step.setup")],
        ["score", t("pad.step.score")],
      ],
      value: pad.step,
      onchange: (chosen) => pad.open({ step: chosen }),
    });
    shownStep = pad.step;
    update = step.update;
    update();
    setTitle(t("pad.title"));
    fill(root, page(t("pad.title"), h("div", { class: "pad-steps" }, steps), step.element));
  };
  pad.addEventListener("change", () => {
    if (pad.step === shownStep) return update();
    draw();
    scrollTo(0, 0);
  });
  root.classList.add("pad");
  draw();
  onLanguage(draw, signal);
}
