/** Makes the page a private site's: it says who is asking, and explains the screens that are for members. */

import { currentAddress } from "../../kit/base-path.js";
import { backend, routeUrl } from "../../kit/server/api.js";
import { currentPlayer } from "../../kit/server/players.js";
import { privateSite } from "../../shared/private-site.js";
import { note, showClosed, welcome } from "./outsiders.js";
import { refreshRole } from "./role.js";

/** @import { Routes } from "../../ui/router.js" */

/** The screens that a guest can use. Any other is for members. */
const FOR_GUESTS =
  /^\/($|(t|tv|j|join|account|sign-in|me|file|rules|evening|quiz|invitation|owner)(\/|$)|(club|teach)\/)/;
/** At these routes a token changes the answer, so only their callers may choose one. */
const OWN_TOKEN = /^\/(tables|evenings|clubs)\//;
/** The screens whose address holds the id of what a guest was invited to. */
const GUESTS_LINK = /^\/(?:t|evening)\/(\w+)/;

/** @type {(routes: Routes) => Promise<Routes>} */
export async function guarded(routes) {
  Object.assign(privateSite, { welcome, note });
  introduceRequests();
  await refreshRole();
  addEventListener("visibilitychange", () => document.hidden || refreshRole());
  return Object.fromEntries(Object.entries(routes).map(([route, load]) => [route, guard(route, load)]));
}

/** @type {(route: string, load: Routes[string]) => Routes[string]} */
const guard = (route, load) => async () => {
  const refreshed = refreshRole(); // The owner may have let the player in, or removed them, meanwhile.
  if (FOR_GUESTS.test(route) || (route === "/guide" && currentPlayer())) return load();
  if (privateSite.isOutsider) await refreshed;
  return privateSite.isOutsider ? { show: showClosed } : load();
};

/** On an ordinary site most requests need no token, and anybody may become a player. */
function introduceRequests() {
  const passOn = backend.fetch;
  backend.fetch = async (url, options = {}) => {
    const [, route] = String(url).split(routeUrl(""));
    if (!route) return passOn(url, options);
    const [headers, token] = [new Headers(options.headers), currentPlayer()?.token];
    if (token && !headers.has("Authorization") && !OWN_TOKEN.test(route))
      headers.set("Authorization", `Bearer ${token}`);
    const body = route === "/players" ? withLink(String(options.body)) : options.body;
    const response = await passOn(url, { ...options, headers, body });
    if (response.status === 403) refreshRole();
    return response;
  };
}

/** @param {string} body Of a request for a new player. It gains what brought them to the site. */
function withLink(body) {
  const { path, hash } = currentAddress();
  const link = path === "/invitation" ? hash.slice(1) : GUESTS_LINK.exec(path)?.[1];
  return JSON.stringify({ ...JSON.parse(body), link });
}
