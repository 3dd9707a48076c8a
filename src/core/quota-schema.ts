import * as v from "valibot";
import type { UsageWindow } from "./quota.ts";

/**
 * The schema of a stored usage window. It has a file of its own so that the hooks can use quota.ts without loading the
 * schema library.
 */
export const UsageWindowSchema: v.GenericSchema<UsageWindow> = v.object({
  usedPercent: v.number(),
  minutes: v.nullable(v.number()),
  resetsAtMs: v.nullable(v.number()),
});
