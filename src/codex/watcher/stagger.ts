import { join } from "node:path";
import * as v from "valibot";
import { MINUTE_MS, SECOND_MS } from "../../core/time.ts";
import { writeJson } from "../../store/files.ts";
import { withMutex } from "../../store/lock.ts";
import { dataDir } from "../../store/paths.ts";
import { readStored } from "../../store/read-stored.ts";

const GAP_MS = 3 * SECOND_MS;
/** A later booking is from before the clock was set back. */
const MAX_AHEAD_MS = 10 * MINUTE_MS;

const SlotSchema = v.object({ version: v.literal(1), atMs: v.number() });

/** Books a time to resume, a few seconds after the last task's, so that tasks that wake together do not start together. */
export function bookResumeSlot(): Promise<number> {
  const path = join(dataDir("codex"), "last-resume.json");
  return withMutex(path, 10 * SECOND_MS, () => {
    const nextMs = (readStored(path, SlotSchema)?.atMs ?? 0) + GAP_MS;
    const atMs = nextMs > Date.now() + MAX_AHEAD_MS ? Date.now() : Math.max(nextMs, Date.now());
    writeJson(path, { version: 1, atMs });
    return atMs;
  });
}
