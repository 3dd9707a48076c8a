/** A usage window's name. A window of any other length has none. */
export type WindowName = "5-hour" | "weekly";

/** One usage window, as a meter or a quota read reports it. */
export interface UsageWindow {
  usedPercent: number;
  minutes: number | null;
  resetsAtMs: number | null;
}

/** When a usage limit ends, and how we know. An `estimate` is only a time to look again. */
export interface Reset {
  atMs: number;
  window: WindowName | null;
  source: "meter" | "message" | "quota" | "estimate";
}

/** An account's quota at one moment. Only `allowed: true` says that usage is open; null means unknown. */
export interface QuotaReading {
  atMs: number;
  allowed: boolean | null;
  windows: UsageWindow[];
  resetCredits: number;
}

/** Names a window by its length, since either slot of a meter can hold either window. */
export function windowName(minutes: number | null): WindowName | null {
  // Some builds round the length down by a minute.
  if (minutes === 300 || minutes === 299) return "5-hour";
  if (minutes === 10_080 || minutes === 10_079) return "weekly";
  return null;
}

/** The latest reset after `afterMs` among the used-up windows: usage opens only when all of them have reset. */
export function blockingReset(windows: UsageWindow[], afterMs: number, source: Reset["source"]): Reset | null {
  let latest: Reset | null = null;
  for (const { usedPercent, minutes, resetsAtMs } of windows) {
    if (usedPercent < 100 || resetsAtMs === null || resetsAtMs <= (latest?.atMs ?? afterMs)) continue;
    latest = { atMs: resetsAtMs, window: windowName(minutes), source };
  }
  return latest;
}
