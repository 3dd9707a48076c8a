// The detached process that watches one task: the Codex plugin's `watcher.cjs <task id>`.
import * as v from "valibot";
import { systemClock } from "../../runtime/clock.ts";
import { runTask } from "../../runtime/run-task.ts";
import { appendEvent } from "../../store/event-log.ts";
import { readInbox } from "../../store/inbox.ts";
import { buildOf, clearStarting, ensureOwner, liveOwner } from "../../store/owner.ts";
import { supervisorDir } from "../../store/paths.ts";
import { appScript } from "../../system/app.ts";
import { errorText } from "../../system/errors.ts";
import { CODEX_HOST } from "./host.ts";
import { CodexMessageSchema } from "./mailbox.ts";
import { CODEX_SESSION } from "./session/session.ts";
import { codexTaskDir, watcherScript } from "./task-files.ts";

/** How often to run again for messages that arrive while we exit. */
const MAX_ROUNDS = 20;

const build = buildOf(watcherScript());

function ensureSupervisor(): void {
  // Start no supervisor if our files have changed: that is an upgrade, which must not run until the user approves its
  // hooks.
  if (!liveOwner(supervisorDir(CODEX_HOST)) && buildOf(watcherScript()) === build) {
    ensureOwner(supervisorDir(CODEX_HOST), appScript(), ["supervise"]);
  }
}

async function runRounds(id: string): Promise<void> {
  const dir = codexTaskDir(id);
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const options = { host: CODEX_HOST, session: CODEX_SESSION, id, build, clock: systemClock, ensureSupervisor };
    const reason = await runTask(options);
    if (reason === "busy" || reason === "replaced") return;
    clearStarting(dir);
    // Run again if a message came while we were exiting, because its hook saw our lock and started no watcher.
    if (liveOwner(dir) || !readInbox(dir).some(({ body }) => v.is(CodexMessageSchema, body))) return;
  }
}

/** Watches the task that the command line names, until nothing is left to watch for. A crash goes to the task's log. */
export function watchTask(): Promise<void> {
  const [, , id = ""] = process.argv;
  const logCrash = (error: unknown): void => {
    appendEvent(codexTaskDir(id), { event: "watcher-ended", reason: "crashed", detail: errorText(error) });
    process.exitCode = 1;
  };
  process.on("uncaughtException", (error) => {
    logCrash(error);
    process.exit();
  });
  return runRounds(id).catch(logCrash);
}
