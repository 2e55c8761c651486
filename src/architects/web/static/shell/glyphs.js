/** Line icons for controls. The game's own pictures are in art/. */

import { svg } from "./dom.js";

const PATHS = {
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "M6 6l12 12M18 6L6 18",
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  up: "M5 15l7-7 7 7",
  down: "M5 9l7 7 7-7",
  first: "M6 5v14M18 5l-7 7 7 7",
  last: "M18 5v14M6 5l7 7-7 7",
  play: "M8 5v14l11-7z",
  pause: "M8 5v14M16 5v14",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  check: "M5 13l4 4L19 7",
  home: "M3 10l9-6 9 6zM6 10v10M12 10v10M18 10v10M3 20h18",
  book: "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
  list: "M9 6h11M9 12h11M9 18h11M4 6h.5M4 12h.5M4 18h.5",
  sliders: "M4 7h9m4 0h3M4 17h3m4 0h9M15 4v6M9 14v6",
  download: "M12 4v11m-5-4l5 5 5-5M5 20h14",
  upload: "M12 16V5M7 9l5-5 5 5M5 20h14",
  link: "M10 14l4-4M11 7l2-2a4 4 0 016 6l-2 2M13 17l-2 2a4 4 0 01-6-6l2-2",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5",
  person: "M12 4a4 4 0 100 8 4 4 0 000-8M4 21c0-8 16-8 16 0",
  people: "M9 5a3 3 0 100 7 3 3 0 000-7M2 20c0-7 14-7 14 0M16 5c4 1 4 6 0 7M19 15c2 1 3 3 3 5",
  bot: "M5 8h14v11H5zM12 8V4M9 12v2M15 12v2M2 12v3M22 12v3",
  globe: "M12 3a9 9 0 100 18 9 9 0 000-18c-5 5-5 13 0 18 5-5 5-13 0-18M3 12h18",
  crown: "M4 18L3 7l5 4 4-6 4 6 5-4-1 11z",
  warning: "M12 4l10 17H2zM12 10v5M12 18v.2",
  info: "M12 3a9 9 0 100 18 9 9 0 000-18M12 11v6M12 7.5v.2",
  bulb: "M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8zM10 21h4",
  chart: "M4 4v16h16M7 15l4-5 3 3 5-7",
  again: "M4 12a8 8 0 103-6.2M4 4v5h5",
  clock: "M12 3a9 9 0 100 18 9 9 0 000-18M12 7v5l3 3",
  smile: "M12 3a9 9 0 100 18 9 9 0 000-18M8 14c2 3 6 3 8 0M9 9v1M15 9v1",
  screen: "M3 5h18v12H3zM8 21h8",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
};

/** @typedef {keyof typeof PATHS} Glyph */

/** @param {Glyph} name */
export function glyph(name) {
  return svg(
    "svg",
    { class: "glyph", viewBox: "0 0 24 24", "aria-hidden": true },
    svg("path", { d: PATHS[name] }),
  );
}
