/** Prints the page's pictures that a notebook shows, as JSON. notebook_art.py runs it. */

import { register } from "node:module";

register("../tests/page/support/import-hooks.js", import.meta.url);

/** Takes the place of the `<template>` that parses a picture, and keeps the markup instead. */
class Template {
  get content() {
    return { firstElementChild: { markup: this.innerHTML, getAttribute() {} }, querySelectorAll: () => [] };
  }
}
globalThis.document = { createElement: () => new Template() };
globalThis.addEventListener = () => {};

const PAGE = "../src/architects/page";
const { GAME_DATA } = await import(`${PAGE}/kit/constants.js`);
const art = await import(`${PAGE}/art/index.js`);
const { WONDER_TONES } = await import(`${PAGE}/art/palette.js`);
const { render } = await import(`${PAGE}/art/render.js`);
const { WONDER_CANVAS, WONDER_DRAWINGS, wonderParts } = await import(`${PAGE}/art/wonders/index.js`);

const markup = (picture) => picture.type().markup;
const byName = (names, draw) => Object.fromEntries(names.map((name) => [name, draw(name)]));
const pictures = (names, draw) => byName(names, (name) => markup(draw(name)));

function wonder(name) {
  const drawing = WONDER_DRAWINGS[name];
  const { points, effect } = GAME_DATA.wonders[name];
  const [built, unbuilt] = [GAME_DATA.stages, []].map((stages) => wonderParts(drawing, stages, true));
  return {
    colour: WONDER_TONES[name].light,
    scenery: markup(render(WONDER_CANVAS, `${name} scenery`, built.scenery)),
    stages: drawing.pieces.map(({ stage }) => ({
      name: stage,
      points: points[GAME_DATA.stages.indexOf(stage)],
      effect: effect[GAME_DATA.stages.indexOf(stage)],
      built: built[`${stage} true`](),
      unbuilt: unbuilt[`${stage} false`](),
    })),
  };
}

const all = {
  faces: pictures(GAME_DATA.cards, art.cardFace),
  backs: pictures(["central"], art.cardBack),
  cards: pictures(GAME_DATA.cards, art.cardIcon),
  tokens: pictures([...Object.keys(GAME_DATA.progress_tokens), "back"], art.tokenArt),
  conflict: pictures(["peace", "battle"], art.conflictArt),
  marks: { ...pictures(["shield", "victory"], art.markArt), cat: markup(art.catArt("pawn")) },
  wonders: byName(Object.keys(GAME_DATA.wonders), wonder),
};
console.log(JSON.stringify(all, null, 1));
