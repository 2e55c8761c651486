/** The controls for the player's settings. */

import { segmented, toggle } from "./controls.js";
import { h } from "./dom.js";
import { language, switchLanguage, t } from "./i18n.js";
import { toast } from "./notices.js";
import { changeSettings, settings } from "./settings.js";

/** @type {import("./settings.js").Settings["pace"][]} */
const PACES = ["slow", "normal", "fast", "instant"];
/** @type {import("./i18n.js").Language[]} */
const LANGUAGES = ["en", "zh"];

export function preferences() {
  /** @param {"sound" | "oneTap" | "scores"} name */
  const switchFor = (name) =>
    toggle({
      name,
      label: t(`settings.${name}`),
      value: settings[name],
      onchange: (on) => changeSettings({ [name]: on }),
    });
  return h(
    "div",
    { class: "stack" },
    segmented({
      name: "language",
      label: t("settings.language"),
      options: LANGUAGES.map((tag) => [tag, h("span", { lang: tag }, t(`shell.language.${tag}`))]),
      value: language(),
      onchange: (tag) => switchLanguage(tag).catch(() => toast({ key: "shell.unreachable" })),
    }),
    segmented({
      name: "pace",
      label: t("settings.pace"),
      options: PACES.map((pace) => [pace, t(`settings.pace.${pace}`)]),
      value: settings.pace,
      onchange: (pace) => changeSettings({ pace }),
    }),
    h("div", null, switchFor("sound"), switchFor("scores"), switchFor("oneTap")),
  );
}
