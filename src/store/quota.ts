// The one store of quota readings, for waits, guards and views. Each agent has one signed-in account, so each has one file.
import { join } from "node:path";
import type { GuardReading } from "../core/guard.ts";
import type { QuotaReading } from "../core/quota.ts";
import { newestOf, parseQuota, type StoredQuota, withReading } from "../core/quota.ts";
import { readJson, writeJson } from "./files.ts";
import type { HostInfo } from "./paths.ts";

/** Where an agent's tasks and its guard share their quota reading. */
export const quotaPath = (host: HostInfo): string => join(host.dataDir(), "quota.json");

/** An agent's stored quota, or null if there is none that can be read. */
export const readStoredQuota = (host: HostInfo): StoredQuota | null => parseQuota(readJson(quotaPath(host)));

/** An agent's newest reading. `meters` are those in the caller's tasks' own replies, which may be newer than the store's. */
export const latestQuota = (host: HostInfo, meters: (GuardReading | null)[] = []): GuardReading | null =>
  newestOf([readStoredQuota(host)?.reading, ...meters]);

/** Records an attempt to read the quota. A failed one keeps the last reading. */
export function storeQuota(host: HostInfo, reading: QuotaReading | null): void {
  const stored = readStoredQuota(host);
  const failed: StoredQuota = { version: 1, reading: null, ...stored, triedAtMs: Date.now() };
  writeJson(quotaPath(host), reading ? withReading(stored, reading) : failed);
}

/** Forgets the readings, because the agent is no longer signed in to their account. */
export function forgetQuota(host: HostInfo): void {
  if (readStoredQuota(host)?.reading) writeJson(quotaPath(host), { version: 1, triedAtMs: 0, reading: null });
}
