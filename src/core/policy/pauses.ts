// Time in a pause counts toward no limit. Every limit that gives a task up measures its time with `unpausedMs`.

/** A stretch of time in which everything was paused. One that has not ended has `toMs` infinite. */
export interface Pause {
  fromMs: number;
  toMs: number;
}

/** How much of the time from `fromMs` to `toMs` lies outside `pauses`, which may overlap. */
export function unpausedMs(fromMs: number, toMs: number, pauses: Pause[] = []): number {
  let [totalMs, countedToMs] = [toMs - fromMs, fromMs];
  for (const pause of [...pauses].sort((a, b) => a.fromMs - b.fromMs)) {
    const [startMs, endMs] = [Math.max(pause.fromMs, countedToMs), Math.min(pause.toMs, toMs)];
    if (endMs <= startMs) continue;
    totalMs -= endMs - startMs;
    countedToMs = endMs;
  }
  return totalMs;
}
