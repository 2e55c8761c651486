/** The picture of an evening's result: the podium, and everybody's points. */

import { heroArt } from "../art/hero.js";
import { markArt } from "../art/index.js";
import { bronze, gold, stone } from "../art/palette.js";
import { t } from "../shell/i18n.js";
import { savePicture } from "../shell/saving.js";
import { FOOT, MARGIN, Poster, SOFT_INK, STRIPE, WIDTH } from "./poster.js";

/** @typedef {{rank: number, name: string, points: string}} Row */

const SCENE = 470;
const PODIUM_FOOT = SCENE + 640;
const STEP_WIDTH = 296;
const ROW = 72;
const GAP = 20;
/** The first three, each with its place from the middle. */
const STEPS = [
  { side: 0, height: 230 },
  { side: -1, height: 180 },
  { side: 1, height: 150 },
];
const METALS = [gold, stone, bronze];

/** @param {{title: string, caption: string, date: Date, rows: Row[]}} evening The rows are best first. */
export async function showEveningPicture({ title, caption, date, rows }) {
  const rest = rows.slice(STEPS.length);
  const lines = Math.ceil(rest.length / 2);
  const poster = new Poster(PODIUM_FOOT + 30 + lines * ROW + FOOT);
  await poster.art(heroArt(), 0, 0, WIDTH, SCENE + 24);
  await poster.frame(SCENE, date);
  const centred = /** @type {const} */ ({ align: "center", room: WIDTH - 2 * MARGIN });
  poster.text(title, WIDTH / 2, SCENE + 78, { ...centred, size: 68, serif: true });
  poster.text(caption, WIDTH / 2, SCENE + 150, { ...centred, size: 34, colour: SOFT_INK });
  await Promise.all(rows.slice(0, STEPS.length).map((row, place) => step(poster, row, STEPS[place])));

  const width = (WIDTH - 2 * MARGIN - GAP) / 2;
  rest.forEach(({ rank, name, points }, place) => {
    const x = MARGIN + Math.floor(place / lines) * (width + GAP);
    const y = PODIUM_FOOT + 30 + (place % lines) * ROW + ROW / 2;
    poster.box(x, y - ROW / 2 + 3, width, ROW - 6, STRIPE, 12);
    poster.text(rank, x + 38, y, { size: 32, colour: SOFT_INK, align: "center" });
    poster.text(name, x + 80, y, { size: 36, bold: true, room: width - 180 });
    poster.text(points, x + width - 18, y, { size: 36, align: "right" });
  });
  return savePicture(
    poster.canvas,
    t("picture.title"),
    `${title}: ${rows.map(({ rank, name }) => `${rank} ${name}`).join(", ")}`,
  );
}

/** @type {(poster: Poster, row: Row, step: {side: number, height: number}) => Promise<void>} */
async function step(poster, { rank, name, points }, { side, height }) {
  const [x, top] = [WIDTH / 2 + side * (STEP_WIDTH + 12), PODIUM_FOOT - height];
  const metal = METALS[rank - 1];
  poster.box(x - STEP_WIDTH / 2, top, STEP_WIDTH, height, metal.base);
  poster.box(x - STEP_WIDTH / 2, top, STEP_WIDTH, height - 14, metal.light);
  poster.text(name, x, top - 40, { size: side ? 46 : 56, bold: true, align: "center", room: STEP_WIDTH });
  poster.text(t("picture.points", { points }), x, top + (height - 14) / 2, {
    size: 50,
    bold: true,
    align: "center",
  });
  await poster.art(markArt("laurel"), x - 62, top - 200, 124);
  poster.text(rank, x, top - 138, { size: 54, bold: true, align: "center" });
}
