import assert from "node:assert/strict";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { hookEntries } from "../../../src/hosts/codex/guard/global-hooks.ts";
import { GUARD, MARKETPLACE, PLUGIN, runCodex } from "../../support/codex-home.ts";
import { guardData } from "../../support/guard.ts";
import { LONG_MARGIN, limitedTask, limitIn, openQuota, SHORT_MARGIN } from "../../support/limits.ts";
import { meter, reply, usageBody } from "../../support/provider.ts";
import { secondsFromNow, until } from "../../support/wait.ts";
import { startWorld } from "../../support/world.ts";

const SHORT_BUFFER = { guard: { bufferSeconds: 1 } };
const posixOnly = { skip: process.platform === "win32" };

/** Codex with the guard, a task, and an observer that has made its first poll. */
async function guarded(t, { usage = openQuota(), ...options } = {}) {
  const world = await startWorld(t, { plugins: [GUARD], settings: SHORT_BUFFER, ...options });
  const guard = guardData(world.sandbox);
  world.provider.usage = usage;
  const task = await world.task();
  await task.say("hello");
  await until("the first poll", guard.state);
  return { world, guard, task };
}

/** The guard as global hooks, with a later prompt hook of the user's own. */
const AHEAD_OF_THE_USERS_HOOK = {
  plugins: [],
  async beforeInstall({ cli, sandbox }) {
    await cli("guard", "install-hook");
    const path = join(sandbox.env.CODEX_HOME, "hooks.json");
    const file = JSON.parse(readFileSync(path, "utf8"));
    file.hooks.UserPromptSubmit.push({ hooks: [{ type: "command", command: "echo mine" }] });
    writeFileSync(path, JSON.stringify(file));
  },
};

