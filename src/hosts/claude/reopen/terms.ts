// What the user can change in an open conversation, as its transcript shows it: the permission mode, the model, the effort
// and the added folders. A resumed conversation has to be given each again.

import { existsSync } from "node:fs";
import { resolve } from "node:path";
import * as v from "valibot";
import { splitCommandLine } from "../../../core/command-line.ts";
import { NotReopened } from "../../../core/policy/context.ts";
import { findInLines, findLastLine, linesFromEnd } from "../../../system/lines.ts";
import { GRAMMAR } from "../headless/plan.ts";
import { parseEntry } from "../transcript/entries.ts";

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
