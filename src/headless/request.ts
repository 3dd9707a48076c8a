// The command line of `auto-continue run`: reads its arguments, and writes the lines that a user can paste to go on.

import { basename, resolve } from "node:path";
import type { Option } from "../core/command-line.ts";
import { type JobTerms, type RunPlan, type RunPlanner, RunRefusal } from "../core/headless.ts";
import { inFolder, quoteWord } from "../core/terminal-text.ts";
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from "../core/time.ts";
import type { BacklogPlace } from "../store/runs.ts";
import { findProgram } from "../system/programs.ts";

/** What `--each` and its options ask for. */
export interface ListRequest {
  path: string;
  out: string | undefined;
  keepGoing: boolean;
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
  /** Set for one prompt of a list: its place there, and the line that goes on with the list. */
  backlog?: { place: BacklogPlace; command: string };
}

const UNIT_MS: Record<string, number> = { s: SECOND_MS, m: MINUTE_MS, h: HOUR_MS, d: DAY_MS };
const DURATION_PART = /(\d+(?:\.\d+)?) ?(s(?:ec(?:ond)?s?)?|m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?|d(?:ays?)?) ?/g;

function parseDuration(typed: string): number {
  const text = typed.trim().toLowerCase();
  if (text === "0") return 0;
  if (text === "" || text.replace(DURATION_PART, "") !== "") throw new RunRefusal("bad-duration", typed);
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
    if (word === "--keep-going") own.set(flag, "");
    else if (["--max-wait", "--each", "--out"].includes(flag)) own.set(flag, attached ?? args.shift() ?? "");
    else throw new RunRefusal("own-option", flag === "--keep-going" ? word : flag);
  }
  return own;
}

function listRequestOf(own: Map<string, string>): ListRequest | undefined {
  const bare = ["--each", "--out"].find((flag) => own.get(flag) === "" || own.get(flag)?.startsWith("--"));
  if (bare) throw new RunRefusal("no-value", bare);
  const path = own.get("--each");
  if (path) return { path, out: own.get("--out"), keepGoing: own.has("--keep-going") };
  const stray = ["--out", "--keep-going"].find((flag) => own.has(flag));
  if (stray) throw new RunRefusal("needs-each", stray);
  return undefined;
}

/** Reads `[options] [--] <command…>`. Throws a `RunRefusal`. */
export function readRequest(words: string[], colour: boolean, planners: RunPlanner[]): RunRequest {
  const args = [...words];
  const own = takeOwnOptions(args);
  const maxWait = own.get("--max-wait");
  const maxWaitMs = maxWait === undefined ? Number.POSITIVE_INFINITY : parseDuration(maxWait);
  const each = listRequestOf(own);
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
  return { agent: planner.agent, name, program, plan, maxWaitMs, maxWait, each };
}

/** Stands for a value that we do not keep. It is left unquoted, so that a shell refuses the line until it is filled in. */
const LEFT_OUT = "<as before>";
const WINDOWS = process.platform === "win32";

type TypedRequest = Pick<RunRequest, "name" | "plan" | "maxWait">;

/**
 * Writes a `run` command line. It leaves out every option value that is not known to be harmless, as it may be a
 * secret.
 */
function lineOf(
  { name, plan, maxWait }: TypedRequest,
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