describe("the quota guard", { concurrency: 4 }, () => {
  test("it holds a prompt until the reset and the buffer, says why, and prints nothing", async (t) => {
    const { world, guard, task } = await guarded(t);
    const resetsAtSeconds = secondsFromNow(8);
    world.provider.usage = usageBody({ usedPercent: 95, resetsAtSeconds });
    await world.cli("guard", "poll");
    const { status, usedPercent, blockedUntil, source } = guard.state();
    const untilMs = resetsAtSeconds * 1000 + 1000;
    assert.deepEqual([status, usedPercent, Date.parse(blockedUntil), source], ["blocked", 95, untilMs, "app-server"]);

    const reads = world.provider.usageReads;
    assert.equal(await task.ask("work"), "");
    assert.ok(task.requests()[1].atMs >= untilMs);
    assert.deepEqual(
      [guard.events("guard-waiting").length, guard.observers().length, world.provider.usageReads],
      [1, 1, reads],
    );
    assert.match(world.sandbox.notifications()[0].message, /5-hour window is 95% used.*\n.*auto-continue bypass/);
    const started = world.server.notifications.findLast(({ method }) => method === "hook/started");
    assert.match(started.params.run.statusMessage, /auto-continue bypass/);
  });

  test("a burst between two polls shows in the transcript, and holds the next tool call", async (t) => {
    const { world, guard, task } = await guarded(t);
    const resetsAtSeconds = secondsFromNow(8);
    task.script(reply.shell("echo", meter({ usedPercent: 99, resetsAtSeconds })), reply.shell("echo > ran"));
    await task.type("work");
    await guard.logged("guard-waiting", { hook: "PreToolUse" });
    assert.deepEqual([guard.state().status, existsSync(join(world.sandbox.project, "ran"))], ["open", false]);
    await task.ended(2);
    assert.ok(task.requests().at(-1).atMs >= resetsAtSeconds * 1000 + 1000);
    assert.ok(existsSync(join(world.sandbox.project, "ran")));
  });

  test("it allows whenever it is in doubt", async (t) => {
    const { world, guard, task } = await guarded(t);
    const rows = {
      open: () => guard.store({ usedPercent: 94.9 }),
      stale: () => guard.store({ ageMs: 7 * 60_000 + 1 }),
      "from the future": () => guard.store({ ageMs: -600_000 }),
      "no reset time": () => guard.store({ resetsAtMs: null }),
      "reset in the past": () => guard.store({ resetsAtMs: Date.now() - 1 }),
      "reset beyond the window": () => guard.store({ resetsAtMs: Date.now() + 86_400_000 }),
      "weekly, with no threshold": () => guard.store({ minutes: 10_080 }),
      missing: () => [guard.statePath, guard.quotaPath].map((path) => rmSync(path)),
      malformed: () =>
        [guard.statePath, guard.quotaPath].map((path) => writeFileSync(path, '{"version":1,"windows":[{"usedP')),
      bypassed: () => {
        guard.store();
        return world.cli("guard", "bypass");
      },
    };
    world.provider.usage = reply.hang();
    for (const [row, arrange] of Object.entries(rows)) {
      await arrange();
      task.script(reply.shell("echo"));
      assert.deepEqual([await task.ask(row), task.prompts().slice(-2)], ["", [row, row]]);
    }
    assert.deepEqual([guard.events("guard-waiting"), guard.events("hook-error")], [[], []]);
  });

  test("QUOTA_SENTRY_DISABLE=1 allows, and starts no observer", async (t) => {
    const world = await startWorld(t, { plugins: [GUARD], env: { QUOTA_SENTRY_DISABLE: "1" } });
    const guard = guardData(world.sandbox);
    guard.store();
    await (await world.task(reply.shell("echo"))).say("work");
    assert.deepEqual([guard.events(), guard.observers(), world.provider.requests.length], [[], [], 2]);
  });

  test("a waiting hook lets go at an early reset, a changed setting, a stale state and a bypass", async (t) => {
    const { world, guard, task } = await guarded(t);
    const other = await world.task();
    const changes = [
      async () => assert.match((await world.cli("guard", "poll")).stdout, /^Open/),
      () => world.sandbox.configure({ guard: { thresholdPercent: 100 } }),
      () => guard.store({ ageMs: 8 * 60_000 }),
      async () => assert.match(await other.ask("auto-continue bypass"), /^Bypassed until/),
    ];
    for (const [index, change] of changes.entries()) {
      world.sandbox.configure({});
      await world.cli("guard", "bypass", "--off");
      guard.store();
      await task.type("work");
      await guard.logged("guard-waiting", {}, index + 1);
      assert.equal(task.requests().length, index + 1);
      await change();
      await task.ended(index + 2);
    }
  });

  test("the waiting hook and the observer end with Codex", async (t) => {
    const { world, guard, task } = await guarded(t, { host: "app" });
    guard.store();
    await task.type("work");
    await guard.logged("guard-waiting");
    await world.server.kill();
    await guard.logged("observer-ended", { reason: "host-gone" });
    await until("nothing to be left", () => world.sandbox.processes().length === 0);
  });

  for (const [fault, usage, script] of [
    ["hangs", reply.hang(), "exec sleep 600"],
    ["crashes", reply.status(500), "kill -SEGV $$"],
    ["prints nonsense", { rate_limit: 7 }, "echo someone@example.com"],
  ]) {
    test(`it allows when each source ${fault}`, posixOnly, async (t) => {
      const beforeInstall = ({ sandbox }) => guardData(sandbox).codexBar(script);
      const { world, guard, task } = await guarded(t, { usage, beforeInstall });
      assert.equal(guard.state().status, "unknown");
      assert.match(guard.state().error, /^app-server: .+; codexbar: [^@]+$/);
      await task.say("work");
      assert.deepEqual([task.prompts(), guard.observers().length], [["hello", "work"], 1]);
      assert.ok(!world.sandbox.processes().some(({ command }) => command.includes("sleep")));
    });
  }

  test("CodexBar stands in for a failed read", posixOnly, async (t) => {
    const resetsAt = new Date(secondsFromNow(3600) * 1000).toISOString();
    const report = [{ usage: { primary: { usedPercent: 90, windowMinutes: 300, resetsAt }, secondary: null } }];
    const beforeInstall = ({ sandbox }) => guardData(sandbox).codexBar(`echo '${JSON.stringify(report)}'`);
    const state = (await guarded(t, { usage: null, beforeInstall })).guard.state();
    assert.deepEqual(
      [state.status, state.usedPercent, state.resetsAt, state.source],
      ["open", 90, resetsAt, "codexbar"],
    );
  });

  test("with an API key it backs off for an hour", async (t) => {
    const { guard } = await guarded(t, { codex: { subscription: false } });
    const { status, updatedAt, nextPollAt } = guard.state();
    assert.deepEqual([status, Date.parse(nextPollAt) - Date.parse(updatedAt)], ["unknown", 3_600_000]);
  });

  test("beside the main plugin there is one wait, one continuation and one answer", async (t) => {
    const settings = { ...LONG_MARGIN, guard: { bufferSeconds: 600 } };
    const { world, guard, task: other } = await guarded(t, { plugins: [PLUGIN, GUARD], settings });
    world.provider.usage = null;
    const task = await limitedTask(world, limitIn(4));
    assert.equal((await task.ask("auto-continue status")).match(/usage limit reached/g).length, 1);
    world.sandbox.configure({ ...settings, ...SHORT_MARGIN });
    await task.ended(3);
    assert.deepEqual([task.prompts(), guard.events("guard-waiting")], [["work", "resume"], []]);

    const limited = await limitedTask(world, limitIn(3600));
    assert.match((await world.cli("retry")).stdout, /^Retrying.*100% used.*auto-continue bypass/);
    await guard.logged("guard-waiting");
    await other.ask("auto-continue bypass");
    await limited.ended(2);
    assert.deepEqual([limited.prompts(), limited.events("resumed").length], [["work", "resume"], 1]);
  });

  test("as global hooks it holds a prompt too", async (t) => {
    const beforeInstall = (world) => world.cli("guard", "install-hook");
    const { world, guard, task } = await guarded(t, { plugins: [], beforeInstall });
    assert.deepEqual(
      [world.hooks.warnings, world.hooks.errors, world.hooks.hooks.length],
      [[], [], Object.keys(hookEntries("")).length],
    );
    const resetsAtMs = Date.now() + 8000;
    guard.store({ resetsAtMs });
    await task.say("work");
    assert.ok(task.requests()[1].atMs >= resetsAtMs + 1000);
  });

  for (const command of [
    ["guard", "uninstall-hook"],
    ["uninstall", "--yes"],
  ]) {
    test(`a later hook of the user's stays approved after ${command.join(" ")}`, async (t) => {
      const { cli, server, sandbox } = await startWorld(t, AHEAD_OF_THE_USERS_HOOK);
      const { code, stdout, stderr } = await cli(...command);
      assert.equal(code, 0, stdout + stderr);
      const [{ hooks, warnings, errors }] = (await server.call("hooks/list", { cwds: [sandbox.project] })).data;
      const left = hooks.map((hook) => [hook.command, hook.trustStatus]);
      assert.deepEqual([left, warnings, errors], [[["echo mine", "trusted"]], [], []]);
    });
  }

  test("a task on a relay's key is not held for the plan, whatever its meters say", async (t) => {
    const { guard, task } = await guarded(t, { codex: { relay: true } });
    guard.store({ usedPercent: 96 });
    task.script(
      reply.shell("echo", meter({ usedPercent: 99, resetsAtSeconds: secondsFromNow(3600) })),
      reply.shell("echo"),
    );
    await task.say("work");
    assert.deepEqual([task.requests().length, guard.events("guard-waiting")], [4, []]);
  });

  const editConfig = (edit) => (world) => {
    const path = join(world.sandbox.env.CODEX_HOME, "config.toml");
    writeFileSync(path, edit(readFileSync(path, "utf8")));
  };
  const asGlobalHooks = { plugins: [], beforeInstall: (world) => world.cli("guard", "install-hook") };
  for (const [change, remove, options] of [
    ["removing", (world) => runCodex(world.sandbox, world.binary, ["plugin", "remove", `${GUARD}@${MARKETPLACE}`])],
    ["disabling", editConfig((text) => text.replace("enabled = true", "enabled = false"))],
    ["turning off the hook of", editConfig((text) => text.replace(/user_prompt_submit.*\n/, "$&enabled = false\n"))],
    [
      "turning off the global hook of",
      editConfig((text) => text.replace(/user_prompt_submit:0:0.*\n/, "$&enabled = false\n")),
      AHEAD_OF_THE_USERS_HOOK,
    ],
    ["uninstalling the global hooks of", (world) => world.cli("guard", "uninstall-hook"), asGlobalHooks],
  ]) {
    test(`${change} the guard releases the prompt that it holds`, async (t) => {
      const { world, guard, task } = await guarded(t, options);
      guard.store();
      await task.type("work");
      await guard.logged("guard-waiting");
      await remove(world);
      await task.ended(2);
      assert.deepEqual(task.prompts(), ["hello", "work"]);
    });
  }

  test("a hold is listed while it lasts, and the user's own prompt cannot be cancelled", async (t) => {
    const { world, guard, task } = await guarded(t, { plugins: [PLUGIN, GUARD] });
    const resetsAtMs = Date.now() + 3_600_000;
    guard.store({ resetsAtMs });
    await task.type("继续");
    await guard.logged("guard-waiting");
    const [{ taskId, cwd, untilMs, ours }] = guard.held();
    assert.deepEqual([cwd, untilMs, ours], [world.sandbox.project, resetsAtMs + 1000, false]);
    assert.equal(guard.cancel(taskId), false);
    await task.interrupt();
    await until("the hold to go with its hook", () => guard.held().length === 0);
  });

  /** A task whose continuation the guard holds. */
  async function heldContinuation(t, { host, failure }) {
    const settings = { ...SHORT_MARGIN, ...SHORT_BUFFER, retry: { delaySeconds: 0 } };
    const { world, guard } = await guarded(t, { plugins: [PLUGIN, GUARD], settings, host });
    world.provider.usage = null;
    const fail = (response) => {
      // Dated ahead, so that it is newer than the failure's own meter.
      guard.store({ ageMs: -30_000 });
      failure(response);
    };
    const task = await world.taskOnceWatched(fail, reply.shell("echo > ran"), reply.shell("echo > ran"));
    await task.type("work");
    const { taskId } = await until("our continuation to be held", () => guard.held().find(({ ours }) => ours));
    const shown = async () =>
      JSON.parse((await world.cli("status", "--json")).stdout).tasks.find(({ id }) => id === taskId);
    return { world, guard, task, taskId, shown };
  }

  /** The same, once the user has cancelled it. */
  async function cancelled(t, { before = () => {}, ...options }) {
    const { world, guard, task, taskId, shown } = await heldContinuation(t, options);
    await before(task);
    assert.match((await world.cli("cancel", taskId)).stdout, /^Cancelled/);
    await guard.logged("guard-cancelled");
    await world.cli("guard", "bypass");
    await task.ended(2);
    return { world, task, taskId, shown, ran: existsSync(join(world.sandbox.project, "ran")) };
  }

  for (const [route, host, failure, requests] of [
    ["a message over the socket", "cli", limitIn(1), 1],
    ["a queued message", "app", reply.status(429), 1],
    ["an empty turn over the socket", "cli", reply.status(429), 4],
    ["Desktop's pipe", "desktop", limitIn(1), 4],
  ]) {
    test(`a held continuation by ${route} does nothing after a cancel, until a retry`, async (t) => {
      const { world, task, taskId, shown, ran } = await cancelled(t, { host, failure });
      assert.deepEqual([ran, task.requests().length], [false, requests]);
      await until("the watcher to see the turn end", () => task.state()?.policy.turn === null);
      const { standing, can } = await shown();
      assert.deepEqual([standing, can.retry], ["cancelled", true]);
      assert.match((await world.cli("retry", taskId)).stdout, /^Retrying/);
      await task.ended(3);
      assert.ok(task.requests().length > requests);
      await until("the task to be finished", () => task.state()?.policy.finishedAtMs);
    });
  }

  for (const [held, host, requests] of [
    ["prompt", "app", 1],
    ["tool call", "cli", 2],
  ]) {
    test(`a pause keeps our continuation's ${held} at the guard past the reset, which frees the user's own turn`, async (t) => {
      const { world, guard, task, shown } = await heldContinuation(t, { host, failure: reply.status(429) });
      const own = await world.task();
      await own.type("mine");
      await guard.logged("guard-waiting", {}, 2);
      await world.cli("pause");
      assert.equal(JSON.parse((await world.cli("guard", "status", "--json")).stdout).status, "blocked");
      assert.equal(own.requests().length, 0);
      guard.store({ usedPercent: 0, ageMs: -30_000 });
      await own.ended(1);
      const { standing, command } = await shown();
      assert.deepEqual([standing, command, task.requests().length], ["guard", "auto-continue resume", requests]);
      await world.cli("resume");
      await task.ended(2);
      assert.ok(existsSync(join(world.sandbox.project, "ran")));
    });
  }

  test("a goal does not go on after its held continuation is cancelled", async (t) => {
    const before = (task) => task.call("thread/goal/set", { objective: "finish" });
    const { task, ran } = await cancelled(t, { host: "cli", failure: reply.status(429), before });
    assert.deepEqual([ran, (await task.goal()).status], [false, "paused"]);
  });

  test("what the user typed into a held continuation runs after a cancel", async (t) => {
    const { task, ran } = await cancelled(t, { host: "cli", failure: limitIn(1), before: (task) => task.type("mine") });
    assert.deepEqual([ran, task.requests().at(-1).userTexts.slice(-2)], [true, ["work", "mine"]]);
  });
});
