/**
 * Fails if the page uses CSS or JavaScript that one of package.json's `oldestBrowsers` lacks, by MDN's data:
 * node scripts/oldest-browsers.js FOLDER
 *
 * It knows no types, so it finds a method only if nothing that old browsers have goes by the same name.
 */

import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { parse } from "acorn";
import { full } from "acorn-walk";
import * as css from "css-tree";

const require = createRequire(import.meta.url);
const mdn = require("@mdn/browser-compat-data");
const { oldestBrowsers } = require("../package.json");

/** What a browser may lack at no harm. */
const OPTIONAL = new Set([
  // Looks only.
  ...[
    "@page",
    "cursor",
    "forced-color-adjust",
    "resize",
    "scrollbar-color",
    "scrollbar-width",
    "text-size-adjust",
    "text-wrap",
    "zoom",
  ],
  // The code asks first whether they exist.
  ...["wakeLock", "fullscreenEnabled", "fullscreenElement", "exitFullscreen", "requestFullscreen"],
  ...["speechSynthesis", "SpeechSynthesisUtterance", "getVoices", "transfer"],
  ...["Notification", "requestPermission", "permission", "serviceWorker", "setAppBadge"],
  ...["getNotifications", "showNotification", "getSubscription", "unsubscribe"],
]);

const CLASSIC_SCRIPT = "browser-check.js";
const GLOBALS = { ...mdn.api, ...mdn.api.Window, ...mdn.javascript.builtins };
const INSTANCES = { document: "Document", navigator: "Navigator", window: "Window", crypto: "Crypto" };

/** The browsers that lack a feature of MDN's, or have it only by a prefix or a flag. */
function lacking(feature, prefix = undefined) {
  const has = (oldest, entry) =>
    Number.parseFloat(String(entry.version_added).replace("≤", "")) <= oldest &&
    !(Number.parseFloat(entry.version_removed) <= oldest) &&
    !entry.flags &&
    !entry.alternative_name &&
    [undefined, prefix].includes(entry.prefix);
  const support = feature?.__compat?.support;
  return Object.entries(support ? oldestBrowsers : {})
    .filter(([browser, oldest]) => ![support[browser]].flat().some((entry) => has(oldest, entry)))
    .map(([browser]) => browser);
}

/** Features by their own name, at any depth. Of those that share a name, the best supported. */
function byName(tree, found = new Map()) {
  for (const [key, feature] of Object.entries(tree)) {
    if (key === "__compat") continue;
    const name = key.replace(/_static$/, "");
    if (!found.has(name) || lacking(feature).length < lacking(found.get(name)).length)
      found.set(name, feature);
    byName(feature, found);
  }
  return found;
}

const CSS_TYPES = byName(mdn.css.types);
const METHODS = byName(mdn.javascript.builtins, byName(mdn.api));

/** Calls `use(node, name, feature, prefix)` for each feature of a stylesheet. */
function walkStylesheet(code, use) {
  const { properties, selectors, types, "at-rules": atRules } = mdn.css;
  css.walk(css.parse(code, { positions: true, parseCustomProperty: true }), function (node) {
    const { type, name, property, unit } = node;
    if (type === "Declaration" && !property.startsWith("-")) {
      const prefixed = this.block?.children.some((other) => other.property === `-webkit-${property}`);
      use(node, property, properties[property], prefixed ? "-webkit-" : undefined);
    }
    const owner = properties[this.declaration?.property];
    if (type === "Identifier" && owner && !lacking(owner).length && !OPTIONAL.has(this.declaration.property))
      use(node, `${this.declaration.property}: ${name}`, owner[name]);
    if (type === "Function") use(node, `${name}()`, CSS_TYPES.get(name));
    if (type === "Dimension") use(node, unit, types.length[unit]);
    if (type === "Atrule") use(node, `@${name}`, atRules[name]);
    if (type === "Feature") use(node, `(${name})`, atRules.media[name]);
    if (type === "FeatureRange" && node.kind === "media") use(node, "a range", atRules.media.range_syntax);
    if (type.startsWith("Pseudo") && !name.startsWith("-")) use(node, `:${name}`, selectors[name]);
    if (type === "Nth" && node.selector) use(node, ":nth-child(of)", selectors["nth-child"].of_syntax);
    const isNested = ["Rule", "Atrule", "Raw"].includes(type) && this.rule && !this.declaration;
    if (type === "NestingSelector" || isNested) use(node, "nesting", selectors.nesting);
  });
}

/** The same for a script. The parser itself refuses syntax that is newer than its year. */
function walkScript(code, use, file) {
  const kind = file.endsWith(CLASSIC_SCRIPT)
    ? { ecmaVersion: 5 }
    : { ecmaVersion: 2022, sourceType: "module" };
  const { classes, regular_expressions: regex } = mdn.javascript;
  full(parse(code, { ...kind, locations: true }), (node) => {
    const { type, object, property, callee } = node;
    if (type === "StaticBlock") use(node, "static {}", classes.static.initialization_blocks);
    if (/\(\?<[=!]/.test(node.regex?.pattern)) use(node, "lookbehind", regex.lookbehind_assertion);
    if (type === "Identifier" && !isOurs(node.name)) use(node, node.name, GLOBALS[node.name]);
    if (type === "MemberExpression" && !node.computed && !isOurs(object.name)) {
      const members = GLOBALS[INSTANCES[object.name] ?? object.name];
      const feature = members?.[`${property.name}_static`] ?? members?.[property.name];
      use(node, property.name, feature);
    }
    const method = type === "CallExpression" && !callee.computed && callee.property?.name;
    if (method && !isOurs(method)) use(node, method, METHODS.get(method));
  });
}

const folder = process.argv[2];
const sources = readdirSync(folder, { recursive: true })
  .filter((file) => /\.(js|css)$/.test(file))
  .map((file) => [join(folder, file), readFileSync(join(folder, file), "utf8")]);

/** The variables, functions and methods that the page defines itself. */
const ours = new Set();
const isOurs = (name) => ours.has(name);
for (const [, code] of sources.filter(([file]) => file.endsWith(".js")))
  full(parse(code, { ecmaVersion: "latest", sourceType: "module" }), (node, _, type) => {
    if (type === "VariablePattern") ours.add(node.name);
    if (
      ["Property", "MethodDefinition", "PropertyDefinition"].includes(type) &&
      /Function/.test(node.value?.type)
    )
      ours.add(node.key.name);
  });
ours.delete(undefined);

for (const [file, code] of sources) {
  const report = (line, fault) => {
    console.error(`${file}:${line}: ${fault}`);
    process.exitCode = 1;
  };
  const use = (node, name, feature, prefix) => {
    const browsers = lacking(feature, prefix).map((browser) => `${browser} ${oldestBrowsers[browser]}`);
    if (browsers.length && !OPTIONAL.has(name))
      report(node.loc.start.line, `${name} is not in ${browsers.join(", ")}`);
  };
  try {
    (file.endsWith(".css") ? walkStylesheet : walkScript)(code, use, file);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    report(error.loc?.line, `syntax that is too new: ${error.message}`);
  }
}
