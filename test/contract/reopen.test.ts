// When the task loop has a closed task reopened, and what the commands and the page say of closed tasks.
import assert from "node:assert/strict";
import { test } from "node:test";
import * as v from "valibot";
import { recover } from "../../src/cli/commands/recover.ts";
import { switchOvernight } from "../../src/cli/switches.ts";
import { NotReopened } from "../../src/core/policy/context.ts";
import { HOUR_MS, MINUTE_MS } from "../../src/core/time.ts";
import { readPageModel } from "../../src/dashboard/model.ts";
import { CLAUDE_HOST } from "../../src/hosts/claude/host.ts";
import { CLAUDE } from "../../src/hosts/claude/info.ts";
import { hostStatusPath } from "../../src/hosts/claude/processes.ts";
import { CODEX } from "../../src/hosts/codex/info.ts";
import { newCodexMemory } from "../../src/hosts/codex/memory.ts";
import { hasEnded } from "../../src/hosts/codex/process.ts";
import { OMP_HOST } from "../../src/hosts/omp/host.ts";
import { runTask } from "../../src/runtime/run-task.ts";
import { writeJson } from "../../src/store/files.ts";
import { post } from "../../src/store/inbox.ts";
import { taskDir } from "../../src/store/paths.ts";
import { setPaused } from "../../src/store/pause.ts";
import { readTaskRecord } from "../../src/store/tasks.ts";
import { processStamp } from "../../src/system/app.ts";
import { fakeClock } from "../support/fake-clock.ts";
import { limited, storeTask } from "../support/stored-task.ts";
import { enterSandbox } from "../support/use-sandbox.ts";
import { until } from "../support/wait.ts";

/** Runs a closed task whose limit resets in ten minutes. `whileOpening` runs as its host opens it. */
function closedTask(t, whileOpening = () => {}) {
  const sandbox = enterSandbox(t);
  sandbox.configure({ resumeClosed: true, "limit.marginSeconds": 0 });
  const dir = taskDir(CODEX, "task");
  const clock = fakeClock(() => [dir]);
  const [steps, atMs] = [[], clock.now()];
  const failure = { type: "usage-limit", reset: { atMs: atMs + 10 * MINUTE_MS, window: "5-hour", source: "meter" } };
  const cancel = () => post(dir, { type: "cancel", failedTurnId: "turn", atMs: clock.now() });
  let over = false;
  const open = () => ({
    read: () => [{ events: [{ type: "turn-failed", turnId: "turn", atMs, failure }] }],
    checkPresence: () => [{ record: { hostAbsent: !steps.includes("reopened") } }],
    async *prepare() {
      if (steps.includes("reopened")) return "ready";
      whileOpening({ cancel });
      steps.push("reopened");
      yield {};
      return "busy";
    },
    async send(_, commit) {
      if (await commit(MINUTE_MS)) steps.push("sent");
      return "sent";
    },
    status: () => ({ endReason: over ? "over" : null }),
    changeStamp: () => "",
  });
  const host = { ...CODEX, reopening: () => "possible" };
  const session = { memorySchema: v.undefined(), newMemory: () => undefined, open };
  const ended = runTask({ host, session, id: "task", build: "test", clock });
  return {
    steps,
    async pass(durationMs) {
      await until("the loop to start", () => readTaskRecord(dir));
      await clock.pass(durationMs);
    },
    async end() {
      over = true;
      await clock.pass(MINUTE_MS);
      await ended;
      const { phase } = readTaskRecord(dir).policy;
      return phase.reason ?? phase.type;
    },
  };
}

test("a closed task is reopened when its wait is due and no pause holds it, and is continued once", async (t) => {
  const task = closedTask(t);
  await task.pass(9 * MINUTE_MS);
  setPaused(true);
  await task.pass(HOUR_MS);
  assert.deepEqual(task.steps, []);
  setPaused(false);
  await task.pass(MINUTE_MS);
  await task.pass(HOUR_MS);
  assert.deepEqual([await task.end(), task.steps], ["unconfirmed", ["reopened", "sent"]]);
});

function refuse() {
  throw new NotReopened("reopen-changed", "sandbox");
}

