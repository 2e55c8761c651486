/** The dialog that adds people to a club: paste or type a list, check the parsed names, and save them. */

import { h } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { reasonOf } from "../../kit/server/api.js";
import { buttonRow, problemLine } from "../../ui/blocks.js";
import { button } from "../../ui/controls.js";
import { showSheet } from "../../ui/sheet.js";
import { toast } from "../../ui/toast.js";
import { clubRequest } from "./club-request.js";
import { nameButtons } from "./name-sheets.js";
import { Checklist } from "./sign-up-checklist.js";
import { byName } from "./widgets.js";
import "./sign-up-list.css";

/** @import { Named } from "../../kit/server/club-protocol.js" */
/** @import { Text } from "../../kit/i18n.js" */
/** @typedef {{pasted: string, read: {text: string, list: Checklist} | null, isChecking: boolean}} Unsent */

/**
 * @type {Map<string, Unsent>} Each club's draft, kept so that closing the dialog by accident loses nothing.
 */
const unsentByClub = new Map();

/**
 * @param {object} options
 * @param {string} options.club The club's id.
 * @param {() => Named[]} options.roster
 * @param {(names: string[], beginners?: string[]) => Promise<unknown>} options.add
 * @param {() => Named[]} [options.suggested] People who can be added with a tap.
 * @param {boolean} [options.onlyNew] Whether to skip existing members, as when adding to the roster.
 */
export function askForPeople({ club, roster, add, suggested = () => [], onlyNew = false }) {
  const unsent = unsentByClub.get(club) ?? { pasted: "", read: null, isChecking: false };
  unsentByClub.set(club, unsent);
  /** @type {Text | null} */
  let problem = null;
  const showingRefusal = (/** @type {() => Promise<void>} */ action) => async () => {
    problem = null;
    await action().catch((error) => (problem = reasonOf(error)));
  };

  const read = showingRefusal(async () => {
    const text = unsent.pasted;
    if (unsent.read?.text !== text) {
      const { entries } = await clubRequest(`/clubs/${club}/lists?explain=true`, { body: { text } });
      unsent.read = entries.length > 0 ? { text, list: new Checklist(entries) } : null;
    }
    unsent.isChecking = unsent.read !== null;
    if (!unsent.read) problem = { key: "club.no_names" };
  });
  const pasting = () => [
    h(
      "label",
      { class: "field" },
      t("signup.label"),
      h("textarea", {
        class: "club-textarea",
        name: "names",
        value: unsent.pasted,
        placeholder: t("signup.example").replace(/ \/ /g, "\n"),
        oninput: (/** @type {any} */ event) => (unsent.pasted = event.target.value),
      }),
    ),
    problemLine(problem),
    button("signup.read", "next", read, "primary"),
    suggested().length > 0 && [
      h("b", null, t("signup.known")),
      nameButtons(byName(suggested()), ({ name }) => add([name])),
    ],
  ];

  /** @param {Checklist} list */
  const checking = (list) => {
    const people = list.chosen(roster());
    const names = people.filter(({ isNew }) => isNew || !onlyNew).map(({ name }) => name);
    const store = showingRefusal(async () => {
      if (names.length === 0) {
        problem = { key: people.length > 0 ? "signup.all_members" : "signup.none_ticked" };
        return;
      }
      const beginners = people.filter(({ isFirstTime }) => isFirstTime).map(({ name }) => name);
      await add(names, beginners);
      unsentByClub.delete(club);
      close();
      toast(t("signup.added", { count: names.length }));
    });
    const back = () => {
      unsent.isChecking = false;
      problem = null;
    };
    const buttons = buttonRow(
      button("signup.back", "prev", back),
      button({ key: "signup.add", params: { count: names.length } }, "check", store, "primary"),
    );
    return [
      list.draw(roster(), !onlyNew),
      h("div", { class: "sheet-foot sign-up-actions" }, problemLine(problem), buttons),
    ];
  };

  const content = () => {
    const list = unsent.isChecking && unsent.read?.list;
    return h("div", { class: "stack sign-up", key: Boolean(list) }, list ? checking(list) : pasting());
  };
  const title = () => t(unsent.isChecking ? "signup.check" : "roster.add");
  const { close } = showSheet({ name: "add", title, content });
}
