import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { lookBackOffset } from "../../../../src/hosts/codex/session/follower.ts";
import { record } from "../../../support/transcript.ts";
import { sandboxFor } from "../../../support/use-sandbox.ts";

const turn = (id, output = "继续") => record.started(id) + record.output(output) + record.complete(id);
const provider = `${JSON.stringify({ type: "event_msg", payload: { type: "thread_settings_applied" } })}\n`;

for (const [name, skipped, read, later = ""] of [
  ["the last two turns", turn("a").repeat(500), turn("b") + turn("c")],
  ["the same, whatever has been written since the hook", turn("a"), turn("b") + turn("c"), turn("d") + turn("e")],
  ["the same, when a tool quotes a record", turn("a"), turn("b") + turn("c", record.started("x").repeat(2))],
  ["the same, when a prompt is a record's name", turn("a"), turn("b") + turn("c") + record.message("task_started")],
  ["back to the provider", turn("a"), provider + turn("b") + turn("c") + turn("d")],
  ["all of a single turn", "", turn("a")],
  ["a first turn with long instructions", record.meta("id"), record.started("a") + record.output("x".repeat(200_000))],
  ["64 KiB of a very long turn", record.started("a") + "x".repeat(1024 * 1024), "x".repeat(64 * 1024)],
]) {
  test(`a new watcher reads ${name}`, (t) => {
    const path = join(sandboxFor(t).root, "transcript.jsonl");
    writeFileSync(path, skipped + read + later);
    assert.equal(lookBackOffset(path, Buffer.byteLength(skipped + read)), Buffer.byteLength(skipped));
  });
}
