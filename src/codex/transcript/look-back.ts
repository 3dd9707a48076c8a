import { unlessMissing } from "../../store/files.ts";
import { readWindow } from "./peek.ts";

const MAX_BYTES = 64 * 1024;

/**
 * Where a watcher starts to read a transcript of which `size` bytes are history. It needs the open turn, the one before
 * for its meters and its failure, and the provider. Where those begin too far back, the offset can fall within a line.
 */
export function lookBackOffset(path: string, size: number): number {
  const bytes = unlessMissing(() => readWindow(path, size, MAX_BYTES).bytes, Buffer.alloc(0));
  const lastTurn = bytes.lastIndexOf('"task_started"');
  const turnBefore = lastTurn > 0 ? bytes.lastIndexOf('"task_started"', lastTurn - 1) : -1;
  const provider = bytes.lastIndexOf('"thread_settings_applied"');
  const first = provider === -1 ? turnBefore : Math.min(turnBefore, provider);
  return Math.max(0, size - MAX_BYTES) + (first === -1 ? 0 : bytes.lastIndexOf("\n", first) + 1);
}
