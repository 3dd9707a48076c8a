// The user's retry and pause, where they meet a closed app, a restarted one, or Codex's queue.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { limitedTask, limitedWithQueue, limitIn, SHORT_MARGIN } from "../../support/limits.ts";
import { reply } from "../../support/provider.ts";
import { secondsFromNow, until } from "../../support/wait.ts";
import { startWorld } from "../../support/world.ts";

describe("commands", { concurrency: 3 }, () => {
  test("a retry while Desktop is closed is refused, and the deadline stays", async (t) => {
    const world = await startWorld(t, { host: "desktop", settings: SHORT_MARGIN });
    const task = await limitedTask(world, limitIn(3600));
    await until("the watcher to know its Codex", () => task.state()?.adapter.host.exact);
    const { dueAtMs } = task.state().policy.phase.wait;
    world.desktop.close();
    await world.server.quit();
    const { code, stderr } = await world.cli("retry");
    const { wait } = task.state().policy.phase;
    assert.deepEqual([code, wait.dueAtMs, wait.forced, task.events("user-retry")], [1, dueAtMs, false, []]);
    assert.match(stderr, /^"work" \(project\) is not open\. Open it in Codex/);
  });

  for (const host of ["cli", "desktop"]) {
    test(`a dead task keeps its cause while Codex is closed, and is continued once it is reopened (${host})`, async (t) => {
      const world = await startWorld(t, { host, settings: SHORT_MARGIN });
      const task = await world.taskOnceWatched(reply.status(503));
      await task.type("work");
      await task.logged("skipped");
      await until("the watcher to know its Codex", () => task.state()?.adapter.host.exact);
      const { phase } = task.state().policy;
      world.desktop?.close();
      await world.server.quit();
      await task.logged("watcher-ended");
      // In a terminal, the command would reopen the task.
      if (host === "desktop") assert.equal((await world.cli("retry", "--all")).code, 1);
      assert.deepEqual(task.state().policy.phase, phase);

      await world.launch();
      await task.call("thread/resume");
      assert.match((await world.cli("retry")).stdout, /^Retrying/);
      await task.logged("resumed");
    });
  }

  test("retries that meet the limit say so, and no queued message loses its turn or its place", async (t) => {
    const world = await startWorld(t, { settings: SHORT_MARGIN });
    const limit = reply.limit({ resetsAtSeconds: secondsFromNow(3600) });
    const task = await limitedWithQueue(world, limit, ["test", "commit", "deploy"]);
    await until("all three to be counted", () => task.state().queued === 3);
    task.script(limit);
    // On a busy machine the command can stop following the retry before it is refused.
    assert.match((await world.cli("retry")).stdout, /Your retry was refused: |goes back to waiting until/);
    await task.logged("holding", {}, 2);
    await until("all three to be counted again", () => task.state().queued === 3);
    assert.match(
      (await world.cli("status")).stdout,
      /Your retry was refused: Codex usage limit reached\. Your queue will/,
    );

    await world.cli("retry");
    await until("all of them to run", () => task.requests().length === 6);
    assert.deepEqual(task.prompts(), ["work", "resume", "resume", "test", "commit", "deploy"]);
  });

  test("a pause withdraws our queued message and keeps the wait, and so the resume continues the task", async (t) => {
    const world = await startWorld(t, { host: "app", settings: { ...SHORT_MARGIN, limit: { message: "resume" } } });
    const task = await limitedTask(world, limitIn(1));
    await task.ended(1);
    // Codex is kept from its queue, so that the pause is sure to come first.
    process.kill(world.server.pid, "SIGSTOP");
    world.sandbox.configure(SHORT_MARGIN);
    await task.logged("sent", { route: "queue" });
    assert.match((await world.cli("pause")).stdout, /^Paused.* Your own prompts and queued messages still run\./);
    await task.logged("withdrawn");
    process.kill(world.server.pid, "SIGCONT");
    assert.deepEqual(await task.queued(), []);
    await until("the wait to be back", () => task.state()?.policy.phase.type === "waiting");

    await world.cli("resume");
    await task.logged("resumed");
    await until("the continuation", () => task.requests().length === 2);
    assert.deepEqual(task.prompts(), ["work", "resume"]);
  });
});
