import assert from "node:assert/strict";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { planEvent } from "../../../src/core/policy/loose-ends.ts";
import { INITIAL_STATE } from "../../../src/core/policy/state.ts";
import { claudeHome } from "../../../src/hosts/claude/info.ts";
import { CLAUDE_READER } from "../../../src/hosts/claude/transcript/reader.ts";
import { writeJson } from "../../../src/store/files.ts";
import { enterSandbox } from "../../support/use-sandbox.ts";

test("a plan is read while Claude Code holds its locks, which are folders among the steps", (t) => {
  enterSandbox(t);
  const dir = join(claudeHome(), "tasks", "session");
  for (const lock of [".lock.lock", "1.json.lock"]) mkdirSync(join(dir, lock), { recursive: true });
  writeJson(join(dir, "1.json"), { status: "completed" });
  writeJson(join(dir, "2.json"), { status: "pending" });
  const entry = { type: "tool-results", calls: ["call"], plan: "stored", atMs: 0 };
  const { events } = CLAUDE_READER.read(CLAUDE_READER.initial, entry, { path: "session.jsonl", policy: INITIAL_STATE });
  assert.deepEqual(events, [planEvent(["completed", "pending"])]);
});
