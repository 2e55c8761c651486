/** Under the score pad's result: saving the game as a play, and what has become of it. */

import { h } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { recall, remember } from "../../kit/storage.js";
import { newPlayId } from "../../shared/score-pad/plays.js";
import { buttonRow } from "../../ui/blocks.js";
import { button, linkButton } from "../../ui/controls.js";
import { glyph } from "../../ui/glyph.js";
import { openWhoPlayed } from "./who-played.js";

/** @import { Pad } from "../../shared/score-pad/pad.js" */
/** @import { Play } from "../../shared/score-pad/plays.js" */

/**
 * The play that the pad was last saved as. `isSaved` is false until the server has answered, and a retry then
 * uses the same id. `round` is the pad's, and changes with each new game.
 * @typedef {Play & {round: number, isSaved: boolean}} Kept
 */

/** @type {(pad: Pad) => Kept | null} */
const lastPlay = (pad) => recall(`${pad.key}.play`, null);

/** @type {(pad: Pad, play: Play, isSaved: boolean) => void} */
export const keepPlay = (pad, play, isSaved) =>
  remember(`${pad.key}.play`, { ...play, pad: { players: pad.players }, round: pad.round, isSaved });

/** @param {Pad} pad */
export function saving(pad) {
  const last = lastPlay(pad);
  const own = last?.round === pad.round ? last : null;
  /** @param {Kept | null} again The play to write over, or null for a new one. */
  const save = (again) => {
    const play = again ?? { game: newPlayId(), finished: Date.now() / 1000 };
    return openWhoPlayed(pad, play, last, (sent, isSaved) => {
      if (isSaved || !again?.isSaved) keepPlay(pad, sent, isSaved);
    });
  };
  if (!own?.isSaved) return button("play.save", "check", () => save(own), "primary large");
  if (JSON.stringify(own.pad.players) === JSON.stringify(pad.players))
    return [
      h("p", { class: "line play-saved", role: "status" }, glyph("check"), t("play.saved")),
      buttonRow(
        button("play.who", "people", () => save(own)),
        linkButton("me.title", "person", "/me"),
      ),
    ];
  // People also start their next game by typing over the last one.
  return [
    h("p", null, t("play.changed")),
    buttonRow(
      button("play.correct", "pencil", () => save(own), "primary"),
      button("play.another", "plus", () => save(null)),
    ),
  ];
}
