// The command line of `auto-continue run`: reads its arguments, and writes the lines that a user can paste to go on.

import { basename, resolve } from "node:path";
import {
  type JobTerms,
  type Option,
  type RunPlan,
  type RunPlanner,
  RunRefusal,
  type RunRefusalCause,
} from "../core/headless.ts";
import { inFolder, quoteWord } from "../core/terminal-text.ts";
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from "../core/time.ts";
import type { BacklogPlace } from "../store/runs.ts";
import { findProgram } from "../system/programs.ts";

/** What `--each` and its options ask for. */
export interface ListRequest {
  path: string;
  out: string | undefined;
  keepGoing: boolean;
  dryRun: boolean;
}

/** What `--until` and its options ask for. */
export interface CheckRequest {
  command: string;
  rounds: number;
  timeoutMs: number;
  /** `--rounds` and `--check-timeout` as they were typed. */
  options: string[];
}

/** What the user asks of a run. */
export interface RunRequest {
  /** The agent's id. */
  agent: string;
  /** The program as it was typed. */
  name: string;
  /** Its full path. */
  program: string;
  plan: RunPlan;
  maxWaitMs: number;
  /** `--max-wait` as it was typed. */
  maxWait?: string | undefined;
  /** Set if the prompts are to come from a list. */
  each?: ListRequest | undefined;
  /** Set if the agent is to go on until a command passes. */
  until?: CheckRequest | undefined;
  /** Set for one prompt of a list: its place there, and the line that goes on with the list. */
  backlog?: { place: BacklogPlace; command: string };
}

const UNIT_MS: Record<string, number> = { s: SECOND_MS, m: MINUTE_MS, h: HOUR_MS, d: DAY_MS };
const DURATION_PART = /(\d+(?:\.\d+)?) ?(s(?:ec(?:ond)?s?)?|m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?|d(?:ays?)?) ?/g;

const SWITCHES = ["--keep-going", "--dry-run"];
const CHECK_OPTIONS = ["--rounds", "--check-timeout"];
const VALUE_OPTIONS = ["--max-wait", "--each", "--out", "--until", ...CHECK_OPTIONS];

function parseDuration(typed: string, refusal: RunRefusalCause): number {
  const text = typed.trim().toLowerCase();
  if (text === "0") return 0;
  if (text === "" || text.replace(DURATION_PART, "") !== "") throw new RunRefusal(refusal, typed);
  const parts = [...text.matchAll(DURATION_PART)];
  return parts.reduce((sum, [, amount, unit = ""]) => sum + Number(amount) * (UNIT_MS[unit.charAt(0)] ?? 0), 0);
}

/** Takes our own options off the front of the arguments, and returns each one's value. PowerShell can swallow the `--`. */
function takeOwnOptions(args: string[]): Map<string, string> {
  const own = new Map<string, string>();
  while (args[0]?.startsWith("-")) {
    const word = args.shift() ?? "";
    const [flag = "", attached] = word.split(/=(.*)/s);
    if (flag === "--") break;
    if (SWITCHES.includes(word)) own.set(flag, "");
    else if (VALUE_OPTIONS.includes(flag)) own.set(flag, attached ?? args.shift() ?? "");
    else throw new RunRefusal("own-option", SWITCHES.includes(flag) ? word : flag);
  }
  return own;
}

function listRequestOf(own: Map<string, string>): ListRequest | undefined {
  const bare = ["--each", "--out"].find((flag) => own.get(flag) === "" || own.get(flag)?.startsWith("--"));
  if (bare) throw new RunRefusal("no-value", bare);
  const path = own.get("--each");
  if (path) return { path, out: own.get("--out"), keepGoing: own.has("--keep-going"), dryRun: own.has("--dry-run") };
  const stray = ["--out", ...SWITCHES].find((flag) => own.has(flag));
  if (stray) throw new RunRefusal("needs-each", stray);
  return undefined;
}

function checkRequestOf(own: Map<string, string>): CheckRequest | undefined {
  const command = own.get("--until");
  const options = CHECK_OPTIONS.flatMap((flag) => (own.has(flag) ? [flag, own.get(flag) ?? ""] : []));
  if (command === undefined && options[0]) throw new RunRefusal("needs-until", options[0]);
  if (command === undefined) return undefined;
  if (!command.trim() || command.startsWith("--")) throw new RunRefusal("no-check");
  const [rounds = "5", timeout = "30m"] = CHECK_OPTIONS.map((flag) => own.get(flag));
  if (!/^[1-9]\d*$/.test(rounds)) throw new RunRefusal("bad-rounds", rounds);
  const timeoutMs = parseDuration(timeout, "bad-timeout");
  if (timeoutMs === 0) throw new RunRefusal("bad-timeout", timeout);
  return { command, rounds: Number(rounds), timeoutMs, options };
}

