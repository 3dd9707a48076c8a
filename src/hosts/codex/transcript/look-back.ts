import { unlessMissing } from "../../../store/files.ts";
import { readWindow } from "../../../system/file-ends.ts";
import { eventsFromEnd } from "./peek.ts";

const MAX_BYTES = 64 * 1024;

/**
 * Where a watcher starts to read a transcript of which `size` bytes are history. It needs the open turn, the one before
 * for its meters and its failure, and the provider. Where those begin too far back, the offset can fall within a line.
 */
export function lookBackOffset(path: string, size: number): number {
  const bytes = unlessMissing(() => readWindow(path, size, MAX_BYTES).bytes, Buffer.alloc(0));
  const [, turnBefore] = eventsFromEnd(bytes, "task_started");
  const [provider] = eventsFromEnd(bytes, "thread_settings_applied");
  const first = turnBefore ? Math.min(turnBefore.start, (provider ?? turnBefore).start) : 0;
  return Math.max(0, size - MAX_BYTES) + first;
}
