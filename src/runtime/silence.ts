// Measures how long a turn has waited on its model. It is kept in memory, so a turn that gets on causes no write.
import { INTERRUPT_AT, stallMs } from "../core/policy/stall.ts";
import type { Stall } from "../core/policy/state.ts";
import type { Settings } from "../core/settings/schema.ts";
import { SECOND_MS } from "../core/time.ts";

/** A longer gap between two polls means that the machine slept: the loop polls every two seconds while a turn runs. */
const LONGEST_GAP_MS = 5 * SECOND_MS;
/** After this share of `stall.minutes`, a session is asked to look for signs of life that cost more to see. */
const LOOK_CLOSER_AT = 0.2;

/** The silence of one task's model. Time in which the machine slept does not count. */
export class SilenceMeter {
  #silence: Pick<Stall, "stamp" | "sinceMs"> | null;
  #lookedAtMs: number;

  /**
   * Carries on a stall that the last watcher stored. The machine may have slept since, so the stall counts as just
   * begun.
   */
  constructor(stored: Stall | undefined, settings: Settings, nowMs: number) {
    this.#lookedAtMs = nowMs;
    this.#silence =
      stored && settings["stall.minutes"] > 0 ? { stamp: stored.stamp, sinceMs: nowMs - stallMs(settings) } : null;
  }

  /** Call this at each poll. A gap, or a clock that was set back, moves the start of the silence along with it. */
  noteTime(nowMs: number): void {
    const gapMs = nowMs - this.#lookedAtMs;
    if (this.#silence && (gapMs < 0 || gapMs > LONGEST_GAP_MS)) this.#silence.sinceMs += gapMs;
    this.#lookedAtMs = nowMs;
  }

  /** Takes the stamp of the model's last sign of life, or null if nothing waits on the model, and returns the silence. */
  measure(stamp: string | null, nowMs: number): Pick<Stall, "stamp" | "sinceMs"> | null {
    this.noteTime(nowMs);
    if (stamp !== this.#silence?.stamp) this.#silence = stamp === null ? null : { stamp, sinceMs: nowMs };
    return this.#silence && { ...this.#silence };
  }

  /** The times at which the silence calls for a step: to look closer, to report it, and to interrupt the turn. */
  deadlines(settings: Settings): number[] {
    if (!this.#silence) return [];
    const [{ sinceMs }, limitMs] = [this.#silence, stallMs(settings)];
    return [LOOK_CLOSER_AT, 1, ...Object.values(INTERRUPT_AT)].map((share) => Math.ceil(sinceMs + share * limitMs));
  }

  /** Whether the silence has lasted long enough for a closer look. */
  wantsCloserLook(settings: Settings): boolean {
    return this.#lookedAtMs >= (this.deadlines(settings)[0] ?? Number.POSITIVE_INFINITY);
  }
}
