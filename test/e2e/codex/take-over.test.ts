import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, test } from "node:test";
import { comeDue, LONG_MARGIN, limitedTask, limitedWithQueue, limitIn, SHORT_MARGIN } from "../../support/limits.ts";
import { reply } from "../../support/provider.ts";
import { until } from "../../support/wait.ts";
import { startWorld } from "../../support/world.ts";

describe("taking over", { concurrency: 4 }, () => {
  test("chat commands are answered with no model request, and leave the wait alone", async (t) => {
    const world = await startWorld(t, { host: "desktop", settings: SHORT_MARGIN });
    const task = await limitedTask(world, limitIn(4310));
    assert.match(
      await task.ask("auto-continue status\n"),
      /^Codex usage limit reached\. The task continues at \d\d:\d\d( tomorrow)?\.\n5-hour window · 1h 12m\n.*auto-continue retry/,
    );
    assert.match(await task.ask("auto-continue doctor"), /✓ Task \S+ would be continued by text over/);
    assert.match(
      readFileSync(join(dirname(world.sandbox.settingsPath), "doctor.txt"), "utf8"),
      /✓ Desktop's pipe answers\./,
    );
    world.sandbox.configure({ ...SHORT_MARGIN, language: "zh-CN" });
    assert.match(await task.ask("auto-continue status"), /^Codex 已达到用量上限。任务将在 /);
    assert.deepEqual([task.state().policy.phase.type, task.requests().length, world.desktop.calls], ["waiting", 1, []]);

    assert.match(await task.ask("auto-continue retry"), /^正在立即重试/);
    await task.logged("resumed");
    assert.equal(world.desktop.calls.length, 1);
  });

  test("cancel ends the wait, and a prompt that only contains a command goes to the model", async (t) => {
    const task = await limitedTask(await startWorld(t), limitIn(600));
    assert.match(await task.ask("auto-continue cancel"), /^Cancelled the wait/);
    await task.logged("cancelled", { reason: "cancelled" });
    assert.equal(await task.ask("explain auto-continue status"), "");
    assert.deepEqual(task.prompts(), ["work", "explain auto-continue status"]);
  });

  test("nothing is continued between pause and resume", async (t) => {
    const world = await startWorld(t, { settings: LONG_MARGIN });
    const task = await limitedTask(world, limitIn(1));
    assert.match(await task.ask("auto-continue pause"), /^Paused/);
    comeDue(world);
    await task.logged("released");
    assert.match(
      await task.ask("auto-continue status"),
      /^Paused.*\n.*The pause holds this task\.\n5-hour window · due at/,
    );
    assert.equal(task.requests().length, 1);
    await task.ask("auto-continue resume");
    await until("the continuation", () => task.requests().length === 2);
  });

  test("a task that holds its queue shows it, and is retried from another task", async (t) => {
    const world = await startWorld(t, { settings: SHORT_MARGIN });
    const task = await limitedWithQueue(world, limitIn(3600), ["one", "two"]);
    await until("both to be counted", () => task.state().queued === 2);
    assert.match((await world.cli("status")).stdout, /5-hour window · 2 messages waiting/);
    assert.match(await (await world.task()).ask("auto-continue retry"), /^Retrying/);
    await until("all of them to run", () => task.requests().length === 4);
    assert.deepEqual(task.prompts(), ["work", "resume", "one", "two"]);
  });

  test("explain tells from a real transcript what the watcher did", async (t) => {
    const world = await startWorld(t, { settings: { retry: { delaySeconds: 0.2 } } });
    const task = await limitedTask(world, reply.status(429), limitIn(3600));
    const { code, stdout } = await world.cli("explain", task.path);
    const decisions = stdout.replace(/^\S+ \S+ {2}| \d\d:\d\d:\d\d( tomorrow)?$/gm, "").split("\n");
    assert.deepEqual(
      [code, ...decisions.slice(0, 8)],
      [
        0,
        "A turn failed. The provider limited the rate of requests. (HTTP 429)",
        "Waiting until",
        "Continuing the task",
        "The task is running again",
        "A turn failed. A usage limit was reached.",
        "Waiting until",
        "The wait is over",
        "Continuing the task",
      ],
    );
    assert.equal(task.requests().length, 2);
  });

  test("a notifier that hangs or fails delays nothing", async (t) => {
    const hang = [process.execPath, "-e", "setTimeout(() => {}, 6e5)"];
    const world = await startWorld(t, { settings: { ...LONG_MARGIN, notify: hang } });
    const task = await limitedTask(world, limitIn(1));
    await until("the notifier", () => world.sandbox.processes().some(({ command }) => command.includes("6e5")));
    world.sandbox.configure({ ...SHORT_MARGIN, notify: ["no-such-notifier"] });
    await task.logged("notify-failed");
    const order = task.events().flatMap(({ event }) => (["resumed", "notify-failed"].includes(event) ? [event] : []));
    assert.deepEqual(order, ["resumed", "notify-failed"]);
  });
});
