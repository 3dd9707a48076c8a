// The quota guard on real Windows Codex.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { GUARD } from "../support/codex-home.ts";
import { guardData } from "../support/guard.ts";
import { openQuota } from "../support/limits.ts";
import { reply } from "../support/provider.ts";
import { until } from "../support/wait.ts";
import { startWindowsWorld } from "./support.ts";

test("the guard reads the quota, and holds a prompt and a tool call until there is room", async (t) => {
  const options = { shell: "powershell", host: "desktop", onlyDesktopsNode: true, plugins: [GUARD] };
  const world = await startWindowsWorld(t, options);
  world.provider.usage = openQuota();
  const [guard, task] = [guardData(world.sandbox), await world.task()];
  await task.say("hello");
  assert.equal((await until("the first poll", guard.state)).status, "open");

  const ran = join(world.sandbox.project, "ran");
  task.script((response) => {
    guard.store();
    reply.shell("echo 1 > ran")(response);
  });
  guard.store();
  await task.type("work");
  for (const [hook, requests] of [
    ["UserPromptSubmit", 1],
    ["PreToolUse", 2],
  ]) {
    await guard.logged("guard-waiting", { hook });
    assert.deepEqual([task.requests().length, existsSync(ran)], [requests, false]);
    guard.store({ usedPercent: 5 });
  }
  await task.ended(2);
  assert.deepEqual([task.requests().length, existsSync(ran), guard.events("observer-started").length], [3, true, 1]);
});
