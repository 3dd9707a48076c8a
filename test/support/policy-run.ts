// The policy under a fake clock, for tests in which days pass in a millisecond.
import { nextTickAtMs } from "../../src/core/policy/deadline.ts";
import { decide } from "../../src/core/policy/decide.ts";
import { INITIAL_STATE } from "../../src/core/policy/state.ts";
import { DEFAULT_SETTINGS } from "../../src/core/settings/schema.ts";

export const START_MS = Date.UTC(2026, 5, 1);
export const TOO_MANY = { type: "http-429" };
export const limitAt = (atMs, source = "meter") => ({ type: "usage-limit", reset: { atMs, window: "5-hour", source } });

export function policyRun(settings = {}, policy = decide) {
  let turns = 0;
  const run = {
    state: INITIAL_STATE,
    nowMs: START_MS,
    settings: { ...DEFAULT_SETTINGS, ...settings },
    paused: false,
    jitter: 0,
    effects: [],
    apply(event) {
      const { state, effects } = policy(run.state, event, run);
      run.state = state;
      run.effects.push(...effects.map((effect) => ({ ...effect, atMs: run.nowMs })));
      return effects;
    },
    tick() {
      for (let before; before !== run.state; run.apply({ type: "tick" })) before = run.state;
    },
    /** Lets time pass, ticking at each deadline on the way. It stops early at a send. */
    pass(durationMs) {
      const [untilMs, sent] = [run.nowMs + durationMs, run.sends().length];
      for (run.tick(); run.sends().length === sent && run.nowMs < untilMs; run.tick()) {
        const nextMs = nextTickAtMs(run.state) ?? untilMs;
        run.nowMs = nextMs > run.nowMs ? Math.min(nextMs, untilMs) : untilMs;
      }
    },
    start: (by) => [{ type: "turn-opened" }, { type: "turn-started", by }].map(run.apply),
    fail: (failure) => run.apply({ type: "turn-failed", turnId: `turn-${++turns}`, atMs: run.nowMs, failure }),
    /** Waits for the continuation, which fails in its turn. False if none came. */
    failAgain(failure, afterMs = 0) {
      run.pass(30 * 86_400_000);
      if (run.state.phase.type !== "sending") return false;
      run.start("us");
      run.nowMs += afterMs;
      run.fail(typeof failure === "function" ? failure() : failure);
      return true;
    },
    quota: (allowed, resetAtMs = undefined) =>
      run.apply({
        type: "quota",
        reading: { atMs: run.nowMs, allowed, windows: [], resetCredits: 0 },
        reset: resetAtMs ? limitAt(resetAtMs, "quota").reset : null,
      }),
    sends: () => run.effects.filter(({ type }) => type === "send"),
    sendTimes: () => run.sends().map(({ atMs }) => atMs - START_MS),
    notices: () => run.effects.filter(({ type }) => type === "notify").map(({ notice }) => notice.type),
    reasons: () => run.effects.flatMap(({ entry }) => entry?.reason ?? []),
  };
  return run;
}
