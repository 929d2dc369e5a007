import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settled } from "node:timers/promises";
import { meansTheSame } from "../../src/wahoo/web/static/table/feed/stale-commands.js";
import { ViewQueue } from "../../src/wahoo/web/static/table/feed/view-queue.js";

const view = (step) => ({ step, events: [{ ms: 100 }] });

/** Each happening lasts until `finish` is called. */
function screen() {
  const seen = [];
  let end = () => {};
  const queue = new ViewQueue({
    play(_, ms, { step }) {
      seen.push(`play ${step} in ${ms}`);
      return new Promise((done) => {
        end = done;
        if (!ms) done();
      });
    },
    skip: () => end(),
    show: ({ step }) => seen.push(`show ${step}`),
  });
  queue.cutTo(view(1));
  return { queue, seen, finish: () => settled(end()) };
}

test("a view is shown only once what led to it has been played", async () => {
  const { queue, seen, finish } = screen();
  queue.add(view(2));
  queue.add(view(3));
  await settled();
  assert.deepEqual(seen, ["show 1", "play 2 in 100"]);
  await finish();
  assert.deepEqual(seen.slice(2), ["show 2", "play 3 in 100"]);
});

test("a step is played once, an old one never, and one after a gap is only shown", async () => {
  const { queue, seen, finish } = screen();
  for (const step of [2, 2, 1, 5]) queue.add(view(step));
  await settled();
  await finish();
  assert.deepEqual(seen, ["show 1", "play 2 in 100", "show 2", "show 2", "show 5"]);
});

test("a skip hurries what has been heard of, and no more", async () => {
  const { queue, seen } = screen();
  for (const step of [2, 3]) queue.add(view(step));
  await settled();
  queue.skip();
  queue.add(view(4));
  await settled();
  assert.deepEqual(seen.slice(2), ["show 2", "play 3 in 0", "show 3", "play 4 in 100"]);
});

test("a screen that is far behind hurries until it is near", async () => {
  const { queue, seen } = screen();
  for (let step = 2; step <= 8; step++) queue.add(view(step));
  await settled();
  assert.deepEqual(seen, ["show 1", "play 2 in 0", "show 2", "play 3 in 100"]);
});

test("a late command is sent again only while what it assumed still holds", () => {
  const table = (since, more) => ({ status: "playing", seats: [{ arm: 1, since }], ...more });
  const free = { type: "free-seat", arm: 1 };
  assert.ok(meansTheSame(free, table(3), table(3)));
  assert.ok(!meansTheSame(free, table(3), table(9)));
  assert.ok(!meansTheSame(free, table(3), table(3, { rematch: "next" })));
  assert.ok(!meansTheSame({ type: "roll" }, table(3), table(3)));
});