/** Reads `--each <file> --dry-run` with no command after it. Undefined for any other line. Throws a `RunRefusal`. */
export function readBareDryRun(words: string[]): ListRequest | undefined {
  const args = [...words];
  const own = takeOwnOptions(args);
  return own.has("--dry-run") && args.length === 0 ? listRequestOf(own) : undefined;
}

/** Reads `[options] [--] <command…>`. Throws a `RunRefusal`. */
export function readRequest(words: string[], colour: boolean, planners: RunPlanner[]): RunRequest {
  const args = [...words];
  const own = takeOwnOptions(args);
  const maxWait = own.get("--max-wait");
  const maxWaitMs = maxWait === undefined ? Number.POSITIVE_INFINITY : parseDuration(maxWait, "bad-duration");
  const each = listRequestOf(own);
  const until = checkRequestOf(own);
  const name = args.shift();
  if (!name) throw new RunRefusal("no-command");
  const bareName = basename(name)
    .toLowerCase()
    .replace(/\.(exe|cmd|bat|js)$/, "");
  const planner = planners.find(({ program }) => program.test(bareName));
  if (!planner) throw new RunRefusal("other-program", name);
  const plan = planner.plan(args, colour && !each);
  if (each && plan.tiedBy) throw new RunRefusal("one-conversation", plan.tiedBy);
  if (each && plan.hasPrompt) throw new RunRefusal("own-prompt");
  const program = findProgram(basename(name) === name ? name : resolve(name));
  if (!program) throw new RunRefusal("not-found", name);
  return { agent: planner.agent, name, program, plan, maxWaitMs, maxWait, each, until };
}

/** Stands for a value that we do not keep. It is left unquoted, so that a shell refuses the line until it is filled in. */
const LEFT_OUT = "<as before>";
/** Matches a check such as `npm run test`, which is too short and plain to hold a secret. */
const PLAIN_CHECK = /^[a-z]+( [a-z]+){0,2}$/;
const WINDOWS = process.platform === "win32";

type TypedRequest = Pick<RunRequest, "name" | "plan" | "maxWait" | "until">;

/**
 * Writes a `run` command line. It leaves out every option value that is not known to be harmless, as it may be a
 * secret.
 */
function lineOf(
  { name, plan, maxWait, until }: TypedRequest,
  own: string[],
  parts: (string | Option)[],
  windows: boolean,
): string {
  const quoted = (word: string): string => quoteWord(word, windows);
  const args = parts.flatMap((part) => {
    if (typeof part === "string") return quoted(part);
    return part.values.length === 0 || plan.isHarmless(part) ? part.words.map(quoted) : [quoted(part.flag), LEFT_OUT];
  });
  const ours = [...own, ...(maxWait === undefined ? [] : ["--max-wait", maxWait])].map(quoted);
  if (until)
    ours.push(
      "--until",
      PLAIN_CHECK.test(until.command) ? quoted(until.command) : LEFT_OUT,
      ...until.options.map(quoted),
    );
  return ["auto-continue run", ...ours, ...(windows ? [] : ["--"]), quoted(name), ...args].join(" ");
}

/** The line that resumes a run's task with the options in `terms`. */
export function resumeCommand(
  request: TypedRequest,
  taskId: string,
  terms: JobTerms,
  cwd: string,
  windows = WINDOWS,
): string {
  return inFolder(cwd, lineOf(request, [], request.plan.resume(taskId, terms, "continue"), windows), windows);
}

/**
 * The line that starts a run over, with `LEFT_OUT` in place of its prompt. `own` are further options of `run` itself.
 */
export function restartCommand(request: TypedRequest, own: string[], cwd: string, windows = WINDOWS): string {
  const line = lineOf(request, own, request.plan.withoutPrompt, windows);
  return inFolder(cwd, request.plan.hasPrompt ? `${line} ${quoteWord("--", windows)} ${LEFT_OUT}` : line, windows);
}
