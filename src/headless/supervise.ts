// Sees a headless run to its end.

import { constants } from "node:os";
import { join } from "node:path";
import type { RunRefusalCause } from "../core/headless.ts";
import { SECOND_MS } from "../core/time.ts";
import { RUN_WORDS } from "../messages/headless.ts";
import { systemClock } from "../runtime/clock.ts";
import type { RunHost } from "../runtime/host.ts";
import { runTask } from "../runtime/run-task.ts";
import type { ReadonlyTask } from "../runtime/session.ts";
import { acquireLock } from "../store/lock.ts";
import { liveOwner } from "../store/owner.ts";
import { type HostInfo, isDisabled, isSafeId, taskDir } from "../store/paths.ts";
import { runsOf } from "../store/runs.ts";
import { currentLanguage } from "../store/settings.ts";
import { tidyTasks } from "../store/tasks.ts";
import { errorText } from "../system/errors.ts";
import { type Agent, CANNOT_EXECUTE, exitCodeFor } from "./agent.ts";
import { outcomeOf, Progress, say } from "./report.ts";
import { runsHostOf } from "./runs-host.ts";
import { type RunDisplay, RunSession } from "./session.ts";

const FIRST_POLL_MS = 20;

const words = (): (typeof RUN_WORDS)["en"] => RUN_WORDS[currentLanguage()];

/** Ends a run that is not going to start. */
export function refuse(cause: RunRefusalCause, subject: string): void {
  say(words().refusals[cause](subject));
  process.exitCode = 2;
}

/** Ends a run whose program the system would not start. */
export function reportNotStarted(error: unknown): void {
  say(words().notStarted(errorText(error)));
  process.exitCode = CANNOT_EXECUTE;
}

/** The id of the agent's task, once it has a transcript. Undefined if the agent exits without one. */
async function findTask({ attempt, request }: Agent, host: RunHost): Promise<string | undefined> {
  const exited = new AbortController();
  void attempt.ended.then(() => exited.abort());
  for (;;) {
    const pid = attempt.exit ? null : (attempt.pid ?? null);
    const id = request.plan.taskId ?? attempt.printedId ?? host.run.taskOf?.(pid, attempt.startedAtMs);
    if (id && isSafeId(id) && host.run.transcriptOf(id)) return id;
    if (attempt.exit) return undefined;
    const pollMs = Math.min(SECOND_MS, FIRST_POLL_MS + (Date.now() - attempt.startedAtMs) / 50);
    await systemClock.sleep(pollMs, exited.signal);
  }
}

/** How a run is shown, and who hears of its task. */
interface RunAudience {
  display: RunDisplay;
  /** The caller sends a notification of its own, so the task sends none. */
  silent?: boolean;
  /** Called once the task has a transcript. */
  onTask?(id: string): void;
}

/** How a run ended. It has no `task` if we did not follow it. */
export interface RunEnd {
  /** Our last words. */
  lines: string[];
  code: number;
  task?: ReadonlyTask;
  waitedMs?: number;
}

/** Resumes the task for as long as the policy says. The `code` is left out if it is to be the command's own. */
async function watch(agent: Agent, agentHost: RunHost, audience: RunAudience): Promise<Partial<RunEnd>> {
  const { display, silent, onTask } = audience;
  const found = await findTask(agent, agentHost);
  if (found) onTask?.(found);
  else if (agent.attempt.exit?.code === 0 || agent.signal === "SIGINT") return {};
  // A run that dies before it has a transcript gets a task all the same, so that it is not lost unseen.
  const id = found ?? process.getBuiltinModule("node:crypto").randomUUID();
  const run = new RunSession(agent, agentHost, display);
  const host = { ...runsHostOf(agentHost), silent };
  tidyTasks(host);
  // Each run is a build of its own, so a run that learns its task only once it has started takes it over.
  const build = `run:${process.pid}`;
  const options = { host, session: run.kind(), id, build, clock: systemClock, signal: agent.stopped };
  const reason = await runTask({ ...options, show: (task) => display.show(task) }).finally(() => display.clear());
  if (reason === "replaced" && !agent.attempt.exit) return { lines: [words().overtaken] };
  return { ...outcomeOf(run.task, agent.signal === "SIGINT"), task: run.task, waitedMs: run.waitedMs };
}

/** Sees a run through, until its last process has ended. Whatever breaks in us, the agent runs to its end. */
export async function followRun(agent: Agent, agentHost: RunHost, audience: RunAudience): Promise<RunEnd> {
  const unwatched = (error: unknown): Partial<RunEnd> => {
    say(words().unwatched(errorText(error)));
    return {};
  };
  const { lines = [], code, ...rest } = isDisabled() ? {} : await watch(agent, agentHost, audience).catch(unwatched);
  const exit = await agent.attempt.ended;
  const notStarted = exit.error ? [words().notStarted(errorText(exit.error))] : [];
  return { ...rest, lines: [...notStarted, ...lines], code: code ?? exitCodeFor(exit) };
}

/** Dies of a signal once all output is written, so that a shell's loop around us stops too. */
export function exitBySignal(signal: NodeJS.Signals): void {
  process.exitCode = 128 + constants.signals[signal];
  if (process.platform === "win32") return;
  process.removeAllListeners(signal);
  process.prependOnceListener("beforeExit", () => process.kill(process.pid, signal));
}

/** A reader that has gone, or a closed terminal, is no reason to leave the agent behind. */
export function ignoreClosedOutput(): void {
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});
}

/** Sees a run through, prints its answer and sets the exit code. */
export async function superviseRun(agent: Agent, agentHost: RunHost): Promise<void> {
  ignoreClosedOutput();
  const { lines, code } = await followRun(agent, agentHost, { display: new Progress() });
  for (const line of lines) say(line);
  agent.attempt.release();
  // Once output and notifications are out, this spares the script the time that Node takes to free its memory.
  process.once("beforeExit", () => process.exit());
  if (agent.signal) exitBySignal(agent.signal);
  else process.exitCode = code;
}

/**
 * Keeps an existing task for this process, before its agent starts. False if another run has it. The task's own lock is
 * taken only once the agent runs, which is too late for two runs that start together.
 */
export async function reserveTask(agent: HostInfo, id: string): Promise<boolean> {
  if (isDisabled()) return true;
  const dir = taskDir(runsOf(agent), id);
  try {
    return !liveOwner(dir) && (await acquireLock(join(dir, "reserved"), "run", true)) !== null;
  } catch {
    // A data folder that takes no writes must not keep the agent from running. The task loop reports it.
    return true;
  }
}
