// Whose turn is open when the watcher notices that Desktop has ended or restarted.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync } from "node:fs";
import { test } from "node:test";
import { HOUR_MS } from "../../src/core/time.ts";
import { newPipePath, startDesktopPipe } from "../support/desktop.ts";
import { record } from "../support/transcript.ts";
import { startContract } from "./drivers.ts";

/** Long enough for a whole step of the loop. */
const STEP_MS = 15_000;

/** A task that waits for a limit, in a Desktop that the test can kill and launch again. */
async function waiting(t) {
  const { sandbox, clock, task: newTask } = startContract(t, "codex");
  const codex = spawn(process.execPath, ["-e", "process.stdin.resume()"], { env: sandbox.env });
  const task = await newTask({ hostPid: codex.pid });
  await task.hitLimit(5 * HOUR_MS);
  return {
    clock,
    task,
    openQueuedTurn: () => appendFileSync(task.path, record.started("queued", "queue", clock.now() + 1)),
    recordItsMessage: () => appendFileSync(task.path, record.message("one", "theirs", clock.now())),
    async kill() {
      task.close();
      codex.kill("SIGKILL");
      await once(codex, "exit");
    },
    launch: async () => t.after((await startDesktopPipe(newPipePath(sandbox.root), () => {})).close),
  };
}

for (const [when, missed, found] of [
  ["after a restart that the watcher had not noticed", false, true],
  ["after Desktop was missed", true, true],
  ["before the new Desktop can be found", true, false],
]) {
  test(`a queued turn that opens ${when} stays the queue's, and the wait stands`, async (t) => {
    const { clock, task, kill, launch, openQueuedTurn, recordItsMessage } = await waiting(t);
    await kill();
    if (missed) await clock.pass(STEP_MS);
    if (found) await launch();
    openQueuedTurn();
    await clock.pass(STEP_MS);
    recordItsMessage();
    await clock.pass(STEP_MS);
    assert.deepEqual(
      [task.events("host-restarted").length, task.policy().turn, task.phase().type],
      [found ? 1 : 0, { by: "queue" }, "waiting"],
    );
  });
}

for (const restarts of [true, false]) {
  test(`a turn that was open when Desktop ${restarts ? "restarted" : "ended"} is closed`, async (t) => {
    const { clock, task, kill, launch, openQueuedTurn } = await waiting(t);
    openQueuedTurn();
    await clock.pass(STEP_MS);
    assert.notEqual(task.policy().turn, null);
    await kill();
    if (restarts) await launch();
    await clock.pass(STEP_MS);
    assert.deepEqual([task.policy().turn, task.phase().type], [null, "waiting"]);
  });
}
