import * as v from "valibot";
import type { UsageWindow } from "./quota.ts";

/** A usage window as we store it. It stands apart so that the hooks can use windows.ts without the schema library. */
export const UsageWindowSchema: v.GenericSchema<UsageWindow> = v.object({
  usedPercent: v.number(),
  minutes: v.nullable(v.number()),
  resetsAtMs: v.nullable(v.number()),
});
