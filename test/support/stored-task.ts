// Tasks as a watcher would have stored them, for tests of what the user is shown. Call these inside `enterSandbox`.
import { mkdirSync, utimesSync } from "node:fs";
import { decide } from "../../src/core/policy/decide.ts";
import { INITIAL_STATE } from "../../src/core/policy/state.ts";
import { CODEX } from "../../src/hosts/codex/info.ts";
import { writeJson } from "../../src/store/files.ts";
import { lockPath, ownerPath } from "../../src/store/owner.ts";
import { recordPath, taskDir } from "../../src/store/paths.ts";
import { loadSettings } from "../../src/store/settings.ts";
import { isUnfinished, markUnfinished } from "../../src/store/tasks.ts";

export const started = (by = "user") => ({ type: "turn-started", by });
export const failed = (failure) => ({ type: "turn-failed", turnId: crypto.randomUUID(), failure });
export const limited = (inMs) =>
  failed({ type: "usage-limit", reset: { atMs: Date.now() + inMs, window: "5-hour", source: "meter" } });

/** A failure, and our continuation of it. */
export const continued = (failure = { type: "http-429" }) => [
  failed(failure),
  { type: "retry-now" },
  { type: "tick" },
  started("us"),
  { type: "progress" },
];

/** Stores the task that the real policy makes of `events`, `agoMs` ago. This process poses as its watcher. */
export function storeTask(id, events, { host = CODEX, watched = true, agoMs = 0, ...fields } = {}) {
  const nowMs = Date.now() - agoMs;
  const context = { nowMs, settings: loadSettings().settings, paused: false, jitter: 0 };
  const policy = events.reduce(
    (state, event) => decide(state, { atMs: nowMs, ...event }, context).state,
    INITIAL_STATE,
  );
  const dir = taskDir(host, id);
  const record = {
    version: 1,
    id,
    agent: host.id,
    cwd: `/code/${id}`,
    updatedAtMs: nowMs,
    policy,
    queued: 0,
    ...fields,
  };
  writeJson(recordPath(dir), record);
  utimesSync(recordPath(dir), new Date(nowMs), new Date(nowMs));
  markUnfinished(host, id, isUnfinished(policy));
  if (watched) {
    mkdirSync(lockPath(dir), { recursive: true });
    writeJson(ownerPath(dir), { version: 1, pid: process.pid, token: "test", build: "test" });
  }
  return { dir, record };
}
