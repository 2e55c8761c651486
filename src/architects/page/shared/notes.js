/**
 * A player's notes: small documents that follow them to every device. Screens read and change a copy in
 * localStorage, which is instant and shared between tabs, and the outbox takes each change to the server.
 */

import { redraw } from "../kit/drawing/draw.js";
import { requestAsPlayer } from "../kit/server/players.js";
import { recall, remember } from "../kit/storage.js";
import { toast } from "../ui/toast.js";
import { sendSurely, sendUnsent, unsent } from "./unsent.js";

/** @typedef {"entered" | "study" | "guide" | "plan"} Kind `profiles/model/notes.py` has their limits. */
/** @typedef {Record<string, {stamp: number, value: any}>} Copy By key. The stamp rises with each change. */

const arrivals = new EventTarget();

/** @type {(kind: Kind) => Copy} */
const copyOf = (kind) => recall(`notes.${kind}`, {});

/** @type {(kind: Kind, key: string) => Record<string, any> | undefined} */
const unsentChange = (kind, key) => unsent().find(({ slot }) => slot === `${kind}/${key}`)?.body;

/** @type {(kind: Kind) => any[]} The one changed last comes first. */
export const notesOf = (kind) =>
  Object.values(copyOf(kind))
    .sort((one, other) => other.stamp - one.stamp)
    .map(({ value }) => value);

/** @type {(kind: Kind, key?: string) => any} Undefined if there is none. A kind with one note needs no key. */
export const noteOf = (kind, key = kind) => copyOf(kind)[key]?.value;

/**
 * @param {Kind} kind
 * @param {unknown} value JSON; null deletes the note.
 * @param {string} [key]
 */
export function keepNote(kind, value, key = kind) {
  const { [key]: before, ...copy } = copyOf(kind);
  const json = value === null ? null : JSON.stringify(value);
  if (json === (before ? JSON.stringify(before.value) : null)) return;
  const waiting = unsentChange(kind, key);
  const stamps = [before, waiting, ...Object.values(copy)].map((each) => (each?.stamp ?? 0) + 1);
  const stamp = Math.max(Date.now(), ...stamps);
  remember(`notes.${kind}`, value === null ? copy : { ...copy, [key]: { stamp, value } });
  // By `base`, the server sees whether another device has changed the note since this one last read it.
  const base = waiting ? waiting.base : (before?.stamp ?? null);
  sendSurely(`${kind}/${key}`, "/me/notes", { kind, key, stamp, base, value: json }, ({ outcome }) => {
    if (outcome === "copied") toast({ key: "notes.copied" });
    if (outcome !== "saved") setTimeout(() => refreshNotes(kind));
  });
}

/**
 * Brings the copy up to date with the server, but for the notes that have changed here meanwhile.
 * @param {Kind} kind
 * @param {AbortSignal} [signal]
 */
export async function fetchNotes(kind, signal) {
  await sendUnsent();
  const [before, wasUnsent] = [copyOf(kind), unsent().map(({ slot }) => slot)];
  /** @type {Record<string, {stamp: number, value: string}> | null} */
  const stored = await requestAsPlayer(`/me/notes/${kind}`, { signal });
  if (!stored) return;
  const copy = copyOf(kind);
  for (const key of new Set([...Object.keys(copy), ...Object.keys(stored)])) {
    const isChanged = copy[key]?.stamp !== before[key]?.stamp || wasUnsent.includes(`${kind}/${key}`);
    if (isChanged || unsentChange(kind, key)) continue;
    if (stored[key]) copy[key] = { stamp: stored[key].stamp, value: JSON.parse(stored[key].value) };
    else delete copy[key];
  }
  remember(`notes.${kind}`, copy);
  arrivals.dispatchEvent(new Event(kind));
}

/** @param {Kind} kind Like `fetchNotes`, for a screen that shows the copy meanwhile. It never fails. */
export const refreshNotes = (kind) => fetchNotes(kind).then(redraw, () => {});

/**
 * Calls the listener when another tab or another device may have changed these notes.
 * @type {(kind: Kind, listener: () => void, signal: AbortSignal) => void}
 */
export function followNotes(kind, listener, signal) {
  arrivals.addEventListener(kind, listener, { signal });
  // A tab that was frozen in the background misses `storage` events, so also look when it is shown.
  for (const type of ["storage", "visibilitychange"]) addEventListener(type, listener, { signal });
  addEventListener("visibilitychange", () => document.hidden || refreshNotes(kind), { signal });
}
