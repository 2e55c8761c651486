/** First drafts. */
import { oval, shape } from "./draw.js";
import { leaf } from "./palette.js";

const disc = () => shape(oval(0, 0, 29), leaf.base);

/** @type {Record<string, () => string>} */
export const TOKENS = {
  urbanism: disc,
  crafts: disc,
  jewellery: disc,
  science: disc,
  propaganda: disc,
  architecture: disc,
  economy: disc,
  engineering: disc,
  tactics: disc,
  decor: disc,
  politics: disc,
  strategy: disc,
  education: disc,
  culture: disc,
  back: disc,
};
