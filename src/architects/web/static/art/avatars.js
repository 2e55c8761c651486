/** First drafts. */
import { oval, shape } from "./draw.js";
import { leaf } from "./palette.js";

const disc = () => shape(oval(0, 0, 29), leaf.base);

/** @type {Record<string, () => string>} */
export const AVATARS = {
  person: disc,
  random: disc,
  easy: disc,
  normal: disc,
  hard: disc,
  expert: disc,
};
