// What version 1 stored for a host's watcher alone, which no command prints. Never edit these values.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { CLAUDE } from "../../src/hosts/claude/info.ts";
import { claudeMemoryOf } from "../../src/hosts/claude/memory.ts";
import { claudeSession } from "../../src/hosts/claude/session/session.ts";
import { CODEX } from "../../src/hosts/codex/info.ts";
import { keptPrompt, readOutbox } from "../../src/hosts/codex/mailbox.ts";
import { codexMemoryOf } from "../../src/hosts/codex/memory.ts";
import { CODEX_SESSION } from "../../src/hosts/codex/session/session.ts";
import { OMP } from "../../src/hosts/omp/host.ts";
import { ompSession } from "../../src/hosts/omp/session.ts";
import { claim } from "../../src/store/claims.ts";
import { writeAtomically } from "../../src/store/files.ts";
import { readEvents } from "../../src/store/read-events.ts";
import { openTask } from "../support/open-task.ts";
import { enterSandbox } from "../support/use-sandbox.ts";

const CODEX_DATA = ".codex/plugin-data/codex-429-auto-continue";
const AT = 1_767_225_600_000;
const windows = [{ usedPercent: 100, minutes: 300, resetsAtMs: AT + 3_600_000 }];
const times = { turnId: "t1", failedAtMs: AT, stoppedAtMs: AT, dueAtMs: AT + 4_200_000, forced: false };

const limit = {
  type: "limit",
  ...times,
  reset: { atMs: AT + 3_600_000, window: "5-hour", source: "meter" },
  openAtMs: null,
  quotaReadAtMs: AT + 500,
  sawBlocked: true,
  resetCredits: 2,
  released: false,
};

const recordOf = (agent, phase, more = {}) => ({
  version: 1,
  id: "task",
  agent,
  cwd: "C:\\用户 a\\project",
  updatedAtMs: AT,
  policy: {
    phase,
    turn: { by: null },
    lastFailedTurnId: "t1",
    chain: { attempts: 1, total: 2, startedAtMs: AT, lastSentAtMs: null },
    resumes: { count: 1, lastDeadlineMs: AT - 1000, wentEarly: false },
  },
  queued: 2,
  ...more,
});

function storeIn(t) {
  const { home } = enterSandbox(t);
  return (path, value) => {
    writeAtomically(join(home, path), `${JSON.stringify(value)}\n`);
    return value;
  };
}

test("a Codex task of version 1 opens whole", async (t) => {
  const store = storeIn(t);
  const adapter = {
    transcriptPath: "C:\\rollout.jsonl",
    offset: 4096,
    tracker: {
      turn: { id: "t2", trigger: "queue", openedAtMs: AT, identified: false, recorded: false },
      meters: [{ limitId: "codex", atMs: AT, windows }],
      goalEnded: false,
      provider: "openai",
    },
    host: { pids: [40], exact: true, binary: "C:\\codex.exe", terminal: false, pipePath: "\\\\.\\pipe\\p" },
    route: "queue",
    goalStatus: "usageLimited",
    gate: { turnId: "t2", hookPid: 44, likeOurs: false, verdict: "hold" },
    dropped: ["t0"],
  };
  const inTask = (name, value) => store(`${CODEX_DATA}/tasks/task/${name}`, value);
  const record = inTask("state.json", recordOf("codex", { type: "waiting", wait: limit }, { adapter }));
  const outbox = inTask("queued.json", { version: 1, failedTurnId: "t1", text: "继续", expiresAtMs: AT });
  const event = inTask("events.jsonl", { version: 1, at: "2026-01-01T00:00:00.000Z", event: "armed", kind: "limit" });
  inTask("held/t2.json", { version: 1, prompt: "然后运行测试" });
  inTask("claims/t0.json", { version: 1 });

  const task = openTask(CODEX, CODEX_SESSION);
  assert.deepEqual([task.record, codexMemoryOf(task.record), readOutbox("task")], [record, adapter, outbox]);
  assert.deepEqual([keptPrompt("task", "t2"), claim(task.dir, "t0")], ["然后运行测试", false]);
  assert.deepEqual(await readEvents(task.dir), [event]);
});

test("Claude Code's and omp's tasks of version 1 open whole", (t) => {
  const store = storeIn(t);
  const adapter = { version: 1, transcriptPath: "/t", readBytes: 9, replyId: "m", failedAtMs: AT, standing: "shared" };
  const sending = { type: "sending", wait: { type: "retry", ...times, transient: false }, confirmByMs: AT };
  const stored = [
    store(".claude/plugin-data/claude-auto-continue/tasks/task/state.json", recordOf("claude", sending, { adapter })),
    store(
      ".omp/usage-limit-resume/tasks/task/state.json",
      recordOf("omp", { type: "stopped", reason: "plan", atMs: AT }),
    ),
  ];
  const opened = [openTask(CLAUDE, claudeSession({}, {})).record, openTask(OMP, ompSession({})).record];
  assert.deepEqual([opened, claudeMemoryOf(opened[0])], [stored, adapter]);
});
