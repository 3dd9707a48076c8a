import { nextTickAtMs } from "../core/policy/deadline.ts";
import { decide } from "../core/policy/decide.ts";
import type { LogEntry, PolicyEvent } from "../core/policy/events.ts";
import { INITIAL_STATE, type PolicyState } from "../core/policy/state.ts";
import type { Settings } from "../core/settings/schema.ts";

/** The real policy on a simulated clock. It stores and sends nothing: each decision goes to `report`. */
export class Replay {
  state: PolicyState = INITIAL_STATE;
  #nowMs = 0;
  readonly #settings: Settings;
  readonly #report: (entry: LogEntry, atMs: number) => void;

  constructor(settings: Settings, report: (entry: LogEntry, atMs: number) => void) {
    this.#settings = settings;
    this.#report = report;
  }

  apply(event: PolicyEvent): void {
    const { state, effects } = decide(this.state, event, {
      nowMs: this.#nowMs,
      settings: this.#settings,
      paused: false,
      jitter: 0,
    });
    this.state = state;
    for (const effect of effects) if (effect.type === "log") this.#report(effect.entry, this.#nowMs);
  }

  /** Moves the clock on, acting on each deadline on the way. A continuation is never seen to time out. */
  runUntil(untilMs: number): void {
    for (let before: PolicyState | undefined; before !== this.state && this.state.phase.type === "waiting"; ) {
      const dueAtMs = nextTickAtMs(this.state) ?? untilMs;
      if (dueAtMs > untilMs) break;
      before = this.state;
      this.#nowMs = Math.max(this.#nowMs, dueAtMs);
      this.apply({ type: "tick" });
    }
    this.#nowMs = untilMs;
  }
}
