/** Line icons ("glyphs") for buttons and labels, as SVG path data on a 24 × 24 grid. */
import { oval, rect, rounded, star } from "./paths.js";

const RING = oval(12, 12, 9.5);
const SPEAKER = "M3 9.5h3.5L12 5v14l-5.5-4.5H3z";
const TRAY = "M4 16v4h16v-4";
const EYE = `M2 12q4-7 10-7t10 7q-4 7-10 7T2 12z${oval(12, 12, 3)}`;
const EQUALS = "M4.5 8.8h15M4.5 15.2h15";

/** @type {Record<string, string>} */
export const GLYPH_PATHS = {
  same: EQUALS,
  different: `${EQUALS}M15.5 3.5l-7 17`,
  menu: "M4 6h16M4 12h16M4 18h16",
  close: "M6 6l12 12M18 6 6 18",
  "sound-on": `${SPEAKER}M15.5 9q2.5 3 0 6M18.5 6q5 6 0 12`,
  "sound-off": `${SPEAKER}M16 9.5l5 5m0-5-5 5`,
  help: `${RING}M9 9.5c0-3.5 6-3.5 6 0 0 2-3 2-3 4.3M12 17v.1`,
  info: `${RING}M12 11v6M12 7.4v.1`,
  book: "M12 6.5Q8 3.5 2.5 5v13.5Q8 17 12 20q4-3 9.5-1.5V5Q16 3.5 12 6.5V20",
  settings: `M3 7h3m6 0h9M3 17h9m6 0h3${oval(9, 7, 3)}${oval(15, 17, 3)}`,
  log: "M9 6h11M9 12h11M9 18h8M4.5 6h.1M4.5 12h.1M4.5 18h.1",
  hint: "M9 17c0-3-3.5-4-3.5-8a6.5 6.5 0 0 1 13 0c0 4-3.5 5-3.5 8zM10 21h4",
  download: `${TRAY}M12 3v12m-5-5 5 5 5-5`,
  upload: `${TRAY}M12 15V3M7 8l5-5 5 5`,
  play: "M7 4.5v15L20 12z",
  pause: rect(6, 5, 3.5, 14) + rect(14.5, 5, 3.5, 14),
  prev: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  first: "M18 5l-7 7 7 7M6 5v14",
  last: "M6 5l7 7-7 7M18 5v14",
  check: "M4 13l5.5 5.5L20 6",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  up: "M5 15l7-7 7 7",
  down: "M5 9l7 7 7-7",
  eye: EYE,
  "eye-off": `${EYE}M4 21 20 3`,
  crown: "M5 19 3 7.5l5.5 4.5L12 5l3.5 7L21 7.5 19 19z",
  bell: "M4 17.5c2.5-2 2-5.5 2.5-8.5a5.6 5.6 0 0 1 11 0c.5 3 0 6.5 2.5 8.5zM10 21h4",
  clock: `${RING}M12 6.5V12l3.5 2.5`,
  tv: `${rounded(2.5, 4, 19, 13, 2)}M8 21h8M12 17v4`,
  qr: `${rect(4, 4, 6, 6)}${rect(14, 4, 6, 6)}${rect(4, 14, 6, 6)}M14 14h3v3h3v3M14 20h2M20.5 13.5v.1`,
  link: "M9 15l6-6M10.5 7l2-2a4.5 4.5 0 0 1 6.5 6.5l-2 2M13.5 17l-2 2A4.5 4.5 0 0 1 5 12.5l2-2",
  offline:
    "M2.5 9q2-2 4.5-3m4-1q6-.5 10.5 4M6 13q2-2 5-2.5M16 11.5l2 1.5M9 16.5q3-2.5 6 0M12 20v.1M4 3l16 17",
  language: `${RING}${oval(12, 12, 4, 9.5)}M2.5 12h19`,
  warning: "M12 3.5 22 20H2zM12 10v4M12 17v.1",
  flag: "M5 21V4q3.5-2 7 0t7 0v10q-3.5 2-7 0t-7 0",
  "extra-pick": `${rounded(5, 2.5, 14, 19, 2.5)}M12 8.5v7M8.5 12h7`,
  hammer: "M13 3l8 8-4 4-8-8zM11.5 9.5 3 18l3 3 8.5-8.5",
  chart: "M3.5 4v16H21M7.5 15l4-5.5 3.5 3L20 6",
  print: `M7 8V3h10v5M7 17H3V8h18v9h-4${rect(7, 13.5, 10, 7.5)}`,
  home: "M2.5 12 12 3.5l9.5 8.5M5.5 10v10.5H10V15h4v5.5h4.5V10",
  person: `${oval(12, 7.5, 4)}M4 21c0-8 16-8 16 0`,
  people: `${oval(9, 8, 3.5)}M2 20c0-7 14-7 14 0M16 4.7c4 1 4 5.6 0 6.6M18.5 15q3.5 1.5 3.5 5`,
  again: "M20 4v5h-5M19.5 9A8.2 8.2 0 1 0 20 14",
  copy: `${rounded(8.5, 8.5, 12, 12, 2)}M4 15.5v-10q0-2 2-2h9.5`,
  trash: "M4 6.5h16M9 6V3.5h6V6M6 7l1 14h10l1-14M10 11v6m4-6v6",
  dice: `${rounded(3.5, 3.5, 17, 17, 3.5)}M8.3 8.3v.1M15.7 8.3v.1M12 12v.1M8.3 15.7v.1M15.7 15.7v.1`,
  smile: `${RING}M8 14.5q4 4.5 8 0M9 9v1M15 9v1`,
  star: star(12, 12.8, 10, 4.6, 5),
  bot: `${rounded(4.5, 8, 15, 12, 3)}M12 8V4.5M12 3.5v.1M9 12.5v1M15 12.5v1M10 17h4M2 12.5v3M22 12.5v3`,
  pencil: "M4 20l1-5L16.5 3.5l4 4L9 19zM14 6l4 4",
  fork: `${oval(6, 5, 2.2)}${oval(6, 19, 2.2)}${oval(18, 7, 2.2)}M6 7.2v9.6M18 9.2c0 5-12 2-12 7`,
  gift: `${rect(3, 8, 18, 4.5)}M5 12.5V21h14v-8.5M12 8v13M12 8C5 8 7-.5 12 7c5-7.5 7 1 0 1`,
  swords: "M4 4l16 16M20 4 4 20M14 19l5-5M5 14l5 5",
};
