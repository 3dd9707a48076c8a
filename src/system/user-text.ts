// Decodes text that a user saved from an editor or a shell. This is a separate file so that no hook loads the decoder.
import { isUtf8 } from "node:buffer";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/**
 * The text of a user's file: UTF-8, or UTF-16 with a byte order mark, as Windows PowerShell 5 writes it. Null for any
 * other encoding, which shows in bytes that do not decode or in zero bytes, and would be garbled if it were used.
 */
export function decodeUserFile(bytes: Uint8Array): string | null {
  const text = legacyHookDecode(bytes, "utf-8");
  return (text.includes("\ufffd") && !isUtf8(bytes)) || text.includes("\0") ? null : text;
}
