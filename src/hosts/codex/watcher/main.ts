// The detached process that watches one task: `node watcher.cjs <task id>`.
import * as v from "valibot";
import { systemClock } from "../../../runtime/clock.ts";
import { runTask } from "../../../runtime/run-task.ts";
import { appendEvent } from "../../../store/event-log.ts";
import { readInbox } from "../../../store/inbox.ts";
import { liveOwner } from "../../../store/owner.ts";
import { buildOf, clearStarting, ensureOwner } from "../../../store/spawn-owner.ts";
import { errorText } from "../../../system/errors.ts";
import { siblingPath } from "../hook/run.ts";
import { CodexMessageSchema } from "../inbox-messages.ts";
import { codexTaskDir, supervisorDir, watcherScript } from "../task-files.ts";
import { codexHost } from "./attached-task.ts";

/** A stretch of watching ends at most this often with a hook's message unread, unless messages cannot be removed. */
const MAX_ROUNDS = 20;

const id = process.argv[2] ?? "";
const dir = codexTaskDir(id);
const build = buildOf(watcherScript());

function ensureSupervisor(): void {
  // Files that have changed since we started are an upgrade, which runs only once the user has approved its hooks.
  if (!liveOwner(supervisorDir()) && buildOf(watcherScript()) === build) {
    ensureOwner(supervisorDir(), siblingPath("supervisor.cjs"), []);
  }
}

async function main(): Promise<void> {
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const reason = await runTask({ host: codexHost(ensureSupervisor), id, build, clock: systemClock });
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
main().catch(logCrash);
