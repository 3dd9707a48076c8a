import { systemClock } from "../../runtime/clock.ts";
import type { OmpApi } from "./api.ts";
import { register } from "./extension.ts";
import { readUsage } from "./read-usage.ts";

/** The factory that omp calls when it loads the bundle. */
export default function usageLimitResume(omp: OmpApi): void {
  register(omp, readUsage, systemClock);
}
