// Registers our handlers with omp, and passes each event to the watcher of the open session.

import * as v from "valibot";
import { type AnswerInChat, type ChatCommand, chatCommandOf, slashCommandOf } from "../../core/chat-command.ts";
import { plain } from "../../core/terminal-text.ts";
import { OMP_WORDS } from "../../messages/omp.ts";
import { describeProblem } from "../../messages/settings.ts";
import type { Clock } from "../../runtime/clock.ts";
import { appendEvent } from "../../store/event-log.ts";
import { isDisabled, taskDir } from "../../store/paths.ts";
import { currentLanguage, loadSettings } from "../../store/settings.ts";
import { tidyTasks } from "../../store/tasks.ts";
import { errorText } from "../../system/errors.ts";
import type { OmpApi, OmpContext, OmpEvent } from "./api.ts";
import { OMP, taskIdOf } from "./host.ts";
import { type Limits, readLimits } from "./limits.ts";
import { postMovedOn } from "./session.ts";
import { SessionWatcher } from "./session-watcher.ts";
import { ModelWaits, noteSubagent, noteSubagentSign, planIn, ToolCallSchema, ToolCalls, Turns } from "./turns.ts";
import type { readUsage } from "./usage.ts";

/**
 * Marks the process as having a running copy. An extension that is both linked and in the extensions folder loads twice,
 * and each copy would take the other for the user.
 */
const RUNNING = Symbol.for("omp-usage-limit-resume.running");

const InputSchema = v.object({ text: v.string(), images: v.optional(v.strictTuple([])) });
/** The tool by which the model puts a question to the user. */
const QuestionSchema = v.object({ toolName: v.literal("ask") });

/** What the extension needs from outside omp. */
export interface Services {
  readUsage: typeof readUsage;
  answerInChat: AnswerInChat;
  clock: Clock;
}

