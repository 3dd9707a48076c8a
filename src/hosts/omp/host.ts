// Describes omp to the registry: where its tasks are kept, their titles, and its checks for `auto-continue doctor`.

import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import * as v from "valibot";
import type { Finding } from "../../core/finding.ts";
import { wasMidTurn } from "../../core/policy/reconcile.ts";
import { inFolder } from "../../core/terminal-text.ts";
import { DAY_MS, SECOND_MS } from "../../core/time.ts";
import type { Language } from "../../messages/language.ts";
import { OMP_WORDS } from "../../messages/omp.ts";
import type { Host } from "../../runtime/host.ts";
import { type HostInfo, homeDir } from "../../store/paths.ts";
import type { TaskRecord } from "../../store/tasks.ts";
import { findInLines, firstLines } from "../../system/lines.ts";
import { programOutput } from "../../system/programs.ts";
import { OMP_ACTIVITY, sessionFiles, sessionIdOf } from "./conversation.ts";
import { readLimits } from "./limits.ts";

/** omp (oh-my-pi). */
export const OMP: HostInfo = {
  id: "omp",
  name: "omp",
  dataDir: () => join(homeDir(), ".omp", "usage-limit-resume"),
  keepTasksMs: DAY_MS,
};

const HEAD_BYTES = 64 * 1024;

/**
 * The line with a session's title. omp rewrites the first line when the title changes, and older sessions have it in their
 * header.
 */
const TitleSchema = v.object({ type: v.picklist(["title", "session"]), title: v.pipe(v.string(), v.nonEmpty()) });
const PromptSchema = v.object({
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
      return [id, title ?? findInLines(head, '"user"', PromptSchema)?.message.content[0].text ?? ""];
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
