// What becomes of our copy of a held message: one that cannot be deleted or read, or that an earlier release made.
import assert from "node:assert/strict";
import { appendFileSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { HOUR_MS } from "../../src/core/time.ts";
import { textInput } from "../../src/hosts/codex/app-server/requests.ts";
import { explainInterrupt } from "../../src/hosts/codex/hooks/lazy-handlers.ts";
import { keepPrompt } from "../../src/hosts/codex/mailbox.ts";
import { heldPath } from "../../src/hosts/codex/task-files.ts";
import { writeJson } from "../../src/store/files.ts";
import { post } from "../../src/store/inbox.ts";
import { readTaskRecord } from "../../src/store/tasks.ts";
import { record } from "../support/transcript.ts";
import { until } from "../support/wait.ts";
import { startContract } from "./drivers.ts";

/** A task whose queued message, in the turn "q", is held behind a limit. */
async function holding(t) {
  const world = startContract(t, "codex");
  const task = await world.task({ id: "task" });
  const dueAtMs = await task.hitLimit(HOUR_MS);
  appendFileSync(task.path, record.started("q", "queue", world.clock.now()));
  keepPrompt("task", "q", "then deploy", textInput("then deploy"));
  post(task.dir, { type: "gate", turnId: "q", hookPid: 1, likeOurs: false });
  await world.clock.pass(6000);
  assert.equal(task.events("holding").length, 1);
  return { ...world, task, dueAtMs, write: (...lines) => appendFileSync(task.path, lines.join("")) };
}

test("a held message's turn that meets a 429 is continued, although our copy cannot be deleted for a while", async (t) => {
  const { task, clock, passUntil, dueAtMs, write } = await holding(t);
  await passUntil(dueAtMs);
  // Deleting a file fails when a folder is in its place.
  const path = heldPath("task", "q");
  rmSync(path);
  mkdirSync(path);
  write(
    record.context({}, clock.now()),
    record.message("then deploy", "theirs", clock.now()),
    record.failed("q", undefined, clock.now()),
  );
  await clock.pass(3000);
  assert.deepEqual([task.sent, task.events("error", { job: "forget" }).length], [["继续"], 1]);

  rmSync(path, { recursive: true });
  writeFileSync(path, "");
  await clock.pass(12_000);
  assert.equal(existsSync(path), false);
});

test("Esc on a held message whose copy is damaged says so, in the chat and in a notification", async (t) => {
  const { task, sandbox, clock, write } = await holding(t);
  sandbox.configure({});
  writeFileSync(heldPath("task", "q"), '{"version":1,"pro');
  assert.match(
    explainInterrupt({ taskId: "task", turnId: "q" }).warning,
    /cannot go back to the queue\. Send it again/,
  );
  write(record.aborted("q", clock.now()));
  await clock.pass(6000);
  const { reason, message } = await until("the notification", () => sandbox.notifications()[0]);
  assert.deepEqual([reason, task.events("restored")], ["held-unreadable", []]);
  assert.match(message, /damaged.*\nSend it again\./);
});

test("archiving, which aborts the held turn before it moves the transcript, ends the wait and keeps our copy", async (t) => {
  const { task, sandbox, clock, write } = await holding(t);
  const archive = join(sandbox.env.CODEX_HOME, "archived_sessions");
  mkdirSync(archive);
  write(record.aborted("q", clock.now()));
  await clock.pass(1200);
  post(task.dir, { type: "session-end", sinceMs: clock.now() });
  renameSync(task.path, join(archive, basename(task.path)));
  await clock.pass(6000);
  assert.deepEqual(
    [task.events("cancelled").map(({ reason }) => reason), task.events("error"), existsSync(heldPath("task", "q"))],
    [["archived"], [], true],
  );
});

const NEEDS_SHELL = { skip: process.platform === "win32" };

/** Stands in for Codex with a helper whose queue is always empty. Returns a reader of what was added to it. */
function recordAdded(sandbox) {
  const path = join(sandbox.root, "added");
  writeFileSync(path, "");
  const helper = `
readline.createInterface({ input: process.stdin }).on("line", (line) => {
  const { id, method, params } = JSON.parse(line);
  if (method === "thread/queue/add") fs.appendFileSync(${JSON.stringify(path)}, JSON.stringify(params.input) + "\\n");
  if (id) console.log(JSON.stringify({ id, result: { data: [] } }));
});`;
  sandbox.standIn("codex", `exec node -e '${helper}'`);
  return () =>
    readFileSync(path, "utf8")
      .split("\n")
      .filter(Boolean)
      .map((line) => JSON.parse(line));
}

/** A task as 79560a1 left it while it held "then deploy", which was queued with Tab. `memory` goes over its own. */
async function heldFromTab(t, memory = {}) {
  const world = startContract(t, "codex");
  const added = recordAdded(world.sandbox);
  const task = await world.task({ id: "task" });
  await task.hitLimit(HOUR_MS);
  await task.kill();
  const stored = readTaskRecord(task.dir);
  const turn = { id: "q", trigger: "user", openedAtMs: world.clock.now(), identified: false, recorded: false };
  stored.policy.turn = { by: null };
  stored.adapter.tracker.turn = { ...turn, tabQueued: true, prompt: "held" };
  Object.assign(stored.adapter, { gate: { turnId: "q", hookPid: 1, likeOurs: false, verdict: "hold" } }, memory);
  writeJson(join(task.dir, "state.json"), stored);
  writeJson(heldPath("task", "q"), { version: 1, prompt: "then deploy", input: textInput("then deploy") });
  return { ...world, task, added, write: (...lines) => appendFileSync(task.path, lines.join("")) };
}

test("a Tab message that 79560a1 held is put back if its turn has ended", NEEDS_SHELL, async (t) => {
  const { task, clock, added, write } = await heldFromTab(t);
  write(record.aborted("q", clock.now()));
  await task.start();
  await clock.pass(12_000);
  assert.deepEqual([added(), existsSync(heldPath("task", "q"))], [[textInput("then deploy")], false]);
});

test("a Tab message that 79560a1 still holds is let go", NEEDS_SHELL, async (t) => {
  const { task, clock, added } = await heldFromTab(t);
  await task.start();
  await clock.pass(6000);
  const { verdict, finishFirst } = readTaskRecord(task.dir).adapter.gate;
  assert.deepEqual([verdict, finishFirst, added()], ["allow", true, []]);
});

test("a message that has run is not put back again by the watcher after a killed one", NEEDS_SHELL, async (t) => {
  const { task, clock, added, write } = await heldFromTab(t, { dropped: ["q"] });
  write(record.aborted("q", clock.now()), record.started("r", "queue", clock.now()));
  write(record.message("then deploy", "restored-q", clock.now()));
  await task.start();
  await clock.pass(12_000);
  assert.deepEqual([added(), existsSync(heldPath("task", "q"))], [[], false]);
});
