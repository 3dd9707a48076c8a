/** Desktop's limit, in each direction. */
export const MAX_FRAME_BYTES = 8 * 1024 * 1024;
const HEADER_BYTES = 4;

/** One message for the pipe: a little-endian byte count, then UTF-8. */
export function encodeFrame(text: string): Buffer {
  const frame = Buffer.from(`\0\0\0\0${text}`);
  frame.writeUInt32LE(frame.length - HEADER_BYTES);
  return frame;
}

/** Returns a function that takes the pipe's bytes in any pieces and gives the messages that they complete. */
export function frameDecoder(): (chunk: Buffer) => string[] {
  let chunks: Buffer[] = [];
  let buffered = 0;
  let needed = HEADER_BYTES;
  return (chunk) => {
    chunks.push(chunk);
    buffered += chunk.length;
    if (buffered < needed) return [];
    const messages: string[] = [];
    let rest = Buffer.concat(chunks);
    for (needed = HEADER_BYTES; rest.length >= needed; needed = HEADER_BYTES) {
      const length = rest.readUInt32LE();
      if (length > MAX_FRAME_BYTES) throw new Error(`a frame of ${length} bytes is over the limit of 8 MiB`);
      needed += length;
      if (rest.length < needed) break;
      messages.push(rest.toString("utf8", HEADER_BYTES, needed));
      rest = rest.subarray(needed);
    }
    chunks = [rest];
    buffered = rest.length;
    return messages;
  };
}
