import { dirname, join, resolve } from "node:path";
import type { Agent } from "../core/agent.ts";

export const CODEX_PLUGIN = "codex-429-auto-continue";

// Loading node:os costs a hook a measurable share of its time, so it is loaded only when a default needs it.
const home = (): string => process.getBuiltinModule("node:os").homedir();

/** Codex's own folder. */
export const codexHome = (): string => resolve(process.env.CODEX_HOME || join(home(), ".codex"));

/** Claude Code's own folder. */
export const claudeHome = (): string => resolve(process.env.CLAUDE_CONFIG_DIR || join(home(), ".claude"));

/** The settings file. It need not exist. */
export const settingsPath = (): string =>
  resolve(process.env.AUTO_CONTINUE_CONFIG || join(home(), ".config", "auto-continue", "config.json"));

/** The file whose presence pauses everything. */
export const pausePath = (): string => join(dirname(settingsPath()), "paused.json");

/** Where an agent's plugin keeps its data. */
export function dataDir(agent: Agent): string {
  if (agent === "codex") return join(codexHome(), "plugin-data", CODEX_PLUGIN);
  if (agent === "claude") return join(claudeHome(), "plugin-data", "claude-auto-continue");
  return join(home(), ".omp", "usage-limit-resume");
}

/** The folder that holds a folder for each of an agent's tasks. */
export const tasksDir = (agent: Agent): string => join(dataDir(agent), "tasks");

/** Whether an id from a host can be a file name on every platform. */
export const isSafeId = (id: string): boolean => /^\w[\w-]{0,127}$/.test(id);

/** One task's folder. */
export function taskDir(agent: Agent, id: string): string {
  if (!isSafeId(id)) throw new Error(`Not a task id: ${JSON.stringify(id.slice(0, 60))}`);
  return join(tasksDir(agent), id);
}

/** Whether `AUTO_CONTINUE_DISABLE` turns everything off. */
export const isDisabled = (): boolean => process.env.AUTO_CONTINUE_DISABLE === "1";
