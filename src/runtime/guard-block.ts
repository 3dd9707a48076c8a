// Says whether the guard blocks an agent's work, given the user's bypass. The guard's holds, the views and the
// notifications all ask here, so that they agree.

import { join } from "node:path";
import * as v from "valibot";
import { type Block, type GuardReading, guardBlock } from "../core/guard.ts";
import type { Wait } from "../core/policy/state.ts";
import { readStored, removeFile, writeJson } from "../store/files.ts";
import { type HostInfo, isDisabled } from "../store/paths.ts";
import { latestQuota } from "../store/quota.ts";
import { loadSettings } from "../store/settings.ts";
import type { TaskRecord } from "../store/tasks.ts";
import type { GuardedAgent, Host } from "./host.ts";

const BypassSchema = v.object({ version: v.literal(1), untilMs: v.number() });

const bypassPath = (guard: GuardedAgent): string => join(guard.dataDir(), "bypass.json");

/** When the user's bypass ends, or null if there is none now. */
export function bypassUntilMs(guard: GuardedAgent, nowMs: number): number | null {
  const untilMs = readStored(bypassPath(guard), BypassSchema)?.untilMs ?? 0;
  return untilMs > nowMs ? untilMs : null;
}

export const storeBypass = (guard: GuardedAgent, untilMs: number): void =>
  writeJson(bypassPath(guard), { version: 1, untilMs });

/** Ends the user's bypass, if there is one. */
export const endBypass = (guard: GuardedAgent): void => removeFile(bypassPath(guard));

/** Whether the environment turns the guard off. */
export const isGuardDisabled = (): boolean => process.env.QUOTA_SENTRY_DISABLE === "1" || isDisabled();

/**
 * The block that the guard would put on the user's own turn for this reading, or null if it would let the turn pass.
 */
export const blockFor = (guard: GuardedAgent, reading: GuardReading | null, nowMs: number): Block | null =>
  isGuardDisabled() || bypassUntilMs(guard, nowMs) ? null : guardBlock(reading, loadSettings().settings, nowMs);

/** The guard's block on a task's account, if its window resets only after the task's wait is due. */
export function guardAheadOf(
  { host, record }: { host: HostInfo & Partial<Host>; record: TaskRecord },
  wait: Wait,
  nowMs: number,
): Block | null {
  if (!host.guard?.isActive() || host.quota?.covers?.(record) === false) return null;
  const block = blockFor(host.guard, latestQuota(host, host.quota?.readingsIn([record])), nowMs);
  return block && block.resetsAtMs > wait.dueAtMs ? block : null;
}
