// Gives each of a host's waking tasks a time slot of its own, booked in a file that they all share.

import { join } from "node:path";
import * as v from "valibot";
import type { Wait } from "../core/policy/state.ts";
import { MINUTE_MS, SECOND_MS } from "../core/time.ts";
import { readStored, writeJson } from "../store/files.ts";
import { withMutex } from "../store/lock.ts";
import type { Task } from "./task.ts";

const GAP_MS = 3 * SECOND_MS;
/** A slot further ahead than this is ignored, because it was booked before the clock was set back. */
const MAX_AHEAD_MS = 10 * MINUTE_MS;

const SlotSchema = v.object({ version: v.literal(1), atMs: v.number() });

function bookSlot({ host }: Task, nowMs: number): Promise<number> {
  const path = join(host.dataDir(), "last-resume.json");
  return withMutex(path, 10 * SECOND_MS, () => {
    const nextMs = (readStored(path, SlotSchema)?.atMs ?? 0) + GAP_MS;
    const atMs = nextMs > nowMs + MAX_AHEAD_MS ? nowMs : Math.max(nextMs, nowMs);
    writeJson(path, { version: 1, atMs });
    return atMs;
  });
}

/** Spreads out the tasks that one reset, or the end of a pause, wakes, so that they do not all hit the provider at once. */
export class Stagger {
  /** When the task's turn comes, a few seconds after the last task's. */
  slotAtMs = 0;
  #bookedFor = "";
  #heldUp = false;

  /**
   * Makes the task take a slot when it may next go. Call it while a pause or a closed app holds the wait back, because
   * that will release every task at once.
   */
  noteHeldUp(): void {
    this.#heldUp = true;
    this.#bookedFor = "";
  }

  /** Notes that the continuation has gone out. */
  noteSent(): void {
    this.#heldUp = false;
  }

  /** Whether a task whose wait is due may go now. */
  async isTurnOf(task: Task, wait: Wait, nowMs: number): Promise<boolean> {
    const takesTurns = wait.forced ? wait.staggered : this.#heldUp || (wait.type === "limit" && !wait.released);
    if (!takesTurns) return true;
    const key = `${wait.turnId}:${wait.dueAtMs}`;
    if (this.#bookedFor !== key) this.slotAtMs = await bookSlot(task, nowMs);
    this.#bookedFor = key;
    return nowMs >= this.slotAtMs;
  }
}
