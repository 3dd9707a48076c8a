import type { GuardedAgent } from "../../../runtime/host.ts";
import { CODEX, GUARD_PLUGIN, guardDir } from "../info.ts";

export { GUARD_PLUGIN, guardDir };

/** Codex, as its quota guard knows it. */
export const GUARDED_CODEX: GuardedAgent = { agent: CODEX, dataDir: guardDir, polled: true };
