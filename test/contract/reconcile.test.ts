// What becomes of a stored task that has no watcher, when the supervisor or a prompt in another task looks at it.
import assert from "node:assert/strict";
import { test } from "node:test";
import * as v from "valibot";
import { HOUR_MS, MINUTE_MS } from "../../src/core/time.ts";
import { CODEX } from "../../src/hosts/codex/info.ts";
import { runTask } from "../../src/runtime/run-task.ts";
import { supervise } from "../../src/runtime/supervisor.ts";
import { previewReconcile, reconcileTasks } from "../../src/runtime/unwatched.ts";
import { supervisorDir } from "../../src/store/paths.ts";
import { readTaskRecord } from "../../src/store/tasks.ts";
import { fakeClock } from "../support/fake-clock.ts";
import { failed, limited, storeTask } from "../support/stored-task.ts";
import { enterSandbox } from "../support/use-sandbox.ts";
import { until } from "../support/wait.ts";

/** A host whose tasks are in one place, and whose watchers end as soon as they are started. */
function setUp(t, presence) {
  const sandbox = enterSandbox(t);
  const clock = fakeClock(() => [supervisorDir(CODEX)]);
  const starts = [];
  const host = { ...CODEX, presence: async () => presence, watcher: { start: () => starts.push(clock.now()) } };
  return { sandbox, clock, starts, host };
}

const LIMIT = () => limited(HOUR_MS);
const TOO_MANY = () => failed({ type: "http-429" });

for (const [presence, failure, agoMs, outcome] of [
  ["loaded", LIMIT, 0, "started"],
  ["unloaded", LIMIT, 0, "started"],
  ["app-closed", LIMIT, 0, "started"],
  ["app-closed", TOO_MANY, 0, "host-gone"],
  ["user-closed", LIMIT, 0, "session-ended"],
  ["plugin-off", LIMIT, 0, "plugin-off"],
  ["run-ended", LIMIT, 0, "terminated"],
  ["archived", LIMIT, 0, "idle"],
  ["loaded", TOO_MANY, HOUR_MS, "overdue"],
]) {
  test(`a ${failure.name} wait whose task is ${presence} ends as: ${outcome}, which is what was shown`, async (t) => {
    const { host, clock, starts } = setUp(t, presence);
    const { dir, record } = storeTask("task", [failure()], { watched: false, agoMs });
    const shown = previewReconcile(host, record, presence, clock.now()).state;
    await reconcileTasks(host, clock);
    const { policy } = readTaskRecord(dir);
    assert.equal(starts.length > 0 ? "started" : (policy.phase.reason ?? policy.phase.type), outcome);
    assert.deepEqual(policy, JSON.parse(JSON.stringify(shown)));
  });
}

test("a watcher that keeps ending is restarted ever more slowly, and then the user is told once", async (t) => {
  const { sandbox, host, clock, starts } = setUp(t, "loaded");
  const { dir } = storeTask("task", [limited(5 * HOUR_MS)], { watched: false });
  let ended = false;
  void supervise(
    host,
    () => "build",
    clock,
    async () => host,
  ).then(() => {
    ended = true;
  });
  await until("the first restart", () => starts.length > 0);
  for (let minute = 0; minute < 6; minute++) await clock.pass(MINUTE_MS);
  assert.deepEqual(
    starts.map((atMs) => (atMs - starts[0]) / 1000),
    [0, 10, 30, 90, 270],
  );
  await until("the supervisor to end, and the notification", () => ended && sandbox.notifications().length > 0);
  assert.deepEqual(
    [readTaskRecord(dir).policy.phase.reason, sandbox.notifications().map(({ reason }) => reason)],
    ["unwatchable", ["unwatchable"]],
  );
});

test("a watcher that is killed now and then is always restarted at once", async (t) => {
  const { host, clock, starts } = setUp(t, "loaded");
  storeTask("task", [limited(5 * HOUR_MS)], { watched: false });
  for (let kill = 0; kill < 8; kill++) {
    await reconcileTasks(host, clock);
    await clock.jump(11 * MINUTE_MS);
  }
  assert.equal(starts.length, 8);
});

test("when a session reports that its agent runs, the loop restarts the tasks that were not adopted", async (t) => {
  const { host, clock, starts } = setUp(t, "loaded");
  for (const id of ["adopted", "left"]) storeTask(id, [limited(HOUR_MS)], { watched: false });
  const adopt = async () => {
    await until("the session to end", () => closed);
    storeTask("adopted", [limited(HOUR_MS)]);
  };
  let closed = false;
  const open = (_, loop) => ({
    read() {
      loop.agentRuns(adopt());
      return [];
    },
    status: () => ({ endReason: "idle" }),
    changeStamp: () => "",
    close() {
      closed = true;
    },
  });
  const session = { memorySchema: v.undefined(), newMemory: () => undefined, open };
  await runTask({ host, session, id: "prompted", build: "test", clock });
  assert.equal(starts.length, 1);
});