/** Hooks into omp. omp does this again for each subagent, so all state is inside. */
export function register(omp: OmpApi, { readUsage: read, answerInChat, clock }: Services): void {
  if (isDisabled()) return;
  const turns = new Turns();
  const modelWaits = new ModelWaits();
  const toolCalls = new ToolCalls();
  /** Null unless this instance runs in omp's terminal UI, and that has not shut down. */
  let limits: Limits | null = null;
  let watcher: SessionWatcher | null = null;
  let closing: Promise<unknown> = Promise.resolve();
  let lastError = "";
  const openedAtMs = clock.now();

  /** Logs a fault of ours and says so, once while it lasts. It never throws. */
  function report(error: unknown, context: OmpContext): void {
    const detail = errorText(error);
    if (detail === lastError) return;
    lastError = detail;
    try {
      appendEvent(OMP.dataDir(), { event: "error", detail });
      context.ui.notify(OMP_WORDS[currentLanguage()].broken(detail), "warning");
    } catch {
      // Drop the error, since both the log and the screen have failed.
    }
  }

  const guarded =
    <T>(handler: (payload: T, context: OmpContext) => unknown) =>
    async (payload: T, context: OmpContext): Promise<unknown> => {
      try {
        return await handler(payload, context);
      } catch (error) {
        return report(error, context);
      }
    };
  const on = (event: OmpEvent, handler: (payload: unknown, context: OmpContext) => unknown): void =>
    omp.on(event, guarded(handler));

  /** The open session's watcher. A session that the user has left, or moved to another folder, loses its wait. */
  function currentWatcher(context: OmpContext): SessionWatcher | null {
    if (!limits) return null;
    if (watcher?.id === taskIdOf(context.sessionManager)) return watcher;
    closing = Promise.all([closing, watcher?.close(true)]).catch((error: unknown) => report(error, context));
    const { recheckMs } = limits;
    const options = {
      context,
      clock,
      turns,
      modelWaits,
      toolCalls,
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
    const inSettings = loadSettings().problems.map((problem) =>
      plain(`auto-continue ${problem.key ?? "config.json"}: ${describeProblem(problem, language)}`),
    );
    for (const problem of [...limits.problems, ...inSettings]) context.ui.notify(problem, "warning");
    currentWatcher(context);
    tidyTasks(OMP);
  }

  /** Carries out a chat command. Its answer can take seconds, for which omp's input must not be held up. */
  function answer(command: ChatCommand, context: OmpContext): void {
    answerInChat(command, taskIdOf(context.sessionManager), OMP.id)
      .then((text) => context.ui.notify(text, "info"))
      .catch((error: unknown) => report(error, context));
  }

  const approval = (pending: boolean, context: OmpContext): void =>
    currentWatcher(context)?.turnWentOn({ type: "approval", pending });

  /** In a subagent, notes for its parent whether it waits on its model, and since when that has been silent. */
  function shareModelWait(context: OmpContext, waits = modelWaits.stamp !== null): void {
    if (context.mode === "tui") return;
    noteSubagentSign(context.sessionManager.getSessionId(), waits ? modelWaits.signAtMs : null);
  }

  on("session_start", (_, context) => {
    // Run only in the terminal UI. A subagent is its parent's to continue, and `omp -p` exits at a limit.
    if (context.mode !== "tui" || Reflect.get(globalThis, RUNNING)) return;
    Reflect.set(globalThis, RUNNING, true);
    start(context);
  });
  on("session_switch", (_, context) => void currentWatcher(context));
  on("session_branch", (_, context) => void currentWatcher(context));
  on("session_shutdown", async () => {
    if (!limits) return;
    // Clear `limits` first. Quitting in omp's own wait ends the turn after this event, and that end must arm nothing.
    limits = null;
    Reflect.deleteProperty(globalThis, RUNNING);
    const closed = watcher?.close(false);
    watcher = null;
    await Promise.all([closing, closed]);
  });

  on("input", (payload, context) => {
    const command = limits && v.is(InputSchema, payload) && chatCommandOf(payload.text);
    if (!command) return turns.input(clock.now());
    answer(command, context);
    return { handled: true };
  });
  on("auto_retry_start", (payload) => {
    turns.retryStarted();
    modelWaits.retryStarted(payload);
  });
  on("turn_start", (_, context) => {
    modelWaits.requested();
    shareModelWait(context);
  });
  on("message_update", (_, context) => {
    modelWaits.gotOn();
    shareModelWait(context);
  });
  on("auto_retry_end", (payload) => turns.retryEnded(payload));
  on("agent_start", (_, context) => {
    const by = turns.started();
    toolCalls.runChanged(true);
    const current = currentWatcher(context);
    // Tell any other omp that waits on this session that it has gone on, since that one sees none of our turns.
    const elsewhere = current ? !current.holdsTask : context.mode !== "tui";
    if (elsewhere) postMovedOn(taskDir(OMP, taskIdOf(context.sessionManager)), clock.now());
    if (!by) return;
    modelWaits.gotOn();
    current?.turnStarted(by);
  });
  on("message_end", (payload, context) => {
    modelWaits.messageEnded(payload);
    shareModelWait(context);
    if (v.is(ToolCallSchema, payload)) currentWatcher(context)?.turnWentOn({ type: "progress" });
  });
  on("tool_approval_requested", (_, context) => approval(true, context));
  on("tool_approval_resolved", (_, context) => approval(false, context));
  on("tool_execution_start", (payload, context) => {
    toolCalls.started(payload);
    if (v.is(QuestionSchema, payload)) approval(true, context);
  });
  on("tool_execution_end", (payload, context) => {
    toolCalls.ended(payload);
    if (v.is(QuestionSchema, payload)) approval(false, context);
    const plan = planIn(payload);
    if (plan) currentWatcher(context)?.turnWentOn(plan);
  });
  on("agent_end", (payload, context) => {
    const end = turns.ended(payload);
    toolCalls.runChanged(false);
    shareModelWait(context, false);
    if (end && context.mode !== "tui")
      noteSubagent(context.sessionManager.getSessionId(), end, openedAtMs, clock.now());
    if (end) currentWatcher(context)?.turnEnded(end);
  });

  omp.registerCommand("auto-continue", {
    description: OMP_WORDS[currentLanguage()].command,
    handler: guarded((args: string, context) => answer(slashCommandOf(args), context)),
  });
}
