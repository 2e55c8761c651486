/** A bot's remark as a speech bubble, with a button that silences the bots, and one that undoes that. */

import { h, withProps } from "../../../kit/drawing/draw.js";
import { t } from "../../../kit/i18n.js";
import { changeSettings, settings } from "../../../kit/settings.js";
import { sound } from "../../../kit/sound.js";
import { botAvatar } from "../../../ui/bots.js";
import { iconButton } from "../../../ui/controls.js";
import { announce } from "../../../ui/toast.js";
import { nameOf } from "../seats.js";
import { showAtSeat, speechBubble } from "../speech-bubble.js";
import "./bubble.css";

/** @import { Remark, TableState } from "../../../kit/server/protocol.js" */

const SHOWN_MS = 5000;

/** The bubble on the screen. There is one at most. */
let shown = new AbortController();
/** The game in whose farewell the bots were silenced. That farewell stays, to offer the undo. */
let silencedIn = "";

/**
 * @param {Parameters<typeof import("./follow.js").followRemarks>[0]} table
 * @param {TableState} state
 * @param {Remark} remark
 */
export function speak({ board, connection, signal }, state, remark) {
  shown.abort();
  const current = new AbortController();
  shown = current;
  const close = () => current.abort();
  let timer = setTimeout(close, SHOWN_MS);
  const stayLonger = () => {
    clearTimeout(timer);
    timer = setTimeout(close, SHOWN_MS);
  };
  signal.addEventListener("abort", close, { signal: current.signal });
  connection.on("state", ({ game }) => game?.view.is_over && close(), current.signal);
  sound("pop");
  announce(t("reactions.says", { name: speakerOf(state, remark), words: wordsOf(state, remark) }));
  const where = { board, seat: remark.seat, parent: document.body, signal: current.signal };
  showAtSeat(where, () => bubble(state, remark, stayLonger));
}

/** A finished game's last remark, for the final scores. @param {TableState} state */
export function farewell(state) {
  const { game } = state;
  if (!game?.remark || !game.view.is_over || !(settings.remarks || silencedIn === game.id)) return null;
  return withProps(
    bubble(state, game.remark, () => (silencedIn = game.id)),
    { class: "farewell" },
  );
}

/** @type {(state: TableState, remark: Remark) => string} */
const wordsOf = ({ table }, { seat, kind }) => t(`remark.${table.seats[seat].bot}.${kind}`);

/** The bot's name, and whom it means by "you", unless that is the only player at this screen. @type {typeof wordsOf} */
function speakerOf(state, { seat, to }) {
  const { seats } = state.table;
  const name = nameOf(state, seats[seat]);
  const isClear = to === null || String(state.you.seats) === String(to);
  return isClear ? name : t("remark.to", { name, person: nameOf(state, seats[to]) });
}

/**
 * @param {TableState} state
 * @param {Remark} remark
 * @param {() => unknown} onSwitch Called when the bots are silenced, or that is undone.
 */
function bubble(state, remark, onSwitch) {
  const { remarks: talking } = settings;
  const toggle = () => {
    changeSettings({ remarks: !talking });
    onSwitch();
  };
  const button = talking
    ? iconButton("sound-off", t("remark.silence"), toggle, { "data-key": "silence" })
    : h("button", { class: "button", "data-key": "unsilence", onclick: toggle }, t("remark.undo"));
  const face = botAvatar(state.table.seats[remark.seat].bot ?? "");
  const words = talking ? wordsOf(state, remark) : t("remark.silenced");
  const drawn = speechBubble(face, talking ? speakerOf(state, remark) : "", words, button);
  return withProps(drawn, { class: "remark", "data-remark": remark.kind });
}
