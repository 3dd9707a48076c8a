import { closeSync, openSync, readSync } from "node:fs";
import { unlessMissing } from "../../store/files.ts";

const CHUNK_BYTES = 64 * 1024;
const NEWLINE = 0x0a;

/** The whole lines of a file from a byte offset on, each with the offset after it. A half-written line is left. */
export function* readLines(path: string, fromByte: number): Generator<{ text: string; endByte: number }> {
  const file = unlessMissing(() => openSync(path, "r"), null);
  if (file === null) return;
  try {
    let parts: Buffer[] = [];
    for (let position = fromByte; ; ) {
      const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
      const chunk = buffer.subarray(0, readSync(file, buffer, 0, CHUNK_BYTES, position));
      if (chunk.length === 0) return;
      let start = 0;
      for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
        const text = Buffer.concat([...parts, chunk.subarray(start, end)]).toString();
        parts = [];
        start = end + 1;
        yield { text, endByte: position + start };
      }
      parts.push(chunk.subarray(start));
      position += chunk.length;
    }
  } finally {
    closeSync(file);
  }
}
