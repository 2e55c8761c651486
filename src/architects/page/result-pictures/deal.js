/** The shareable picture of a daily deal: the wonder, the score, and the ten levels. It shows no card. */

import { avatarArt, wonderArt } from "../art/index.js";
import { t } from "../kit/i18n.js";
import { LEVELS } from "../ui/bots.js";
import { savePicture } from "../ui/download/download-and-print.js";
import { FOOT, HIGHLIGHT, MARGIN, Poster, SOFT_INK, STRIPE, WIDTH } from "./poster.js";

/** @import { ShownScore } from "../kit/server/my-protocol.js" */

const SCENE = 680;
const HEAD = 220;
const LINE = 58;
const LEVELS_HEIGHT = 190;
const COLUMN = (WIDTH - 2 * MARGIN) / LEVELS.length;

/**
 * @param {{wonder: string, date: Date, result: string, notes: string[], score: ShownScore,
 *   levels?: (ShownScore & {bot: string})[]}} deal
 */
export async function showDealPicture({ wonder, date, result, notes, score, levels = [] }) {
  const top = SCENE + HEAD + notes.length * LINE;
  const poster = new Poster(top + (levels.length > 0 ? LEVELS_HEIGHT : 0) + FOOT);
  await poster.art(wonderArt(wonder), 0, 0, WIDTH, SCENE + 40);
  await poster.frame(SCENE, date);
  poster.centred(t("deal.poster"), SCENE + 62, { size: 36, colour: SOFT_INK });
  poster.centred(result, SCENE + 140, { size: 72, serif: true });
  notes.forEach((note, line) => {
    poster.centred(note, SCENE + HEAD + line * LINE, { size: 40 });
  });
  const faces = levels.map(({ bot, own, rival, won }) => {
    const x = MARGIN + LEVELS.indexOf(bot) * COLUMN;
    const isBeaten = won === score.won ? own - rival < score.own - score.rival : score.won;
    poster.box(x + 3, top, COLUMN - 6, 156, isBeaten ? HIGHLIGHT : STRIPE);
    const lettering = { size: 26, bold: isBeaten, room: COLUMN - 12 };
    poster.text(`${own}:${rival}`, x + COLUMN / 2, top + 122, { ...lettering, align: "center" });
    return poster.art(avatarArt(bot), x + 8, top + 14, COLUMN - 16);
  });
  await Promise.all(faces);
  return savePicture(poster.canvas, t("deal.poster"), result);
}
