/** The score pad, for games played with the real box. With a play's id, it corrects that saved play. */

import { h } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { Pad } from "../../shared/score-pad/pad.js";
import { readPlay } from "../../shared/score-pad/plays.js";
import { scoringStep } from "../../shared/score-pad/scoring.js";
import { setupStep } from "../../shared/score-pad/setup.js";
import { page, segmented } from "../../ui/controls.js";
import { mountTitled } from "../../ui/router.js";
import { storageWarning } from "../../ui/storage-warning.js";
import { keepPlay, saving } from "./saving.js";
import "../../shared/score-pad/pad.css";
import "../../shared/score-pad/column.css";

/** @type {import("../../ui/router.js").Screen} */
export async function show(root, { params, signal }) {
  // A correction has a pad of its own, so that it does not wipe a game that is being scored.
  const pad = new Pad(signal, params.play ? "correction" : "pad");
  if (params.play) {
    const play = await readPlay(params.play, signal);
    pad.fill(play.pad.players);
    keepPlay(pad, play, true);
  }
  const title = params.play ? "play.correcting" : "pad.title";
  const draw = () => {
    const steps = segmented({
      name: "step",
      label: t("pad.steps"),
      options: [
        ["setup", t("pad.step.setup")],
        ["score", t("pad.step.score")],
      ],
      value: pad.step,
      onchange: (step) => pad.set({ step }),
    });
    const props = { key: pad.step, class: `pad-panels pad-${pad.step}`, oncreate: () => scrollTo(0, 0) };
    const step = h("div", props, pad.step === "setup" ? setupStep(pad) : scoringStep(pad, saving(pad)));
    return page(
      t(title),
      h("div", { class: "unlabelled pad-steps" }, steps),
      pad.step === "setup" && storageWarning(),
      step,
    );
  };
  root.classList.add("pad");
  mountTitled(root, title, draw, signal);
}
