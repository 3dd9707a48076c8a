// Measures how long a turn has waited on its model or on a tool. It is kept in memory, so a turn that gets on causes
// no write.
import type { PolicyEvent } from "../core/policy/events.ts";
import { INTERRUPT_AT, stallMs } from "../core/policy/stall.ts";
import type { Stall } from "../core/policy/state.ts";
import type { Settings } from "../core/settings/schema.ts";
import { SECOND_MS } from "../core/time.ts";
import type { Waits } from "./session.ts";

/** A longer gap between two polls means that the machine slept: the loop polls every two seconds while a turn runs. */
const LONGEST_GAP_MS = 5 * SECOND_MS;
/** After this share of `stall.minutes`, a session is asked to look for signs of life that cost more to see. */
const LOOK_CLOSER_AT = 0.2;

/** One wait. A new `stamp` begins another. */
type Span = Pick<Stall, "stamp" | "sinceMs">;

/** The waits that the policy is to hear of. */
interface Measured {
  silence: Extract<PolicyEvent, { type: "silence" }>["silence"];
  toolWait: Extract<PolicyEvent, { type: "tool-wait" }>["wait"];
}

/** Times a task's waits on its model, on a tool and on a subagent's model. Time in which the machine slept does not count. */
export class WaitMeter {
  readonly #spans = new Map<"model" | "tool" | "subagent", Span>();
  #lookedAtMs: number;

  /**
   * Carries on a stall that the last watcher stored. The machine may have slept since, so the stall counts as just
   * begun.
   */
  constructor(stored: Stall | undefined, settings: Settings, nowMs: number) {
    this.#lookedAtMs = nowMs;
    if (stored && settings["stall.minutes"] > 0)
      this.#spans.set("model", { stamp: stored.stamp, sinceMs: nowMs - stallMs(settings) });
  }

  /** Call this at each poll. A gap, or a clock that was set back, moves the start of each wait along with it. */
  noteTime(nowMs: number): void {
    const gapMs = nowMs - this.#lookedAtMs;
    if (gapMs < 0 || gapMs > LONGEST_GAP_MS) for (const span of this.#spans.values()) span.sinceMs += gapMs;
    this.#lookedAtMs = nowMs;
  }

  /** Takes what the task waits on now, and returns each wait with its start. */
  measure({ model, tool }: Waits, nowMs: number): Measured {
    this.noteTime(nowMs);
    const silent = this.#track("model", model?.stamp);
    const waited = this.#track("tool", tool?.stamp);
    const silentSinceMs = this.#track("subagent", tool?.subagentSignAtMs?.toString())?.sinceMs;
    return {
      silence:
        model && silent ? { ...silent, hasRoute: !!model.interrupt, mayBeStreaming: model.mayBeStreaming } : null,
      toolWait:
        tool && waited ? { on: tool.on, background: tool.background, sinceMs: waited.sinceMs, silentSinceMs } : null,
    };
  }

  /** Returns the wait `on` something. It begins anew if its `stamp` has changed, and ends if it has none. */
  #track(on: "model" | "tool" | "subagent", stamp: string | undefined): Span | undefined {
    if (stamp === undefined) this.#spans.delete(on);
    else if (stamp !== this.#spans.get(on)?.stamp) this.#spans.set(on, { stamp, sinceMs: this.#lookedAtMs });
    return this.#spans.get(on);
  }

  /** The times at which the model's silence calls for a step: to look closer, to report it, and to interrupt the turn. */
  deadlines(settings: Settings): number[] {
    const silence = this.#spans.get("model");
    if (!silence) return [];
    const [{ sinceMs }, limitMs] = [silence, stallMs(settings)];
    return [LOOK_CLOSER_AT, 1, ...Object.values(INTERRUPT_AT)].map((share) => Math.ceil(sinceMs + share * limitMs));
  }

  /** Whether the model's silence has lasted long enough for a closer look. */
  wantsCloserLook(settings: Settings): boolean {
    return this.#lookedAtMs >= (this.deadlines(settings)[0] ?? Number.POSITIVE_INFINITY);
  }
}
