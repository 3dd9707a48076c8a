// What goes on beside our own wait: a queued message in a pause, and Claude Code's own continuation.
import assert from "node:assert/strict";
import { appendFileSync } from "node:fs";
import { test } from "node:test";
import { HOUR_MS, MINUTE_MS } from "../../src/core/time.ts";
import { keepPrompt } from "../../src/hosts/codex/mailbox.ts";
import { HOSTS } from "../../src/hosts/registry.ts";
import { clockText } from "../../src/messages/clock.ts";
import { post } from "../../src/store/inbox.ts";
import { setPaused } from "../../src/store/pause.ts";
import { readTaskRecord } from "../../src/store/tasks.ts";
import { readTask } from "../../src/views/stored-tasks.ts";
import { viewOf } from "../../src/views/task-view.ts";
import { notice } from "../hosts/claude/support/records.ts";
import { record } from "../support/transcript.ts";
import { startContract } from "./drivers.ts";

test("in a pause the user's queued message runs at the deadline, with its note to finish the work first", async (t) => {
  const { clock, passUntil, task: newTask } = startContract(t, "codex");
  const task = await newTask({ id: "task" });
  const dueAtMs = await task.hitLimit(HOUR_MS);
  appendFileSync(task.path, record.started("q", "queue", clock.now()));
  keepPrompt("task", "q", "commit and push");
  post(task.dir, { type: "gate", turnId: "q", hookPid: 1, likeOurs: false });
  setPaused(true);
  await passUntil(dueAtMs + MINUTE_MS);
  const { verdict, finishFirst } = readTaskRecord(task.dir).adapter.gate;
  assert.deepEqual([verdict, finishFirst, task.sent], ["allow", true, []]);
});

test("with Claude Code's own wait armed, the time that is shown is that wait's", async (t) => {
  const { clock, task: newTask } = startContract(t, "claude", { "limit.marginSeconds": 600 });
  const task = await newTask({ id: "task" });
  const builtInAtMs = await task.hitLimit(HOUR_MS);
  const armed = notice("Usage limit reached · set to continue automatically at 5:01pm");
  appendFileSync(task.path, `${JSON.stringify({ ...armed, timestamp: new Date(clock.now()) })}\n`);
  await clock.pass(6000);
  const { summary } = viewOf(readTask(HOSTS, "claude", "task"), clock.now(), "en");
  assert.ok(summary.includes(clockText(builtInAtMs, clock.now(), "en", false)), summary);
});
