// Codex's names and folders. The hooks import this, so it must stay small.

import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { DAY_MS } from "../../core/time.ts";
import type { GuardedAgent } from "../../runtime/host.ts";
import { type HostInfo, homeDir } from "../../store/paths.ts";

/** The main plugin's name in its manifest. */
export const CODEX_PLUGIN = "codex-429-auto-continue";

/** The guard plugin's name in its manifest. */
export const GUARD_PLUGIN = "codex-quota-guard";

/** Codex's own folder. */
export const codexHome = (): string => resolve(process.env.CODEX_HOME || join(homeDir(), ".codex"));

/** The guard's data for this Codex home: its state, bypass, log and the observer's lock. */
export const guardDir = (): string => join(codexHome(), "plugin-data", GUARD_PLUGIN);

/** Codex: Desktop and the CLI. */
export const CODEX: HostInfo = {
  id: "codex",
  name: "Codex",
  dataDir: () => join(codexHome(), "plugin-data", CODEX_PLUGIN),
  keepTasksMs: 14 * DAY_MS,
};

/** Codex, as its quota guard knows it. */
export const GUARDED_CODEX: GuardedAgent = { agent: CODEX, dataDir: guardDir, polled: true };

/** The value of `CODEX_SQLITE_HOME`, which moves Codex's databases. Desktop sets it when it runs Codex in WSL. */
export const sqliteVariable = (): string | undefined => process.env.CODEX_SQLITE_HOME?.trim() || undefined;

/**
 * Makes a relative `CODEX_SQLITE_HOME` absolute, because the processes that a hook starts run in another folder. Codex
 * resolves it from the folder that it was started in, which in a terminal is the task's.
 */
export function anchorSqliteVariable(taskFolder: string): void {
  const written = sqliteVariable();
  const dir = written && resolve(taskFolder, written);
  if (dir && existsSync(dir)) process.env.CODEX_SQLITE_HOME = dir;
}
