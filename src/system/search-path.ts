import { delimiter, isAbsolute } from "node:path";

/** The absolute folders on PATH. A relative one would stand for whatever project we happen to run in. */
export const pathDirs = (): string[] =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .map((dir) => dir.replace(/"/g, ""))
    .filter(isAbsolute);
