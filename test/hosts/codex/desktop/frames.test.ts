import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { encodeFrame, frameDecoder, MAX_FRAME_BYTES } from "../../../../src/hosts/codex/desktop-pipe.ts";

test("a frame is a little-endian count of bytes, then UTF-8", () => {
  assert.equal(encodeFrame("继续").toString("hex"), "06000000e7bba7e7bbad");
});

test("messages come out whole however the bytes are split and joined", () => {
  const property = fc.property(fc.array(fc.string({ unit: "grapheme" })), fc.array(fc.nat(40)), (messages, sizes) => {
    let rest = Buffer.concat(messages.map(encodeFrame));
    const decode = frameDecoder();
    const decoded = [...sizes, rest.length].flatMap((size) => {
      const piece = rest.subarray(0, size);
      rest = rest.subarray(size);
      return decode(piece);
    });
    assert.deepEqual(decoded, messages);
  });
  fc.assert(property, { seed: 429, numRuns: 2000 });
});

test("a frame over the limit is refused from its header alone", () => {
  const header = Buffer.alloc(4);
  header.writeUInt32LE(MAX_FRAME_BYTES);
  assert.deepEqual(frameDecoder()(header), []);
  header.writeUInt32LE(MAX_FRAME_BYTES + 1);
  assert.throws(() => frameDecoder()(header), /over the limit/);
});

test("random bytes give messages or that refusal, nothing else", () => {
  const bytes = fc.array(fc.oneof(fc.constant(0), fc.constant(0), fc.nat(255))).map((values) => Buffer.from(values));
  const property = fc.property(fc.array(bytes), (chunks) => {
    try {
      assert.ok(chunks.flatMap(frameDecoder()).length <= Buffer.concat(chunks).length / 4);
    } catch (error) {
      assert.match(error.message, /over the limit/);
    }
  });
  fc.assert(property, { seed: 429, numRuns: 2000 });
});
