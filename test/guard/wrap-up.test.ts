import assert from "node:assert/strict";
import { test } from "node:test";
import { DEFAULT_SETTINGS } from "../../src/core/settings/schema.ts";
import { HOUR_MS, MINUTE_MS } from "../../src/core/time.ts";
import { wrapUp } from "../../src/guard/wrap-up.ts";
import { GUARDED_CODEX } from "../../src/hosts/codex/info.ts";
import { setPaused } from "../../src/store/pause.ts";
import { enterSandbox } from "../support/use-sandbox.ts";

const NOW_MS = Date.parse("2030-01-01T00:00:00Z");
/** On the edge between two minutes. */
const RESET_MS = NOW_MS + HOUR_MS + 29_500;

function setUp(t, guard) {
  enterSandbox(t).configure({ notify: false, guard });
  return (taskId, usedPercent, { minutes = 300, resetsAtMs = RESET_MS, nowMs = NOW_MS, atMs = nowMs } = {}) =>
    wrapUp(GUARDED_CODEX, taskId, { atMs, windows: [{ usedPercent, minutes, resetsAtMs }] }, nowMs);
}

test("each task is asked once a window, from the percentage on", (t) => {
  const ask = setUp(t, { wrapUpPercent: 85, wrapUpMessage: "收尾" });
  const tasks = Array.from({ length: 20 }, (_, index) => `task-${index}`);
  for (const task of tasks) assert.deepEqual([ask(task, 84.9), ask(task, 85)], [null, "收尾"]);
  for (const task of tasks) assert.equal(ask(task, 90, { resetsAtMs: RESET_MS + 1000 }), null);
  assert.equal(ask(tasks[0], 85, { nowMs: NOW_MS + 4 * HOUR_MS, resetsAtMs: RESET_MS + 5 * HOUR_MS }), "收尾");
});

test("it is off by default", (t) => assert.equal(setUp(t, {})("a", 94), null));

test("an old reading, an unguarded window, a hold and a pause ask nothing, and use nothing up", (t) => {
  const ask = setUp(t, { wrapUpPercent: 85 });
  const answers = [ask("a", 90, { atMs: NOW_MS - 8 * MINUTE_MS }), ask("a", 90, { minutes: 10_080 }), ask("a", 96)];
  setPaused(true);
  assert.deepEqual([...answers, ask("a", 90)], [null, null, null, null]);
  setPaused(false);
  assert.equal(ask("a", 90), DEFAULT_SETTINGS["guard.wrapUpMessage"]);
});
