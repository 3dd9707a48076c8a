import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { limitedTask, limitIn, SHORT_MARGIN } from "../../support/limits.ts";
import { reply } from "../../support/provider.ts";
import { NEEDS_TMUX } from "../../support/terminal.ts";
import { secondsFromNow, until } from "../../support/wait.ts";
import { startWorld } from "../../support/world.ts";

const QUICK = { retry: { delaySeconds: 0.2 } };

const statusOf = async (world) => JSON.parse((await world.cli("status", "--json")).stdout).tasks;

describe("a night on real Codex", { concurrency: 3 }, () => {
  test("a task that died says how to go on, and that command finishes it", async (t) => {
    const world = await startWorld(t, { settings: QUICK });
    world.sandbox.standIn("systemd-inhibit", "exec cat");
    const task = await world.taskOnceWatched(reply.cut(), reply.cut(), reply.ok());
    await task.say("Fix the tests");
    const { message } = await until("the notification", () => world.sandbox.notifications()[0]);
    assert.equal(message, 'The reply was cut off.\nSend "auto-continue overnight" in the task to keep trying.');
    assert.match(await task.ask("auto-continue 状态"), /^The reply was cut off\. Send "auto-continue overnight" to/);

    assert.match(
      await task.ask("Auto-continue overnight."),
      /^Overnight mode is on.*Retrying "Fix the tests" \(project\) now/s,
    );
    await until("the task to finish", () => task.state()?.policy.finishedAtMs);
    const [{ title, needsYou, finishedAt, continuations }] = await statusOf(world);
    // The retry that the command sent was cut off too, so only the one after it counts.
    assert.deepEqual([title, needsYou, !!finishedAt, continuations], ["Fix the tests", false, true, 1]);

    assert.equal(task.requests().length, 3);

    await task.call("thread/name/set", { name: "夜里的任务" });
    assert.equal((await statusOf(world))[0].title, "夜里的任务");
    for (const name of ["state.json", "events.jsonl"])
      assert.doesNotMatch(readFileSync(join(task.dir, name), "utf8"), /Fix the tests|夜里/);
  });

  test("retry revives a task that failed before our hooks ran", async (t) => {
    const world = await startWorld(t, { env: { AUTO_CONTINUE_DISABLE: "1" } });
    const task = await world.task(reply.status(429), reply.ok());
    await task.say("work");
    assert.equal(task.state(), null);
    assert.match((await world.cli("retry", "project")).stdout, /^Retrying \S+ \(project\) now/);
    await task.ended(2);
    assert.equal(task.requests().length, 2);
  });

  test("retry of a dead task whose app has quit says to open it", async (t) => {
    const world = await startWorld(t, { host: "app" });
    const task = await world.taskOnceWatched(reply.cut());
    await task.type("work");
    await task.logged("skipped");
    await world.server.quit();
    await task.logged("watcher-ended");
    assert.match(
      (await world.cli("status")).stdout,
      /^Needs you\n.* work · project .*\n +The reply was cut off\. Open the task/,
    );
    const { code, stderr } = await world.cli("retry");
    assert.match(stderr, /Open (it|the task) in Codex/);
    assert.deepEqual([code, task.requests().length], [1, 1]);
  });

  test("retry of a task whose limit still holds arms the wait", async (t) => {
    const world = await startWorld(t, { settings: { limit: { resume: false } } });
    const task = await world.taskOnceWatched(limitIn(3600));
    await task.type("work");
    await task.logged("skipped");
    assert.match(await task.ask("auto continue 重试"), /^The usage limit still holds.*The task continues at/);
    assert.match(await task.ask("“Auto-Continue  STOP”！"), /^Cancelled the wait/);
    assert.equal(task.requests().length, 1);
  });

  test("work that is sent while limited starts at the reset, with one notification", async (t) => {
    const world = await startWorld(t, { settings: SHORT_MARGIN });
    let resetsAtSeconds;
    const limit = (response) => {
      resetsAtSeconds ??= secondsFromNow(12);
      reply.limit({ resetsAtSeconds })(response);
    };
    const task = await limitedTask(world, limit, limit, limit);
    await until("the notification", () => world.sandbox.notifications().length > 0);
    for (const more of ["and the docs", "and the changelog"]) await task.say(more);
    await until("the task to finish", () => task.state()?.policy.finishedAtMs);
    const last = task.requests().at(-1);
    assert.ok(last.atMs >= resetsAtSeconds * 1000);
    for (const text of ["work", "and the docs", "and the changelog"]) assert.ok(last.userTexts.includes(text), text);
    await until("the last notification", () => world.sandbox.notifications().at(-1).event === "finished");
    assert.deepEqual(
      world.sandbox.notifications().map(({ event }) => event),
      ["armed", "resumed", "finished"],
    );
  });

  test("the terminal shows an answer under the heading that the docs name", NEEDS_TMUX, async (t) => {
    const world = await startWorld(t, { codex: { subscription: false } });
    const terminal = await world.openTerminal();
    await terminal.type("Auto-continue help");
    await terminal.waitFor(/Blocked by hook.*auto-continue overnight \[on\|off\]/s);
  });

  test("overnight off withdraws a queued retry that only overnight mode allowed", async (t) => {
    const world = await startWorld(t, { host: "app" });
    await world.cli("overnight");
    const task = await world.taskOnceWatched(reply.status(503));
    await task.say("work");
    // Codex is kept from its queue, so that the command is sure to come first.
    process.kill(world.server.pid, "SIGSTOP");
    await task.logged("sent", { route: "queue" });
    await world.cli("overnight", "off");
    await task.logged("withdrawn");
    process.kill(world.server.pid, "SIGCONT");
    assert.deepEqual([await task.queued(), task.requests().length], [[], 1]);
  });
});
