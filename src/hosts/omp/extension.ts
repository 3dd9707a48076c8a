import { OMP_WORDS } from "../../messages/omp.ts";
import type { Clock } from "../../runtime/clock.ts";
import { appendEvent } from "../../store/event-log.ts";
import { isDisabled } from "../../store/paths.ts";
import { currentLanguage, loadSettings } from "../../store/settings.ts";
import { tidyTasks } from "../../store/tasks.ts";
import { errorText } from "../../system/errors.ts";
import type { OmpApi, OmpContext, OmpEvent } from "./api.ts";
import { cancelStoredWait, runCommand } from "./command.ts";
import { OMP } from "./info.ts";
import { type Limits, readLimits } from "./limits.ts";
import type { readUsage } from "./read-usage.ts";
import { taskIdOf } from "./session.ts";
import { SessionWatcher } from "./session-watcher.ts";
import { Turns } from "./turns.ts";

/** A copy that is both linked and in the extensions folder loads twice, and each would take the other for the user. */
const RUNNING = Symbol.for("omp-usage-limit-resume.running");

/** Hooks into omp. omp does this again for each subagent, so all state is inside. */
export function register(omp: OmpApi, read: typeof readUsage, clock: Clock): void {
  if (isDisabled()) return;
  const turns = new Turns();
  /** Null unless this instance runs in omp's terminal UI, and that has not shut down. */
  let limits: Limits | null = null;
  let watcher: SessionWatcher | null = null;
  let closing: Promise<unknown> = Promise.resolve();
  let lastError = "";

  /** Logs a fault of ours and says so, once while it lasts. It never throws. */
  function report(error: unknown, context: OmpContext): void {
    const detail = errorText(error);
    if (detail === lastError) return;
    lastError = detail;
    try {
      appendEvent(OMP.dataDir(), { event: "error", detail });
      context.ui.notify(OMP_WORDS[currentLanguage()].broken(detail), "warning");
    } catch {
      // There is nobody left to tell.
    }
  }

  const guarded =
    <T>(handler: (payload: T, context: OmpContext) => void | Promise<void>) =>
    async (payload: T, context: OmpContext): Promise<void> => {
      try {
        await handler(payload, context);
      } catch (error) {
        report(error, context);
      }
    };
  const on = (event: OmpEvent, handler: (payload: unknown, context: OmpContext) => void | Promise<void>): void =>
    omp.on(event, guarded(handler));

  /** The open session's watcher. A session that the user has left, or moved to another folder, loses its wait. */
  function currentWatcher(context: OmpContext): SessionWatcher | null {
    if (!limits) return null;
    if (watcher?.id === taskIdOf(context.sessionManager)) return watcher;
    closing = Promise.all([closing, watcher?.close("session-ended")]).catch((error: unknown) => report(error, context));
    const { recheckMs } = limits;
    const options = {
      context,
      clock,
      turns,
      limits,
      readUsage: (signal: AbortSignal) => read(recheckMs, signal),
      send: (text: string) => omp.sendUserMessage(text),
    };
    watcher = new SessionWatcher(options, (error) => report(error, context));
    return watcher;
  }

  function start(context: OmpContext): void {
    const language = currentLanguage();
    limits = readLimits(process.env, language);
    context.ui.notify(OMP_WORDS[language].loaded, "info");
    const inSettings = loadSettings().problems.map(
      ({ key, cause }) => `auto-continue ${key ?? "config.json"}: ${cause}`,
    );
    for (const problem of [...limits.problems, ...inSettings]) context.ui.notify(problem, "warning");
    currentWatcher(context);
    tidyTasks(OMP);
  }

  on("session_start", (_, context) => {
    // A subagent is its parent's to continue, and `omp -p` exits at a limit.
    if (context.mode !== "tui" || Reflect.get(globalThis, RUNNING)) return;
    Reflect.set(globalThis, RUNNING, true);
    start(context);
  });
  on("session_switch", (_, context) => void currentWatcher(context));
  on("session_branch", (_, context) => void currentWatcher(context));
  on("session_shutdown", async () => {
    if (!limits) return;
    // Quitting in omp's own wait ends the turn after this event, and that end must arm nothing.
    limits = null;
    Reflect.deleteProperty(globalThis, RUNNING);
    const closed = watcher?.close(null);
    watcher = null;
    await Promise.all([closing, closed]);
  });

  on("input", () => turns.input(clock.now()));
  on("auto_retry_start", () => turns.retryStarted());
  on("agent_start", (_, context) => {
    const by = turns.started();
    const current = currentWatcher(context);
    // The session can be waiting in another omp, which sees none of the turns in this one.
    const elsewhere = current ? !current.holdsTask : context.mode !== "tui";
    if (elsewhere) cancelStoredWait(taskIdOf(context.sessionManager));
    current?.turnStarted(by);
  });
  on("agent_end", (payload, context) => {
    const end = turns.ended(payload, clock.now());
    if (end) currentWatcher(context)?.turnEnded(end);
  });

  omp.registerCommand("auto-continue", {
    description: OMP_WORDS[currentLanguage()].command,
    handler: guarded(runCommand),
  });
}
