// Decodes text that a user saved from an editor or a shell.
import { isUtf8 } from "node:buffer";

/** The encoding that a byte order mark names. Text with no mark is UTF-8. */
function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return "utf-16le";
  return first === 0xfe && second === 0xff ? "utf-16be" : "utf-8";
}

/**
 * The text of a user's file: UTF-8, or UTF-16 with a byte order mark, as Windows PowerShell 5 writes it. Null for any
 * other encoding, which shows in bytes that do not decode or in zero bytes, and would be garbled if it were used.
 */
export function decodeUserFile(bytes: Uint8Array): string | null {
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes);
  return (text.includes("\ufffd") && !isUtf8(bytes)) || text.includes("\0") ? null : text;
}
