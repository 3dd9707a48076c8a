import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { comeDue, LONG_MARGIN, limitedTask, limitIn, SHORT_MARGIN } from "../support/limits.ts";
import { reply } from "../support/provider.ts";
import { until } from "../support/wait.ts";
import { startWorld } from "../support/world.ts";
import { atPipeStep, endsWith, LONG_DELAY, queueWhileFrozen } from "./support.ts";

const PIPE = { host: "desktop", settings: { retry: { delaySeconds: 1 }, desktopPipe: "always" } };

describe("SIGKILL of the watcher", { concurrency: 4 }, () => {
  test("before it has seen the failure: one continuation", async (t) => {
    const world = await startWorld(t, PIPE);
    const task = await world.task(async (response) => {
      await task.watched();
      await task.killWatcher();
      reply.status(429)(response);
    });
    await task.say("work");
    await world.promptElsewhere();
    await endsWith(task, 1);
  });

  test("before it has read the prompt's hook: one continuation", async (t) => {
    const world = await startWorld(t, PIPE);
    const task = await world.task();
    await task.say("hello");
    await task.watched();
    process.kill(task.watcherPid(), "SIGSTOP");
    task.script(reply.status(429));
    await task.say("work");
    await task.killWatcher();
    await world.promptElsewhere();
    await task.logged("resumed");
    await task.ended(3);
    assert.deepEqual([task.requests().length, world.desktop.calls.length], [3, 1]);
  });

  for (const [step, options, event] of [
    ["during the wait", { ...PIPE, settings: { ...PIPE.settings, retry: { delaySeconds: 5 } } }, "armed"],
    ["with its message in the queue", { host: "app", settings: PIPE.settings }, "sent"],
    ["once the turn is confirmed", PIPE, "resumed"],
  ]) {
    test(`${step}: one continuation`, async (t) => {
      const world = await startWorld(t, options);
      const task = await world.taskOnceWatched(reply.status(429));
      await task.type("work");
      await task.logged(event);
      await task.killWatcher();
      await world.promptElsewhere();
      await task.logged("resumed");
      await endsWith(task, 1);
    });
  }

  for (const [step, method] of [
    ["between the claim and the send", "tools/list"],
    ["between the send and the turn", "tools/call"],
    ["between the turn and the reply", "reply"],
  ]) {
    test(`${step}: one continuation`, async (t) => {
      const world = await startWorld(t, PIPE);
      const task = await world.task(reply.status(429));
      const killed = atPipeStep(world.desktop, method, task.killWatcher);
      await task.type("work");
      await killed;
      await world.promptElsewhere();
      await task.logged("resumed");
      await endsWith(task, 1);
    });
  }

  test("after a send that Desktop drops: none, with the reason", async (t) => {
    const world = await startWorld(t, PIPE);
    world.desktop.fault = "hang-call";
    const task = await world.task(reply.status(429));
    const killed = atPipeStep(world.desktop, "tools/call", task.killWatcher);
    await task.type("work");
    await killed;
    await world.promptElsewhere();
    await task.logged("stopped", { reason: "unconfirmed" });
    await endsWith(task, 0);
    assert.equal(world.desktop.calls.length, 1);
  });

  test("with its message in the queue, and the user going first: the message never runs", async (t) => {
    const world = await startWorld(t, { host: "app", settings: LONG_DELAY });
    const task = await world.task(reply.status(429));
    await task.type("work");
    await task.logged("armed");
    // Stopped, Codex cannot take the message before the user's own arrives.
    await queueWhileFrozen(world, task);
    await task.killWatcher();
    const typed = task.type("mine");
    process.kill(world.server.pid, "SIGCONT");
    await typed;
    await until("the message to be settled", () => task.events("withdrawn")[0] ?? task.events("resumed")[0]);
    await until("the user's turn", () => task.requests().at(-1).userTexts.includes("mine"));
    await task.say("more");
    const texts = task.requests().at(-1).userTexts;
    assert.deepEqual([texts.slice(texts.indexOf("mine")), await task.queued()], [["mine", "more"], []]);
  });
});

describe("SIGKILL of Codex mid-wait", { concurrency: 3 }, () => {
  for (const [host, failure, wait] of [
    ["cli", limitIn(6), "a limit in the CLI"],
    ["desktop", reply.status(429), "a retry in Desktop"],
  ]) {
    test(`${wait}: none, with the reason, also once the task is open again`, async (t) => {
      const world = await startWorld(t, { host, settings: { ...SHORT_MARGIN, retry: { delaySeconds: 5 } } });
      const task = await world.taskOnceWatched(failure);
      await task.type("work");
      const { dueAt } = await task.logged("armed");
      await world.server.kill();
      await task.logged("cancelled", { reason: "host-gone" });
      await until("nothing to be left", () => world.sandbox.processes().length === 0);
      await world.launch();
      await task.call("thread/resume");
      await world.promptElsewhere();
      await until("the deadline", () => Date.now() > Date.parse(dueAt));
      await endsWith(task, 0);
    });
  }

  test("a limit in Desktop: one continuation, once the task is open again", async (t) => {
    const world = await startWorld(t, { host: "desktop", settings: LONG_MARGIN });
    const task = await limitedTask(world, limitIn(1));
    await world.server.kill();
    await until("the watcher to miss Desktop", () => task.state().hostAbsent);
    comeDue(world);
    await world.launch();
    await task.call("thread/resume");
    await world.promptElsewhere();
    await endsWith(task, 1);
  });
});
