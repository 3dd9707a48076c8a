// What a Claude Code was started with. A resumed conversation has none of it, not even the tools that were denied.
import { readFileSync, readlinkSync } from "node:fs";
import * as v from "valibot";
import { listProcesses } from "../../../system/process-list.ts";
import { checksumVariables, type Variables, VariablesSchema } from "../../../system/variables.ts";
import { PLUGIN_ID } from "../names.ts";
import { installOf } from "../settings.ts";
import { optionsToRepeat } from "./options.ts";
import { processOf } from "./processes.ts";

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

const isInstalled = (): boolean => installOf(PLUGIN_ID)?.disabled === false;

/** Whether the user has disabled or removed the plugin since a launch. Claude Code leaves its files in place. */
export const isPluginOff = (launch: Launch | undefined): boolean => launch?.installed === true && !isInstalled();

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
