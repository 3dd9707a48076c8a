// Describes omp to the registry: how its tasks are named and kept, what its session files say of them, and its checks for
// `auto-continue doctor`.

import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import * as v from "valibot";
import type { Finding } from "../../core/finding.ts";
import { wasMidTurn } from "../../core/policy/reconcile.ts";
import { inFolder } from "../../core/terminal-text.ts";
import { DAY_MS, SECOND_MS } from "../../core/time.ts";
import type { Language } from "../../messages/language.ts";
import { OMP_WORDS } from "../../messages/omp.ts";
import { type ActivityReader, BlocksTextSchema, lineParser } from "../../runtime/activity.ts";
import type { Host } from "../../runtime/host.ts";
import { listDir } from "../../store/files.ts";
import { type HostInfo, homeDir } from "../../store/paths.ts";
import type { TaskRecord } from "../../store/tasks.ts";
import { findInLines, firstLines } from "../../system/lines.ts";
import { programOutput } from "../../system/programs.ts";
import type { SessionManager } from "./api.ts";
import { readLimits } from "./limits.ts";

/** omp (oh-my-pi). */
export const OMP: HostInfo = {
  id: "omp",
  name: "omp",
  dataDir: () => join(homeDir(), ".omp", "usage-limit-resume"),
  keepTasksMs: DAY_MS,
};

/** A task's id: omp's session id, which users can give by its prefix, and a hash of the folder. */
export function taskIdOf(session: SessionManager, platform: string = process.platform): string {
  const folder = resolve(session.getCwd());
  // Ignore the folder's case on Windows, which spells it however the user typed it.
  const hash = createHash("sha256").update(platform === "win32" ? folder.toLowerCase() : folder);
  return `${session.getSessionId()}-${hash.digest("hex").slice(0, 8)}`;
}

/** omp's own id for a task's session. */
const sessionIdOf = (taskId: string): string => taskId.slice(0, taskId.lastIndexOf("-"));

/** The path of each of omp's session files, `sessions/<folder>/<time>_<id>.jsonl`, by its id. */
function sessionFiles(): Map<string | undefined, string> {
  const root = join(process.env.PI_CODING_AGENT_DIR || join(homeDir(), ".omp", "agent"), "sessions");
  return new Map(
    listDir(root).flatMap((folder) =>
      listDir(join(root, folder)).map((name) => [/_(.+)\.jsonl$/.exec(name)?.[1], join(root, folder, name)] as const),
    ),
  );
}

const PromptSchema = v.object({ message: v.object({ role: v.literal("user"), timestamp: v.number() }) });
const ReplySchema = v.object({ message: v.object({ role: v.literal("assistant"), content: BlocksTextSchema }) });

const path = v.optional(v.string());
const isError = v.optional(v.boolean());

/** `write` names its file in `resolvedPath`, and `edit` in `path` or, if it changed several, in `perFileResults`. */
const EditSchema = v.object({
  message: v.object({
    role: v.literal("toolResult"),
    isError,
    details: v.object({
      resolvedPath: path,
      path,
      perFileResults: v.optional(v.array(v.object({ path, isError }))),
    }),
  }),
});

const text = v.optional(v.string());
const CallsSchema = v.object({
  message: v.object({
    toolCallId: text,
    content: v.array(v.object({ id: v.optional(v.string(), ""), name: text, arguments: v.optional(v.unknown()) })),
  }),
});

/** Finds the prompts, replies and edits in an omp session file. */
export const OMP_ACTIVITY: ActivityReader = {
  transcriptOf: ({ id }) => sessionFiles().get(sessionIdOf(id)),
  promptAtMs: lineParser(/"role":"user"/, PromptSchema, ({ message }) => message.timestamp),
  reply: lineParser(/"role":"assistant"/, ReplySchema, ({ message }) => message.content),
  calls: lineParser(/"toolCall(Id)?"/, CallsSchema, ({ message: { toolCallId, content } }) =>
    toolCallId ? [{ id: toolCallId }] : content.map((block) => ({ ...block, input: block.arguments })),
  ),
  editedFiles: lineParser(/"toolName":"(write|edit|apply_patch)"/, EditSchema, ({ message: { details, isError } }) =>
    (details.perFileResults ?? [{ path: details.resolvedPath ?? details.path, isError }]).flatMap(
      (file) => (!file.isError && file.path) || [],
    ),
  ),
};

const HEAD_BYTES = 64 * 1024;

/**
 * The line with a session's title. omp rewrites the first line when the title changes, and older sessions have it in their
 * header.
 */
const TitleSchema = v.object({ type: v.picklist(["title", "session"]), title: v.pipe(v.string(), v.nonEmpty()) });
const FirstPromptSchema = v.object({
  message: v.object({ role: v.literal("user"), content: v.looseTuple([v.object({ text: v.string() })]) }),
});

