/** First drafts. */
import { oval, shape } from "./draw.js";
import { leaf } from "./palette.js";

const disc = () => shape(oval(0, 0, 29), leaf.base);

/** @type {Record<string, () => string>} */
export const EMBLEMS = {
  alexandria: disc,
  babylon: disc,
  ephesus: disc,
  halicarnassus: disc,
  olympia: disc,
  rhodes: disc,
  giza: disc,
};
export const builderTools = disc;
