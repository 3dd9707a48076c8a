import { LineReader, liveSize } from "./lines.ts";

const FIRST_LOOK_BACK_BYTES = 64 * 1024;

/** An offset from which a log holds every line since `sinceMs`. It can fall within a line. */
export function offsetBefore(path: string, sinceMs: number, timeOf: (line: string) => number | undefined): number {
  const size = liveSize(path);
  for (let back = FIRST_LOOK_BACK_BYTES; back < size; back *= 4) {
    for (const { text } of new LineReader(path, size - back).read()) {
      const atMs = text === null ? undefined : timeOf(text);
      if (atMs === undefined) continue;
      if (atMs < sinceMs) return size - back;
      break;
    }
  }
  return 0;
}
