// The watcher, `run` and `explain` are given the same turn, and have to say the same of it.
import assert from "node:assert/strict";
import { appendFileSync, mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { RunSession } from "../../src/headless/session.ts";
import { CLAUDE_HOST } from "../../src/hosts/claude/host.ts";
import { claudeHome } from "../../src/hosts/claude/info.ts";
import { CODEX_HOST } from "../../src/hosts/codex/host.ts";
import { planCodexRun } from "../../src/hosts/codex/run-plan.ts";
import { describeEvent } from "../../src/messages/events.ts";
import { runsHostOf } from "../../src/runtime/host.ts";
import { runTask } from "../../src/runtime/run-task.ts";
import { taskDir } from "../../src/store/paths.ts";
import * as claude from "../hosts/claude/support/records.ts";
import { createSession } from "../hosts/claude/support/session.ts";
import { runCli } from "../support/cli.ts";
import { fakeClock } from "../support/fake-clock.ts";
import { loggedIn } from "../support/task-data.ts";
import { record, transcriptPath } from "../support/transcript.ts";
import { enterSandbox } from "../support/use-sandbox.ts";
import { startContract } from "./drivers.ts";

const ERROR_REPLY = "API Error: 503 Service Unavailable. Please try again later.";
const causesIn = (log) => log.events("failed").map(({ cause }) => cause);

/** Checks that `explain` reports the failures that are in a task's log, and no other. */
async function assertExplained(sandbox, path, log) {
  const { stdout } = await runCli(sandbox, ["explain", path]);
  const failures = log.events("failed").map((entry) => describeEvent(entry, 0, "en"));
  assert.equal(/No turn failed/.test(stdout), failures.length === 0, stdout);
  assert.equal(stdout.split("A turn failed").length - 1, failures.length, stdout);
  for (const failure of failures) assert.ok(stdout.includes(failure), `${failure} in:\n${stdout}`);
}

/** Follows a run whose process writes `textAt(now)` and exits with 0, and returns its log. */
async function runOver(agentHost, path, textAt) {
  const host = runsHostOf(agentHost);
  const clock = fakeClock(() => [taskDir(host, "run")]);
  mkdirSync(dirname(path), { recursive: true });
  appendFileSync(path, textAt(clock.now()));
  const request = { name: "agent", plan: planCodexRun(["exec"], false), maxWaitMs: 0 };
  const agent = { request, attempt: { startedAtMs: clock.now(), exit: { code: 0 } } };
  const session = new RunSession(agent, agentHost, { show() {}, resuming() {} }).kind();
  let reason;
  void runTask({ host, session, id: "run", build: "run", clock }).then((why) => {
    reason = why;
  });
  await clock.pass(2000);
  const log = loggedIn(taskDir(host, "run"));
  assert.equal(reason, "run-ended", JSON.stringify(log.events()));
  return log;
}

const CLAUDE_TURNS = [
  ["a final reply", [], () => [claude.answer()]],
  ["a reply with no stop reason", [], () => [claude.answer("Done.", null)]],
  ["an empty reply, then a real one", [], () => [claude.emptyReply(), claude.answer()]],
  ["an empty reply", ["empty-reply"], () => [claude.emptyReply()]],
  ["an error as the reply", ["error-as-reply"], () => [claude.answer(ERROR_REPLY)]],
  ["an error as a reply with no stop reason", ["error-as-reply"], () => [claude.answer(ERROR_REPLY, null)]],
  ["a 429", ["http-429"], () => [claude.tooMany()]],
];

for (const [name, causes, records] of CLAUDE_TURNS) {
  test(`Claude Code's watcher and explain agree on ${name}`, async (t) => {
    const session = createSession(t, { "retry.delaySeconds": 60 });
    session.append(claude.typed(), ...records(), claude.turnEnd());
    await session.watch();
    assert.deepEqual(causesIn(session), causes);
    await assertExplained(session.sandbox, session.transcript, session);
  });

  test(`Claude Code's run and explain agree on ${name}`, async (t) => {
    const sandbox = enterSandbox(t);
    sandbox.configure({ notify: false });
    const path = join(claudeHome(), "projects", "project", "run.jsonl");
    const turn = [claude.user("Do the task", { origin: { kind: "sdk" } }), ...records()];
    const log = await runOver(CLAUDE_HOST, path, (nowMs) =>
      turn.map((each) => `${JSON.stringify({ ...each, timestamp: new Date(nowMs) })}\n`).join(""),
    );
    assert.deepEqual(causesIn(log), causes);
    await assertExplained(sandbox, path, log);
  });
}

const CODEX_TURNS = [
  ["a final reply", [], (atMs) => [record.said("Done.", atMs), record.complete("a", "Done.", atMs)]],
  ["an empty reply", ["empty-reply"], (atMs) => [record.meter({}, atMs), record.complete("a", null, atMs)]],
  ["an error as the reply", ["error-as-reply"], (atMs) => [record.complete("a", ERROR_REPLY, atMs)]],
  ["a 429", ["http-429"], (atMs) => [record.failed("a", undefined, atMs)]],
];

for (const [name, causes, records] of CODEX_TURNS) {
  test(`Codex's watcher, run and explain agree on ${name}`, async (t) => {
    const turnAt = (atMs) =>
      [record.started("a", null, atMs), record.message("work", undefined, atMs), ...records(atMs)].join("");
    const { sandbox, clock, task } = startContract(t, "codex");
    const watched = await task();
    appendFileSync(watched.path, turnAt(clock.now()));
    await clock.pass(2000);
    assert.deepEqual(causesIn(watched), causes);
    await assertExplained(sandbox, watched.path, watched);
    const log = await runOver(CODEX_HOST, transcriptPath(sandbox.env.CODEX_HOME, "run"), turnAt);
    assert.deepEqual(causesIn(log), causes);
  });
}
