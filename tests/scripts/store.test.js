import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settled } from "node:timers/promises";
import { follow, set, state } from "../../src/wahoo/web/static/table/store.js";

test("a part is drawn with the first view, then once for each batch of changes to what it last read", async () => {
  const drawn = [];
  follow(() => drawn.push(state.notice || state.tip));
  for (const batch of [
    [{ tip: "a tip" }],
    [{ view: {} }],
    [{ dialog: "menu" }, { tip: "a tip" }],
    [{ notice: "first" }, { notice: "second" }],
    [{ tip: "unread" }],
    [{ notice: "" }],
  ]) {
    batch.forEach(set);
    await settled();
  }
  assert.deepEqual(drawn, ["a tip", "second", "unread"]);
});
