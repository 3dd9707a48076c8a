// An agent's command line, such as `codex exec`: splits it into options and operands, plans how to start and resume it,
// and names the reasons for refusing it.
// Node's `parseArgs` knows no optional or variadic values, and commander does not keep the words as they were typed.

/** How many values an option takes. */
type Arity = "none" | "one" | "optional" | "many";

/** A program's options. */
export interface Grammar {
  /** The long names of each arity. */
  names: Partial<Record<Arity, string[]>>;
  /** The long name of each one-letter option. */
  letters: Record<string, string>;
  /** Words that are never taken for the value of an unknown option. */
  subcommands: string[];
}

/** An option in a command line, with its values. */
export interface Option {
  /** The long name, with no dashes. */
  name: string;
  /** The name as it was typed: `-m`, `--model`. */
  flag: string;
  values: string[];
  /** The arguments that repeat this option by itself, even if it was typed in a cluster such as `-abc`. */
  words: string[];
  /** Where it stands among the arguments. */
  index: number;
  /** The `Grammar` lists it. */
  known: boolean;
}

/** An argument that is neither an option nor an option's value. */
interface Operand {
  text: string;
  index: number;
  /** It follows `--`, so it is no subcommand. */
  literal: boolean;
}

export interface CommandLine {
  options: Option[];
  operands: Operand[];
}

const isFlag = (word: string): boolean => word.length > 1 && word.startsWith("-");

/** Splits arguments as clap and commander do. An unknown option gets the next word as its value, which may be wrong. */
export function splitCommandLine(args: string[], { names, letters, subcommands }: Grammar): CommandLine {
  const line: CommandLine = { options: [], operands: [] };
  const arityOf = (name: string): Arity | undefined =>
    (Object.keys(names) as Arity[]).find((arity) => names[arity]?.includes(name));
  let next = 0;

  function takeValues(arity: Arity | undefined): string[] {
    const start = next;
    const follows = (): boolean => next < args.length && !isFlag(args[next] ?? "");
    if (arity === "one" || arity === "many") next++;
    else if (arity === "optional" ? follows() : !arity && follows() && !subcommands.includes(args[next] ?? "")) next++;
    while (arity === "many" && follows()) next++;
    return args.slice(start, next);
  }

  /** Adds an option. `attached` is the rest of the flag's word: `=x` or, after a letter, `x`. */
  function addOption(name: string, flag: string, attached: string, index: number): void {
    const arity = arityOf(name);
    const values = attached ? [attached.replace(/^=/, "")] : takeValues(arity);
    const words = attached ? [flag + attached] : [flag, ...values];
    line.options.push({ name, flag, values, words, index, known: arity !== undefined });
  }

  function addCluster([letter = "", ...rest]: string[], index: number): void {
    const name = letters[letter] ?? letter;
    const goesOn = rest.length > 0 && arityOf(name) === "none";
    addOption(name, `-${letter}`, goesOn ? "" : rest.join(""), index);
    if (goesOn) addCluster(rest, index);
  }

  for (let literal = false; next < args.length; ) {
    const index = next++;
    const text = args[index] ?? "";
    const [, name, attached = ""] = /^--([^=]+)(.*)$/s.exec(text) ?? [];
    if (literal || !isFlag(text)) line.operands.push({ text, index, literal });
    else if (text === "--") literal = true;
    else if (name) addOption(name, `--${name}`, attached, index);
    else addCluster([...text.slice(1)], index);
  }
  return line;
}

/** Makes an option that the user did not type. */
export function newOption(name: string, values: string[]): Option {
  return { name, flag: `--${name}`, values, words: [`--${name}`, ...values], index: -1, known: true };
}

/** The last of the options that has one of these names. */
export const findOption = (options: Option[], ...names: string[]): Option | undefined =>
  options.findLast(({ name }) => names.includes(name));

/** Finds an unknown option that took the next word as its value. That word may really be an operand. */
export const findAmbiguousOption = (options: Option[]): Option | undefined =>
  options.find(({ known, words }) => !known && words.length > 1);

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