for (const [what, whileOpening, outcome, steps] of [
  ["the user cancels", ({ cancel }) => cancel(), "idle", ["reopened"]],
  ["its terms differ", refuse, "reopen-changed", []],
  ["its agent does not start", () => assert.fail("no such program"), "reopen-failed", []],
]) {
  test(`nothing is sent if, as a task is reopened, ${what}`, async (t) => {
    const task = closedTask(t, whileOpening);
    await task.pass(11 * MINUTE_MS);
    assert.deepEqual([await task.end(), task.steps], [outcome, steps]);
  });
}

test("recover leaves a wait that it cannot carry, and tells the user once", async (t) => {
  const sandbox = enterSandbox(t);
  const tasks = [OMP_HOST, CLAUDE].map((host) =>
    storeTask(`${host.id}-task`, [limited(HOUR_MS)], { host, watched: false }),
  );
  await Promise.all([recover("en"), recover("en")]);
  const said = await recover("en");
  assert.equal(said.match(/The wait stays\..*To open it: /g).length, 2, said);
  await until("the notifications", () => sandbox.notifications().length >= 2);
  assert.deepEqual(
    [sandbox.notifications().length, ...tasks.map(({ dir }) => readTaskRecord(dir).policy.phase.wait.toldOfAbsence)],
    [2, true, true],
  );
});

/** A task of Codex's whose terminal or app has gone. */
function storeClosed(id, terminal, shared, cwd = process.cwd(), hostAbsent = true) {
  const memory = newCodexMemory();
  const adapter = { ...memory, host: { ...memory.host, terminal }, launch: { shared, variables: {} } };
  storeTask(id, [limited(HOUR_MS)], { adapter, cwd, hostAbsent });
}

test("the page offers to retry only a closed task that can be reopened, and says whether that will happen", async (t) => {
  const sandbox = enterSandbox(t);
  storeClosed("shared", true, true);
  storeClosed("profile", true, false);
  storeClosed("moved", true, true, `${sandbox.project}-gone`);
  storeClosed("desktop", false, false);
  async function card(id) {
    const { tasks } = await readPageModel({ language: "en", timeZone: "UTC" });
    const shown = tasks.find((task) => task.id === id);
    return `${shown.status} [${shown.buttons.map(({ slot }) => slot)}] ${shown.headline} ${shown.wayOn}`;
  }
  assert.match(await card("shared"), /^Needs you \[retry,cancel\]/);
  sandbox.configure({ resumeClosed: true });
  assert.match(await card("shared"), /^Waiting \[retry,cancel\].*will be reopened in the background/);
  assert.match(await card("profile"), /^Needs you \[cancel\].*a profile or options/);
  assert.match(await card("moved"), /^Needs you \[cancel\].*its folder is gone/);
  assert.match(await card("desktop"), /^Needs you \[cancel\].*Open it, and the task goes on/);
});

test("overnight names resumeClosed for an open terminal's task, while that is off", async (t) => {
  const sandbox = enterSandbox(t);
  sandbox.standIn("systemd-inhibit", "exec cat");
  const mentions = async () => (await switchOvernight(true, "en")).includes("config set resumeClosed true");
  storeClosed("desktop", false, false, process.cwd(), false);
  storeClosed("closed", true, true);
  assert.equal(await mentions(), false);
  storeClosed("open", true, true, process.cwd(), false);
  assert.equal(await mentions(), true);
  sandbox.configure({ resumeClosed: true });
  assert.equal(await mentions(), false);
});

test("another process with the agent's pid is not the agent", { skip: process.platform !== "linux" }, async (t) => {
  enterSandbox(t);
  const { pid } = process;
  const record = readTaskRecord(storeTask("task", [limited(HOUR_MS)], { host: CLAUDE, watched: false }).dir);
  for (const [stamp, ended, presence] of [
    [processStamp(pid), false, "loaded"],
    [processStamp(pid) - 1, true, "app-closed"],
  ]) {
    writeJson(hostStatusPath(pid), { pid, sessionId: "task", procStart: String(stamp) });
    assert.deepEqual(
      [hasEnded({ pids: [pid], stamps: [stamp] }), await CLAUDE_HOST.presence(record)],
      [ended, presence],
    );
  }
});
