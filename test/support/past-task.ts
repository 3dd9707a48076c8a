// A task whose night has already happened: the real policy is run on a past clock, and its state and log are stored.
import { appendFileSync, mkdirSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { appendEvent } from "../../src/store/event-log.ts";
import { writeJson } from "../../src/store/files.ts";
import { lockPath, ownerPath } from "../../src/store/owner.ts";
import { policyRun } from "./policy-run.ts";
import { taskData } from "./task-data.ts";

export const HOUR_MS = 3_600_000;

/** A zone in which it is now between 7 and 8 in the morning, and the moment of a clock time there. -1 is 23 last night. */
export function thisMorning() {
  const nowMs = Date.now();
  const offset = ((7 - new Date(nowMs).getUTCHours() + 36) % 24) - 12;
  const midnightMs = nowMs - (nowMs % HOUR_MS) - 7 * HOUR_MS;
  return {
    timezoneId: `Etc/GMT${offset > 0 ? "-" : "+"}${Math.abs(offset)}`,
    at: (hours, minutes) => midnightMs + hours * HOUR_MS + minutes * 60_000,
  };
}

/** Stores what `play` does with a policy run from `fromMs` on. This process stands in for the task's watcher. */
export function pastTask(sandbox, { folder, title, fromMs, settings, id = crypto.randomUUID() }, play) {
  const run = Object.assign(policyRun(settings), { nowMs: fromMs });
  run.start("user");
  play(run);
  const task = taskData(sandbox, id);
  const { dir } = task;
  const cwd = join(sandbox.home, folder);
  const record = { version: 1, id, agent: "codex", cwd, updatedAtMs: run.nowMs, policy: run.state, queued: 0 };
  writeJson(join(dir, "state.json"), record);
  for (const { entry, atMs } of run.effects) if (entry) appendEvent(dir, entry, atMs);
  writeJson(ownerPath(dir), { version: 1, pid: process.pid, token: "test", build: "test" });
  mkdirSync(lockPath(dir));
  utimesSync(lockPath(dir), new Date(), new Date(Date.now() + HOUR_MS));
  if (title) nameTask(sandbox, id, title);
  return task;
}

/** Gives a task a title, as Codex does. */
export const nameTask = (sandbox, id, title) =>
  appendFileSync(
    join(sandbox.env.CODEX_HOME, "session_index.jsonl"),
    `${JSON.stringify({ id, thread_name: title })}\n`,
  );
