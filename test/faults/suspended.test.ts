import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { LOCK_STALE_MS } from "../../src/store/owner.ts";
import { isAlive } from "../../src/system/app.ts";
import { reply } from "../support/provider.ts";
import { sleep, until } from "../support/wait.ts";
import { startWorld } from "../support/world.ts";
import { atPipeStep, endsWith } from "./support.ts";

/** Fails a task, and suspends its watcher past its lock's lifetime: during the wait, or at a step of the pipe. */
async function suspended(t, step) {
  const world = await startWorld(t, {
    host: "desktop",
    settings: { retry: { delaySeconds: step === "the wait" ? 10 : 1 }, desktopPipe: "always" },
  });
  const task = await world.task(reply.status(429));
  const suspend = () => process.kill(task.watcherPid(), "SIGSTOP");
  const stopped = step === "the wait" ? task.logged("armed").then(suspend) : atPipeStep(world.desktop, step, suspend);
  await task.type("work");
  await stopped;
  await sleep(LOCK_STALE_MS + 1000);
  return { world, task, sleeper: task.watcherPid() };
}

describe("a watcher that is suspended past its lock's lifetime", { concurrency: 7 }, () => {
  // A rival that finds a claim sends only once the sleeper has said that it sent nothing.
  for (const step of ["the wait", "tools/list", "tools/call"]) {
    test(`at ${step}, waking just as a rival has started: one continuation`, async (t) => {
      const { world, task, sleeper } = await suspended(t, step);
      await world.promptElsewhere();
      await task.logged("watcher-started", {}, 2);
      process.kill(sleeper, "SIGCONT");
      await until("the sleeper to leave", () => !isAlive(sleeper));
      await task.logged("resumed");
      await endsWith(task, 1);
      assert.equal(task.watchers().length, 1);
    });

    test(`at ${step}, with no rival: one continuation, and it watches on`, async (t) => {
      const { task, sleeper } = await suspended(t, step);
      process.kill(sleeper, "SIGCONT");
      await task.logged("resumed");
      await endsWith(task, 1);
      assert.equal(task.watchers().length, 1);
    });
  }

  test("waking after the user has gone on: none", async (t) => {
    const { task, sleeper } = await suspended(t, "tools/list");
    await task.say("mine");
    await task.logged("cancelled", { reason: "user-message" });
    process.kill(sleeper, "SIGCONT");
    await until("the sleeper to leave", () => !isAlive(sleeper));
    await endsWith(task, 1);
    assert.deepEqual(task.prompts(), ["work", "mine", "more"]);
  });
});
