/** The logic of studying: the analysis board's variations, and a review's stream, figures and graph. */

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { loadWords } from "#page/kit/i18n.js";
import { savedStudies, Variations } from "#page/screens/analysis/variations.js";
import { spread } from "#page/screens/review/chart-marks.js";
import { swing } from "#page/shared/coach/assessment.js";
import { percent } from "#page/shared/coach/chances.js";
import { fetchReview } from "#page/shared/coach/reviews.js";
import { keepNote } from "#page/shared/notes.js";
import { server, stored } from "./support/browser.js";
import { dice } from "./support/dice.js";

await loadWords("main.js");
beforeEach(() => {
  stored.clear();
  server.answer = () => ({ token: "token", outcome: "saved" });
});

const open = (position) => new Variations({ position, view: { players: [], turn: 0 } }, false);
const movesOf = (steps) => steps.map(({ move }) => move).join("");

/** Tries each letter as a move. A position is named by the moves that lead to it. */
function play(board, moves) {
  for (const move of moves)
    board.goTo(board.add({ after: board.at, move, position: board.positionAt(board.at) + move }));
  return board;
}

test("going back and on stays on the line, and a move tried again is the same step", () => {
  const board = play(open("/"), "ab");
  board.goTo(0);
  play(board, "acd");
  assert.equal(movesOf(board.study.steps), "abcd");
  board.goTo(0);
  assert.deepEqual([movesOf(board.line), board.next.move], ["acd", "a"]);
});

test("deleting a step takes all that follows it, and the last one takes the study", () => {
  const board = play(open("/"), "abc");
  const [a, b] = board.line;
  board.goTo(a.id);
  play(board, "x").goTo(board.study.steps[2].id);
  board.remove(b.id);
  assert.deepEqual([board.at, movesOf(board.line), movesOf(savedStudies()[0].steps)], [a.id, "ax", "ax"]);
  board.remove(a.id);
  assert.deepEqual([board.at, savedStudies()], [0, []]);
});

test("a position from within a study opens that study there", () => {
  play(open("/"), "abc");
  const board = open("/ab");
  assert.deepEqual([board.study.start, movesOf(board.pathTo(board.at)), board.next.move], ["/", "ab", "c"]);
});

test("the oldest study makes room, and one that has all the room refuses a move", () => {
  const steps = (count) => Array.from({ length: count }, (_, at) => ({ id: at + 1, after: 0, move: at }));
  const keep = (...studies) => {
    for (const study of studies.reverse()) keepNote("study", study, study.start);
  };
  keep({ start: "newer", steps: steps(600) }, { start: "older", steps: steps(600) });
  play(open("/"), "a");
  assert.deepEqual(
    savedStudies().map(({ start }) => start),
    ["/", "newer"],
  );
  keep({ start: "/", steps: steps(1200) });
  assert.throws(() => play(open("/"), "a"), { text: { key: "analysis.full", params: { most: 1200 } } });
});

test("whatever two tabs do to one study, it stays a tree, and each keeps the position that it shows", (context) => {
  let clock = 0;
  context.mock.method(Date, "now", () => ++clock);
  for (let seed = 0; seed < 100; seed++) {
    stored.clear();
    const { below, pick } = dice(seed);
    const tabs = [open("/"), open("/")];
    for (let turn = 0; turn < 40; turn++) {
      const [tab, action] = [pick(tabs), below(5)];
      const [shown, step] = [tab.positionAt(tab.at), pick([{ id: 0, position: "/" }, ...tab.study.steps])];
      const isAbove = tab.pathTo(tab.at).includes(step);
      if (action < 2) {
        const move = pick("abc");
        assert.equal(play(tab, move).positionAt(tab.at), shown + move);
      } else if (action < 4) {
        tab.goTo(step.id);
        assert.equal(tab.positionAt(tab.at), step.position);
      } else if (step.id) {
        tab.remove(step.id);
        assert.equal(tab.positionAt(tab.at), isAbove ? step.position.slice(0, -1) : shown, `seed ${seed}`);
      }
      assert.ok(tab.at === 0 || tab.line.some(({ id }) => id === tab.at), `seed ${seed}`);
      for (const { id, position } of tab.study.steps)
        assert.equal(`/${movesOf(tab.pathTo(id))}`, position, `seed ${seed}`);
    }
  }
});

/** In a mark's width and height. */
const distance = (one, other) => Math.hypot((one.left - other.left) / 9, (one.top - other.top) / 15);
const overlap = (places) =>
  places.some((one, at) => places.slice(0, at).some((other) => distance(one, other) <= 0.99));

test("the graph's numbers stay by their points and hide no other", () => {
  for (const [left, top, length, furthest] of [
    [50, 50, 3, 1.1],
    [50, 50, 6, 1.5],
    [88, 2, 6, 2.1],
  ]) {
    const points = Array.from({ length }, (_, step) => ({ left: left + 2 * step, top: top + step }));
    const places = spread(points);
    assert.ok(places.every((place, at) => distance(place, points[at]) < furthest));
    assert.ok(!overlap(places));
  }
});

test("six marks anywhere stay inside the graph and apart, and move only if they must", () => {
  const { below } = dice("marks");
  for (let graph = 0; graph < 200; graph++) {
    const points = Array.from({ length: 6 }, () => ({
      left: 100 - below(graph % 101 || 1),
      top: below(101),
    }));
    const places = spread(points);
    assert.ok(places.flatMap(Object.values).every((each) => each >= 0 && each <= 100));
    assert.ok(!overlap(places), JSON.stringify(points));
    if (!overlap(points)) assert.deepEqual(places, points);
  }
});

test("a chance is never rounded to a certainty, and a small swing keeps a decimal", () => {
  assert.deepEqual([0, 0.001, 0.456, 0.999, 1].map(percent), [0, 1, 46, 99, 100]);
  assert.deepEqual([0.034, -0.25].map(swing), ["+3.4%", "−25%"]);
});

/** Answers with these lines a byte at a time, which cuts every Chinese character in three. */
function trickle(...lines) {
  const bytes = new TextEncoder().encode(lines.map((line) => `${JSON.stringify(line)}\n`).join(""));
  server.answer = () => new Response(ReadableStream.from([...bytes].map((byte) => Uint8Array.of(byte))));
}

test("a review's stream reports its progress however it is cut, and is asked for once", async () => {
  const [review, progress] = [{ names: ["小梅"] }, []];
  trickle({ total: 0, judged: [] }, { total: 9, judged: [1, 2] }, { total: 9, judged: [3] }, { review });
  assert.deepEqual(
    await fetchReview("a", undefined, ({ judged, total }) => progress.push(`${judged}/${total}`)),
    review,
  );
  assert.deepEqual(progress, ["/0", "1,2/9", "1,2,3/9"]);
  trickle();
  assert.deepEqual(await fetchReview("a"), review);
});

test("a stream that ends early, or with an error, is a refusal", async () => {
  trickle({ total: 9, judged: [1] });
  await assert.rejects(fetchReview("b"), { text: { key: "shell.unreachable" } });
  trickle({ error: { key: "request.failed" } });
  await assert.rejects(fetchReview("b"), { text: { key: "request.failed" } });
});
