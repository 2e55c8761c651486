/** The controls for the player's settings. */

import { LANGUAGES } from "../kit/constants.js";
import { h } from "../kit/drawing/draw.js";
import { language, t } from "../kit/i18n.js";
import { changeSettings, PACES, settings } from "../kit/settings.js";
import { stack } from "./blocks.js";
import { chooseLanguage, segmented, toggle } from "./controls.js";

export function preferences() {
  /** @param {"sound" | "remarks" | "oneTap" | "scores"} name */
  const switchFor = (name) =>
    toggle({
      name,
      label: t(`settings.${name}`),
      value: settings[name],
      onchange: (on) => changeSettings({ [name]: on }),
    });
  return stack(
    segmented({
      name: "language",
      label: t("settings.language"),
      options: LANGUAGES.map(({ code, tag, name }) => [code, h("span", { lang: tag }, name)]),
      value: language(),
      onchange: chooseLanguage,
    }),
    segmented({
      name: "pace",
      label: t("settings.pace"),
      options: PACES.map((pace) => [pace, t(`settings.pace.${pace}`)]),
      value: settings.pace,
      onchange: (pace) => changeSettings({ pace }),
    }),
    h("div", null, switchFor("sound"), switchFor("remarks"), switchFor("scores"), switchFor("oneTap")),
  );
}
