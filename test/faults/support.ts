import assert from "node:assert/strict";
import { sleep } from "../support/wait.ts";

/** Long enough for a second continuation to show, if one were on its way by socket or pipe. */
const QUIET_MS = 1500;

/** Checks a task that has failed once: it had this many continuations, none is left queued, and Codex works on. */
export async function endsWith(task, continuations) {
  await task.ended(1 + continuations);
  await sleep(QUIET_MS);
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
