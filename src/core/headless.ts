// The types with which a host plans a headless command such as `codex exec`, and the reasons for refusing a command
// line.
import type { Option } from "./command-line.ts";

/** Why `auto-continue run` does not start a command line. */
export type RunRefusalCause =
  | "no-command"
  | "own-option"
  | "bad-duration"
  | "other-program"
  | "not-found"
  | "interactive"
  | "not-saved"
  | "elsewhere"
  | "review"
  | "unknown-option"
  | "read-once"
  | "in-use"
  | "no-value"
  | "needs-each"
  | "needs-until"
  | "no-check"
  | "bad-rounds"
  | "bad-timeout"
  | "own-prompt"
  | "one-conversation"
  | "list-unreadable"
  | "list-empty"
  | "list-encoding"
  | "list-too-big"
  | "list-in-use"
  | "list-taken-over"
  | "list-stray-text"
  | "list-no-checkbox"
  | "list-grouping"
  | "list-separator"
  | "list-front-matter"
  | "list-partly-done"
  | "list-done-before"
  | "results-elsewhere"
  | "results-damaged"
  | "results-unusable";

/**
 * Thrown when `run` will not start a command line. `subject` is the option, path or other word that the message names.
 */
export class RunRefusal extends Error {
  override readonly cause: RunRefusalCause;
  readonly subject: string;

  constructor(cause: RunRefusalCause, subject = "") {
    super(cause);
    this.cause = cause;
    this.subject = subject;
  }
}

/**
 * Settings that apply to a whole job, but that the agent forgets when its process ends. Each resume passes them again.
 */
export interface JobTerms {
  /** What is left of the cap on spending. */
  budgetUsd?: number | undefined;
  /** What a slash command or a skill has set for the turn. */
  model?: string | undefined;
  effort?: string | undefined;
  allowedTools?: string[] | undefined;
  disallowedTools?: string[] | undefined;
}

/** Whether a job has spent all that it may. */
export const isBudgetSpent = ({ budgetUsd }: JobTerms): boolean => budgetUsd !== undefined && budgetUsd <= 0;

/** How to start one command line, and how to resume the task that it starts. */
export interface RunPlan {
  /** The arguments of the first attempt. */
  args: string[];
  /** The command line as it was typed, without its prompt. */
  withoutPrompt: (string | Option)[];
  /** The command line has a prompt of its own, and does not only read one from stdin. */
  hasPrompt: boolean;
  /** The word of the command line that ties it to one conversation, such as `--resume`. */
  tiedBy?: string | undefined;
  /** The folder that the command line tells the agent to work in, if it names one. */
  folder?: string | undefined;
  /** The terms that the command line sets. */
  terms: JobTerms;
  /** Stdout is a stream of events, and not one final answer. */
  streams: boolean;
  /** The task's id, if it is known from the start. */
  taskId?: string | undefined;
  /** Where the agent prints the task's id: the pattern's first group. */
  printsId?: { stream: "stdout" | "stderr"; pattern: RegExp };
  /**
   * The arguments that resume the task as it was started. With no `prompt`, the agent reads one from stdin. A spent
   * budget is passed in full again, since only the user resumes such a task.
   */
  resume(taskId: string, terms?: JobTerms, prompt?: string): (string | Option)[];
  /** Set if the first turn can fail without recording its prompt: that prompt, `-` for stdin, and its attachments. */
  repeat?: { prompt: string; args: string[] } | undefined;
  /** Whether an option's value is known to hold no instructions and no secret. No other value is stored or shown. */
  isHarmless(option: Option): boolean;
}

/** Reads the command lines of one agent. */
export interface RunPlanner {
  /** The agent's id. */
  agent: string;
  /** Matches the program's name, in lower case and without an extension. */
  program: RegExp;
  /**
   * Plans a command line, or throws a `RunRefusal`. With `colour`, the agent is asked to colour its progress although
   * its output is piped through us.
   */
  plan(args: string[], colour: boolean): RunPlan;
}

/** Whether a word is a task's id, and not a name that only the agent can look up. */
export const isUuid = (word = ""): boolean => /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i.test(word);

/** The arguments that a list of words and options stands for. */
export const toArguments = (parts: (string | Option)[]): string[] =>
  parts.flatMap((part) => (typeof part === "string" ? part : part.words));

/** Refuses an option that names a pipe, such as the shell's `<(…)`: a second attempt would find it empty. */
export function refusePipes(options: Option[]): void {
  const isPipe = (value: string): boolean => /^\/(dev\/stdin|(dev|proc\/self)\/fd\/(?![12]$)\d+)$/.test(value);
  const option = options.find(({ values }) => values.some(isPipe));
  if (option) throw new RunRefusal("read-once", option.flag);
}
