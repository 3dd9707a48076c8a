// The product's main job on real Windows Codex, installed from the marketplace and trusted as a user does it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { steeredJob } from "../support/job.ts";
import { limitedTask, limitIn, SHORT_MARGIN } from "../support/limits.ts";
import { reply } from "../support/provider.ts";
import { until } from "../support/wait.ts";
import { assertShell, hookRuns, startWindowsWorld } from "./support.ts";

for (const [shell, host, route] of [
  ["powershell", "desktop", "pipe"],
  ["cmd", "app", "queue"],
]) {
  test(`under ${shell}, a 429 is continued once, by the ${route}`, async (t) => {
    const settings = { desktopPipe: "always", retry: { delaySeconds: 1 } };
    const world = await startWindowsWorld(t, { shell, host, settings, onlyDesktopsNode: host === "desktop" });
    assert.deepEqual([world.hooks.warnings, world.hooks.errors], [[], []]);
    const task = await world.task(reply.status(429));
    await task.say("做这件事");
    await task.logged("resumed");
    await task.ended(2);
    await task.logged("sent");
    assertShell(task, shell);
    assert.deepEqual([task.requests().length, task.events("sent").map((sent) => sent.route)], [2, [route]]);
    assert.deepEqual([...new Set(hookRuns(world).map(({ status }) => status))], ["completed"]);
    assert.deepEqual([task.state().cwd, task.events("watcher-started").length], [world.sandbox.project, 1]);
  });
}

test("a usage limit shows in status and in a notification, retry continues it, and cancel ends the wait", async (t) => {
  const world = await startWindowsWorld(t, { host: "desktop", settings: { ...SHORT_MARGIN, language: "zh-CN" } });
  const task = await limitedTask(world, limitIn(3600), limitIn(7200));
  assert.equal(
    (await until("a notification", () => world.sandbox.notifications()[0])).title,
    "Codex 正在等待 · project",
  );
  assert.match((await world.cli("status")).stdout, /^等待中\n.*project/);
  assert.match(await task.ask("auto-continue status"), /用量上限/);

  assert.equal((await world.cli("retry")).code, 0);
  await task.logged("armed", { kind: "limit" }, 2);
  assert.equal((await world.cli("cancel", world.sandbox.project)).code, 0);
  await task.logged("cancelled");
  await until("the wait to end", () => task.state().policy.phase.type === "idle");
  assert.deepEqual([task.requests().length, world.desktop.calls.length], [2, 1]);
});

test("commands typed into a running job are answered, and the job does every step once, through a 429", async (t) => {
  const world = await startWindowsWorld(t, { shell: "powershell", settings: { retry: { delaySeconds: 1 } } });
  const pushAdd = `auto-continue push add ${world.provider.url}/secret-topic --type ntfy`;
  const job = await steeredJob(world, ["auto-continue status", pushAdd], { before: { 3: [reply.status(429)] } });
  await job.task.logged("resumed", { kind: "retry" });
  await job.done();
  assert.deepEqual([job.steps(), job.answers().length], ["123", 2]);
  assert.doesNotMatch(JSON.stringify(world.provider.requests), /secret-topic/);
});
