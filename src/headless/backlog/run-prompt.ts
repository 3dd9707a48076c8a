// Runs one prompt of a list, or resumes the task that an earlier run left of it.
import { appendFileSync } from "node:fs";
import { finished } from "node:stream/promises";
import { isBudgetSpent, type RunPlan, RunRefusal, toArguments } from "../../core/headless.ts";
import { endsTurn } from "../../core/policy/decide.ts";
import { INITIAL_STATE, type LooseEnd, openSteps } from "../../core/policy/state.ts";
import { SECOND_MS } from "../../core/time.ts";
import { describeReason } from "../../messages/reasons.ts";
import { systemClock } from "../../runtime/clock.ts";
import { type RunHost, runsHostOf } from "../../runtime/host.ts";
import { changeUnwatched } from "../../runtime/task-lock.ts";
import { FILE_MODE, writeAtomically } from "../../store/files.ts";
import { taskDir } from "../../store/paths.ts";
import { currentLanguage, loadSettings } from "../../store/settings.ts";
import { readTaskRecord } from "../../store/tasks.ts";
import { isSameProcess, processStamp } from "../../system/app.ts";
import { findLastLine, LineReader } from "../../system/lines.ts";
import { listProcesses } from "../../system/process-list.ts";
import { Agent, onStopSignal } from "../agent.ts";
import { Check, folderOfTask } from "../check.ts";
import { TRY_LATER } from "../report.ts";
import type { RunRequest } from "../request.ts";
import { followRun, type RunEnd, takeReservation } from "../supervise.ts";
import { type PromptDisplay, words } from "./display.ts";
import type { Entry, NumberedPrompt, Results } from "./results.ts";

/** How one prompt's run ended. `signal` is set if we were told to stop, and `checkFailed` if only the check ran. */
export type PromptEnd = RunEnd & {
  signal: NodeJS.Signals | undefined;
  checkFailed?: boolean;
  looseEnd?: Entry["looseEnd"];
};

/** A turn that ended well at `atMs`, with its question and its plan. */
type Finish = Pick<LooseEnd, "asks" | "steps"> & { atMs: number };

/** What to store of a turn that has left something open. Undefined if it has not. */
function looseEndOf({ asks, steps, atMs }: Finish): Entry["looseEnd"] {
  const open = openSteps(steps);
  return asks || open ? { asks, steps: open, atMs } : undefined;
}

/** What it takes to run a prompt. */
interface PromptJob {
  prompt: NumberedPrompt;
  request: RunRequest;
  host: RunHost;
  results: Results;
  display: PromptDisplay;
}

/**
 * Waits for an agent that is still at work on this prompt, so that two never work on one task. A killed run may have
 * left one, or the user may have resumed the task by its id.
 */
async function awaitOtherAgent({ pid, pidStamp, taskId }: Entry, { request, display }: PromptJob): Promise<void> {
  const leftPid = pid !== undefined && isSameProcess(pid, pidStamp) ? pid : undefined;
  if (!leftPid && !taskId) return;
  const resumes = (line: string): boolean => ["resume ", "resume=", "-r "].some((word) => line.includes(word + taskId));
  const other = (await listProcesses().catch(() => [])).find(
    (each) =>
      each.commandLine.toLowerCase().includes(request.agent) && (each.pid === leftPid || resumes(each.commandLine)),
  );
  if (!other) return;
  display.say(words().leftRunning(other.pid));
  const stamp = processStamp(other.pid);
  while (isSameProcess(other.pid, stamp)) await systemClock.sleep(SECOND_MS / 2);
}

/** The task that an earlier run left of a prompt. */
interface EarlierTask {
  transcriptPath: string;
  /** Resumes it with the terms in its transcript. */
  plan: RunPlan;
  /** Set if its last turn has ended well, with no run there to see it. */
  finish: Finish | undefined;
}

