// The product's main job on real Codex. The rest of the real hosts' tests are in e2e/.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { limitedTask, limitIn, SHORT_MARGIN } from "./support/limits.ts";
import { reply } from "./support/provider.ts";
import { startWorld } from "./support/world.ts";

describe("on real Codex", { concurrency: 2 }, () => {
  test("a CLI task gets an empty turn over the control socket, three seconds after the failure", async (t) => {
    const world = await startWorld(t);
    assert.deepEqual([world.hooks.warnings, world.hooks.errors], [[], []]);
    const task = await world.task(reply.status(429));
    await task.type("work");
    await task.logged("resumed");
    await task.ended(2);
    await task.logged("sent");
    assert.deepEqual([task.requests().length, task.events("sent").map(({ route }) => route)], [2, ["socket"]]);
    assert.deepEqual(task.requests()[1].userTexts, task.requests()[0].userTexts);
    const failedAtMs = Date.parse(task.records("task_complete")[0].timestamp);
    assert.equal(Date.parse(task.events("armed")[0].dueAt), failedAtMs + 3000);
    assert.ok(Date.parse(task.records("task_started")[1].timestamp) >= failedAtMs + 3000);
    assert.deepEqual(world.sandbox.notifications(), []);
  });

  test("a Desktop task is resumed once its usage limit has reset", async (t) => {
    const world = await startWorld(t, { host: "desktop", settings: SHORT_MARGIN });
    const task = await limitedTask(world, limitIn(2));
    await task.logged("resumed");
    await task.ended(2);
    assert.deepEqual(
      [task.requests().length, world.desktop.calls.map((call) => call.arguments.prompt)],
      [2, ["resume"]],
    );
    assert.ok(task.requests()[1].atMs >= Date.parse(task.events("armed")[0].dueAt));
  });
});
