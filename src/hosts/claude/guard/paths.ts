import { join } from "node:path";
import type { GuardedAgent } from "../../../runtime/host.ts";
import { CLAUDE, claudeHome } from "../info.ts";
import { GUARD_PLUGIN } from "../names.ts";

/** Claude Code, as its quota guard knows it. */
export const GUARDED_CLAUDE: GuardedAgent = {
  agent: CLAUDE,
  dataDir: () => join(claudeHome(), "plugin-data", GUARD_PLUGIN),
  polled: false,
};