/** Reads the transcript of a prompt's task. Undefined if the task never got its prompt. */
function readEarlierTask(
  { taskId, failedAtMs = 0, looseEnd }: Entry,
  { request: { plan }, host }: Pick<PromptJob, "request" | "host">,
): EarlierTask | undefined {
  const path = taskId && host.run.transcriptOf(taskId);
  if (!path) return undefined;
  const [reader, readTerms] = [host.transcript, host.run.newTermsReader?.(plan.terms, 0)];
  let state = reader.initial;
  let { terms } = plan;
  let prompted = false;
  let steps: Finish["steps"];
  let finish: Finish | undefined;
  const seenUntilMs = Math.max(failedAtMs, looseEnd?.atMs ?? 0);
  for (const { text } of new LineReader(path, 0).read()) {
    terms = readTerms?.(text ?? "", true) ?? terms;
    const entry = reader.parse(text ?? "", path);
    if (!entry) continue;
    const next = reader.read(state, entry, { path, policy: INITIAL_STATE, inRun: true });
    state = next.state;
    for (const event of next.events) {
      prompted ||= event.type === "turn-started" && event.by !== "host";
      if (event.type === "turn-started" && event.by !== "host") steps = undefined;
      if (event.type === "plan") steps = event.steps;
      if (event.type === "turn-started" || (endsTurn(event) && event.type !== "turn-skipped")) finish = undefined;
      if (event.type === "turn-succeeded" && entry.atMs > seenUntilMs)
        finish = { asks: event.asks, steps, atMs: entry.atMs };
    }
  }
  if (!prompted) return undefined;
  if (isBudgetSpent(terms)) terms = { ...terms, budgetUsd: plan.terms.budgetUsd };
  return {
    transcriptPath: path,
    plan: { ...plan, args: toArguments(plan.resume(taskId, terms)), taskId, terms },
    finish,
  };
}

/** Finds the task that an earlier run left of a prompt, once no agent is at work on it. */
async function findEarlierTask(job: PromptJob): Promise<EarlierTask | undefined> {
  const entry = job.results.entryOf(job.prompt);
  if (!entry) return undefined;
  // Do not wait for the user to close a task that they have finished.
  await awaitOtherAgent(readEarlierTask(entry, job)?.finish ? { ...entry, taskId: undefined } : entry, job);
  return readEarlierTask(entry, job);
}

/**
 * Classifies a prompt's run. One that only ran out of time, or that someone stopped, is "cut-off" rather than "failed".
 */
function promptOutcome({ task, code, signal }: PromptEnd): Entry["outcome"] {
  if (!task) return signal ? "cut-off" : code === 0 ? "done" : "failed";
  const { phase, finishedAtMs } = task.state;
  if (finishedAtMs !== undefined) return "done";
  return phase.type === "stopped" && phase.reason !== "terminated" && code !== TRY_LATER ? "failed" : "cut-off";
}

/** Stores a task's last reply as its prompt's result, unless the result is a stream of events. */
function storeReply({ transcriptPath, plan }: EarlierTask, path: string, host: RunHost): void {
  const reply = !plan.streams && findLastLine(transcriptPath, (line) => host.activity?.reply(line) || null);
  if (reply) writeAtomically(path, `${reply}\n`);
}

/** Updates the result and the `looseEnd` of a prompt that waits for the user, if they have since taken its task on. */
export function adoptAnswer(job: Omit<PromptJob, "display">): void {
  const { prompt, host, results } = job;
  const entry = results.entryOf(prompt);
  const earlier = entry?.looseEnd && readEarlierTask(entry, job);
  if (!entry || !earlier?.finish) return;
  results.update(prompt, { looseEnd: looseEndOf(earlier.finish) });
  storeReply(earlier, results.pathOf(entry), host);
}

/**
 * Stores the last reply of a task that has finished without us, and runs the check on it if there is one. Returns how
 * the prompt ends, or the message with which the agent is to go on.
 */
async function adoptFinished(
  earlier: EarlierTask,
  finish: Finish,
  entry: Entry,
  job: PromptJob,
  check?: Check,
): Promise<PromptEnd | string> {
  const [{ transcriptPath, plan }, { host, results, display }] = [earlier, job];
  display.say(words().finishedElsewhere(plan.taskId ?? ""));
  storeReply(earlier, results.pathOf(entry), host);
  const stop = new AbortController();
  const stopListening = onStopSignal((signal) => stop.abort(signal));
  const verdict = await check?.run(folderOfTask(plan, host, transcriptPath), stop.signal);
  stopListening();
  const signal: NodeJS.Signals | undefined = stop.signal.reason;
  if (verdict?.type === "failed") return verdict.feedback;
  const cause = verdict?.type === "passed" ? undefined : verdict?.type;
  // Store the end with the task too, which `status` would otherwise still show as stopped.
  const stored = { host: { ...runsHostOf(host), silent: true }, id: plan.taskId ?? "", clock: systemClock };
  if (!signal && readTaskRecord(taskDir(stored.host, stored.id)))
    await changeUnwatched(stored, (task) => {
      task.apply({ type: "turn-started", by: "user", byRun: true });
      if (finish.steps) task.apply({ type: "plan", steps: finish.steps });
      task.apply(cause ? { type: "process-ended", cause } : { type: "turn-succeeded", final: true, asks: finish.asks });
    });
  if (!cause) return { lines: [], code: 0, signal, looseEnd: looseEndOf(finish) };
  return { lines: signal ? [] : [describeReason(cause, currentLanguage())], code: 1, signal, checkFailed: true };
}

