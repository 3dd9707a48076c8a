// Where the settings and each host's tasks are stored.

import { dirname, join, resolve } from "node:path";

/** The part of a host that hooks and the store need. It is apart from `Host` so that a hook loads nothing more. */
export interface HostInfo {
  /** The `agent` in stored files and JSON output. */
  id: string;
  /** The name that users read. */
  name: string;
  /** Where we keep this host's tasks. */
  dataDir(): string;
  /** How long a task with no wait is kept after its last write. */
  keepTasksMs: number;
}

/** The user's home. Loading node:os costs a hook a measurable share of its time, so it is loaded only when needed. */
export const homeDir = (): string => process.getBuiltinModule("node:os").homedir();

/** The settings file. It need not exist. */
export const settingsPath = (): string =>
  resolve(process.env.AUTO_CONTINUE_CONFIG || join(homeDir(), ".config", "auto-continue", "config.json"));

/** The folder of the settings file. It also holds the state that all hosts share. */
export const sharedDir = (): string => dirname(settingsPath());

/** The file whose presence pauses everything. */
export const pausePath = (): string => join(sharedDir(), "paused.json");

/** The folder that holds a folder for each of a host's tasks. */
export const tasksDir = (host: HostInfo): string => join(host.dataDir(), "tasks");

/** The folder with the lock of a host's supervisor. */
export const supervisorDir = (host: HostInfo): string => join(host.dataDir(), "supervisor");

/** Whether an id from a host can be a file name on every platform. */
export const isSafeId = (id: string): boolean => /^\w[\w-]{0,127}$/.test(id);

/** One task's folder. */
export function taskDir(host: HostInfo, id: string): string {
  if (!isSafeId(id)) throw new Error(`Not a task id: ${JSON.stringify(id.slice(0, 60))}`);
  return join(tasksDir(host), id);
}

/** The file in a task's folder that holds its `TaskRecord`. */
export const recordPath = (taskDir: string): string => join(taskDir, "state.json");

/** Whether `AUTO_CONTINUE_DISABLE` turns everything off. */
export const isDisabled = (): boolean => process.env.AUTO_CONTINUE_DISABLE === "1";
