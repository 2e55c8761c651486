/** The faces of people whom the player has played, as buttons that invite them. */

import { h } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { busyWhile, button } from "../../ui/controls.js";
import { glyph } from "../../ui/glyph.js";
import { NameFilter, portrait } from "../player/face-buttons.js";
import "./people-buttons.css";

/** @import { Person } from "../../kit/server/protocol.js" */

const SHOWN_AT_FIRST = 6;

export class PeopleButtons {
  #filter = new NameFilter();
  #showsAll = false;

  /**
   * @param {Person[]} people
   * @param {(person: Person) => unknown} pick
   * @param {Person[]} [chosen] With this, the buttons are switches.
   */
  draw(people, pick, chosen) {
    const shown = this.#showsAll ? this.#filter.narrow(people) : people.slice(0, SHOWN_AT_FIRST);
    const buttons = shown.map((person) => {
      const isChosen = chosen?.includes(person);
      const props = { type: "button", key: person.id, "aria-pressed": chosen && String(isChosen) };
      const games = h("small", null, t("over_days.games_together", { count: person.games }));
      return h(
        "button",
        { ...props, onclick: busyWhile(() => pick(person)) },
        portrait(person, games),
        isChosen && h("span", { class: "disc person-chosen" }, glyph("check")),
      );
    });
    const all = { key: "over_days.all_people", params: { count: people.length } };
    return [
      this.#showsAll && this.#filter.field(people),
      h("div", { class: "player-faces people-buttons" }, buttons),
      !this.#showsAll && people.length > SHOWN_AT_FIRST && button(all, null, () => (this.#showsAll = true)),
    ];
  }
}
