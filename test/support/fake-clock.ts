// A clock for the task loop that moves only when a test says so.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";

/** A loop that is still at work after this many turns of the event loop waits for another process, or for real time. */
const TURNS_BEFORE_SLEEPING = 20;

const isUsingFiles = () => process.getActiveResourcesInfo().some((name) => name.startsWith("FSReq"));

/** `taskDirs` gives the folders of the tasks whose loops run on this clock. */
export function fakeClock(taskDirs, startMs = Date.now()) {
  let nowMs = startMs;
  const sleepers = new Set();
  /** Whether every running loop sleeps. This is asked at each turn of the event loop, so it looks at the disk last. */
  const allAsleep = (dirs) =>
    sleepers.size >= dirs.length || sleepers.size >= dirs.filter((dir) => existsSync(join(dir, "lock"))).length;
  /** Moves the time on from a moment at which all is idle, and lets the loops act. */
  function advance(durationMs) {
    nowMs += durationMs;
    for (const sleeper of [...sleepers]) if (sleeper.atMs <= nowMs) sleeper.wake();
    return clock.idle();
  }
  const clock = {
    now: () => nowMs,
    sleep: (durationMs, signal) =>
      new Promise((resolve) => {
        if (signal?.aborted) return resolve();
        const wake = () => {
          sleepers.delete(sleeper);
          signal?.removeEventListener("abort", wake);
          resolve();
        };
        const sleeper = { atMs: nowMs + durationMs, wake };
        sleepers.add(sleeper);
        signal?.addEventListener("abort", wake);
      }),
    /** Waits until every loop is asleep or has ended. */
    async idle() {
      for (let [turns, quiet] = [0, 0]; quiet < 3; turns++) {
        await (quiet === 0 && turns > TURNS_BEFORE_SLEEPING ? sleep(1) : nextTurn());
        quiet = !isUsingFiles() && allAsleep(taskDirs()) ? quiet + 1 : 0;
      }
    },
    /** Moves on in one go, as when the machine sleeps, and lets the loops act. */
    async jump(durationMs) {
      await clock.idle();
      await advance(durationMs);
    },
    /** Lets time pass, stopping at every timer. Of a long stretch, all but the last minute goes in strides. */
    async pass(durationMs) {
      const untilMs = nowMs + durationMs;
      await clock.idle();
      while (untilMs - nowMs > 60_000) await advance(Math.min(15 * 60_000, untilMs - nowMs - 60_000));
      while (nowMs < untilMs) await advance(Math.min(untilMs, ...[...sleepers].map(({ atMs }) => atMs)) - nowMs);
    },
  };
  return clock;
}
