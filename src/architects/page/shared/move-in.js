/**
 * Moves what an earlier release kept in this browser to the player, once. Each key is removed only when the
 * server has stored its contents, and storing them again changes nothing, so it is safe to be interrupted.
 */

import { requestAsPlayer } from "../kit/server/players.js";
import { recall, remember } from "../kit/storage.js";
import { toast } from "../ui/toast.js";
import { refreshNotes } from "./notes.js";
import { OLD_KEYS } from "./old-storage.js";

const TOKENS_AT_ONCE = 200;
const ENTRIES_AT_ONCE = 100;
const CHARACTERS_AT_ONCE = 900_000;
/** Tokens that this server does not know are offered again later: another one may run at this address. */
const UNKNOWN_AGAIN_MS = 3_600_000;

/** @type {(value: any) => any[]} A value that should be a list and is not becomes one damaged entry. */
const listed = (value) => (Array.isArray(value) ? value : [value]);

/** @type {Record<string, (kept: any) => Record<string, any[]>>} Each old key's entries, by the server's names. */
const ENTRIES = {
  results: (kept) => ({ result: listed(kept) }),
  helpedGames: (kept) => ({ helped: listed(kept) }),
  puzzles: ({ games, drills, results }) => ({
    lesson: Object.entries(games ?? {}).map(([game, lesson]) => ({ ...lesson, game })),
    drill: Object.values(drills ?? {}).map((drill) => ({ seat: games?.[drill?.game]?.seat, ...drill })),
    answer: Object.entries(results ?? {}).map(([name, right]) => ({ name, right })),
  }),
  entered: (kept) => ({ entered: listed(kept).map(withOwnSeat).reverse() }),
  studies: (kept) => ({ study: listed(kept).reverse() }),
  guide: (kept) => ({ guide: [kept] }),
  plan: (kept) => ({ plan: [kept] }),
};

/** Never fails: what could not be moved is tried again at the next load. */
export async function moveIn() {
  gatherClubTokens();
  let isWhole = true;
  const failed = () => (isWhole = false);
  await moveTokens().catch(failed);
  for (const key of OLD_KEYS) await moveKey(key).catch(failed);
  if (!isWhole) toast({ key: "saving.not_moved_in" });
}

/** Puts the clubs' tokens with the tables', since a visit to a club rewrites its entry without one. */
function gatherClubTokens() {
  const clubs = listed(recall("clubs", []));
  const held = clubs.filter((club) => club?.token).map(({ id, token }) => [id, token]);
  if (held.length === 0) return;
  remember("tokens", [...listed(recall("tokens", [])), ...held]);
  const known = clubs.filter((club) => club?.id).map(({ token, ...club }) => club);
  remember("clubs", known);
}

async function moveTokens() {
  const pairs = () => listed(recall("tokens", [])).filter((pair) => /^[\w.-]{20,200}$/.test(pair?.[1]));
  const tokens = [...new Set(pairs().map(([, token]) => token))];
  const moved = new Set();
  for (let start = 0; start < tokens.length; start += TOKENS_AT_ONCE) {
    const some = tokens.slice(start, start + TOKENS_AT_ONCE);
    const { unknown } = await requestAsPlayer("/me/seats", { body: { tokens: some } });
    for (const [index, token] of some.entries()) if (!unknown.includes(index)) moved.add(token);
  }
  const left = pairs().filter(([, token]) => !moved.has(token));
  remember("tokens", left.length > 0 ? left : null);
  remember("tokensAgainAt", left.length > 0 ? Date.now() + UNKNOWN_AGAIN_MS : null);
}

/** @param {string} key */
async function moveKey(key) {
  const kept = recall(key, null);
  if (kept === null) return;
  const damaged = [];
  for (const [part, all] of Object.entries(ENTRIES[key](kept))) {
    const texts = all.map((entry) => JSON.stringify(entry));
    damaged.push(...texts.filter(({ length }) => length > CHARACTERS_AT_ONCE));
    for (const entries of inBatches(texts.filter(({ length }) => length <= CHARACTERS_AT_ONCE))) {
      const answer = await requestAsPlayer("/me/move-in", { body: { part, entries } });
      damaged.push(...entries.filter((_, index) => answer.damaged.includes(index)));
    }
  }
  remember(key, null);
  // What the server could not read is set aside, and not destroyed.
  if (damaged.length > 0) remember(`unreadable.${key}`, damaged);
  if (key === "plan") await refreshNotes("plan"); // The home page draws from the copy at once.
}

/** @param {string[]} texts */
function* inBatches(texts) {
  while (texts.length > 0) {
    let room = CHARACTERS_AT_ONCE;
    const fitting = texts.slice(0, ENTRIES_AT_ONCE).filter(({ length }) => {
      room -= length;
      return room >= 0;
    });
    yield texts.splice(0, fitting.length);
  }
}

/** @param {any} game An entered game. If the player practised a seat's slips in it, that seat was theirs. */
function withOwnSeat(game) {
  return { seat: recall("puzzles", /** @type {any} */ ({})).games?.[game?.uploaded]?.seat, ...game };
}
