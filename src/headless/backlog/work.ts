// Works through a list of prompts, one run after another.
import { accessSync, constants } from "node:fs";
import { basename, join, parse } from "node:path";
import { RunRefusal } from "../../core/headless.ts";
import type { Reason } from "../../core/policy/state.ts";
import { RUN_WORDS } from "../../messages/headless.ts";
import { sentences } from "../../messages/language.ts";
import type { RunHost } from "../../runtime/host.ts";
import { tell } from "../../runtime/tell.ts";
import { appendEvent } from "../../store/event-log.ts";
import { makeDir } from "../../store/files.ts";
import { transcriptPathOf } from "../../store/runs.ts";
import { currentLanguage } from "../../store/settings.ts";
import { errorText } from "../../system/errors.ts";
import { say } from "../report.ts";
import type { ListRequest, RunRequest } from "../request.ts";
import { restartCommand } from "../request.ts";
import { exitBySignal, ignoreClosedOutput } from "../supervise.ts";
import { PromptDisplay, print, summaryOf, words } from "./display.ts";
import { lockForRun, type Prompt, readList } from "./list.ts";
import { Results } from "./results.ts";
import { type PromptEnd, runPrompt } from "./run-prompt.ts";

/**
 * The stop reasons that concern only one prompt. After any other, the next would fail too, or the user has stepped in.
 */
const PROMPT_SPECIFIC_REASONS: Reason[] = [
  "safety",
  "context",
  "empty-reply",
  "max-budget",
  "exited",
  "permanent",
  "tool-call-as-text",
  "subagent-died",
];
/** Matches the causes with which the provider refuses the model or the account, whatever the prompt is. */
const REFUSED_FOR_ALL = /^(model_not_found|http-40[34])$/;

/** Whether the prompts that follow a failed one have a chance. */
function canRunNextPrompt({ task }: PromptEnd): boolean {
  if (!task || !transcriptPathOf(task.record)) return false;
  const { phase, failure } = task.state;
  const isOwn = phase.type === "stopped" && PROMPT_SPECIFIC_REASONS.includes(phase.reason);
  return isOwn && !REFUSED_FOR_ALL.test(failure?.cause ?? "");
}

const describeError = (error: unknown): string =>
  error instanceof RunRefusal ? RUN_WORDS[currentLanguage()].refusals[error.cause](error.subject) : errorText(error);

/** Why a list is not done: the last prompt that failed in this run, or trouble of our own. */
interface BacklogStop {
  text: string;
  code: number;
  taskId?: string | undefined;
  reason?: Reason | undefined;
}

class Backlog {
  readonly #list: ListRequest;
  readonly #newRequest: () => RunRequest;
  readonly #host: RunHost;
  readonly #results: Results;
  /** The line that runs the list again. */
  readonly #command: string;
  /** The keys of the prompts that this run has started. */
  readonly #tried = new Set<string>();
  #prompts: Prompt[];
  #waitedMs = 0;
  #lastStop: BacklogStop | undefined;
  #signal: NodeJS.Signals | undefined;

  constructor(list: ListRequest, prompts: Prompt[], results: Results, newRequest: () => RunRequest, host: RunHost) {
    this.#list = list;
    this.#prompts = prompts;
    this.#results = results;
    this.#newRequest = newRequest;
    this.#host = host;
    const own = [
      "--each",
      list.path,
      ...(list.out ? ["--out", list.out] : []),
      ...(list.keepGoing ? ["--keep-going"] : []),
    ];
    this.#command = restartCommand(newRequest(), own, process.cwd());
  }

  /** Runs what is still to do, and then says how the list stands. `assertLockHeld` throws once another run has the list. */
  async work(assertLockHeld: () => void): Promise<void> {
    try {
      for (let prompt = this.#next(); prompt; prompt = this.#next()) {
        assertLockHeld();
        const goesOn = await this.#run(prompt);
        this.#readAgain();
        this.#results.writeSummary(this.#summary());
        if (!goesOn) break;
      }
    } catch (error) {
      this.#lastStop = { text: describeError(error), code: 1 };
    }
    this.#report();
  }

