import { join } from "node:path";
import { fieldsOf } from "../core/fields.ts";
import type { UsageWindow } from "../core/windows.ts";
import type { GuardedAgent } from "../runtime/host.ts";
import { readJson, writeJson } from "../store/files.ts";

/** The guard's `state.json`. Times are ISO 8601. The fields above `windows` sum it up for people and scripts. */
export interface GuardState {
  version: 1;
  status: "open" | "blocked" | "unknown";
  /** When the reading was taken. */
  updatedAt: string;
  usedPercent: number | null;
  resetsAt: string | null;
  blockedUntil: string | null;
  source: string | null;
  windows: UsageWindow[];
  /** Why the last poll gave no reading. */
  error: string | null;
  nextPollAt: string;
  /** The agent's program that was asked, which a terminal's PATH may have no other way to. */
  codexBinary: string | null;
}

const statePath = (guard: GuardedAgent): string => join(guard.dataDir(), "state.json");

export const writeGuardState = (guard: GuardedAgent, state: GuardState): void => writeJson(statePath(guard), state);

const textOf = (value: unknown): string | null => (typeof value === "string" ? value : null);
/** What the observer last stored about its polls. The reading itself comes from the quota store. */
export function readGuardState(guard: GuardedAgent): {
  source: string | null;
  error: string | null;
  nextPollAtMs: number;
  codexBinary: string | null;
} {
  const stored = fieldsOf(readJson(statePath(guard)));
  const fields = stored.version === 1 ? stored : {};
  return {
    source: textOf(fields.source),
    error: textOf(fields.error),
    nextPollAtMs: Date.parse(textOf(fields.nextPollAt) ?? "") || 0,
    codexBinary: textOf(fields.codexBinary),
  };
}
