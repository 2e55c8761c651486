/** First drafts of the wonders. */
import { rect, shape, tint } from "../draw.js";
import { paper, sand, sea } from "../palette.js";

export const FRAME = { left: -150, width: 300, height: 250 };
export const STAGES = ["2-different", "2-same", "3-different", "3-same", "4-different"];
const draft = {
  pieces: STAGES.map((stage, i) => ({ stage, anchor: /** @type {[number, number]} */ ([0, 210 - 42 * i]) })),
};
export const WONDERS = {
  alexandria: draft,
  babylon: draft,
  ephesus: draft,
  giza: draft,
  halicarnassus: draft,
  olympia: draft,
  rhodes: draft,
};

/** @type {(wonder: typeof draft, built: string[], scenery: boolean) => string} */
export const drawWonder = (wonder, built, scenery) =>
  (scenery ? tint(rect(-150, 0, 300, 250), sea.light) : "") +
  wonder.pieces
    .map(({ stage, anchor: [, y] }) => {
      const up = built.includes(stage);
      return `<g data-stage="${stage}" data-built="${up}">${shape(rect(-y / 2, y - 21, y, 42), up ? sand.base : paper)}</g>`;
    })
    .join("");
