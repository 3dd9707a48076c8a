// Works through a list of prompts, one run after another.
import { basename, resolve } from "node:path";
import { RunRefusal } from "../../core/headless.ts";
import type { Reason } from "../../core/policy/state.ts";
import { RUN_WORDS } from "../../messages/headless.ts";
import { sentences } from "../../messages/language.ts";
import { describeLooseEnd } from "../../messages/loose-ends.ts";
import type { RunHost } from "../../runtime/host.ts";
import { tell } from "../../runtime/tell.ts";
import { appendEvent } from "../../store/event-log.ts";
import { taskDir } from "../../store/paths.ts";
import { runsOf, transcriptPathOf } from "../../store/runs.ts";
import { currentLanguage } from "../../store/settings.ts";
import { readTaskRecord } from "../../store/tasks.ts";
import { errorText } from "../../system/errors.ts";
import { say } from "../report.ts";
import type { ListRequest, RunRequest } from "../request.ts";
import { restartCommand } from "../request.ts";
import { exitBySignal, ignoreClosedOutput } from "../supervise.ts";
import { describeList, PromptDisplay, previewOf, print, summaryOf, words } from "./display.ts";
import type { Prompt } from "./identify.ts";
import { lockForRun, type RunLock, readList } from "./list.ts";
import { chooseResultsDir, type NumberedPrompt, prepareResultsDir, Results, realPath } from "./results.ts";
import { adoptAnswer, type PromptEnd, runPrompt } from "./run-prompt.ts";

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
  "check-failed",
  "check-unchanged",
];
/** Matches the causes with which the provider refuses the model or the account, whatever the prompt is. */
const REFUSED_FOR_ALL = /^(model_not_found|http-40[34])$/;

/** How many of the prompts that wait for the user a notification names. The summary has them all. */
const MAX_NOTIFIED_LOOSE_ENDS = 3;

/** Whether the prompts that follow a failed one have a chance. */
function canRunNextPrompt({ task, checkFailed }: PromptEnd): boolean {
  if (checkFailed) return true;
  if (!task || !transcriptPathOf(task.record)) return false;
  const { phase, failure } = task.state;
  const isOwn = phase.type === "stopped" && PROMPT_SPECIFIC_REASONS.includes(phase.reason);
  return isOwn && !REFUSED_FOR_ALL.test(failure?.cause ?? "");
}

const describeError = (error: unknown): string =>
  error instanceof RunRefusal ? RUN_WORDS[currentLanguage()].refusals[error.cause](error.subject) : errorText(error);

