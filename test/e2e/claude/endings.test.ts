// Turns that end with no failure that Claude Code reports, and failures that read as worse than they are.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { until } from "../../support/wait.ts";
import { ROUTES, setUpClaude } from "./support/claude.ts";
import { reply } from "./support/provider.ts";

const ERROR = "[Error]: Concurrency limit exceeded for account, please retry later";
/** Claude Code writes a subagent's records a moment late. No real model answers sooner than that. */
const unhurried = (response) => setTimeout(reply.lateStop(), 500, response);

for (const { route, modules } of ROUTES) {
  test(`an ending that only looks good needs the user, and their retry continues it (${route})`, async (t) => {
    const parent = [
      reply.lateStop(ERROR),
      reply.tool("Agent", { description: "help", prompt: "Do a part", subagent_type: "general-purpose" }),
    ];
    const answer = (response, { text }) =>
      (text.includes("the long task") ? (parent.shift() ?? unhurried) : reply.error(529, "overloaded_error"))(response);
    const settings = { "retry.mode": "persistent" };
    const claude = await setUpClaude(t, { replies: Array(20).fill(answer), modules, settings });
    const terminal = await claude.open("--permission-mode", "acceptEdits");
    await terminal.type("Do the long task");
    for (const reason of ["error-as-reply", "subagent-died"]) {
      await until(reason, () => claude.sandbox.notifications().some((told) => told.reason === reason));
      // A turn can end before the module has begun to follow it. The hook then takes the task, even with modules on.
      await until("a watcher that can send", () => [route, "rewake"].includes(claude.events("watching").at(-1).route));
      assert.match(await claude.command("retry"), /^Retrying/);
    }
    await until("the task to finish", () => claude.record().policy.finishedAtMs);
    assert.deepEqual(
      claude.events("resumed").map(({ forced }) => forced),
      [true, true],
    );
    assert.doesNotMatch(JSON.stringify([claude.record(), claude.events()]), /Concurrency/);
  });
}

test("a 404 after an answer is tried again, but not after a change of model, and a missing entitlement never", async (t) => {
  let next = (response) => claude.followed().then(() => reply.ok()(response));
  const claude = await setUpClaude(t, { replies: Array(20).fill((response) => next(response)) });
  const terminal = await claude.open();
  await terminal.type("Do the long task");
  await until("the task to finish", () => claude.taskDir() && claude.record().policy.finishedAtMs);

  next = reply.error(404, "not_found_error", "Model not found");
  await terminal.type("Do more");
  assert.equal((await claude.logged("skipped")).reason, "sudden-refusal");
  await terminal.type("/model haiku");
  await terminal.waitFor(/Set model to|Switch model/i);
  if (!/Set model to/.test(await terminal.screen())) await terminal.answer(/Switch model/i, "Enter");
  await terminal.waitFor(/Set model to/);
  await terminal.type("Do even more");
  assert.equal((await claude.logged("skipped", 2)).reason, "permanent");

  next = reply.error(429, "rate_limit_error", "Extra usage is required for long context requests.");
  await terminal.type("Do the rest");
  assert.equal((await claude.logged("stopped")).reason, "plan");
});

test("a background command, a subagent, an open plan and a question each show until the task moves on", async (t) => {
  const subagent = reply.held(reply.ok());
  const parent = [
    reply.tool("TaskCreate", { subject: "a", description: "a" }),
    reply.tool("TaskCreate", { subject: "b", description: "b" }),
    reply.tool("TaskUpdate", { taskId: "1", status: "completed" }),
    reply.tool("Bash", { command: "until [ -e built ]; do sleep 0.2; done", run_in_background: true }),
    reply.ok(),
    reply.tool("Agent", { description: "help", prompt: "Do a part", run_in_background: true }),
    reply.ok(),
    reply.ok(),
    reply.lateStop("French or German?"),
  ];
  const answer = (response, seen) => (seen.text.includes("the long task") ? parent.shift() : subagent)(response, seen);
  const settings = { "retry.mode": "persistent", keepAwake: true, "stall.minutes": 0.05 };
  const env = { CLAUDE_CODE_ENABLE_TODO_TOOLS: "1" };
  const claude = await setUpClaude(t, { replies: Array(20).fill(answer), settings, env });
  const terminal = await claude.open("--permission-mode", "acceptEdits", "--allowedTools", "Bash");
  const shows = async (isMarked, words) => {
    await until(String(words), () => claude.taskDir() && isMarked(claude.record().policy));
    assert.match(await claude.command("status"), words);
  };
  await terminal.type("Do the long task");
  await shows(({ toolWait }) => toolWait?.background, /Running.*waiting on a command that runs in the background/s);
  writeFileSync(join(claude.sandbox.project, "built"), "");
  await shows(({ toolWait }) => toolWait?.needsUser, /Needs you.*a subagent .* The subagent's model is silent/s);
  subagent.release();
  await until("the turn that takes the subagent's result", () => parent.length === 1);
  await shows(({ looseEnd }) => looseEnd?.told, /Needs you.*Stopped at 1 of 2 steps/s);
  await terminal.type("Leave that, and translate it");
  await shows(({ looseEnd }) => looseEnd?.asks, /^ +Asks you: "French or German\?"/m);
  assert.doesNotMatch(JSON.stringify([claude.record(), claude.events(), claude.sandbox.notifications()]), /French/);
});

test("a goal that a 429 has paused goes on after our continuation, until it is met", async (t) => {
  const verdicts = [false, true];
  const judge = (response) => reply.ok(JSON.stringify({ ok: verdicts.shift(), reason: "scripted" }))(response);
  const claude = await setUpClaude(t, { replies: [reply.tooMany()], judge });
  const terminal = await claude.open();
  await terminal.type("/goal the tests pass");
  await claude.logged("resumed");
  await terminal.waitFor(/Goal achieved/i);
  assert.deepEqual([verdicts, claude.requests.length, claude.events("resumed").length], [[], 3, 1]);
});
