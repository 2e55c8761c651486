/** The outbox, the copy of a player's notes, and the words for when a puzzle comes back. */

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { loadWords } from "#page/kit/i18n.js";
import { drillsInWords } from "#page/screens/puzzles/drills.js";
import { fetchNotes, keepNote, noteOf } from "#page/shared/notes.js";
import { sendSurely, sendUnsent, unsent } from "#page/shared/unsent.js";
import { server, stored } from "./support/browser.js";

await loadWords("main.js");
const shown = [];
Object.assign(document, { createElement: () => ({ remove() {} }), querySelectorAll: () => [] });
document.body.appendChild = (toast) => shown.push(toast) && toast;

beforeEach((context) => {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  shown.length = 0;
  stored.clear();
  stored.set("architects.players", JSON.stringify([{ player: "mei", token: "token" }]));
});

const refusal = (status) => Response.json({ error: { key: "shell.failed" } }, { status });

test("a refused request is dropped with a message, and one that may yet succeed holds up no other", async () => {
  const arrived = [];
  let isFaulty = true;
  server.answer = (path) => {
    if (path.endsWith("wrong")) return refusal(400);
    if (path.endsWith("unlucky") && isFaulty) return refusal(500);
    return arrived.push(path.split("/").at(-1));
  };
  for (const name of ["wrong", "unlucky", "fine"]) sendSurely(name, `/${name}`, {});
  await sendUnsent();
  assert.deepEqual([arrived, unsent().map(({ slot }) => slot), shown.length], [["fine"], ["unlucky"], 2]);
  isFaulty = false;
  await sendUnsent();
  assert.deepEqual([arrived, stored.has("architects.unsent")], [["fine", "unlucky"], false]);
});

test("changes made offline go as one, from the version that the server had", async () => {
  server.answer = () => ({ plan: { stamp: 7, value: '"stored"' } });
  await fetchNotes("plan");
  server.answer = () => Promise.reject(new TypeError("offline"));
  for (const value of ["first", "second"]) {
    keepNote("plan", value);
    await sendUnsent();
  }
  const sent = [];
  server.answer = (_, { base, value }) => sent.push([base, value]) && { outcome: "saved" };
  await sendUnsent();
  assert.deepEqual(sent, [[7, '"second"']]);
});

test("a slow answer from the server undoes no change that was made meanwhile", async () => {
  const note = (value) => ({ stamp: 1, value: JSON.stringify(value) });
  server.answer = () => ({ changed: note("old"), deleted: note("old"), gone: note("old") });
  await fetchNotes("study");
  server.answer = async (_, body) => {
    if (body) return { outcome: "saved" };
    keepNote("study", "new", "changed");
    keepNote("study", null, "deleted");
    await sendUnsent();
    return { changed: note("old"), deleted: note("old"), added: note("theirs") };
  };
  await fetchNotes("study");
  const values = ["changed", "deleted", "gone", "added"].map((key) => noteOf("study", key));
  assert.deepEqual(values, ["new", undefined, undefined, "theirs"]);
});

test("a puzzle comes back in calendar days, and a missed one in minutes", (context) => {
  const due = Date.parse("2027-03-03T21:00+08:00") / 1000;
  for (const [hoursShort, missed, words] of [
    [48, false, /comes back in 2 days/],
    [22, false, /comes back tomorrow/],
    [1 / 6, true, /comes back in 10 minutes/],
  ]) {
    const clock = context.mock.method(Date, "now", () => 1000 * (due - hoursShort * 3600));
    assert.match(drillsInWords({ due: 0, next: { due, missed } }), words);
    clock.mock.restore();
  }
});
