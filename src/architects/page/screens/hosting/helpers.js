/** Chooses the helpers: players who may let other players in from their own phones, as this computer may. */

import { h } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { request } from "../../kit/server/api.js";
import { ComputersPlayers } from "../../shared/player/computers-players.js";
import { faceButtons, NameFilter, nameOf } from "../../shared/player/face-buttons.js";
import { stack } from "../../ui/blocks.js";
import { button, toggle } from "../../ui/controls.js";
import { showSheet } from "../../ui/sheet.js";
import { toastFailure } from "../../ui/toast.js";

/** @import { ListedPlayer } from "../../shared/player/types.js" */

export class Helpers extends ComputersPlayers {
  /** @type {(helper: ListedPlayer, isHelper: boolean) => Promise<void>} */
  async #trust({ player }, isHelper) {
    await request(`/computer/players/${player}/trust`, { body: { is_helper: isHelper } });
    await this.load();
  }

  async #choose() {
    await this.load();
    const [others, filter] = [this.all.filter(({ is_helper }) => !is_helper), new NameFilter()];
    const pick = (/** @type {ListedPlayer} */ chosen) => this.#trust(chosen, true).then(sheet.close);
    const content = () =>
      stack(
        h("p", null, t("computer.helpers.warning")),
        filter.field(others),
        faceButtons(filter.narrow(others), pick),
      );
    const sheet = showSheet({ name: "helpers", title: () => t("computer.helpers.add"), content });
  }

  draw() {
    const switches = this.all
      .filter(({ is_helper }) => is_helper)
      .map((helper) =>
        toggle({
          name: `helper-${helper.player}`,
          label: nameOf(helper),
          value: true,
          onchange: () => this.#trust(helper, false).catch(toastFailure),
        }),
      );
    const add = button("computer.helpers.add", "plus", () => this.#choose());
    return [h("p", null, t("computer.helpers.about")), switches, h("div", { class: "row" }, add)];
  }
}
