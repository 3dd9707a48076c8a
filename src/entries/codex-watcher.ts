// The detached process that watches one task: `node watcher.cjs <task id>`. It also runs `SERVER_JOB`.
import * as v from "valibot";
import { siblingPath } from "../hosts/codex/hooks/run.ts";
import { CodexMessageSchema } from "../hosts/codex/inbox-messages.ts";
import { SERVER_JOB, stopWhenUnused } from "../hosts/codex/reopen/server.ts";
import { CODEX_SESSION } from "../hosts/codex/session/session.ts";
import { codexTaskDir, watcherScript } from "../hosts/codex/task-files.ts";
import { CODEX_TASKS } from "../hosts/codex/tasks.ts";
import { systemClock } from "../runtime/clock.ts";
import { runTask } from "../runtime/run-task.ts";
import { appendEvent } from "../store/event-log.ts";
import { readInbox } from "../store/inbox.ts";
import { liveOwner } from "../store/owner.ts";
import { supervisorDir } from "../store/paths.ts";
import { buildOf, clearStarting, ensureOwner } from "../store/spawn-owner.ts";
import { errorText } from "../system/errors.ts";

/** How often to run again for messages that arrive while we exit. */
const MAX_ROUNDS = 20;

const id = process.argv[2] ?? "";
const dir = id === SERVER_JOB ? CODEX_TASKS.dataDir() : codexTaskDir(id);
const build = buildOf(watcherScript());

function ensureSupervisor(): void {
  // Files that have changed since we started are an upgrade, which runs only once the user has approved its hooks.
  if (!liveOwner(supervisorDir(CODEX_TASKS)) && buildOf(watcherScript()) === build) {
    ensureOwner(supervisorDir(CODEX_TASKS), siblingPath("supervisor.cjs"), []);
  }
}

async function main(): Promise<void> {
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const options = { host: CODEX_TASKS, session: CODEX_SESSION, id, build, clock: systemClock, ensureSupervisor };
    const reason = await runTask(options);
    if (reason === "busy" || reason === "replaced") return;
    clearStarting(dir);
    // A hook that ran while we were leaving saw the lock, and started nobody.
    if (liveOwner(dir) || !readInbox(dir).some(({ body }) => v.is(CodexMessageSchema, body))) return;
  }
}

function logCrash(error: unknown): void {
  appendEvent(dir, { event: "watcher-ended", reason: "crashed", detail: errorText(error) });
  process.exitCode = 1;
}

process.on("uncaughtException", (error) => {
  logCrash(error);
  process.exit();
});
(id === SERVER_JOB ? stopWhenUnused(process.argv[3] ?? "") : main()).catch(logCrash);
