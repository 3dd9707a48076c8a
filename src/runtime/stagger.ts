import { join } from "node:path";
import * as v from "valibot";
import { deadlineMs } from "../core/policy/deadline.ts";
import { closedLimit } from "../core/policy/state.ts";
import { MINUTE_MS, SECOND_MS } from "../core/time.ts";
import { writeJson } from "../store/files.ts";
import { withMutex } from "../store/lock.ts";
import type { HostInfo } from "../store/paths.ts";
import { readStored } from "../store/read-stored.ts";
import type { Task } from "./task.ts";

const GAP_MS = 3 * SECOND_MS;
/** A later booking is from before the clock was set back. */
const MAX_AHEAD_MS = 10 * MINUTE_MS;

const SlotSchema = v.object({ version: v.literal(1), atMs: v.number() });

function bookSlot(host: HostInfo): Promise<number> {
  const path = join(host.dataDir(), "last-resume.json");
  return withMutex(path, 10 * SECOND_MS, () => {
    const nextMs = (readStored(path, SlotSchema)?.atMs ?? 0) + GAP_MS;
    const atMs = nextMs > Date.now() + MAX_AHEAD_MS ? Date.now() : Math.max(nextMs, Date.now());
    writeJson(path, { version: 1, atMs });
    return atMs;
  });
}

/** Says until when a task's tick must wait: its turn, a few seconds after the last task's, or 0 when no resume is due. */
export type Stagger = (nowMs: number) => Promise<number>;

/** Spreads out the tasks that one reset wakes. */
export function staggerFor(task: Task): Stagger {
  let booked: { turnId: string; atMs: number } | undefined;
  return async (nowMs) => {
    const wait = closedLimit(task.state);
    if (!wait || wait.forced || nowMs < deadlineMs(wait, task.settings)) return 0;
    if (booked?.turnId !== wait.turnId) booked = { turnId: wait.turnId, atMs: await bookSlot(task.host) };
    return booked.atMs;
  };
}
