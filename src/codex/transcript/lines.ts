import { closeSync, fstatSync, openSync } from "node:fs";
import { type FileHandle, open } from "node:fs/promises";

/** A longer line is an image or a tool's output, never a turn's start or end. It is skipped without being held. */
export const MAX_LINE_BYTES = 8 * 1024 * 1024;
const CHUNK_BYTES = 64 * 1024;
const NEWLINE = 0x0a;
const utf8 = new TextDecoder();

/** A complete line. `text` is null when it is over the limit. */
export interface Line {
  text: string | null;
  start: number;
  end: number;
}

/** A file's size. It is taken from an open handle, because Windows reports an old size for a file held open. */
export function liveSize(path: string): number {
  const fd = openSync(path, "r");
  try {
    return fstatSync(fd).size;
  } finally {
    closeSync(fd);
  }
}

async function readRange(file: FileHandle, start: number, end: number): Promise<string | null> {
  if (end - start > MAX_LINE_BYTES) return null;
  const { buffer, bytesRead } = await file.read(Buffer.allocUnsafe(end - start), 0, end - start, start);
  return utf8.decode(buffer.subarray(0, bytesRead));
}

/**
 * Reads a growing file's complete lines from an offset. ndjson's splitter takes quadratic time on a long line; this
 * looks at each byte once to find the line's end, and only then reads the line.
 */
export class LineReader {
  readonly path: string;
  /** Where the next line starts. */
  offset: number;
  /** How far the search for that line's end has come. */
  scanned: number;

  constructor(path: string, offset: number) {
    this.path = path;
    this.offset = offset;
    this.scanned = offset;
  }

  /** The lines completed since the last call. In a `finished` file, a last line counts without its line break. */
  async *read(finished = false): AsyncGenerator<Line> {
    const file = await open(this.path, "r");
    try {
      const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
      for (;;) {
        const base = this.scanned;
        const chunk = buffer.subarray(0, (await file.read(buffer, 0, CHUNK_BYTES, base)).bytesRead);
        if (chunk.length === 0) break;
        for (let at = chunk.indexOf(NEWLINE); at !== -1; at = chunk.indexOf(NEWLINE, at + 1)) {
          const [start, end] = [this.offset, base + at + 1];
          const text =
            start >= base ? utf8.decode(chunk.subarray(start - base, at)) : await readRange(file, start, end - 1);
          this.offset = this.scanned = end;
          yield { text, start, end };
        }
        this.scanned = base + chunk.length;
      }
      const [start, end] = [this.offset, this.scanned];
      if (finished && end > start) yield { text: await readRange(file, start, end), start, end };
    } finally {
      await file.close();
    }
  }
}
