import { join } from "node:path";
import { codexHome } from "../hosts/codex/info.ts";
import { isClaimed } from "../store/claims.ts";

export const GUARD_PLUGIN = "codex-quota-guard";

/** The guard's data for this Codex home: its state, bypass, log and the observer's lock. */
export const guardDir = (): string => join(codexHome(), "plugin-data", GUARD_PLUGIN);

/** Holds a claim for each continuation that the user cancelled while the guard held it. */
export const cancelledTurnsDir = (): string => join(guardDir(), "cancelled");

export const isCancelled = (turnId: string): boolean => isClaimed(cancelledTurnsDir(), turnId);
