import { firstLines, linesFromEnd } from "./lines.ts";

/** The lines in the first or last `maxBytes` of a file, in the file's order. */
export const linesAt = (end: "start" | "end", path: string, maxBytes: number): string[] =>
  end === "start" ? firstLines(path, maxBytes) : [...linesFromEnd(path, maxBytes)].reverse();
