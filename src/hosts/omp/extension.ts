import { OMP_WORDS } from "../../messages/omp.ts";
import { appendEvent } from "../../store/event-log.ts";
import { isDisabled } from "../../store/paths.ts";
import { currentLanguage, loadSettings } from "../../store/settings.ts";
import { tidyTasks } from "../../store/tasks.ts";
import { errorText } from "../../system/errors.ts";
import type { OmpApi, OmpContext, OmpEvent } from "./api.ts";
import { cancelStoredWait, runCommand } from "./command.ts";
import { Driver } from "./driver.ts";
import { OMP } from "./info.ts";
import { readLimits } from "./limits.ts";
import type { readUsage } from "./read-usage.ts";
import { taskIdOf } from "./session.ts";
import { Turns } from "./turns.ts";

/** A copy that is both linked and in the extensions folder loads twice, and each would take the other for the user. */
const RUNNING = Symbol.for("omp-usage-limit-resume.running");

/** Hooks into omp. omp does this again for each subagent, so all state is inside. */
export function register(omp: OmpApi, read: typeof readUsage): void {
  if (isDisabled()) return;
  const turns = new Turns();
  let driver: Driver | null = null;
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

  function start(context: OmpContext): void {
    const language = currentLanguage();
    const limits = readLimits(process.env, language);
    driver = new Driver(
      {
        context,
        turns,
        limits,
        readUsage: (signal) => read(limits.recheckMs, signal),
        send: (text) => omp.sendUserMessage(text),
      },
      (error) => report(error, context),
    );
    context.ui.notify(OMP_WORDS[language].loaded, "info");
    const inSettings = loadSettings().problems.map(
      ({ key, cause }) => `auto-continue ${key ?? "config.json"}: ${cause}`,
    );
    for (const problem of [...limits.problems, ...inSettings]) context.ui.notify(problem, "warning");
    driver.wake();
    tidyTasks(OMP);
  }

  on("session_start", (_, context) => {
    // A subagent is its parent's to continue, and `omp -p` exits at a limit.
    if (context.mode !== "tui" || Reflect.get(globalThis, RUNNING)) return;
    Reflect.set(globalThis, RUNNING, true);
    start(context);
  });
  on("session_switch", () => driver?.wake());
  on("session_branch", () => driver?.wake());
  on("session_shutdown", () => {
    if (!driver) return;
    const closed = driver.close();
    // Quitting in omp's own wait ends the turn after this event, and that end must arm nothing.
    driver = null;
    Reflect.deleteProperty(globalThis, RUNNING);
    return closed;
  });

  on("input", () => turns.input(Date.now()));
  on("auto_retry_start", () => turns.retryStarted());
  on("agent_start", (_, context) => {
    const by = turns.started();
    driver?.watcher.turnStarted(by);
    driver?.wake();
    // The session can be waiting in another omp, which sees none of the turns in this one.
    const elsewhere = driver ? !driver.watcher.holdsWait : context.mode !== "tui";
    if (elsewhere) cancelStoredWait(taskIdOf(context.sessionManager));
  });
  on("agent_end", (payload) => {
    const end = turns.ended(payload, Date.now());
    if (!end) return;
    driver?.watcher.turnEnded(end);
    driver?.wake();
  });

  omp.registerCommand("auto-continue", {
    description: OMP_WORDS[currentLanguage()].command,
    handler: guarded(runCommand),
  });
}
