/** The page's layers, which `npm run check` holds for every `import`, `import()` and stylesheet. */

const PAGE = "^src/architects/page/";

/** Lowest first. A file may import from its own layer and from those before it. */
const LAYERS = [
  "kit/",
  "art/",
  "ui/",
  "rulebook/",
  "result-pictures/",
  "board/",
  "shared/",
  "screens/",
  "main.js",
  "pocket/",
];

const within = (layers) => `${PAGE}(${layers.join("|")})`;

export default {
  forbidden: [
    ...LAYERS.map((layer, index) => ({
      name: "imports-point-down",
      from: { path: PAGE + layer },
      to: { pathNot: within(LAYERS.slice(0, index + 1)) },
    })),
    {
      name: "screens-do-not-import-each-other",
      comment: "Move what both need to shared/, or wire them together in main.js.",
      from: { path: `${PAGE}screens/([^/]+)/` },
      to: { path: `${PAGE}screens/`, pathNot: `${PAGE}screens/$1/` },
    },
    {
      name: "the-service-worker-has-no-page",
      from: { path: `${PAGE}service-worker/` },
      to: { pathNot: `${PAGE}service-worker/` },
    },
    { name: "no-circles", from: {}, to: { circular: true } },
  ].map((rule) => ({ ...rule, severity: "error" })),
  // The server writes constants.js. JSDoc's types load nothing, and are not followed.
  options: { exclude: "(constants\\.js|\\.d\\.ts)$" },
};
