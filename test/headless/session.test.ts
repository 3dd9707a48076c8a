// A run on the real task loop and a fake clock, with the agent's processes stood in for.
import assert from "node:assert/strict";
import { appendFileSync, rmSync } from "node:fs";
import { test } from "node:test";
import { HOUR_MS, MINUTE_MS } from "../../src/core/time.ts";
import { outcomeOf } from "../../src/headless/report.ts";
import { RunSession } from "../../src/headless/session.ts";
import { CODEX_HOST } from "../../src/hosts/codex/host.ts";
import { planCodexRun } from "../../src/hosts/codex/run-plan.ts";
import { runsHostOf } from "../../src/runtime/host.ts";
import { runTask } from "../../src/runtime/run-task.ts";
import { taskDir } from "../../src/store/paths.ts";
import { setPaused } from "../../src/store/pause.ts";
import { fakeClock } from "../support/fake-clock.ts";
import { record, transcriptPath, usageLimit } from "../support/transcript.ts";
import { enterSandbox } from "../support/use-sandbox.ts";

const ID = "task";

async function startRun(t, { maxWaitMs = Number.POSITIVE_INFINITY, history = () => "" } = {}) {
  const sandbox = enterSandbox(t);
  sandbox.configure({ notify: false, "limit.marginSeconds": 0 });
  const clock = fakeClock(() => [taskDir(host, ID)]);
  const path = transcriptPath(sandbox.env.CODEX_HOME, ID);
  const write = (...lines) => appendFileSync(path, lines.join(""));
  write(history(clock.now()));
  const agent = {
    request: { name: "codex", plan: planCodexRun(["exec"], false), maxWaitMs },
    attempt: { startedAtMs: clock.now() },
    sent: [],
    resume(_, message) {
      agent.sent.push(message);
      agent.attempt = { startedAtMs: clock.now() };
    },
  };
  const attached = new RunSession(agent, CODEX_HOST, { show() {}, resuming() {} });
  const host = runsHostOf(CODEX_HOST);
  const run = {
    agent,
    clock,
    path,
    /** Set once the run has ended. */
    outcome: undefined,
    turn(error) {
      const [turnId, atMs] = [crypto.randomUUID(), clock.now()];
      const end = error ? record.failed(turnId, error, atMs) : record.complete(turnId, "done", atMs);
      write(record.started(turnId, "exec", atMs), record.message("text", undefined, atMs), end);
    },
    exit(code) {
      agent.attempt.exit = { code };
      agent.onChange();
      return clock.pass(1);
    },
    limitFor(durationMs) {
      const resetsAtSeconds = Math.ceil((clock.now() + durationMs) / 1000);
      write(record.meter({ usedPercent: 100, resetsAtSeconds }, clock.now()));
      run.turn(usageLimit());
      return run.exit(1);
    },
    reason: () => attached.task.state.phase.reason,
  };
  void runTask({ host, session: attached.kind(), id: ID, build: "run", clock }).then(() => {
    run.outcome = outcomeOf(attached.task, false);
  });
  await clock.idle();
  return run;
}

const OVERLOADED = { message: "at capacity", codex_error_info: "server_overloaded" };

test("nothing is resumed until the failed process has exited", async (t) => {
  const run = await startRun(t);
  run.turn(OVERLOADED);
  await run.clock.pass(MINUTE_MS);
  assert.deepEqual(run.agent.sent, []);
  await run.exit(1);
  assert.deepEqual(run.agent.sent, ["继续"]);
  run.turn();
  await run.exit(0);
  assert.deepEqual(run.outcome, { lines: [] });
});

test("--max-wait counts all the waits and none of the work, and gives up at once", async (t) => {
  const run = await startRun(t, { maxWaitMs: 5 * HOUR_MS });
  for (const sent of [1, 2]) {
    await run.clock.jump(10 * HOUR_MS);
    await run.limitFor(2 * HOUR_MS);
    await run.clock.jump(2 * HOUR_MS + 1000);
    assert.equal(run.agent.sent.length, sent);
  }
  await run.limitFor(2 * HOUR_MS);
  assert.deepEqual([run.reason(), run.outcome.code], ["max-wait", 75]);
  assert.equal(run.outcome.lines[0], "A usage limit was reached. The wait would go past --max-wait.");
});

test("time in a pause does not count toward --max-wait", async (t) => {
  const run = await startRun(t, { maxWaitMs: HOUR_MS });
  setPaused(true, run.clock.now());
  await run.limitFor(MINUTE_MS);
  await run.clock.jump(3 * HOUR_MS);
  assert.deepEqual([run.agent.sent, run.outcome], [[], undefined]);
  setPaused(false, run.clock.now());
  await run.clock.pass(6000);
  await run.limitFor(50 * MINUTE_MS);
  await run.clock.pass(51 * MINUTE_MS);
  assert.equal(run.agent.sent.length, 2);
  await run.limitFor(20 * MINUTE_MS);
  assert.deepEqual([run.reason(), run.outcome.code], ["max-wait", 75]);
});

test("a turn from elsewhere, or archiving, ends the wait", async (t) => {
  const takeOvers = { turn: (run) => run.turn(OVERLOADED), archiving: (run) => rmSync(run.path) };
  for (const [name, takeOver] of Object.entries(takeOvers)) {
    await t.test(name, async (t) => {
      const run = await startRun(t);
      await run.limitFor(HOUR_MS);
      takeOver(run);
      await run.clock.jump(2 * HOUR_MS);
      assert.deepEqual([run.agent.sent, run.outcome.code], [[], undefined]);
      assert.match(run.outcome.lines[0], /elsewhere/);
    });
  }
});

test("an earlier run's failure starts nothing when this one fails for a cause of its own", async (t) => {
  const run = await startRun(t, { history: (nowMs) => record.failed("old", OVERLOADED, nowMs - 1) });
  await run.exit(1);
  assert.deepEqual([run.agent.sent, run.reason(), run.outcome.code], [[], "exited", undefined]);
});

test("a process that someone has killed stays dead", async (t) => {
  const run = await startRun(t);
  run.turn(OVERLOADED);
  await run.exit(null);
  assert.deepEqual([run.agent.sent, run.reason()], [[], "terminated"]);
});

test("a resume that starts no turn is not tried again", async (t) => {
  const run = await startRun(t);
  await run.limitFor(MINUTE_MS);
  await run.clock.jump(2 * MINUTE_MS);
  await run.exit(1);
  assert.deepEqual([run.agent.sent.length, run.reason()], [1, "exited"]);
});
