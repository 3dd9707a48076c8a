import { blockingReset, type Reset, windowName } from "../../../core/quota.ts";
import { SECOND_MS } from "../../../core/time.ts";
import type { Meter } from "./meters.ts";
import { DROPPED_SECONDS_MS, parseResetTimeMs } from "./reset-time.ts";

/** A meter this close to the failure came with the refusal itself, or with the reply before. */
const OWN_METER_MS = 10 * SECOND_MS;

/** A limit can strike below 100%. Its window is then the one that resets in the printed minute. */
function printedWindow({ windows }: Meter, printedMs: number): Reset | null {
  for (const { resetsAtMs, minutes } of windows) {
    if (resetsAtMs === null || resetsAtMs > printedMs || resetsAtMs < printedMs - DROPPED_SECONDS_MS) continue;
    return (
      blockingReset(windows, resetsAtMs - 1, "meter") ?? {
        atMs: resetsAtMs,
        window: windowName(minutes),
        source: "meter",
      }
    );
  }
  return null;
}

/** A usage limit's reset: from the meters (newest first) when they explain the failure, else from its message. */
export function findReset(meters: Meter[], message: string, failedAtMs: number): Reset | null {
  const printedMs = parseResetTimeMs(message, failedAtMs);
  const named = printedMs === null ? [] : meters.map((meter) => printedWindow(meter, printedMs));
  const usedUp = meters.map(({ atMs, windows }) => {
    const own = failedAtMs - atMs < OWN_METER_MS;
    // An older meter that the message contradicts is about another model's limit.
    if (!own && printedMs !== null) return null;
    return blockingReset(windows, failedAtMs - (own ? DROPPED_SECONDS_MS : 0), "meter");
  });
  const metered = [...named, ...usedUp].find((reset) => reset !== null);
  return metered ?? (printedMs === null ? null : { atMs: printedMs, window: null, source: "message" });
}
