import { closeSync, fstatSync, openSync, readSync } from "node:fs";

/** At most `maxBytes` before the offset `end`, or before the file's end if that comes first, and the file's size. */
export function readWindow(path: string, end: number, maxBytes: number): { bytes: Buffer; size: number } {
  const fd = openSync(path, "r");
  try {
    const { size } = fstatSync(fd);
    const buffer = Buffer.allocUnsafe(Math.min(size, end, maxBytes));
    const length = readSync(fd, buffer, 0, buffer.length, Math.min(size, end) - buffer.length);
    return { bytes: buffer.subarray(0, length), size };
  } finally {
    closeSync(fd);
  }
}

/** The lines in the first or last `maxBytes` of a file, in the file's order. The one at the cut is incomplete. */
export function linesAt(end: "start" | "end", path: string, maxBytes: number): string[] {
  const { bytes } = readWindow(path, end === "start" ? maxBytes : Number.POSITIVE_INFINITY, maxBytes);
  return bytes.toString("utf8").split("\n");
}
