// What a Claude Code was started with. A resumed conversation has none of it, not even the tools that were denied.

import { existsSync, readFileSync, readlinkSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import * as v from "valibot";
import { type CommandLine, findOption, type Option, splitCommandLine } from "../../../core/command-line.ts";
import { readStored } from "../../../store/files.ts";
import { listProcesses } from "../../../system/process-list.ts";
import { changedVariables, checksumVariables, type Variables, VariablesSchema } from "../../../system/variables.ts";
import { ELSEWHERE, FIRST_ATTEMPT_ONLY, GRAMMAR, isHarmless } from "../headless/plan.ts";
import { claudeHome } from "../info.ts";
import { isInstalled } from "../installation.ts";
import { processOf } from "../processes.ts";

/**
 * The options that are not given again. They describe the terminal or only the conversation's start, and the transcript
 * has the current model and mode.
 */
const NOT_REPEATED = [
  ...FIRST_ATTEMPT_ONLY,
  "name",
  "tmux",
  "ide",
  "model",
  "permission-mode",
  "dangerously-skip-permissions",
];

/** Whether an option can be stored and given again. Any other can hold a prompt or a key. */
const isRepeatable = (option: Option): boolean =>
  option.known && !ELSEWHERE.includes(option.name) && (option.values.length === 0 || isHarmless(option));

/**
 * Splits a command line that comes as one text, as it does outside Linux. Null if any word could be part of a longer
 * argument.
 */
function splitText(commandLine: string): CommandLine | null {
  const words = commandLine.replace(/^("[^"]*"|\S+)/, "").match(/\S+/g) ?? [];
  const line = splitCommandLine(words, GRAMMAR);
  const doubtful = words.some((word) => word.includes('"')) || findOption(line.options, ...(GRAMMAR.names.many ?? []));
  return doubtful || line.operands.length > 0 ? null : line;
}

/** The options that a reopened conversation needs again. Null if that cannot be known, or they cannot be stored. */
export function optionsToRepeat(command: string[] | string): string[] | null {
  const line = typeof command === "string" ? splitText(command) : splitCommandLine(command, GRAMMAR);
  const kept = line?.options.filter(({ name }) => !NOT_REPEATED.includes(name));
  if (!kept?.every(isRepeatable)) return null;
  return kept.flatMap(({ words }) => words);
}

/**
 * The setting that lets a background session edit a git repository in place. Otherwise it must use a new worktree, which
 * lacks uncommitted work.
 */
const IN_PLACE = { worktree: { bgIsolation: "none" } };
const InPlaceSchema = v.object({ worktree: v.object({ bgIsolation: v.literal("none") }) });

const isInRepository = (dir: string): boolean =>
  existsSync(join(dir, ".git")) || (dir !== dirname(dir) && isInRepository(dirname(dir)));

/**
 * The options with which a background session works as the terminal did, or null if there are none. Only the last
 * `--settings` counts, so we cannot add ours to the user's. Nor can we copy their file: its rules' paths start at its folder.
 */
export function backgroundOptions({ options, cwd }: { options: string[] | null; cwd: string }): string[] | null {
  if (!options) return null;
  const file = findOption(splitCommandLine(options, GRAMMAR).options, "settings")?.values[0];
  if (!file) return [...options, "--settings", JSON.stringify(IN_PLACE)];
  return !isInRepository(cwd) || readStored(resolve(cwd, file), InPlaceSchema) ? options : null;
}

export const LaunchSchema = v.object({
  /** The process that this describes. */
  pid: v.number(),
  program: v.string(),
  cwd: v.string(),
  /** The options to give again. Null if they could not be read, or hold text that we must not store. */
  options: v.nullable(v.array(v.string())),
  variables: VariablesSchema,
  /** The PATH by which the task found its tools. Cron's has next to nothing. */
  path: v.optional(v.string()),
  /** The plugin's script. A command in a terminal has no other way to find it. */
  script: v.string(),
  /** The plugin was installed and enabled, and not merely loaded from a folder. */
  installed: v.optional(v.boolean()),
});
export type Launch = v.InferOutput<typeof LaunchSchema>;

/** The background session that we have opened for the wait of a failed turn, and the permission mode that it is to have. */
export const BackgroundSchema = v.object({
  turnId: v.string(),
  atMs: v.number(),
  mode: v.string(),
  /** Set once a watcher in the session has found it as it should be. */
  pid: v.optional(v.number()),
});

const PROVIDER_VARIABLE = /^(ANTHROPIC_|CLAUDE_CODE_USE_(BEDROCK|VERTEX|FOUNDRY)$)/;

/** The variables of this process that decide which model Claude Code asks, where, and with which key. */
export const providerVariables = (): Variables => checksumVariables((name) => PROVIDER_VARIABLE.test(name));

const EnvSchema = v.object({ env: v.record(v.string(), v.unknown()) });

/** The variables in which `now` differs from a launch, less those that Claude Code takes from its settings files. */
export function variablesUnlike({ variables, options, cwd }: Launch, now: Variables): string[] {
  const changed = changedVariables(variables, now);
  if (changed.length === 0) return [];
  const given = findOption(splitCommandLine(options ?? [], GRAMMAR).options, "settings")?.values ?? [];
  const files = [join(claudeHome(), "settings.json"), ".claude/settings.json", ".claude/settings.local.json", ...given];
  const inSettings = files.flatMap((file) => Object.keys(readStored(resolve(cwd, file), EnvSchema)?.env ?? {}));
  return changed.filter((name) => !inSettings.includes(name));
}

async function commandOf(pid: number): Promise<Pick<Launch, "program" | "options">> {
  if (process.platform === "linux") {
    const args = readFileSync(`/proc/${pid}/cmdline`, "utf8").split("\0").slice(1, -1);
    return { program: readlinkSync(`/proc/${pid}/exe`), options: optionsToRepeat(args) };
  }
  const found = (await listProcesses()).find((info) => info.pid === pid);
  return { program: found?.program ?? "", options: found?.commandLine ? optionsToRepeat(found.commandLine) : null };
}

/** Describes the launch of the Claude Code that started this process, and whose environment it has. */
export async function noteLaunch(pid: number): Promise<Launch | undefined> {
  const host = processOf(pid);
  if (!host) return undefined;
  const { program, options } = await commandOf(pid).catch(() => ({ program: "", options: null }));
  return {
    pid,
    program,
    cwd: host.cwd,
    options: host.entrypoint === "cli" ? options : null,
    variables: providerVariables(),
    path: process.env.PATH,
    script: process.argv[1] ?? "",
    installed: isInstalled(),
  };
}