/** Says what has gone wrong, and sets the exit code. */
function fail(error: unknown, code: number): void {
  say(describeError(error));
  process.exitCode = code;
}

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
  #listed: Prompt[];
  /** Why the list could not be read the last time, if it could not. */
  #readError: string | undefined;
  #waitedMs = 0;
  #lastStop: BacklogStop | undefined;
  #signal: NodeJS.Signals | undefined;

  constructor(list: ListRequest, prompts: Prompt[], results: Results, newRequest: () => RunRequest, host: RunHost) {
    this.#list = list;
    this.#listed = prompts;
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

  /** The prompts that count. A ticked one does only if we have done it, or have tried it in this run. */
  get #prompts(): NumberedPrompt[] {
    return this.#listed
      .filter(
        (prompt) => !prompt.ticked || this.#tried.has(prompt.key) || this.#results.entryOf(prompt)?.outcome === "done",
      )
      .map((prompt, index) => ({ ...prompt, position: index + 1 }));
  }

  /** Runs what is still to do, and then says how the list stands. */
  async work(): Promise<void> {
    try {
      this.#results.save();
      const job = { request: this.#newRequest(), host: this.#host, results: this.#results };
      for (const prompt of this.#prompts) adoptAnswer({ ...job, prompt });
      this.#results.writeSummary(this.#summary());
      for (let prompt = this.#next(); prompt; prompt = this.#next()) {
        const goesOn = await this.#run(prompt);
        this.#readAgain();
        this.#results.save();
        this.#results.writeSummary(this.#summary());
        if (!goesOn) break;
      }
    } catch (error) {
      this.#lastStop = { text: describeError(error), code: 1 };
      // Report nothing more if another run has taken over, since what we know of the list is out of date.
      if (error instanceof RunRefusal && error.cause === "list-taken-over") return fail(error, 1);
    }
    this.#report();
  }

  /** Picks the next prompt to run. One that was cut off goes first, since its work is half done. */
  #next(): NumberedPrompt | undefined {
    const outcomeOf = (prompt: Prompt): string | undefined => this.#results.entryOf(prompt)?.outcome;
    const open = this.#prompts.filter((prompt) => outcomeOf(prompt) !== "done" && !this.#tried.has(prompt.key));
    return open.find((prompt) => outcomeOf(prompt) === "cut-off") ?? open[0];
  }

  /** Runs a prompt, and says whether to go on to the next. */
  async #run(prompt: NumberedPrompt): Promise<boolean> {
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
    const [cause] = end.lines;
    if (cause) display.say(cause);
    if (!entry || entry.outcome === "done") return !end.signal;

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
      this.#listed = this.#results.identify(readList(this.#list.path));
      this.#readError = undefined;
    } catch (error) {
      say(words().keepsList(describeError(error)));
      // A list that was emptied or deleted has nothing left to run. Any other may have prompts that we have not seen.
      const isGone = error instanceof RunRefusal && ["list-empty", "list-unreadable"].includes(error.cause);
      this.#readError = isGone ? undefined : describeError(error);
    }
  }

  #doneCount(): number {
    const results = this.#results;
    return this.#prompts.filter((each) => results.entryOf(each)?.outcome === "done" && !results.looseEndOf(each))
      .length;
  }

  /** A line for each prompt that waits for the user: what it has left open, and how to open its task. */
  #looseEnds(): string[] {
    const [host, language, prompts] = [this.#host, currentLanguage(), this.#prompts];
    return prompts.flatMap((prompt) => {
      const [looseEnd, taskId] = [this.#results.looseEndOf(prompt), this.#results.entryOf(prompt)?.taskId];
      if (!looseEnd || !taskId) return [];
      const record = readTaskRecord(taskDir(runsOf(host), taskId));
      const openCommand = record ? host.openCommand?.(record) : undefined;
      const { cause, wayOn } = describeLooseEnd(looseEnd, { hostName: host.name, openCommand }, language);
      return `[${prompt.position}/${prompts.length}] ${sentences(language, cause, wayOn)}`;
    });
  }

  #summary(): string[] {
    const count = words().count(this.#doneCount(), this.#prompts.length);
    return [...summaryOf(this.#prompts, this.#results), "", count, ...this.#looseEnds()];
  }

  /** Prints the summary, sends the one notification and sets the exit code. */
  #report(): void {
    const [done, total] = [this.#doneCount(), this.#prompts.length];
    const looseEnds = this.#looseEnds();
    // A loose end does not change the exit code, because a reply's text can only make us tell the user.
    const allHaveRun = done + looseEnds.length === total;
    const isOver = allHaveRun && !this.#readError;
    const isDone = isOver && done === total;
    const lastStop = allHaveRun ? undefined : this.#lastStop;
    const advice = isOver ? [] : [lastStop?.text ?? [], this.#readError ?? [], words().toGoOn(this.#command)].flat();
    for (const line of ["", ...this.#summary(), ...advice]) print(line);
    process.exitCode = isOver ? 0 : (lastStop?.code ?? 1);
    if (this.#signal) exitBySignal(this.#signal);
    // Send no notification after Ctrl-C, since the user is there, or if the list was already done.
    if (this.#signal === "SIGINT" || this.#tried.size === 0) return;
    const agent = this.#host;
    const notification = {
      event: isDone ? "finished" : isOver ? "unfinished" : "stopped",
      title: words()[isDone ? "finished" : "needsYou"](agent.name, basename(this.#list.path)),
      message: [words().count(done, total), ...looseEnds.slice(0, MAX_NOTIFIED_LOOSE_ENDS), ...advice].join("\n"),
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

/** The folder in which a list's prompts run, and the one that has their results. Throws a `RunRefusal`. */
function foldersOf(list: ListRequest, request?: RunRequest, host?: RunHost): { folder: string; dir: string } {
  const from = (cwd: string): string => realPath(resolve(cwd, request?.plan.folder ?? ""));
  const folderOf = (taskId: string): string | undefined => {
    const record = host && taskId ? readTaskRecord(taskDir(runsOf(host), taskId)) : null;
    return record?.cwd ? from(record.cwd) : undefined;
  };
  const folder = from(process.cwd());
  return { folder, dir: chooseResultsDir(list, folder, folderOf) };
}

/** Prints a list's prompts and what a run would do with each, for `--dry-run`. It writes no file. */
export function previewBacklog(list: ListRequest, request?: RunRequest, host?: RunHost): void {
  ignoreClosedOutput();
  try {
    const parsed = readList(list.path);
    const { folder, dir } = foldersOf(list, request, host);
    const results = new Results(dir, folder);
    const prompts = results.identify(parsed);
    print(describeList(list.path, prompts, results));
    process.stdout.write(`${previewOf(prompts, results).join("\n")}\n`);
  } catch (error) {
    fail(error, 2);
  }
}

/** Works through a list and sets the exit code. `newRequest` plans a new task each time that it is called. */
export async function runBacklog(list: ListRequest, newRequest: () => RunRequest, host: RunHost): Promise<void> {
  if (list.dryRun) return previewBacklog(list, newRequest(), host);
  ignoreClosedOutput();
  const locks: RunLock[] = [];
  try {
    const parsed = readList(list.path);
    locks.push(await lockForRun(list.path));
    const { folder, dir } = foldersOf(list, newRequest(), host);
    prepareResultsDir(dir, folder);
    locks.push(await lockForRun(dir));
    const results = new Results(dir, folder, () => {
      for (const lock of locks) lock.assertHeld();
    });
    const prompts = results.identify(parsed);
    print(describeList(list.path, prompts, results));
    await new Backlog(list, prompts, results, newRequest, host).work();
  } catch (error) {
    fail(error, 2);
  }
  await Promise.all(locks.map((lock) => lock.release()));
}
