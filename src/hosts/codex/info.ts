import { join, resolve } from "node:path";
import { DAY_MS } from "../../core/time.ts";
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
