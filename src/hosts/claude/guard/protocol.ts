// What the guard's module and its Node jobs say to each other.

import * as v from "valibot";
import type { GuardReading } from "../../../core/guard.ts";
import { newestOf, type StoredQuota } from "../../../core/quota.ts";
import { UsageWindowSchema } from "../../../core/quota-schema.ts";
import { MeterPlaceSchema } from "../module/meter.ts";

/** The answer to the `hello` job: all that the module needs to let a request go by itself. It does nothing without this. */
export const GuardHelloSchema = v.object({
  place: MeterPlaceSchema,
  /** The environment names a key or a cloud provider, so the subscription is not what pays. */
  onKey: v.boolean(),
  settingsPath: v.string(),
  settings: v.object({
    "guard.thresholdPercent": v.number(),
    "guard.weeklyThresholdPercent": v.nullable(v.number()),
    "guard.bufferSeconds": v.number(),
    "guard.wrapUpPercent": v.nullable(v.number()),
  }),
  commandDescription: v.string(),
  answered: v.string(),
});

/** What a conversation knows of whose quota it spends. */
export const SpenderSchema = v.object({
  meter: v.nullable(v.object({ atMs: v.number(), windows: v.array(UsageWindowSchema) })),
  server: v.string(),
  onKey: v.boolean(),
});

/** A line from the `hold` or the `wrap-up` job. `done` is the last, although the process may stay for its notifier. */
export const GuardMessageSchema = v.variant("type", [
  v.object({ type: v.literal("status"), text: v.string() }),
  v.object({ type: v.literal("done"), text: v.nullable(v.string()) }),
]);

export type GuardHello = v.InferOutput<typeof GuardHelloSchema>;
export type Spender = v.InferOutput<typeof SpenderSchema>;
export type GuardMessage = v.InferOutput<typeof GuardMessageSchema>;

/**
 * The reading that a conversation obeys. The stored one counts only if the conversation is on the subscription and talks to
 * the same server. Its own replies show the first. Until it has had one, its settings have to.
 */
export function readingFor({ meter, server, onKey }: Spender, stored: StoredQuota | null): GuardReading | null {
  const isSubscribed = meter ? meter.windows.length > 0 : !onKey;
  return newestOf([meter, isSubscribed && stored?.server === server ? stored.reading : null]);
}
