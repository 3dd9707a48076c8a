import * as v from "valibot";
import type { QuotaReading } from "../../../core/quota.ts";
import type { Rpc } from "../rpc.ts";
import { toWindow } from "../transcript/meters.ts";

const WindowSchema = v.nullish(
  v.object({ usedPercent: v.number(), windowDurationMins: v.nullish(v.number()), resetsAt: v.nullish(v.number()) }),
);

const RateLimitsSchema = v.object({
  ordinaryUsageAllowed: v.nullish(v.boolean(), null),
  rateLimits: v.object({ primary: WindowSchema, secondary: WindowSchema }),
  rateLimitResetCredits: v.nullish(v.object({ availableCount: v.number() })),
});

/** Reads the account's quota, which costs none of it. */
export async function readRateLimits(rpc: Rpc): Promise<QuotaReading> {
  const atMs = Date.now();
  const result = await rpc.request("account/rateLimits/read", undefined, RateLimitsSchema);
  const { primary, secondary } = result.rateLimits;
  return {
    atMs,
    allowed: result.ordinaryUsageAllowed,
    windows: [primary, secondary].flatMap((window) =>
      toWindow(window?.usedPercent, window?.windowDurationMins, window?.resetsAt),
    ),
    resetCredits: result.rateLimitResetCredits?.availableCount ?? 0,
  };
}
