import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { isSteered, readTail } from "../../../../src/hosts/codex/transcript/peek.ts";
import { record } from "../../../support/transcript.ts";
import { sandboxFor } from "../../../support/use-sandbox.ts";

const earlier = [record.started("e"), record.context(), record.message("work"), record.meter({}), record.complete("e")];
const [start, setUp] = [record.started("t", "user"), record.context()];
const compaction = [
  record.said("summary"),
  record.meter({}),
  setUp,
  record.meter({}),
  record.item("ContextCompaction"),
];

for (const [what, lines, steered] of [
  ["a task's first prompt", [], false],
  ["a turn's own prompt", [...earlier, start, setUp], false],
  ["the prompt after a compaction", [...earlier, start, ...compaction], false],
  ["a prompt once work follows a compaction", [start, ...compaction, record.called(), record.meter({})], true],
  ["the prompt after a compaction that failed", [...earlier, start, record.meter({})], false],
  ["a second prompt", [start, setUp, record.message("work")], true],
  ["a prompt in a goal's first request", [...earlier, record.started("t", "goal"), setUp], true],
  ["a prompt after a huge tool result", [start, setUp, record.output("x".repeat(300_000))], true],
]) {
  test(`${what} ${steered ? "was" : "was not"} typed into a running turn`, (t) => {
    const path = join(sandboxFor(t).root, "transcript.jsonl");
    writeFileSync(path, record.meta("task") + lines.join(""));
    assert.equal(isSteered(readTail(path).bytes, "t"), steered);
  });
}
