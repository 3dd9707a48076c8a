// Runs one prompt of a list, or resumes the task that an earlier run left of it.
import { finished } from "node:stream/promises";
import { isBudgetSpent, type RunPlan, RunRefusal, toArguments } from "../../core/headless.ts";
import { INITIAL_STATE } from "../../core/policy/state.ts";
import { SECOND_MS } from "../../core/time.ts";
import { systemClock } from "../../runtime/clock.ts";
import type { RunHost } from "../../runtime/host.ts";
import { loadSettings } from "../../store/settings.ts";
import { isAlive } from "../../system/app.ts";
import { LineReader } from "../../system/lines.ts";
import { listProcesses } from "../../system/process-list.ts";
import { Agent } from "../agent.ts";
import { TRY_LATER } from "../report.ts";
import type { RunRequest } from "../request.ts";
import { followRun, type RunEnd, reserveTask } from "../supervise.ts";
import { type PromptDisplay, words } from "./display.ts";
import type { Prompt } from "./list.ts";
import type { Entry, Results } from "./results.ts";

/** How one prompt's run ended. `signal` is set if we were told to stop. */
export type PromptEnd = RunEnd & { signal: NodeJS.Signals | undefined };

/** What it takes to run a prompt. */
interface PromptJob {
  prompt: Prompt;
  request: RunRequest;
  host: RunHost;
  results: Results;
  display: PromptDisplay;
}

/** Waits for the agent that a killed run left working on this prompt, so that two agents never work on one task. */
async function awaitOrphanedAgent(pid: number | undefined, { request, display }: PromptJob): Promise<void> {
  if (pid === undefined || !isAlive(pid)) return;
  // Check the command line, since the pid may have gone to another program.
  const running = (await listProcesses().catch(() => [])).find((each) => each.pid === pid);
  if (!running?.commandLine.toLowerCase().includes(request.agent)) return;
  display.say(words().leftRunning(pid));
  while (isAlive(pid)) await systemClock.sleep(SECOND_MS / 2);
}

/** The plan that resumes a task with the terms in its transcript. Undefined if the task never got its prompt. */
function planToResume(taskId: string, { request: { plan }, host }: PromptJob): RunPlan | undefined {
  const path = host.run.transcriptOf(taskId);
  if (!path) return undefined;
  const [reader, readTerms] = [host.transcript, host.run.newTermsReader?.(plan.terms, 0)];
  let state = reader.initial;
  let { terms } = plan;
  let prompted = false;
  for (const { text } of new LineReader(path, 0).read()) {
    const entry = !prompted && reader.parse(text ?? "", path);
    if (entry) {
      const next = reader.read(state, entry, { path, policy: INITIAL_STATE, inRun: true });
      state = next.state;
      prompted = next.events.some((event) => event.type === "turn-started" && event.by !== "host");
    }
    terms = readTerms?.(text ?? "", true) ?? terms;
  }
  if (isBudgetSpent(terms)) terms = { ...terms, budgetUsd: plan.terms.budgetUsd };
  return prompted ? { ...plan, args: toArguments(plan.resume(taskId, terms)), taskId, terms } : undefined;
}

/**
 * Classifies a prompt's run. One that only ran out of time, or that someone stopped, is "cut-off" rather than "failed".
 */
function promptOutcome({ task, code }: RunEnd, signal: NodeJS.Signals | undefined): Entry["outcome"] {
  if (!task) return signal ? "cut-off" : code === 0 ? "done" : "failed";
  const { phase, finishedAtMs } = task.state;
  if (finishedAtMs !== undefined) return "done";
  return phase.type === "stopped" && phase.reason !== "terminated" && code !== TRY_LATER ? "failed" : "cut-off";
}

/** Runs a prompt to its end, and stores the result. Throws if the results cannot be written. */
export async function runPrompt(job: PromptJob): Promise<PromptEnd> {
  const { prompt, request, host, results, display } = job;
  const earlier = results.entryOf(prompt);
  await awaitOrphanedAgent(earlier?.pid, job);
  const resuming = earlier?.taskId ? planToResume(earlier.taskId, job) : undefined;
  if (resuming?.taskId && !(await reserveTask(host, resuming.taskId))) throw new RunRefusal("in-use", resuming.taskId);
  const plan = resuming ?? request.plan;
  const entry = results.update(prompt, { outcome: "cut-off", taskId: plan.taskId });
  const output = results.openOutput(entry, plan.streams);
  display.say(resuming?.taskId ? words().resumed(resuming.taskId) : words().started);

  // Pass the prompt on stdin, where it cannot be taken for an option.
  const input = resuming ? loadSettings().settings["retry.message"] : prompt.text;
  const agent = new Agent({ ...request, plan }, Buffer.from(input), output);
  const { startedAtMs } = agent.attempt;
  const durationMs = (): number => entry.durationMs + Date.now() - startedAtMs;
  let continuations = entry.continuations + (resuming ? 1 : 0);
  const note = (change: Partial<Entry> = {}): void => {
    try {
      results.update(prompt, { pid: agent.attempt.pid, continuations, durationMs: durationMs(), ...change });
    } catch {
      // Ignore a failed write, since the running agent must still be followed. The write at its end reports the error.
    }
  };
  note();
  agent.onResume = () => note({ continuations: ++continuations });
  const end = await followRun(agent, host, { display, silent: true, onTask: (taskId) => note({ taskId }) });
  agent.attempt.release();
  await Promise.all(Object.values(output).map((file) => finished(file.end())));
  agent.close();

  const outcome = promptOutcome(end, agent.signal);
  const ended = results.update(prompt, { outcome, pid: undefined, durationMs: durationMs() });
  display.ended(ended, results.pathOf(ended));
  return { ...end, signal: agent.signal };
}
