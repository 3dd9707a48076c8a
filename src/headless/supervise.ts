// Follows a headless run to its end: finds its task, runs the task loop on it, and sets the exit code.

import { constants } from "node:os";
import { join } from "node:path";
import type { RunRefusalCause } from "../core/headless.ts";
import { SECOND_MS } from "../core/time.ts";
import { RUN_WORDS } from "../messages/headless.ts";
import { systemClock } from "../runtime/clock.ts";
import { type RunHost, runsHostOf } from "../runtime/host.ts";
import { runTask } from "../runtime/run-task.ts";
import type { ReadonlyTask } from "../runtime/session.ts";
import { acquireLock, type Lock } from "../store/lock.ts";
import { liveOwner } from "../store/owner.ts";
import { type HostInfo, isDisabled, isSafeId, taskDir } from "../store/paths.ts";
import { runsOf } from "../store/runs.ts";
import { currentLanguage } from "../store/settings.ts";
import { tidyTasks } from "../store/tasks.ts";
import { errorText } from "../system/errors.ts";
import { type Agent, CANNOT_EXECUTE, exitCodeFor } from "./agent.ts";
import { Check, folderOfTask } from "./check.ts";
import { outcomeOf, Progress, say } from "./report.ts";
import { type RunDisplay, RunSession } from "./session.ts";

const FIRST_POLL_MS = 20;

const words = (): (typeof RUN_WORDS)["en"] => RUN_WORDS[currentLanguage()];

/** Says why a run is refused, and sets exit code 2. */
export function refuse(cause: RunRefusalCause, subject: string): void {
  say(words().refusals[cause](subject));
  process.exitCode = 2;
}

/** Says that the system would not start the agent's program, and sets the exit code. */
export function reportNotStarted(error: unknown): void {
  say(words().notStarted(errorText(error)));
  process.exitCode = CANNOT_EXECUTE;
}

/**
 * Waits until the agent's task has a transcript, and returns its id. Returns undefined if the agent exits without one.
 */
async function awaitTaskId({ attempt, request }: Agent, host: RunHost): Promise<string | undefined> {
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
  /** The check of `--until`. */
  check?: Check | undefined;
  /** Called once the task has a transcript. */
  onTask?(id: string): void;
}

/** How a run ended. It has no `task` if we did not follow it. */
export interface RunEnd {
  /** The lines to print at the end. */
  lines: string[];
  code: number;
  task?: ReadonlyTask;
  waitedMs?: number;
}

/** Resumes the task for as long as the policy says. The `code` is left out if it is to be the command's own. */
async function watch(agent: Agent, agentHost: RunHost, audience: RunAudience): Promise<Partial<RunEnd>> {
  const { display, silent, check, onTask } = audience;
  const found = await awaitTaskId(agent, agentHost);
  if (found) onTask?.(found);
  else if (agent.attempt.exit?.code === 0 || agent.signal === "SIGINT") return {};
  // Make up an id if the agent died before it had a transcript, so that the failure is still stored and reported.
  const id = found ?? process.getBuiltinModule("node:crypto").randomUUID();
  const run = new RunSession(agent, agentHost, display, check);
  const host = { ...runsHostOf(agentHost), silent };
  tidyTasks(host);
  // Give each run its own `build`, because a different build takes over a task's lock. A run that learns its task only
  // after starting thereby replaces an earlier run of that task.
  const build = `run:${process.pid}`;
  const options = { host, session: run.kind(), id, build, clock: systemClock, signal: agent.stopped };
  const reason = await runTask({ ...options, show: (task) => display.show(task) }).finally(() => display.clear());
  if (reason === "replaced" && !agent.attempt.exit) return { lines: [words().overtaken] };
  return { ...outcomeOf(run.task, agent.signal === "SIGINT"), task: run.task, waitedMs: run.waitedMs };
}

/**
 * Follows a run until its last process has ended. An error of ours is only reported, and the agent still runs to its
 * end.
 */
export async function followRun(agent: Agent, agentHost: RunHost, audience: RunAudience): Promise<RunEnd> {
  const unwatched = (error: unknown): Partial<RunEnd> => {
    say(words().unwatched(errorText(error)));
    return {};
  };
  const { lines = [], code, ...rest } = isDisabled() ? {} : await watch(agent, agentHost, audience).catch(unwatched);
  const exit = await agent.attempt.ended;
  const notStarted = exit.error ? [words().notStarted(errorText(exit.error))] : [];
  const end = { ...rest, lines: [...notStarted, ...lines], code: code ?? exitCodeFor(exit) };
  const { check } = audience;
  if (!check || end.code !== 0) return end;
  // Check once even a task that was not followed, since only a check that has passed may give exit code 0.
  if (!end.task && !agent.signal) await check.run(folderOfTask(agent.request.plan, agentHost), agent.stopped);
  return { ...end, code: check.passed ? 0 : 1 };
}

/** Exits by `signal` once all output is written, so that a shell's loop around us stops too. */
export function exitBySignal(signal: NodeJS.Signals): void {
  process.exitCode = 128 + constants.signals[signal];
  if (process.platform === "win32") return;
  process.removeAllListeners(signal);
  process.prependOnceListener("beforeExit", () => process.kill(process.pid, signal));
}

/**
 * Ignores write errors on stdout and stderr, so that a closed pipe or terminal does not end us while the agent runs.
 */
export function ignoreClosedOutput(): void {
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});
}

/** Follows a run to its end, prints the agent's answer and sets the exit code. */
export async function superviseRun(agent: Agent, agentHost: RunHost): Promise<void> {
  ignoreClosedOutput();
  const { until } = agent.request;
  const check = until && new Check(until, { say, log: (text) => process.stderr.write(text) });
  const { lines, code } = await followRun(agent, agentHost, { display: new Progress(), check });
  for (const line of lines) say(line);
  agent.attempt.release();
  // Exit as soon as output and notifications are out, which skips the time that Node takes to free its memory.
  process.once("beforeExit", () => process.exit());
  if (agent.signal) exitBySignal(agent.signal);
  else process.exitCode = code;
}

/**
 * Reserves an existing task for this process before its agent starts. Returns null if another run has it. The task's
 * own lock is taken only once the agent runs, which is too late for two runs that start together.
 */
export async function takeReservation(agent: HostInfo, id: string): Promise<Pick<Lock, "release"> | null> {
  const unreserved = { release: async (): Promise<void> => {} };
  if (isDisabled()) return unreserved;
  const dir = taskDir(runsOf(agent), id);
  try {
    return liveOwner(dir) ? null : await acquireLock(join(dir, "reserved"), "run", true);
  } catch {
    // Let the agent run even if the data folder cannot be written. The task loop reports that.
    return unreserved;
  }
}
