/** The page under a base path: its addresses, its links, its storage, and which screen a path leads to. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { script, server, stored } from "./support/browser.js";

const SITE = "https://example.org/games/architects";
script.src = `${SITE}/static/v-1/bundle.js?for=main.js`;
location.href = `${SITE}/club/c?tab=ladder`;

const { absoluteUrl, addressOf, bundleUrl, currentPath } = await import("#page/kit/base-path.js");
const { h } = await import("#page/kit/drawing/draw.js");
const { openSocket, request, routeUrl } = await import("#page/kit/server/api.js");
const { recall, remember } = await import("#page/kit/storage.js");
const { routeOf } = await import("#page/ui/router.js");

test("a path starts from the site's root, and a URL outside the site has none", () => {
  assert.equal(currentPath(), "/club/c");
  assert.equal(absoluteUrl("/t/a"), `${SITE}/t/a`);
  assert.equal(addressOf(new URL(`${SITE}/`)).path, "/");
  const outside = ["https://example.org/join", `${SITE}-2/join`, "https://example.com/games/architects/join"];
  for (const url of outside) assert.equal(addressOf(new URL(url)).path, "", url);
});

test("requests, sockets and bundles stay under the base path", async () => {
  server.answer = (path) => path;
  assert.equal(await request("/server"), "/games/architects/api/v1/server");
  globalThis.WebSocket = URL;
  assert.equal(
    openSocket("/tables/a/socket").href,
    "wss://example.org/games/architects/api/v1/tables/a/socket",
  );
  const bundle = bundleUrl("bundle.css", ["a/b.js"], ["main.js"]);
  assert.equal(bundle.href, `${SITE}/static/v-1/bundle.css?for=a/b.js&have=main.js`);
});

test("a link gets the base path only if it starts from the root", () => {
  const href = (href) => h("a", { href }).props.href;
  assert.equal(href("/"), "/games/architects/");
  assert.equal(href("/t/a?seat=1"), "/games/architects/t/a?seat=1");
  assert.equal(href(routeUrl("/games/g/record")), `${SITE}/api/v1/games/g/record`);
  assert.equal(href("data:image/png;base64,"), "data:image/png;base64,");
});

test("the storage of the site at the origin's root is neither read nor written", () => {
  stored.set("architects.tokens", "[1]");
  assert.deepEqual(recall("tokens", []), []);
  remember("tokens", [2]);
  assert.deepEqual(Object.fromEntries(stored), {
    "architects.tokens": "[1]",
    "architects/games/architects.tokens": "[2]",
  });
});

const main = readFileSync(new URL(import.meta.resolve("#page/main.js")), "utf8");
/** The page's own routes, each of which loads its own pattern. */
const ROUTES = Object.fromEntries(
  [...main.matchAll(/^ {2}"(\/.*?)": /gm)].map(([, route]) => [route, route]),
);

test("no route hides another, with its optional part or without, and with a final slash or without", () => {
  assert.ok(Object.keys(ROUTES).length > 20);
  for (const route of Object.keys(ROUTES))
    for (const path of [route, route.replace(/\/:\w+\?/, "")].map((each) => each.replace(/:\w+\??/g, "x")))
      for (const end of ["", "/"]) assert.equal(routeOf(path + end, ROUTES)?.load, route, path + end);
});

test("a route gives its named parts, and matches nothing longer or shorter", () => {
  assert.deepEqual(routeOf("/evening/e/score/1/0", ROUTES).params, { id: "e", round: "1", table: "0" });
  assert.deepEqual(routeOf("/puzzles/cat", ROUTES).params, { set: "cat", number: undefined });
  for (const path of ["/t", "/t/a/b", "/joined", "/x/join", "/evening/e/score/1", "/api/v1/server", ""])
    assert.equal(routeOf(path, ROUTES), null, path);
});
