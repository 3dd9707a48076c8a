import assert from "node:assert/strict";
import { appendFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { runCli, startCli } from "../support/cli.ts";
import { guardData } from "../support/guard.ts";
import { startStandIn } from "../support/stand-in-task.ts";
import { record } from "../support/transcript.ts";
import { sandboxFor } from "../support/use-sandbox.ts";
import { secondsFromNow, until } from "../support/wait.ts";

function setUp(t) {
  const sandbox = sandboxFor(t);
  const run = (...args) => runCli(sandbox, ["guard", ...args]);
  const status = async () => JSON.parse((await run("status", "--json")).stdout);
  return { sandbox, guard: guardData(sandbox), run, status };
}

describe("auto-continue guard", { concurrency: 4 }, () => {
  test("status follows the state, and a bypass lasts until the reset or --off", async (t) => {
    const { guard, run, status } = setUp(t);
    assert.equal((await status()).status, "unknown");
    const resetsAtMs = Date.now() + 3_600_000;
    const end = new Date(resetsAtMs + 60_000).toISOString();
    guard.store({ resetsAtMs });
    assert.match((await run("status")).stdout, /^The 5-hour window is 99% used\. Waiting until .* \(in 1h 1m\)/);
    await run("bypass");
    const bypassed = await status();
    assert.deepEqual([bypassed.status, bypassed.bypassUntil], ["open", end]);
    await run("bypass", "--off");
    const blocked = await status();
    assert.deepEqual([blocked.status, blocked.blockedUntil], ["blocked", end]);
  });

  test("status tells of a hold that outlasts its reading", async (t) => {
    const { guard, run } = setUp(t);
    guard.hold({ taskId: "a", turnId: "b", cwd: "", sinceMs: 0, untilMs: Date.now() + 60_000, ours: false });
    assert.match((await run("status")).stdout, /^Holding 1 task until .*\n.*bypass/);
  });

  test("status prefers a task's newer meter to a poll, unless that task is on a relay", async (t) => {
    const { sandbox, guard, status } = setUp(t);
    const standIn = await startStandIn(t, sandbox);
    const resetsAtSeconds = secondsFromNow(3600);
    guard.store({ usedPercent: 50, resetsAtMs: resetsAtSeconds * 1000, ageMs: 60_000 });
    appendFileSync(join(sandbox.env.CODEX_HOME, "config.toml"), '\n[model_providers.relay]\nenv_key = "RELAY_KEY"\n');
    const shownAfter = async (model_provider, usedPercent) => {
      const task = standIn.task();
      writeFileSync(task.path, record.meta(task.id, { cwd: sandbox.project, model_provider }));
      await task.hook({ hook_event_name: "SessionStart" });
      await task.caughtUp();
      task.write(record.meter({ usedPercent, resetsAtSeconds, windowMinutes: 300 }));
      await task.caughtUp();
      const shown = await status();
      return [shown.status, shown.quota.windows[0].usedPercent];
    };
    assert.deepEqual(await shownAfter("openai", 99), ["blocked", 99]);
    assert.deepEqual(await shownAfter("relay", 3), ["blocked", 99]);
  });

  test("status goes by a task's own meter where nothing else reads the quota, as the main status does", async (t) => {
    const { sandbox, status } = setUp(t);
    const task = await (await startStandIn(t, sandbox)).watchedTask();
    task.write(record.meter({ usedPercent: 97, resetsAtSeconds: secondsFromNow(3600), windowMinutes: 300 }));
    await task.caughtUp();
    const [guard, { quota }] = [await status(), JSON.parse((await runCli(sandbox, ["status", "--json"])).stdout)];
    assert.deepEqual([guard.status, guard.quota], ["blocked", quota]);
  });

  test("start and stop can each be run twice, with one observer at most", async (t) => {
    const { guard, run, status } = setUp(t);
    await Promise.all([run("start"), run("start")]);
    await until("one observer", () => guard.observers().length === 1);
    assert.deepEqual([(await status()).observer, guard.events("observer-started").length], [true, 1]);
    for (let round = 0; round < 2; round++) assert.equal((await run("stop")).stdout, "The observer is not running.\n");
    await until("no observer", () => guard.observers().length === 0);
  });

  test("wait prints one line and returns at the reset, and is silent when open", async (t) => {
    const { sandbox, guard, run } = setUp(t);
    sandbox.configure({ guard: { bufferSeconds: 0 } });
    guard.store();
    const waiting = startCli(sandbox, ["guard", "wait"]);
    await waiting.printed(/Waiting until/);
    const resetsAtMs = Date.now() + 1500;
    guard.store({ resetsAtMs });
    const { code, stdout } = await waiting.ended;
    assert.ok(Date.now() >= resetsAtMs);
    assert.deepEqual([code, stdout.match(/\n/g).length], [0, 1]);
    assert.deepEqual(await run("wait"), { code: 0, stdout: "", stderr: "" });
  });

  test("poll fails, and names the cause, when no source answers", async (t) => {
    const { sandbox } = setUp(t);
    const { code, stdout } = await runCli(sandbox, ["guard", "poll"], { PATH: sandbox.bin });
    assert.match(stdout, /app-server: Codex's program was not found; codexbar: not installed/);
    assert.equal(code, 1);
  });
});
