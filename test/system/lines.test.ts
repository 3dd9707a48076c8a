import assert from "node:assert/strict";
import { appendFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import fc from "fast-check";
import { LineReader, linesFromEnd, MAX_LINE_BYTES } from "../../src/system/lines.ts";
import { sandboxFor } from "../support/use-sandbox.ts";

const texts = (lines) => [...lines].map(({ text }) => text);

test("each line comes once and whole, wherever the writes and the chunks split it", (t) => {
  const path = join(sandboxFor(t).root, "file");
  const line = fc.oneof(
    fc.string({ unit: "grapheme" }),
    fc.nat(50_000).map((length) => "继".repeat(length)),
  );
  const property = fc.property(fc.array(line, { maxLength: 6 }), fc.array(fc.nat(100_000)), (lines, sizes) => {
    writeFileSync(path, "");
    const reader = new LineReader(path, 0);
    let rest = Buffer.from(`${lines.map((text) => `${text}\n`).join("")}half-writ`);
    const read = [...sizes, rest.length].flatMap((size) => {
      appendFileSync(path, rest.subarray(0, size));
      rest = rest.subarray(size);
      return texts(reader.read());
    });
    assert.deepEqual(read, lines);
  });
  fc.assert(property, { seed: 429, numRuns: 150 });
});

test("any bytes give one line for each line break, end to end", (t) => {
  const path = join(sandboxFor(t).root, "file");
  const property = fc.property(fc.array(fc.oneof(fc.constant(10), fc.nat(255)), { maxLength: 200 }), (bytes) => {
    writeFileSync(path, Buffer.from(bytes));
    const ends = bytes.flatMap((byte, index) => (byte === 10 ? [index + 1] : []));
    assert.deepEqual(
      [...new LineReader(path, 0).read()].map(({ start, end }) => [start, end]),
      ends.map((end, index) => [ends[index - 1] ?? 0, end]),
    );
  });
  fc.assert(property, { seed: 429, numRuns: 300 });
});

test("a line over the limit is skipped, and the next is read", (t) => {
  const path = join(sandboxFor(t).root, "file");
  writeFileSync(path, `${"x".repeat(MAX_LINE_BYTES)}\n${"x".repeat(MAX_LINE_BYTES + 1)}\nnext\nlast`);
  assert.deepEqual(
    texts(new LineReader(path, 0).read(true)).map((text) => text?.length),
    [MAX_LINE_BYTES, undefined, 4, 4],
  );
});

test("lines come from the end whole and newest first, as far back as asked, and one that is too long is empty", (t) => {
  const path = join(sandboxFor(t).root, "file");
  const line = fc.oneof(fc.constantFrom(0, 1, 21_845, 21_846), fc.nat(50_000)).map((length) => "继".repeat(length));
  const property = fc.property(fc.array(line, { minLength: 1, maxLength: 6 }), fc.nat(400_000), (lines, maxBytes) => {
    const bytes = Buffer.from(lines.join("\n"));
    writeFileSync(path, bytes);
    assert.deepEqual([...linesFromEnd(path)], lines.toReversed());
    const whole =
      maxBytes >= bytes.length
        ? lines
        : String(bytes.subarray(bytes.length - maxBytes))
            .split("\n")
            .slice(1);
    assert.deepEqual([...linesFromEnd(path, maxBytes)], whole.toReversed());
  });
  fc.assert(property, { seed: 429, numRuns: 100 });
  writeFileSync(path, `first\n${"x".repeat(MAX_LINE_BYTES + 1)}\nlast`);
  assert.deepEqual([...linesFromEnd(path)], ["last", "", "first"]);
});