/** Runs the agent on a prompt to its end, and keeps the prompt's entry up to date meanwhile. */
async function runAgent(plan: RunPlan, input: string, entry: Entry, job: PromptJob, check?: Check): Promise<PromptEnd> {
  const { prompt, request, host, results, display } = job;
  const resuming = plan !== request.plan;
  results.assertLockHeld();
  const output = results.openOutput(entry, plan.streams);
  display.say(resuming ? words().resumed(plan.taskId ?? "") : words().started);
  // Pass the prompt on stdin, where it cannot be taken for an option.
  const agent = new Agent({ ...request, plan }, Buffer.from(input), output);
  const { startedAtMs } = agent.attempt;
  const durationMs = (): number => entry.durationMs + Date.now() - startedAtMs;
  let continuations = entry.continuations + (resuming ? 1 : 0);
  const note = (change: Partial<Entry> = {}): void => {
    try {
      const { pid } = agent.attempt;
      results.update(prompt, {
        pid,
        pidStamp: pid && processStamp(pid),
        continuations,
        durationMs: durationMs(),
        ...change,
      });
    } catch {
      // Ignore a failed write, since the running agent must still be followed. The write at its end reports the error.
    }
  };
  note();
  agent.onResume = () => note({ continuations: ++continuations });
  const end = await followRun(agent, host, { display, silent: true, check, onTask: (taskId) => note({ taskId }) });
  agent.close();
  // Throw before the answer is written if another run has taken over, since the file may hold that run's by now.
  results.assertLockHeld();
  agent.attempt.release();
  await Promise.all(Object.values(output).map((file) => finished(file.end())));
  const hasFailed = agent.attempt.exit?.code !== 0 && !agent.signal;
  note({ failedAtMs: hasFailed ? Date.now() : undefined });
  const looseEnd = looseEndOf({ ...end.task?.state.looseEnd, atMs: Date.now() });
  // Drop the `lines` that tell of a loose end, since `display.ended` does that.
  return { ...end, lines: looseEnd ? [] : end.lines, signal: agent.signal, looseEnd };
}

/** Runs a prompt to its end, and stores the result. Throws if the results cannot be written. */
export async function runPrompt(job: PromptJob): Promise<PromptEnd> {
  const { prompt, request, host, results, display } = job;
  const earlier = await findEarlierTask(job);
  const plan = earlier?.plan ?? request.plan;
  const entry = results.update(prompt, { outcome: "cut-off", taskId: plan.taskId });
  const reservation = earlier && plan.taskId ? await takeReservation(host, plan.taskId) : undefined;
  if (reservation === null) throw new RunRefusal("in-use", plan.taskId);
  const log = (text: string): void => appendFileSync(results.pathOf(entry, "log"), text, { mode: FILE_MODE });
  const check = request.until && new Check(request.until, { say: (text) => display.say(text), log }, results.dir);

  const input = earlier ? loadSettings().settings["retry.message"] : prompt.text;
  const next = earlier?.finish ? await adoptFinished(earlier, earlier.finish, entry, job, check) : input;
  const end = typeof next === "string" ? await runAgent(plan, next, entry, job, check) : next;
  // Release the task now, so that the user can resume it while the rest of the list runs.
  await reservation?.release();
  const ended = results.update(prompt, {
    outcome: promptOutcome(end),
    looseEnd: end.looseEnd,
    pid: undefined,
    pidStamp: undefined,
  });
  display.ended(ended, results.pathOf(ended));
  return end;
}
