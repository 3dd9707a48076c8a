import { join } from "node:path";
import * as v from "valibot";
import { UsageWindowSchema } from "../../core/window-schema.ts";
import type { QuotaReading } from "../../core/windows.ts";
import { writeJson } from "../../store/files.ts";
import { readStored } from "../../store/read-stored.ts";
import { CODEX } from "./info.ts";

const StoredQuotaSchema = v.object({
  version: v.literal(1),
  triedAtMs: v.number(),
  /** The last reading that succeeded. */
  reading: v.nullable(
    v.object({
      atMs: v.number(),
      allowed: v.nullable(v.boolean()),
      windows: v.array(UsageWindowSchema),
      resetCredits: v.number(),
    }),
  ),
});

export type StoredQuota = v.InferOutput<typeof StoredQuotaSchema>;

/** Where Codex's tasks share their quota reading. */
export const quotaPath = (): string => join(CODEX.dataDir(), "quota.json");

export const readStoredQuota = (): StoredQuota | null => readStored(quotaPath(), StoredQuotaSchema);

/** Records an attempt to read the quota. A failed one keeps the last reading. */
export function storeQuota(reading: QuotaReading | null): void {
  writeJson(quotaPath(), {
    version: 1,
    triedAtMs: reading?.atMs ?? Date.now(),
    reading: reading ?? readStoredQuota()?.reading ?? null,
  });
}
