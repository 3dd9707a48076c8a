// What someone with only Codex Desktop meets: no node on PATH, no terminal, and no visible answer in the chat.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, test } from "node:test";
import { GUARD, PLUGIN } from "../../support/codex-home.ts";
import { limitedWithQueue, limitIn } from "../../support/limits.ts";
import { reply } from "../../support/provider.ts";
import { until } from "../../support/wait.ts";
import { startWorld } from "../../support/world.ts";

const ONLY_DESKTOP = { PATH: "/nowhere", CODEX_MCP_NODE_PATH: process.execPath, NODE_OPTIONS: "--require ./setup.cjs" };

describe("with only Desktop", { concurrency: 4, skip: process.platform === "win32" }, () => {
  test("the five-minute check shows hooks, the route and a notification, and spends no quota", async (t) => {
    const world = await startWorld(t, { host: "desktop", plugins: [PLUGIN, GUARD], env: ONLY_DESKTOP });
    const task = await world.task();
    await task.ask("auto-continue doctor\n");
    const { event, message } = await until("a notification", () => world.sandbox.notifications()[0]);
    assert.equal(event, "answer");
    assert.match(message, /^No problems found\.\n✓ Task \S+ would be continued by Codex's queue\.\n.*~.*doctor\.txt$/);
    const report = readFileSync(join(dirname(world.sandbox.settingsPath), "doctor.txt"), "utf8");
    t.diagnostic(`${message}\n${report}`);
    assert.match(report, /Desktop's own Node.*hooks are approved.*pipe answers.*auto-continue overnight/s);
    assert.doesNotMatch(report, /用户|made-up|project/);
    assert.deepEqual([task.requests().length, world.sandbox.notifications().length], [0, 1]);
  });

  test("a 429 is continued, and the hook's parent is known to be Codex", async (t) => {
    const world = await startWorld(t, { host: "desktop", env: ONLY_DESKTOP, settings: { retry: { delaySeconds: 0 } } });
    const task = await world.task(reply.status(429));
    await task.type("work");
    await task.logged("resumed");
    const { pids, exact } = task.state().adapter.host;
    assert.deepEqual([pids, exact], [[world.server.pid], true]);
  });

  for (const [host, notified] of [
    ["desktop", 1],
    ["cli", 0],
  ]) {
    test(`the guard alone answers a chat command, with ${notified} notification (${host})`, async (t) => {
      const { sandbox, task } = await startWorld(t, { host, plugins: [GUARD] });
      const answer = await (await task()).ask("auto-continue pause");
      await until(
        "the notifier to end",
        () => !sandbox.processes().some(({ command }) => /app\.cjs notify/.test(command)),
      );
      assert.deepEqual(
        sandbox.notifications().map(({ message }) => message),
        Array(notified).fill(answer),
      );
    });
  }

  test("a held prompt is restored when Esc kills the watcher and its supervisor too, as on Windows", async (t) => {
    const world = await startWorld(t, { host: "desktop" });
    const task = await limitedWithQueue(world, limitIn(3600), ["one", "two"]);
    await until("the supervisor", () => task.supervisors()[0]);
    // Or the waiting hook would start another watcher, which here outlives it.
    for (const { pid, command } of world.sandbox.processes())
      if (/hook\.cjs/.test(command)) process.kill(pid, "SIGSTOP");
    await task.killWatcher();
    await task.interrupt();
    await task.logged("restored");
    assert.deepEqual([await task.queued(), task.prompts()], [["one", "two"], ["work"]]);
  });
});