/** Each session's title, or else its first prompt. */
export function readTitles(records: TaskRecord[]): Map<string, string> {
  const files = sessionFiles();
  return new Map(
    records.map(({ id }) => {
      const path = files.get(sessionIdOf(id));
      const head = path ? firstLines(path, HEAD_BYTES) : [];
      const title = findInLines(head, '"title"', TitleSchema)?.title;
      return [id, title ?? findInLines(head, '"user"', FirstPromptSchema)?.message.content[0].text ?? ""];
    }),
  );
}

/** The extension's name in omp. */
export const PLUGIN = "omp-usage-limit-resume";
const TESTED_VERSION = "18.2.3";
const TIMEOUT_MS = 30 * SECOND_MS;

const LinkSchema = v.object({
  name: v.string(),
  version: v.optional(v.string()),
  path: v.string(),
  enabled: v.boolean(),
});
const PluginsSchema = v.pipe(v.string(), v.parseJson(), v.object({ npm: v.array(LinkSchema) }));

/** What an omp command prints, or null if it fails. omp is asked since profiles and XDG move its folders. */
const ask = (args: string): Promise<string | null> =>
  programOutput(["omp", ...args.split(" ")], TIMEOUT_MS).then(
    (output) => output.trim(),
    () => null,
  );

/** omp's version, or undefined if the `omp` on PATH is missing or another program. */
export const ompVersion = async (): Promise<string | undefined> =>
  (await ask("--version"))?.match(/^omp\/(\d+\.\d+\.\d+)/)?.[1];

/** Whether omp would stop to ask about spending a reset credit. */
export const opensResetDialog = async (): Promise<boolean> =>
  (await ask("config get codexResets.autoRedeem")) === "unset";

/** The two ways in which omp can have our extension. */
interface Extension {
  /** Whether omp has listed its plugins. */
  answered: boolean;
  linked: v.InferOutput<typeof LinkSchema> | undefined;
  /** Where omp loads a copy of the bundle from. The file need not exist. */
  copyPath: string | null;
}

/** Asks omp how it has our extension. */
export async function findExtension(): Promise<Extension> {
  const plugins = v.safeParse(PluginsSchema, await ask("plugin list --json"));
  const linked = plugins.success ? plugins.output.npm.find(({ name }) => name === PLUGIN) : undefined;
  const agentDir = await ask("config path");
  return { answered: plugins.success, linked, copyPath: agentDir && join(agentDir, "extensions", `${PLUGIN}.js`) };
}

async function diagnoseExtension(language: Language): Promise<Finding[]> {
  const words = OMP_WORDS[language].doctor;
  const { answered, linked, copyPath } = await findExtension();
  const copied = copyPath !== null && existsSync(copyPath);
  if (!copied && !linked) return [{ level: "note", text: answered ? words.notInstalled : words.unanswered }];
  if (!copied && !linked?.enabled)
    return [{ level: "problem", text: words.disabled, fix: words.enable, overnight: "unprotected" }];

  const findings: Finding[] = [
    { level: "ok", text: words.installed, plugin: { name: PLUGIN, version: linked?.version } },
  ];
  if (copied && linked?.enabled) findings.push({ level: "note", text: words.twice });
  if (await opensResetDialog()) {
    findings.push({ level: "note", text: `${words.dialog} ${words.noDialog}` });
  }
  for (const text of readLimits(process.env, language).problems) {
    findings.push({ level: "problem", text, fix: words.fixVariable });
  }
  return findings;
}

/** Checks omp and our extension in it, for `auto-continue doctor`. Empty when omp is not on this machine. */
export async function diagnoseOmp(language: Language): Promise<Finding[]> {
  const words = OMP_WORDS[language].doctor;
  const version = await ompVersion();
  if (!version) return existsSync(join(homedir(), ".omp", "agent")) ? [{ level: "note", text: words.notOnPath }] : [];
  return [
    version === TESTED_VERSION
      ? { level: "ok", text: words.version(version) }
      : { level: "note", text: words.untested(version, TESTED_VERSION) },
    ...(await diagnoseExtension(language)),
  ];
}

/** omp (oh-my-pi). */
export const OMP_HOST: Host = {
  ...OMP,
  titles: readTitles,
  activity: OMP_ACTIVITY,
  openCommand: ({ id, cwd }) => inFolder(cwd, `omp --resume ${sessionIdOf(id)}`, process.platform === "win32"),
  // Count a task with no watcher as closed. The extension watches every open task that has a wait, a failure or a turn.
  presence: async ({ policy }) => (wasMidTurn(policy) ? "cut-off" : "app-closed"),
  diagnose: (_, language) => diagnoseOmp(language),
};
