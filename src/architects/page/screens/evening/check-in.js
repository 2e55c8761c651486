/** Checking in by tapping or typing a name, and waiting for the organiser's approval when it is needed. */

import { catArt } from "../../art/index.js";
import { h } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { offerName, ownName } from "../../kit/server/players.js";
import { nameButtons } from "../../shared/club/name-sheets.js";
import { byName, clubPanel, nameMatches, note } from "../../shared/club/widgets.js";
import { problemLine } from "../../ui/blocks.js";
import { button } from "../../ui/controls.js";
import { FieldForm, NAME } from "../../ui/field-form.js";
import { glyph } from "../../ui/glyph.js";

/** @import { Evening } from "./evening.js" */

const MOST_NAMES_SHOWN = 120;

/**
 * Returns the check-in panel's draw function.
 * @param {Evening} evening
 */
export function checkIn(evening) {
  const order = firstOrder(evening.page);
  /** @param {{person?: string, name: string}} who */
  const send = async ({ person, name }) => {
    await evening.call("/checkins", person ? { person } : { name });
    offerName(name);
    await evening.refresh();
    form.typed = "";
    scrollTo(0, 0);
  };
  const form = new FieldForm({
    label: "evening.your_name",
    action: "evening.check_in",
    value: "",
    onsubmit: (name) => send({ name }),
  });

  return () => {
    const { you, roster, people, club } = evening.page;
    if (you.request) return waiting(evening, you.request);
    const held = new Set(people.filter(({ has_phone }) => has_phone).map(({ person }) => person));
    // Offer this evening's attendees as well as the club's roster, which a public server does not send.
    const listed = [...people.filter(({ present }) => present), ...roster];
    const offered = [...new Map(listed.map((each) => [each.person, each])).values()];
    for (const { person } of offered) if (!order.has(person)) order.set(person, order.size);
    const shown = offered
      .filter(({ name }) => nameMatches(name, form.typed))
      .sort((one, other) => Number(order.get(one.person)) - Number(order.get(other.person)))
      .slice(0, MOST_NAMES_SHOWN);
    return clubPanel(
      t("evening.welcome", { club: club.name }),
      you.lost && problemLine(t(`evening.lost.${you.lost}`)),
      form.draw(NAME),
      shown.length > 0 && note(t("evening.or_tap")),
      nameButtons(shown, send, ({ person, name }) => ({
        props: name === ownName() ? { class: "button primary" } : {},
        mark:
          held.has(person) &&
          h("span", { role: "img", "aria-label": t("evening.checked_in") }, glyph("check")),
      })),
    );
  };
}

/**
 * The order of the name buttons: the name last used on this device, then those who signed up, then the rest.
 * Names that arrive later are appended, so that no button moves just as somebody taps it.
 * @param {import("../../kit/server/club-protocol.js").EveningPage} page
 */
function firstOrder({ roster, people }) {
  const own = roster.filter(({ name }) => name === ownName());
  const expected = people.filter(({ has_phone }) => !has_phone);
  const ids = new Set([...own, ...byName(expected), ...byName(roster)].map(({ person }) => person));
  return new Map([...ids].map((person, place) => [person, place]));
}

/**
 * @param {Evening} evening
 * @param {import("../../kit/server/club-protocol.js").NameRequest} request
 */
function waiting(evening, { name, number }) {
  return h(
    "section",
    { class: "panel stack evening-waiting", "data-part": "request" },
    catArt("peek"),
    h("h2", null, t("evening.request")),
    h("p", null, t("evening.request.about", { name })),
    h("strong", { class: "request-number" }, number),
    button("shell.cancel", null, () => evening.command({ type: "release" })),
  );
}
