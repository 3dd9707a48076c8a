// Reads the lines of large, growing files, such as transcripts, without holding a whole file in memory.

import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import * as v from "valibot";

/**
 * Longer lines are skipped without being read into memory. They hold an image or a tool's output, never a turn's start
 * or end.
 */
export const MAX_LINE_BYTES = 8 * 1024 * 1024;
const CHUNK_BYTES = 64 * 1024;
const NEWLINE = 0x0a;

const utf8 = new TextDecoder();

/** A complete line, with the offsets of its first byte and of the next line's. `text` is null when it is too long. */
interface Line {
  text: string | null;
  start: number;
  end: number;
}

/**
 * Reads the last `maxBytes` before the offset `end`, or before the file's end if that comes first. Also returns the
 * file's size.
 */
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

/** A file's size. It is taken from an open handle, because Windows reports an old size for a file held open. */
export const liveSize = (path: string): number => readWindow(path, 0, 0).size;

/** The lines in the first `maxBytes` of a file. The one at the cut is incomplete. */
export const firstLines = (path: string, maxBytes: number): string[] =>
  readWindow(path, maxBytes, maxBytes).bytes.toString("utf8").split("\n");

function readRange(fd: number, start: number, end: number): string | null {
  if (end - start > MAX_LINE_BYTES) return null;
  const buffer = Buffer.allocUnsafe(end - start);
  return utf8.decode(buffer.subarray(0, readSync(fd, buffer, 0, buffer.length, start)));
}

/**
 * Reads a growing file's complete lines from an offset. ndjson's splitter takes quadratic time on a long line; this
 * looks at each byte once to find the line's end, and only then reads the line.
 */
export class LineReader {
  readonly path: string;
  /** How far the search for the next line's end has come. */
  scanned: number;
  #lineStart: number;

  constructor(path: string, offset: number) {
    this.path = path;
    this.scanned = offset;
    this.#lineStart = offset;
  }

  /** Where the next line begins. */
  get offset(): number {
    return this.#lineStart;
  }

  /** The lines completed since the last call. In a `finished` file, a last line counts without its line break. */
  *read(finished = false): Generator<Line> {
    const fd = openSync(this.path, "r");
    try {
      const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
      for (;;) {
        const base = this.scanned;
        const chunk = buffer.subarray(0, readSync(fd, buffer, 0, CHUNK_BYTES, base));
        if (chunk.length === 0) break;
        for (let at = chunk.indexOf(NEWLINE); at !== -1; at = chunk.indexOf(NEWLINE, at + 1)) {
          const [start, end] = [this.#lineStart, base + at + 1];
          const text = start >= base ? utf8.decode(chunk.subarray(start - base, at)) : readRange(fd, start, end - 1);
          this.#lineStart = this.scanned = end;
          yield { text, start, end };
        }
        this.scanned = base + chunk.length;
      }
      const [start, end] = [this.#lineStart, this.scanned];
      if (finished && end > start) yield { text: readRange(fd, start, end), start, end };
    } finally {
      closeSync(fd);
    }
  }
}

/**
 * Yields the lines that lie wholly in the last `maxBytes` of a file, newest first, and reads only as far back as the
 * caller goes. The first is what follows the last line break, so it is empty or still being written. A line that is too
 * long is yielded as an empty string.
 */
export function* linesFromEnd(path: string, maxBytes = Number.POSITIVE_INFINITY): Generator<string> {
  const fd = openSync(path, "r");
  try {
    const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
    let end = fstatSync(fd).size;
    const limit = Math.max(0, end - maxBytes);
    for (let top = end; top > limit; top -= CHUNK_BYTES) {
      const base = Math.max(limit, top - CHUNK_BYTES);
      const chunk = buffer.subarray(0, readSync(fd, buffer, 0, top - base, base));
      for (let at = chunk.lastIndexOf(NEWLINE); at !== -1; at = chunk.subarray(0, at).lastIndexOf(NEWLINE)) {
        yield end <= top ? utf8.decode(chunk.subarray(at + 1, end - base)) : (readRange(fd, base + at + 1, end) ?? "");
        end = base + at;
      }
    }
    if (limit === 0) yield readRange(fd, 0, end) ?? "";
  } finally {
    closeSync(fd);
  }
}

/**
 * Calls `read` on the lines in the last `maxBytes` of a file, newest first, and returns its first result that is not
 * null.
 */
export function findLastLine<T>(path: string, read: (line: string) => T | null, maxBytes?: number): T | null {
  for (const line of linesFromEnd(path, maxBytes)) {
    const found = read(line);
    if (found !== null) return found;
  }
  return null;
}

/**
 * Finds an offset after which a log holds every line since `sinceMs`. The offset can fall within a line. The search
 * takes ever longer steps back and reads one timestamp at each, because the distance can be hundreds of megabytes.
 */
export function offsetBefore(path: string, sinceMs: number, timeOf: (line: string) => number | undefined): number {
  const size = liveSize(path);
  for (let back = CHUNK_BYTES; back < size; back *= 4) {
    for (const { text } of new LineReader(path, size - back).read()) {
      const atMs = text === null ? undefined : timeOf(text);
      if (atMs === undefined) continue;
      if (atMs < sinceMs) return size - back;
      break;
    }
  }
  return 0;
}

/** Returns the parsed value of the first line that contains `marker` and is JSON that fits `schema`, or null. */
export function findInLines<T>(lines: Iterable<string>, marker: string, schema: v.GenericSchema<unknown, T>): T | null {
  const json = v.pipe(v.string(), v.parseJson(), schema);
  for (const line of lines) {
    if (!line.includes(marker)) continue;
    const result = v.safeParse(json, line);
    if (result.success) return result.output;
  }
  return null;
}