  /** Picks the next prompt to run. One that was cut off goes first, since its work is half done. */
  #next(): Prompt | undefined {
    const outcomeOf = (prompt: Prompt): string | undefined => this.#results.entryOf(prompt)?.outcome;
    const open = this.#prompts.filter((prompt) => outcomeOf(prompt) !== "done" && !this.#tried.has(prompt.key));
    return open.find((prompt) => outcomeOf(prompt) === "cut-off") ?? open[0];
  }

  /** Runs a prompt, and says whether to go on to the next. */
  async #run(prompt: Prompt): Promise<boolean> {
    this.#tried.add(prompt.key);
    const results = this.#results;
    const place = { position: prompt.position, total: this.#prompts.length };
    const display = new PromptDisplay(place);
    const fresh = this.#newRequest();
    const maxWaitMs = Math.max(0, fresh.maxWaitMs - this.#waitedMs);
    const request = { ...fresh, maxWaitMs, backlog: { place, command: this.#command } };
    const end = await runPrompt({ prompt, request, host: this.#host, results, display });
    this.#waitedMs += end.waitedMs ?? 0;
    this.#signal = end.signal;
    const entry = results.entryOf(prompt);
    if (!entry || entry.outcome === "done") return !end.signal;

    const [cause] = end.lines;
    if (cause) display.say(cause);
    if (!end.signal) display.say(words().seeLog(results.pathOf(entry, "log")));
    const phase = end.task?.state.phase;
    this.#lastStop = {
      text: sentences(currentLanguage(), words().stoppedAt(prompt.position), cause),
      code: end.code || 1,
      taskId: end.task?.id,
      reason: phase?.type === "stopped" ? phase.reason : undefined,
    };
    return this.#list.keepGoing && !end.signal && canRunNextPrompt(end);
  }

  /**
   * Reads the list again to pick up edits. On an error it keeps the old one, since an editor that is saving can leave
   * the file empty or missing for a moment.
   */
  #readAgain(): void {
    try {
      this.#prompts = readList(this.#list.path);
    } catch (error) {
      say(words().keepsList(describeError(error)));
    }
  }

  #doneCount(): number {
    return this.#prompts.filter((prompt) => this.#results.entryOf(prompt)?.outcome === "done").length;
  }

  #summary(): string[] {
    return [...summaryOf(this.#prompts, this.#results), "", words().count(this.#doneCount(), this.#prompts.length)];
  }

  /** Prints the summary, sends the one notification and sets the exit code. */
  #report(): void {
    const [done, total] = [this.#doneCount(), this.#prompts.length];
    const lastStop = done < total ? this.#lastStop : undefined;
    const advice = done < total ? [lastStop?.text ?? [], words().toGoOn(this.#command)].flat() : [];
    for (const line of ["", ...this.#summary(), ...advice]) print(line);
    process.exitCode = done < total ? (lastStop?.code ?? 1) : 0;
    if (this.#signal) exitBySignal(this.#signal);
    // Send no notification after Ctrl-C, since the user is there, or if the list was already done.
    if (this.#signal === "SIGINT" || this.#tried.size === 0) return;
    const agent = this.#host;
    const notification = {
      event: done < total ? "stopped" : "finished",
      title: words()[done < total ? "needsYou" : "finished"](agent.name, basename(this.#list.path)),
      message: [words().count(done, total), ...advice].join("\n"),
      agent: agent.id,
      taskId: lastStop?.taskId ?? null,
      folder: basename(process.cwd()),
      reason: lastStop?.reason ?? null,
      resumesAt: null,
      done,
      total,
    };
    tell(notification, (entry) => appendEvent(agent.dataDir(), entry));
  }
}

/** Makes the results folder. Throws a `RunRefusal`. */
function prepareFolder({ path, out }: ListRequest): string {
  const { dir, name } = parse(path);
  const folder = out ?? join(dir, `${name}.results`);
  try {
    makeDir(folder);
    accessSync(folder, constants.W_OK);
    return folder;
  } catch (error) {
    throw new RunRefusal("results-unusable", errorText(error));
  }
}

/** Works through a list and sets the exit code. `newRequest` plans a new task each time that it is called. */
export async function runBacklog(list: ListRequest, newRequest: () => RunRequest, host: RunHost): Promise<void> {
  ignoreClosedOutput();
  try {
    const prompts = readList(list.path);
    const assertLockHeld = await lockForRun(list.path);
    const folder = prepareFolder(list);
    await lockForRun(folder);
    await new Backlog(list, prompts, new Results(folder), newRequest, host).work(assertLockHeld);
  } catch (error) {
    say(describeError(error));
    process.exitCode = 2;
  }
}
