// What a reopened conversation must be given again: what its Claude Code was started with, and what the user has changed
// since. A resumed conversation has none of it, not even the tools that were denied.

import { existsSync, readFileSync, readlinkSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import * as v from "valibot";
import { type CommandLine, findOption, type Option, splitCommandLine } from "../../../core/headless.ts";
import { NotReopened } from "../../../core/policy/context.ts";
import { readStored } from "../../../store/files.ts";
import { findInLines, findLastLine, linesFromEnd } from "../../../system/lines.ts";
import { listProcesses } from "../../../system/process-list.ts";
import { changedVariables, checksumVariables, type Variables, VariablesSchema } from "../../../system/variables.ts";
import { ELSEWHERE, FIRST_ATTEMPT_ONLY, GRAMMAR, isHarmless } from "../headless/plan.ts";
import { claudeHome } from "../info.ts";
import { isInstalled } from "../installation.ts";
import { processOf } from "../processes.ts";
import { parseEntry } from "../transcript/entries.ts";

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

const ofMainAgent = { isSidechain: v.optional(v.literal(false)) };
const ModeSchema = v.object({ ...ofMainAgent, permissionMode: v.string() });
/** The record of entering plan mode, which the model can do in the middle of a turn. */
const PlanSchema = v.object({ ...ofMainAgent, attachment: v.object({ type: v.literal("plan_mode") }) });
const ModelSchema = v.object({ ...ofMainAgent, attachment: v.object({ identity: v.object({ modelId: v.string() }) }) });

function modeIn(line: string): string | null {
  if (findInLines([line], '"plan_mode"', PlanSchema)) return "plan";
  return findInLines([line], '"permissionMode"', ModeSchema)?.permissionMode ?? null;
}

const ModelCommandSchema = v.object({
  type: v.literal("user"),
  message: v.object({ content: v.pipe(v.string(), v.startsWith("<command-name>/model<")) }),
});

/**
 * The model that the user has chosen since the last prompt, if any. The transcript has only what was typed after
 * `/model`, which `--model` takes too. So a choice from the menu is an empty string.
 */
function chosenModel(transcriptPath: string): string | undefined {
  let switched = false;
  for (const line of linesFromEnd(transcriptPath)) {
    const type = parseEntry(line)?.type;
    if (type === "prompt" || (switched && type === "model-switched")) break;
    switched ||= type === "model-switched";
    const command = switched && findInLines([line], "<command-name>/model<", ModelCommandSchema)?.message.content;
    if (command) return /<command-args>(.*)<\/command-args>/.exec(command)?.[1]?.trim() ?? "";
  }
  return switched ? "" : undefined;
}

const NoticeSchema = v.object({
  ...ofMainAgent,
  type: v.literal("user"),
  origin: v.optional(v.never()),
  message: v.object({ content: v.string() }),
});

/** The output of a slash command, with its bold parts still marked. Empty for any other line. */
function noticeIn(line: string): string {
  const content = findInLines([line], "<local-command-stdout>", NoticeSchema)?.message.content ?? "";
  return /^<local-command-stdout>(.*)<\/local-command-stdout>$/s.exec(content)?.[1] ?? "";
}

const RequestSchema = v.object({
  type: v.literal("api-request"),
  querySource: v.pipe(v.string(), v.startsWith("repl_main_thread")),
  params: v.object({ output_config: v.optional(v.object({ effort: v.optional(v.string()) })) }),
});

/** "Set effort level to max (this session only): …", "Effort level set to auto" */
const EFFORT_SET = /^(?:Set effort level|Effort level set|Effort set) to ([a-z]+)/;

/** The effort that the user has chosen since the last request, or else that request's. */
function lastEffort(transcriptPath: string): string | undefined {
  let switched = false;
  for (const line of linesFromEnd(transcriptPath)) {
    const chosen = EFFORT_SET.exec(noticeIn(line))?.[1];
    if (chosen) return chosen;
    // Ignore the requests to an earlier model, because each model has its own default effort.
    switched ||= line.includes("<local-command-stdout>") && parseEntry(line)?.type === "model-switched";
    const request = !switched && findInLines([line], '"api-request"', RequestSchema);
    if (request) return request.params.output_config?.effort;
  }
  return undefined;
}

/** The folders of a turn. It is recorded with a prompt, if they have changed. */
const FoldersSchema = v.object({
  ...ofMainAgent,
  attachment: v.object({ snapshot: v.object({ additionalWorkingDirectories: v.array(v.string()) }) }),
});

/** "Added <folder> as a working directory …" from `/add-dir`, and "Removed directory <folder> …" from `/permissions`. */
const FOLDER_CHANGE = /^(Added|Removed)( directory)? \p{Cc}\[1m(.+?)\p{Cc}\[22m( as a working directory)?/gmu;

function folderChangesIn(line: string): { folder: string; added: boolean }[] {
  return [...noticeIn(line).matchAll(FOLDER_CHANGE)].flatMap(([, verb, before, folder = "", after]) =>
    before || after ? { folder, added: verb === "Added" } : [],
  );
}

/**
 * The folders that the user has added or removed by a command, each with whether the conversation has it now. A folder
 * from the settings or from an approval is left out, because `--add-dir` would also load its skills and commands.
 */
function changedFolders(transcriptPath: string): Map<string, boolean> {
  const folders = new Map<string, boolean>();
  let ofLastTurn: string[] | undefined;
  for (const line of linesFromEnd(transcriptPath)) {
    const recorded = ofLastTurn ? null : findInLines([line], '"additionalWorkingDirectories"', FoldersSchema);
    ofLastTurn ??= recorded?.attachment.snapshot.additionalWorkingDirectories;
    // Check an earlier change against `ofLastTurn`, since the user's own `--resume` undoes it.
    for (const { folder, added } of folderChangesIn(line).reverse())
      if (!folders.has(folder) && added === (ofLastTurn?.includes(folder) ?? added)) folders.set(folder, added);
  }
  return folders;
}

/** What a conversation had last, of all that the user can change while it is open. */
export interface Terms {
  mode: string;
  model: string;
  /** `auto` stands for the model's default. */
  effort: string | undefined;
  folders: Map<string, boolean>;
}

/** Reads a conversation's terms. Throws `NotReopened` if its mode or model cannot be known. */
export function readTerms(transcriptPath: string): Terms {
  const mode = findLastLine(transcriptPath, modeIn);
  const used = findInLines(linesFromEnd(transcriptPath), '"modelId"', ModelSchema);
  if (!mode || !used) throw new NotReopened("reopen-unknown", mode ? "model" : "permission mode");
  const model = chosenModel(transcriptPath) ?? used.attachment.identity.modelId;
  if (!model) throw new NotReopened("reopen-changed", "model");
  return { mode, model, effort: lastEffort(transcriptPath), folders: changedFolders(transcriptPath) };
}

/** The options of a launch in the folder `cwd`, changed to give a conversation its terms. */
export function optionsUnder({ mode, model, effort, folders }: Terms, launchOptions: string[], cwd: string): string[] {
  const kept = splitCommandLine(launchOptions, GRAMMAR).options.flatMap(({ name, values, words }) => {
    if (name === "effort" && effort) return [];
    if (name !== "add-dir") return words;
    return values.filter((folder) => !folders.has(resolve(cwd, folder))).flatMap((folder) => ["--add-dir", folder]);
  });
  return [
    ...kept,
    ...[...folders].flatMap(([folder, added]) => (added && existsSync(folder) ? ["--add-dir", folder] : [])),
    ...(effort && effort !== "auto" ? ["--effort", effort] : []),
    ...["--permission-mode", mode, "--model", model],
  ];
}
