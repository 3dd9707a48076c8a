import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { limitIn, SHORT_MARGIN } from "../../support/limits.ts";
import { reply } from "../../support/provider.ts";
import { taskData } from "../../support/task-data.ts";
import { NEEDS_TMUX } from "../../support/terminal.ts";
import { saysFinishFirst } from "../../support/turns.ts";
import { sleep, until } from "../../support/wait.ts";
import { startWorld } from "../../support/world.ts";

const terminalPid = (world) =>
  world.sandbox.processes().find(({ command }) => command.startsWith(`${world.binary} --remote`)).pid;

test("a terminal that stalls while a prompt is typed still sends it", NEEDS_TMUX, async (t) => {
  const world = await startWorld(t, { codex: { subscription: false } });
  world.provider.fallback = reply.ok("All finished.");
  const terminal = await world.openTerminal();
  const pid = terminalPid(world);
  process.kill(pid, "SIGSTOP");
  await Promise.all([terminal.type("work"), sleep(1500).then(() => process.kill(pid, "SIGCONT"))]);
  await terminal.waitFor("All finished.");
  assert.ok(world.provider.requests.some(({ userTexts }) => userTexts.at(-1) === "work"));
});

/** Types "build it" in a terminal, and queues `messages` with Tab before the turn gets `first` for a reply. */
async function buildIt(t, first, messages = [], options = {}) {
  const world = await startWorld(t, { settings: SHORT_MARGIN, codex: { subscription: false }, ...options });
  let open;
  // The terminal asks for a title too, from another thread.
  world.provider.fallback = (response, { taskId, userTexts }) => {
    if (open || userTexts.at(-1) !== "build it") return reply.ok()(response);
    open = { taskId, response };
  };
  const terminal = await world.openTerminal();
  await terminal.type("build it");
  const { taskId, response } = await until("the request", () => open);
  const task = taskData(world.sandbox, taskId);
  await task.watched();
  for (const message of messages) {
    await terminal.type(message, "Tab");
    await terminal.waitFor(`↳ ${message}`);
  }
  // A quick terminal gets its next message into the failed turn, a case with a test of its own. So it waits for the end.
  const pid = terminalPid(world);
  process.kill(pid, "SIGSTOP");
  first(response);
  const transcript = () => readFileSync(task.state().adapter.transcriptPath, "utf8");
  await until("the turn's end", () => messages.length === 0 || transcript().includes('"task_complete"'));
  process.kill(pid, "SIGCONT");
  const requests = () => world.provider.requestsOf(taskId);
  return { world, terminal, task, requests, prompts: () => requests().map(({ userTexts }) => userTexts.at(-1)) };
}

describe("the terminal's own queue", { concurrency: 3, ...NEEDS_TMUX }, () => {
  test("is held through a limit, and runs in order before our continuation", async (t) => {
    const { task, requests, prompts } = await buildIt(t, limitIn(3), ["commit", "push"]);
    await until("the continuation", () => requests().length === 4);
    assert.deepEqual([prompts(), task.events("cancelled")], [["build it", "commit", "push", "resume"], []]);
    assert.deepEqual(requests().map(saysFinishFirst), [false, true, false, false]);
    assert.ok(requests()[1].atMs >= Date.parse(task.events("armed")[0].dueAt));
  });

  test("after a 429 the model is told to finish the work first, and that is not called a typed message", async (t) => {
    const { task, requests, prompts } = await buildIt(t, reply.status(429), ["commit and push"]);
    assert.equal((await task.logged("cancelled")).reason, "newer-turn");
    await until("the queued message", () => requests().length === 2);
    assert.deepEqual([prompts()[1], saysFinishFirst(requests()[1])], ["commit and push", true]);
  });

  test("loses nothing on Esc, and the screen says where the held message went", async (t) => {
    const { world, terminal, task, requests, prompts } = await buildIt(t, limitIn(600), ["commit", "push"]);
    await task.logged("holding");
    await terminal.press("Escape");
    await task.logged("restored", { whole: true });
    await terminal.waitFor("goes back to Codex's queue");
    await terminal.press("Enter");
    await until("both messages", () => requests().length === 3);
    assert.deepEqual(prompts(), ["build it", "push", "commit"]);
    assert.ok(!world.sandbox.notifications().some(({ reason }) => reason === "held-attachment"));
  });
});

test("an approval prompt shows until it is answered, though the command still runs", NEEDS_TMUX, async (t) => {
  function beforeInstall({ sandbox }) {
    const path = join(sandbox.env.CODEX_HOME, "config.toml");
    const config = readFileSync(path, "utf8");
    writeFileSync(path, config.replace('"never"', '"on-request"').replace("danger-full-access", "read-only"));
  }
  const command = { cmd: "sleep 60", yield_time_ms: 30_000, sandbox_permissions: "require_escalated" };
  const asks = reply.tool("exec_command", { ...command, justification: "May I?" });
  const { terminal, task, requests } = await buildIt(t, asks, [], { beforeInstall });
  await task.logged("approval");
  await terminal.waitFor("May I?");
  assert.equal(task.state().policy.turn.awaitsApproval, true);
  await terminal.press("y");
  await until("the prompt to be gone", () => !task.state().policy.turn.awaitsApproval);
  assert.deepEqual([requests().length, task.events("approval").length], [1, 1]);
});
