// Measures how long a turn has waited on its model or on a tool. It is kept in memory, so a turn that gets on causes
// no write.
import type { PolicyEvent } from "../core/policy/events.ts";
import { INTERRUPT_AT, stallMs } from "../core/policy/stall.ts";
import type { Stall } from "../core/policy/state.ts";
import type { Settings } from "../core/settings/schema.ts";
import { SECOND_MS } from "../core/time.ts";
import type { AwaitedTool } from "./session.ts";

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

/** How long a task has waited on one tool, and how long its subagent's model has been silent. */
export class ToolWaitMeter {
  readonly #tool: SilenceMeter;
  readonly #subagent: SilenceMeter;

  constructor(settings: Settings, nowMs: number) {
    this.#tool = new SilenceMeter(undefined, settings, nowMs);
    this.#subagent = new SilenceMeter(undefined, settings, nowMs);
  }

  /** Call this at each poll, so that time in which the machine slept is left out. */
  noteTime(nowMs: number): void {
    this.#tool.noteTime(nowMs);
    this.#subagent.noteTime(nowMs);
  }

  /** Takes what the task waits on now, and returns that wait as the policy is to hear of it. */
  measure(tool: AwaitedTool | null, nowMs: number): Extract<PolicyEvent, { type: "tool-wait" }>["wait"] {
    const waited = this.#tool.measure(tool?.stamp ?? null, nowMs);
    const silentSinceMs = this.#subagent.measure(tool?.subagentSignAtMs?.toString() ?? null, nowMs)?.sinceMs;
    return tool && waited && { on: tool.on, background: tool.background, sinceMs: waited.sinceMs, silentSinceMs };
  }
}
