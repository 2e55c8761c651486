/** The outbox: changes to what is a player's wait in localStorage until the server has stored them. */

import { Refusal } from "../kit/server/api.js";
import { requestAsPlayer } from "../kit/server/players.js";
import { newRequestKey } from "../kit/server/request-key.js";
import { isSaving, recall, remember } from "../kit/storage.js";
import { toast, toastFailure } from "../ui/toast.js";

/** @typedef {{id: string, slot: string, route: string, body: Record<string, any>, since: number}} Unsent */

const TIMEOUT_MS = 20_000;
const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 60_000;
/** The refusals that say that the request itself is wrong, so that sending it again cannot help. */
const FINAL = [400, 403, 404, 409, 413];

/** @type {Map<string, (answer: any) => void>} */
const listeners = new Map();
/** @type {Promise<void> | null} */
let sending = null;
let retryMs = 0;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let retry;

/** @returns {Unsent[]} The oldest first. */
export const unsent = () => recall("unsent", []);

/**
 * Sends a request now, or once the server can be reached, even after a reload. It may arrive more than once.
 * Its body gains `waited`, the seconds that it spent here.
 * @param {string} slot A request replaces an unsent one that has the same slot.
 * @param {string} route
 * @param {Record<string, any>} body
 * @param {(answer: any) => void} [onAnswer]
 */
export function sendSurely(slot, route, body, onAnswer) {
  const id = newRequestKey();
  const others = unsent().filter((each) => each.slot !== slot);
  remember("unsent", [...others, { id, slot, route, body, since: Date.now() }]);
  if (onAnswer) listeners.set(id, onAnswer);
  sendUnsent();
}

/** Resolves once everything in the outbox has been tried. What fails is tried again later. */
export function sendUnsent() {
  sending ??= Promise.resolve().then(sendAll);
  return sending;
}

async function sendAll() {
  clearTimeout(retry);
  const tried = new Set();
  const next = () => unsent().find(({ id }) => !tried.has(id));
  /** @type {unknown} */
  let failure = null;
  for (let each = next(); each; each = next()) {
    tried.add(each.id);
    failure = (await sendOne(each)) ?? failure;
    if (failure instanceof Refusal && failure.status === 0) break;
  }
  sending = null;
  if (failure && !retryMs) {
    const isOffline = failure instanceof Refusal && failure.status === 0;
    if (isOffline && isSaving()) toast({ key: "saving.later" });
    else toastFailure(failure);
  }
  retryMs = failure ? Math.min(2 * retryMs || FIRST_RETRY_MS, LONGEST_RETRY_MS) : 0;
  if (failure) retry = setTimeout(sendUnsent, retryMs);
}

/**
 * Returns the error if the request stays in the outbox.
 * @param {Unsent} request
 */
async function sendOne({ id, route, body, since }) {
  const waited = Math.max(0, Math.floor((Date.now() - since) / 1000));
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), TIMEOUT_MS);
  let answer = null;
  try {
    answer = await requestAsPlayer(route, { body: { ...body, waited }, signal: timeout.signal });
  } catch (error) {
    if (!(error instanceof Refusal && FINAL.includes(error.status))) return error;
    toastFailure(error);
  } finally {
    clearTimeout(timer);
  }
  const rest = unsent().filter((each) => each.id !== id);
  remember("unsent", rest.length > 0 ? rest : null);
  if (answer) listeners.get(id)?.(answer);
  listeners.delete(id);
  return null;
}

addEventListener("online", sendUnsent);
