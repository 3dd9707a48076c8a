import assert from "node:assert/strict";
import { test } from "node:test";
import { isOthersTranscript } from "../../../../src/hosts/codex/transcript/peek.ts";
import { parseRecord } from "../../../../src/hosts/codex/transcript/records.ts";
import { kindOfTurn, newTracker, track } from "../../../../src/hosts/codex/transcript/turns.ts";
import { record } from "../../../support/transcript.ts";

const NOW = Date.UTC(2026, 5, 1, 12);
const requestEnd = record.meter({});
const prompted = [record.started("t"), record.context(), record.message("work")];
const toolRan = [record.called(), record.output("ok"), requestEnd];
const compacted = [record.said("summary"), requestEnd, record.context(), requestEnd, record.item("ContextCompaction")];

function read(lines) {
  const tracker = newTracker();
  return { tracker, events: lines.flatMap((line) => track(tracker, parseRecord(line), false)) };
}
const authors = (...lines) => read(lines).events.flatMap(({ by }) => by ?? []);

function outcome(...lines) {
  const last = read([...lines, record.complete("t", null)]).events.at(-1);
  return last.failure?.type ?? last.type;
}

test("a last reply with no message and no tool call is empty", () => {
  for (const lines of [
    [...prompted, record.reasoned(), requestEnd],
    [...prompted, requestEnd],
    [...prompted, record.said(" \n"), requestEnd],
    [...prompted, ...toolRan],
    [...prompted, record.said("I will look"), ...toolRan, requestEnd],
    [record.started("t", "auto_continue"), record.context(), requestEnd],
  ]) {
    assert.equal(outcome(...lines), "empty-reply");
  }
});

test("a plan, a review, a blocked prompt and a compaction are not empty replies", () => {
  assert.equal(outcome(...prompted, record.said("a plan"), record.reasoned(), requestEnd), "turn-succeeded");
  assert.equal(outcome(...prompted, requestEnd, record.item("ExitedReviewMode")), "turn-succeeded");
  assert.equal(outcome(record.started("t"), record.context()), "turn-skipped");
  assert.equal(outcome(record.started("t"), ...compacted), "turn-skipped");
  assert.equal(outcome(record.compacting("t"), ...compacted), "turn-skipped");
});

test("a terminal's turn is its queue's only within a second of the last turn's end", () => {
  const after = (ms, trigger) =>
    authors(record.failed("t", undefined, NOW), record.started("u", trigger, NOW + ms), record.message("commit"));
  assert.deepEqual([after(999, "user"), after(1000, "user"), after(5, "composer")], [["queue"], ["user"], ["user"]]);
});

test("automatic compaction before a queued message does not make it a typed one", () => {
  assert.deepEqual(authors(record.started("t", "queue"), ...compacted, record.message("commit")), ["queue"]);
});

test("only a message that joins a turn as it fails is unseen", () => {
  const unseen = (...lines) => read([...lines, record.failed("t", undefined, NOW)]).tracker.unseenMessage;
  const joined = (agoMs) => record.message("commit", undefined, NOW - agoMs);
  assert.deepEqual(
    [unseen(...prompted, joined(20)), unseen(...prompted, joined(5000)), unseen(record.started("t"), joined(20))],
    [true, undefined, undefined],
  );
});

test("what kind of turn is open", () => {
  const kind = (...lines) => kindOfTurn(read(lines).tracker);
  assert.equal(kind(record.compacting("t")), "compaction");
  assert.equal(kind(record.started("t", "goal")), "prompt");
  // Older versions attribute no turn.
  assert.equal(kind(record.compacting("t"), record.context()), "prompt");
  assert.equal(kind(record.compacting("t"), record.message("work")), "prompt");
  assert.equal(kind(record.item("ExitedReviewMode")), "review");
  assert.equal(kind(record.item("ExitedReviewMode"), record.aborted("t"), record.started("u")), "prompt");
});

test("a reviewer's transcript is another task's, and an edited or oddly named one is not", () => {
  const names = ["rollout-2026-01-01T00-00-00-b.jsonl", "rollout-2026-01-01T00-00-00-a_b.jsonl", "other.jsonl"];
  assert.deepEqual(
    names.map((name) => isOthersTranscript(`C:\\sessions\\${name}`, "a")),
    [true, false, false],
  );
});
