/** The controls that give one player help in a family game: a simplified view, hints and a head start. */

import { t } from "../../kit/i18n.js";
import { toggle } from "../../ui/controls.js";
import { headStartPicker } from "./head-starts.js";
import "./help.css";

/** @import { Help } from "./help-words.js" */

/**
 * @param {string | number} id Makes the controls' names unique to this seat.
 * @param {Help} help
 * @param {(changed: Help) => unknown} change
 */
export function helpControls(id, help, change, { headStart = true, onScreen = true } = {}) {
  /** @param {"simple" | "hints"} kind */
  const switchFor = (kind) =>
    toggle({
      name: `${kind}-${id}`,
      label: t(`family.${kind}`),
      note: t(`family.${kind}.about`),
      value: Boolean(help[kind]),
      onchange: (on) => change({ [kind]: on }),
    });
  return [
    onScreen && [switchFor("simple"), switchFor("hints")],
    headStart &&
      headStartPicker(`head-start-${id}`, help.head_start ?? null, (head_start) => change({ head_start })),
  ];
}
