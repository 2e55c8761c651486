/** The sheet that saves a play: who had each column, and on which day. */

import { faceArt } from "../../art/faces.js";
import { isoDay } from "../../kit/dates.js";
import { h } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { reasonOf } from "../../kit/server/api.js";
import { requestAsPlayer } from "../../kit/server/players.js";
import { normalName } from "../../shared/club/widgets.js";
import { LONGEST_NAME } from "../../shared/score-pad/pad.js";
import { playersHere, savePlay } from "../../shared/score-pad/plays.js";
import { emblemOf } from "../../shared/score-pad/setup.js";
import { problemLine, stack } from "../../ui/blocks.js";
import { button } from "../../ui/controls.js";
import { showSheet } from "../../ui/sheet.js";
import "./who-played.css";

/** @import { DevicePlayer } from "../../kit/server/players.js" */
/** @import { Pad } from "../../shared/score-pad/pad.js" */
/** @import { Play } from "../../shared/score-pad/plays.js" */

/**
 * @param {Pad} pad
 * @param {{game: string, finished: number}} play
 * @param {Play | null} last The play before, whose people are likely to be playing again.
 * @param {(play: Play, isSaved: boolean) => void} onsave Called before sending, and again once it is saved.
 */
export async function openWhoPlayed(pad, { game, finished }, last, onsave) {
  const here = await playersHere();
  /** @type {{names: string[]}} */
  const { names } = await requestAsPlayer("/me/plays/names");
  const owners = likelyOwners(pad, here, last, last?.game === game);
  const firstOpen = (from = 0) =>
    pad.players.findIndex(({ name }, seat) => seat >= from && !name && !owners[seat]);
  let active = Math.max(0, firstOpen());
  /** @type {import("../../kit/i18n.js").Text | null} */
  let problem = null;

  /** @type {(name: string | null, owner: DevicePlayer | null) => void} */
  const choose = (name, owner) => {
    if (owner && owners.includes(owner)) owners[owners.indexOf(owner)] = null;
    owners[active] = owner;
    // A player who is picked for a column that has a name keeps that name: it may be a nickname.
    if (name && !(owner && pad.players[active].name)) pad.enter(active, () => ({ name }));
    active = [firstOpen(active), firstOpen(), active].find((seat) => seat >= 0) ?? 0;
    problem = null;
  };
  const release = () => (owners[active] = null);

  const save = async () => {
    const seats = Object.fromEntries(owners.flatMap((owner, seat) => (owner ? [[owner.player, seat]] : [])));
    problem = owners.some(Boolean) ? null : { key: "play.nobody" };
    if (problem) return;
    const play = { game, finished, seats, pad: { players: pad.players } };
    onsave(play, false);
    try {
      await savePlay(play);
      onsave(play, true);
      close();
    } catch (error) {
      problem = reasonOf(error);
    }
  };

  const choices = () => {
    const used = [...pad.players, ...here].map(({ name }) => normalName(name ?? ""));
    const players = here.map((each, at) => {
      const isOn = owners[active] === each;
      const onclick = () => (isOn ? release() : choose(each.name, each));
      const props = { class: "button", "aria-pressed": isOn, "data-key": `player-${at}`, onclick };
      return h(
        "button",
        props,
        faceArt(each.face),
        at === 0 ? t("play.me") : (each.name ?? t("who.nameless")),
      );
    });
    const rivals = names
      .filter((name) => !used.includes(normalName(name)))
      .map((name) =>
        h("button", { key: name, class: "button", onclick: () => choose(name, null) }, h("bdi", null, name)),
      );
    const oncreate = (/** @type {HTMLElement} */ shown) => shown.scrollIntoView({ block: "nearest" });
    return h("div", { class: "play-choices", oncreate }, players, rivals);
  };

  const content = () => {
    const rows = pad.players.map((_, seat) =>
      h(
        "li",
        { "aria-current": seat === active },
        column(pad, seat, owners[seat], () => (active = seat)),
        seat === active && choices(),
      ),
    );
    return stack(
      h("p", null, t("play.how")),
      h("ol", { class: "play-columns" }, rows),
      dayField(finished, (changed) => (finished = changed)),
      h(
        "div",
        { class: "sheet-foot" },
        problemLine(problem),
        button("play.confirm", "check", save, "primary large"),
      ),
    );
  };
  const { close } = showSheet({ name: "who-played", title: () => t("play.who"), content });
}

/**
 * For each column, the device's player who had it last time under the same name, or else who has its name.
 * @type {(pad: Pad, here: DevicePlayer[], last: any, isSamePlay: boolean) => (DevicePlayer | null)[]}
 */
function likelyOwners(pad, here, last, isSamePlay) {
  const names = pad.players.map(({ name }) => normalName(name));
  const seats = here.map(({ player, name }) => {
    if (isSamePlay) return last.seats[player];
    const known = [last?.pad.players[last.seats[player]]?.name, name].filter(Boolean);
    return known.map((each) => names.indexOf(normalName(each))).find((seat) => seat >= 0);
  });
  return names.map((_, seat) => here[seats.indexOf(seat)] ?? null);
}

/** @type {(pad: Pad, seat: number, owner: DevicePlayer | null, open: () => unknown) => Child} */
function column(pad, seat, owner, open) {
  const field = h("input", {
    value: pad.columns[seat].name,
    placeholder: t("pad.player", { number: seat + 1 }),
    "aria-label": t("pad.name_of", { number: seat + 1 }),
    maxlength: LONGEST_NAME,
    autocomplete: "off",
    onfocus: open,
    oninput: (/** @type {any} */ event) => pad.enter(seat, () => ({ name: event.target.value })),
  });
  const label = t("play.who_is", { name: pad.nameOf(seat) });
  const face = owner ? faceArt(owner.face) : h("b", { class: "disc play-unknown" }, "?");
  return h(
    "div",
    { class: "line" },
    emblemOf(pad.columns[seat].wonder),
    h("strong", null, pad.result?.scores[seat]?.total),
    field,
    h(
      "button",
      { class: "icon-button", "aria-label": label, "data-key": `column-${seat}`, onclick: open },
      face,
    ),
  );
}

/** @type {(finished: number, onchange: (finished: number) => unknown) => Child} */
function dayField(finished, onchange) {
  /** @param {{target: HTMLInputElement}} event */
  const change = ({ target }) => {
    if (!target.value || !target.validity.valid) return;
    const [year, month, day] = target.value.split("-").map(Number);
    onchange(Math.min(Date.now(), new Date(1000 * finished).setFullYear(year, month - 1, day)) / 1000);
  };
  const range = { min: "2021-01-01", max: isoDay() };
  const field = h("input", {
    type: "date",
    value: isoDay(new Date(1000 * finished)),
    ...range,
    onchange: change,
  });
  return h("label", { class: "line play-day" }, t("play.day"), field);
}
