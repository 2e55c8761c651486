/** The owner's lists of members and guests, and the changes of role that each person can be given. */

import { faceArt } from "../../art/faces.js";
import { h } from "../../kit/drawing/draw.js";
import { isolated, t } from "../../kit/i18n.js";
import { currentPlayer } from "../../kit/server/players.js";
import { nameOf, whenText } from "../../shared/player/face-buttons.js";
import { panel, stack } from "../../ui/blocks.js";
import { confirmFirst } from "../../ui/confirm.js";
import { button } from "../../ui/controls.js";
import { showSheet } from "../../ui/sheet.js";
import { toast } from "../../ui/toast.js";
import { refreshRole } from "./role.js";

/** @import { NameFilter } from "../../shared/player/face-buttons.js" */
/** @import { Listed, OwnedSite } from "./owned-site.js" */

/** @param {Listed} person */
const isMember = ({ role }) => role === "owner" || role === "member";

/** @type {(site: OwnedSite, people: Listed[], role: string) => Promise<void>} */
async function setRole(site, people, role) {
  await site.post("/roles", { players: people.map(({ player }) => player), role });
  await refreshRole();
}

/** @type {(site: OwnedSite, filter: NameFilter) => Child} */
export function membersPanel(site, filter) {
  const members = site.known.people.filter(isMember);
  const isOnlyOwner = members.filter(({ role }) => role === "owner").length === 1;
  /** @param {Listed} person */
  const action = (person) =>
    !(person.role === "owner" && isOnlyOwner) &&
    button("owner.change", null, () => offerChanges(site, person));
  return panel(t("owner.members", { number: members.length }), list("members", members, filter, action));
}

/** @type {(site: OwnedSite, filter: NameFilter) => Child} */
export function guestsPanel(site, filter) {
  const others = site.known.people.filter((person) => !isMember(person));
  const guests = others.filter(({ role }) => role === null);
  /** @param {Listed} person */
  const admit = async (person) => {
    await setRole(site, [person], "member");
    toast({ key: "owner.admitted", params: { name: isolated(nameOf(person)) } });
  };
  const admitAll = () =>
    confirmFirst("owner.admit_all", () => setRole(site, guests, "member"), { number: guests.length });
  return (
    others.length > 0 &&
    panel(
      t("owner.guests"),
      h("p", null, t("owner.guests.about")),
      list("guests", others, filter, (person) => button("owner.admit", null, () => admit(person))),
      guests.length > 1 && button("owner.admit_all", "people", admitAll),
    )
  );
}

/** @type {(part: string, people: Listed[], filter: NameFilter, action: (person: Listed) => Child) => Child} */
function list(part, people, filter, action) {
  // By name, so that no row moves from under a finger when somebody comes online.
  const sorted = [...filter.narrow(people)].sort(
    (one, other) => nameOf(one).localeCompare(nameOf(other)) || one.player.localeCompare(other.player),
  );
  const rows = sorted.map((person) =>
    h(
      "li",
      { class: "line private-row", key: person.player, "data-player": person.player },
      faceArt(person.face),
      described(person),
      action(person),
    ),
  );
  return [filter.field(people), h("ul", { class: "private-list", "data-part": part }, rows)];
}

/** @param {Listed} person */
function described(person) {
  const { role, note, games, seen_at } = person;
  const isSelf = person.player === currentPlayer()?.player;
  const tag = role === "owner" ? (isSelf ? "you" : role) : role === "removed" && role;
  return h(
    "p",
    null,
    h("b", null, h("bdi", null, nameOf(person))),
    tag && [" ", h("span", { class: "private-tag", "data-tag": tag }, t(`owner.tag.${tag}`))],
    note && note !== person.name && h("small", null, t("owner.invited_as", { name: isolated(note) })),
    h("small", null, `${t("who.games", { count: games })} · ${whenText(seen_at)}`),
  );
}

/** @type {(site: OwnedSite, person: Listed) => void} */
function offerChanges(site, person) {
  /** @type {(key: string, icon: string, role: string) => Child} */
  const choice = (key, icon, role) => {
    const change = async () => {
      await setRole(site, [person], role);
      sheet.close();
      toast({ key: `${key}.done`, params: { name: isolated(nameOf(person)) } });
    };
    return [h("p", null, t(`${key}.about`)), button(key, icon, change)];
  };
  const content = () =>
    stack(
      choice("owner.remove", "close", "removed"),
      h("hr", { class: "private-rule" }),
      person.role === "owner"
        ? choice("owner.demote", "person", "member")
        : choice("owner.promote", "crown", "owner"),
    );
  const sheet = showSheet({ name: "member", title: () => nameOf(person), content });
}
