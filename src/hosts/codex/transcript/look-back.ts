import { unlessMissing } from "../../../store/files.ts";
import { readWindow } from "../../../system/lines.ts";
import { eventsFromEnd } from "./peek.ts";

const MAX_BYTES = 64 * 1024;
/** A first turn has the tools and the instructions between its start and its prompt: 60 KiB, before any of the user's own. */
const MAX_OPEN_TURN_BYTES = 1024 * 1024;

const windowOf = (path: string, size: number, length: number): Buffer =>
  unlessMissing(() => readWindow(path, size, length).bytes, Buffer.alloc(0));

/**
 * Where a watcher starts to read a transcript of which `size` bytes are history. It needs the open turn, the one before
 * for its meters and its failure, and the provider. Where those begin too far back, the offset can fall within a line.
 */
export function lookBackOffset(path: string, size: number): number {
  const bytes = windowOf(path, size, MAX_BYTES);
  const [lastTurn, turnBefore] = eventsFromEnd(bytes, "task_started");
  const [farTurn] = lastTurn ? [] : eventsFromEnd(windowOf(path, size, MAX_OPEN_TURN_BYTES), "task_started");
  if (farTurn) return Math.max(0, size - MAX_OPEN_TURN_BYTES) + farTurn.start;
  const [provider] = eventsFromEnd(bytes, "thread_settings_applied");
  const first = turnBefore ? Math.min(turnBefore.start, (provider ?? turnBefore).start) : 0;
  return Math.max(0, size - MAX_BYTES) + first;
}
