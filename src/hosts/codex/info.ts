import { join, resolve } from "node:path";
import { DAY_MS } from "../../core/time.ts";
import { type HostInfo, homeDir } from "../../store/paths.ts";

/** The main plugin's name in its manifest. */
export const CODEX_PLUGIN = "codex-429-auto-continue";

/** Codex's own folder. */
export const codexHome = (): string => resolve(process.env.CODEX_HOME || join(homeDir(), ".codex"));

/** Codex: Desktop and the CLI. */
export const CODEX: HostInfo = {
  id: "codex",
  name: "Codex",
  dataDir: () => join(codexHome(), "plugin-data", CODEX_PLUGIN),
  keepTasksMs: 14 * DAY_MS,
};
