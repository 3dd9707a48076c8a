import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { pendingWait } from "../../src/core/policy/state.ts";
import { readInbox } from "../../src/store/inbox.ts";
import { readTaskRecord } from "../../src/store/tasks.ts";
import { until } from "../support/wait.ts";

/** Whether no wait is stored, and any watcher has read all that could arm one. Some faults leave no state to read. */
function isSettled(task) {
  const record = readTaskRecord(task.dir);
  if (!record) return true;
  if (pendingWait(record.policy)) return false;
  const hasReadAll = record.adapter.offset === statSync(task.path).size && readInbox(task.dir).length === 0;
  return hasReadAll || task.watchers().length === 0;
}

/** Checks a task that has failed once: it had this many continuations, none is left queued, and Codex works on. */
export async function endsWith(task, continuations) {
  await task.ended(1 + continuations);
  await until(
    () => `the task to settle after:\n${task.events().map(JSON.stringify).join("\n")}`,
    () => isSettled(task),
  );
  assert.deepEqual([task.requests().length, await task.queued()], [1 + continuations, []]);
  await task.say("more");
  assert.deepEqual([task.requests().length, task.prompts().at(-1)], [2 + continuations, "more"]);
}

/** A delay that no test outlasts. The test ends the wait when it is ready, with `retry`. */
export const LONG_DELAY = { retry: { delaySeconds: 600 } };

/** Freezes Codex, then has a waiting task put its message in the queue. SIGCONT lets Codex go on. */
export async function queueWhileFrozen(world, task) {
  process.kill(world.server.pid, "SIGSTOP");
  await world.cli("retry", task.id);
  await task.logged("sent", { route: "queue" });
}

/** Has `act` run once, when the pipe stand-in gets to `step`. Resolves when it has. */
export const atPipeStep = (desktop, step, act) =>
  new Promise((resolve) => {
    desktop.before = async (method) => {
      if (method !== step) return;
      desktop.before = async () => {};
      resolve(await act());
    };
  });
