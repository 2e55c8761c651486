/** The page's entry point: which module draws which address. */

import { startLanguage } from "./shell/i18n.js";
import { startRouter } from "./shell/router.js";

await startLanguage();

startRouter([
  [/^\/$/, "home/screen.js"],
  [/^\/t\/(?<id>[^/]+)$/, "table/screen.js"],
  [/^\/replay(?:\/(?<id>[^/]+))?$/, "replay/screen.js"],
  [/^\/(?:join|j\/(?<code>[^/]+))$/, "join/screen.js"],
  [/^\/tv\/(?<id>[^/]+)$/, "tv/screen.js"],
  [/^\/review\/(?<id>[^/]+)$/, "review/screen.js"],
  [/^\/rules(?:\/(?<page>.*))?$/, "rulebook/screen.js"],
  [/^\/score$/, "score/screen.js"],
  [/^\/guide$/, "guide/screen.js"],
]);
