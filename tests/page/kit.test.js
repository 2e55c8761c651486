/** The kit: words, storage, refusals and retries. */

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { cardPhrases } from "#page/board/card-phrases.js";
import { LANGUAGES } from "#page/kit/constants.js";
import { isoDay } from "#page/kit/dates.js";
import { language, paragraph, say, switchLanguage, t, useSimpleWords } from "#page/kit/i18n.js";
import { Refusal, request, setFirstStartWait } from "#page/kit/server/api.js";
import { withRetries } from "#page/kit/server/retry.js";
import { isSaving, onSavingFails, recall, remember } from "#page/kit/storage.js";
import { latestOnly } from "#page/kit/timing.js";
import { sample, server, stored } from "./support/browser.js";

beforeEach(async () => {
  await switchLanguage("en");
  stored.clear();
});

test("the page words every text and every hand of cards as Python does, in every language", async () => {
  const [texts, phrases] = [sample("texts"), sample("phrases")];
  assert.ok(texts.length > 1000 && phrases.length > 100);
  for (const { code } of LANGUAGES) {
    await switchLanguage(code);
    for (const { text, words } of texts) assert.equal(say(text), words[code], text.key);
    for (const { cards, words } of phrases) assert.equal(cardPhrases(cards), words[code]);
  }
});

test("a browser's tag finds its language, and an unknown one changes nothing", async () => {
  const tagsOf = {
    zh: ["zh", "zh-CN", "zh-SG", "zh-Hans-HK", "xx"],
    "zh-Hant": ["zh-TW", "zh-hk", "zh-MO", "zh-Hant", "zh-Hant-CN", "yue-Hant-HK", ""],
    en: ["EN_us", "en-HK"],
  };
  for (const [code, tags] of Object.entries(tagsOf))
    for (const tag of tags) {
      await switchLanguage(tag);
      assert.equal(language(), code, tag);
    }
});

test("Chinese sentences follow each other without a space", async () => {
  assert.equal(paragraph(["A.", "B."]), "A. B.");
  await switchLanguage("zh");
  assert.equal(paragraph(["甲。", "乙。"]), "甲。乙。");
});

test("a date is the day in this device's time zone", async () => {
  const date = new Date("2027-01-30T17:00:00Z"); // One in the morning in Shanghai.
  assert.equal(isoDay(date), "2027-01-31");
  await switchLanguage("zh");
  assert.match(t("clubs.day", { date: date / 1000 }), /2027年1月31日/);
});

test("the simple view's words replace those that it has, and no others", () => {
  const key = sample("texts")
    .map(({ text }) => /^simple\.(board\..*)/.exec(text.key)?.[1])
    .find(Boolean);
  const [usual, simple, other] = [t(key), t(`simple.${key}`), t("shell.home")];
  assert.notEqual(usual, simple);
  useSimpleWords("simple.");
  assert.deepEqual([t(key), t("shell.home")], [simple, other]);
  useSimpleWords("");
  assert.equal(t(key), usual);
});

test("at the origin's root, storage keeps the keys of every release, and shrugs off what is garbled", () => {
  stored.set("architects.pad", '{"size":2}').set("architects.plan", "{");
  assert.deepEqual([recall("pad", null), recall("plan", "none"), recall("new", 7)], [{ size: 2 }, "none", 7]);
  remember("plan", false);
  remember("pad", null);
  assert.deepEqual([...stored], [["architects.plan", "false"]]);
  assert.equal(recall("plan", true), false);
});

test("what does not fit in storage lasts with the page, warns once, and is saved once there is room", (context) => {
  const warn = context.mock.fn();
  onSavingFails(warn);
  const full = context.mock.method(localStorage, "setItem", () => assert.fail("full"));
  remember("a", 1);
  remember("b", 2);
  assert.deepEqual([recall("a", 0), isSaving(), warn.mock.callCount(), stored.size], [1, false, 1, 0]);
  full.mock.restore();
  remember("c", 3);
  assert.deepEqual([...stored.values()], ["1", "2", "3"]);
  assert.ok(isSaving());
});

test("every failure of a request is a refusal in a player's words", async () => {
  const failures = [
    [() => Response.json({ error: { key: "table.full" } }, { status: 409 }), "table.full", 409],
    [() => new Response("<h1>Bad gateway", { status: 502 }), "shell.failed", 502],
    [() => new Response("<h1>Log in to this Wi-Fi"), "shell.unreachable", 0],
    [() => Promise.reject(new TypeError("offline")), "shell.unreachable", 0],
  ];
  for (const [answer, key, status] of failures) {
    server.answer = answer;
    await assert.rejects(request("/server"), { text: { key }, status });
  }
});

test("a request that a first start refuses is sent again, whole, after the wait", async () => {
  server.answer = () => Response.json({ error: { key: "request.preparing" } }, { status: 503 });
  setFirstStartWait(async () => {
    server.answer = (path, body) => [path, body];
  });
  assert.deepEqual(await request("/tables", { body: { seats: [] } }), ["/api/v1/tables", { seats: [] }]);
});

test("a retry follows an unreachable server, but not a request that is at fault", async (context) => {
  context.mock.method(globalThis, "setTimeout", (done) => queueMicrotask(done));
  const { signal } = new AbortController();
  const tryUntil = async (...statuses) => {
    const reasons = [];
    const ask = async () =>
      statuses.length ? Promise.reject(new Refusal({ key: "no" }, statuses.shift())) : "yes";
    return [await withRetries(ask, signal, (reason) => reasons.push(reason)), reasons.length];
  };
  assert.deepEqual(await tryUntil(0, 503), ["yes", 2]);
  assert.deepEqual(await tryUntil(0, 400, 0), [null, 2]);
});

test("only the latest task's signal is live, and none once the parent has aborted", () => {
  const parent = new AbortController();
  const next = latestOnly(parent.signal);
  const [first, second] = [next(), next()];
  assert.deepEqual([first.aborted, second.aborted], [true, false]);
  parent.abort();
  assert.deepEqual([second.aborted, next().aborted], [true, true]);
});
