/** The first page of entering a game: the form for wonders, names and rules, and the lists of saved games. */

import { wonderEmblem } from "../../art/index.js";
import { formatTime } from "../../kit/dates.js";
import { h, redraw } from "../../kit/drawing/draw.js";
import { FEWEST_SEATS } from "../../kit/game-data.js";
import { say, t } from "../../kit/i18n.js";
import { followNotes } from "../../shared/notes.js";
import { wonderButtons } from "../../shared/piece-buttons.js";
import { ruleChoices } from "../../shared/rule-choices.js";
import { panel } from "../../ui/blocks.js";
import { confirmFirst } from "../../ui/confirm.js";
import { iconButton, page } from "../../ui/controls.js";
import { go, mountTitled } from "../../ui/router.js";
import { rememberScroll } from "../../ui/scroll.js";
import { addSaved, deleteSaved, namesIn, savedGames } from "./saved-games.js";

/** @import { SavedGame } from "./types.js" */

const LONGEST_NAME = 20;

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export function showSetup(root, signal) {
  const [last] = savedGames();
  // Prefill the last game's names, because the same people often play again.
  const names = [...(last?.names ?? [])];
  let rules = last?.rules ?? {};
  /** @type {string[]} */
  const wonders = [];

  let started = false;
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    if (started || wonders.length < FEWEST_SEATS) return;
    const id = addSaved({ names: wonders.map((_, seat) => names[seat] ?? ""), wonders, rules });
    started = true;
    // Make Back return to the top of this page, where the new game will be listed as unfinished.
    scrollTo(0, 0);
    rememberScroll();
    return go(`/enter/${id}`);
  };
  const draw = () => {
    const fields = wonders.map((wonder, seat) =>
      nameField(wonder, names[seat] ?? "", (name) => (names[seat] = name)),
    );
    const disabled = wonders.length < FEWEST_SEATS;
    const form = h(
      "form",
      { class: "panel stack", onsubmit },
      h("h2", null, t("entry.new")),
      h("p", null, t("entry.about")),
      h("p", null, h("b", null, t("entry.choose_wonders"))),
      wonderButtons(wonders),
      wonders.length > 0 && h("ol", { class: "entry-names" }, fields),
      ruleChoices(rules, (chosen) => (rules = chosen)),
      h("button", { class: "button primary large", "data-key": "start", disabled }, t("entry.start")),
    );
    const games = savedGames();
    const finished = games.filter(({ turn }) => turn === null);
    const unfinished = games.filter(({ turn }) => turn !== null);
    return page(
      t("entry.title"),
      savedList("entry.unfinished", unfinished),
      form,
      savedList("entry.finished", finished),
    );
  };
  followNotes("entered", redraw, signal);
  mountTitled(root, "entry.title", draw, signal);
}

/** @type {(wonder: string, name: string, change: (name: string) => unknown) => Child} */
export function nameField(wonder, name, change) {
  const label = t("entry.name_of", { wonder: t(`wonder.${wonder}`) });
  const field = h("input", {
    value: name,
    placeholder: t("entry.name"),
    "aria-label": label,
    maxlength: LONGEST_NAME,
    autocomplete: "off",
    oninput: (/** @type {any} */ event) => change(event.target.value),
    // Enter would otherwise submit the form before the other names are typed.
    onkeydown: (/** @type {KeyboardEvent} */ event) => event.key === "Enter" && event.preventDefault(),
  });
  return h("li", null, wonderEmblem(wonder), field);
}

/** @type {(headingKey: string, games: SavedGame[]) => Child} */
function savedList(heading, games) {
  const rows = games.map((game) => {
    const { id, date, turn } = game;
    const day = formatTime(Date.parse(date) / 1000, { dateStyle: "medium", timeStyle: "short" });
    const place =
      turn === null ? day : `${day} · ${turn ? t("entry.turn", { turn }) : t("entry.laying_out")}`;
    const who = namesIn(game);
    const about = [h("b", null, say(who)), h("small", { class: "muted" }, place)];
    const link = h("a", { href: `/enter/${id}` }, about);
    const ask = () => confirmFirst("entry.delete", () => deleteSaved(id), { who });
    return h("li", { key: id }, link, iconButton("trash", t("entry.delete"), ask));
  });
  const list = h("ul", { class: "entry-drafts" }, rows);
  return rows.length > 0 && panel(t(heading), list);
}
