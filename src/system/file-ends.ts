import { closeSync, fstatSync, openSync, readSync } from "node:fs";

/** The lines in the first or last `maxBytes` of a file, in the file's order. The one at the cut is incomplete. */
export function linesAt(end: "start" | "end", path: string, maxBytes: number): string[] {
  const fd = openSync(path, "r");
  try {
    const { size } = fstatSync(fd);
    const buffer = Buffer.allocUnsafe(Math.min(size, maxBytes));
    const length = readSync(fd, buffer, 0, buffer.length, end === "start" ? 0 : size - buffer.length);
    return buffer.toString("utf8", 0, length).split("\n");
  } finally {
    closeSync(fd);
  }
}
