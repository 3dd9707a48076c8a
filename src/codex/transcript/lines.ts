import { closeSync, fstatSync, openSync } from "node:fs";
import { type FileHandle, open } from "node:fs/promises";

/** A longer line is an image or a tool's output, never a turn's start or end. It is skipped without being held. */
export const MAX_LINE_BYTES = 8 * 1024 * 1024;
const CHUNK_BYTES = 64 * 1024;
const NEWLINE = 0x0a;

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

async function readRange(file: FileHandle, start: number, end: number): Promise<string> {
  const { buffer, bytesRead } = await file.read(Buffer.allocUnsafe(end - start), 0, end - start, start);
  return buffer.toString("utf8", 0, bytesRead);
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

  /** The lines completed since the last call. */
  async *read(): AsyncGenerator<Line> {
    const file = await open(this.path, "r");
    try {
      const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
      for (;;) {
        const base = this.scanned;
        const chunk = buffer.subarray(0, (await file.read(buffer, 0, CHUNK_BYTES, base)).bytesRead);
        if (chunk.length === 0) return;
        for (let at = chunk.indexOf(NEWLINE); at !== -1; at = chunk.indexOf(NEWLINE, at + 1)) {
          const [start, end] = [this.offset, base + at + 1];
          let text: string | null = null;
          if (start >= base) text = chunk.toString("utf8", start - base, at);
          else if (end - 1 - start <= MAX_LINE_BYTES) text = await readRange(file, start, end - 1);
          this.offset = this.scanned = end;
          yield { text, start, end };
        }
        this.scanned = base + chunk.length;
      }
    } finally {
      await file.close();
    }
  }
}
