/** Checking in by tapping or typing a name, and waiting for the organiser's approval when it is needed. */

import { catArt } from "../../art/index.js";
import { h } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { offerName, ownName, signInPath } from "../../kit/server/players.js";
import { nameButtons } from "../../shared/club/name-sheets.js";
import { byName, clubPanel, nameMatches, note } from "../../shared/club/widgets.js";
import { waitingCard } from "../../shared/requests/cards.js";
import { problemLine } from "../../ui/blocks.js";
import { busyWhile, linkButton } from "../../ui/controls.js";
import { FieldForm, NAME } from "../../ui/field-form.js";
import { glyph } from "../../ui/glyph.js";
import { firstTimeQuestion } from "./teaching/beginner.js";

/** @import { Evening } from "./evening.js" */

const MOST_NAMES_SHOWN = 120;

/**
 * Returns the check-in panel's draw function.
 * @param {Evening} evening
 */
export function checkIn(evening) {
  const order = firstOrder(evening.page);
  let beginner = false;
  /** @param {{person?: string, name: string}} who */
  const send = async ({ person, name }) => {
    await evening.call("/checkins", { ...(person ? { person } : { name }), beginner });
    await evening.refresh();
    // If the name is another player's, this one stays nameless, so that no second Mei appears to sign in as.
    if (!evening.page.you.is_anothers) offerName(name);
    [form.typed, beginner] = ["", false];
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
    if (you.request) return [waiting(evening, you.request), signInOffer(evening)];
    const known = you.known_as;
    const held = new Set(people.filter(({ has_phone }) => has_phone).map(({ person }) => person));
    // Offer this evening's attendees as well as the club's roster, which a public server does not send.
    const listed = [...people.filter(({ present }) => present), ...roster];
    const offered = [...new Map(listed.map((each) => [each.person, each])).values()];
    for (const { person } of offered) if (!order.has(person)) order.set(person, order.size);
    const shown = offered
      .filter(({ name }) => nameMatches(name, form.typed))
      .sort((one, other) => Number(order.get(one.person)) - Number(order.get(other.person)))
      .slice(0, MOST_NAMES_SHOWN);
    const isListed = offered.some(({ name }) => name === ownName());
    return clubPanel(
      t("evening.welcome", { club: club.name }),
      you.lost && problemLine(t(`evening.lost.${you.lost}`)),
      firstTimeQuestion(beginner, (on) => (beginner = on)),
      known &&
        h(
          "button",
          { class: "button primary large", "data-key": "check-in-as", onclick: busyWhile(() => send(known)) },
          glyph("check"),
          h("span", null, t("evening.check_in_as", { name: known.name })),
        ),
      known && note(t("evening.somebody_else")),
      form.draw(NAME),
      !known && shown.length > 0 && note(t("evening.or_tap")),
      nameButtons(shown, send, ({ person, name }) => ({
        props: !known && name === ownName() ? { class: "button primary" } : {},
        mark:
          held.has(person) &&
          h("span", { role: "img", "aria-label": t("evening.checked_in") }, glyph("check")),
      })),
      !known && !isListed && linkButton("evening.sign_in", null, signInPath(), "quiet"),
    );
  };
}

/**
 * If this device's name at the evening belongs to a player who is not signed in here, offers to sign in.
 * @param {Evening} evening
 */
export function signInOffer({ page: { you, people } }) {
  const name = (you.request ?? people.find(({ person }) => person === you.person))?.name;
  if (!you.is_anothers || !name) return null;
  const props = { class: "button", href: signInPath(name), "data-key": "sign-in-as" };
  const link = h("a", props, t("reclaim.sign_in_as", { name }));
  return clubPanel(
    null,
    note(t(you.request ? "evening.sign_in.waiting" : "evening.sign_in.about", { name })),
    link,
  );
}

/**
 * The order of the name buttons: the player's own, then those who signed up, then the rest.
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
    { class: "panel stack evening-waiting" },
    catArt("peek"),
    h("h2", null, t("evening.request")),
    waitingCard({
      about: t("evening.request.about", { name }),
      number,
      withdraw: () => evening.command({ type: "release" }),
    }),
  );
}
