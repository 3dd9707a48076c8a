import assert from "node:assert/strict";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { hasNothingToDo } from "../../../src/hosts/claude/hooks/idle.ts";
import { CLAUDE } from "../../../src/hosts/claude/info.ts";
import { FOLLOWED_ENV } from "../../../src/hosts/claude/names.ts";
import { writeJson } from "../../../src/store/files.ts";
import { recordPath, taskDir } from "../../../src/store/paths.ts";
import { enterSandbox } from "../../support/use-sandbox.ts";
import { BUILT_IN_PROMPT, WAKE_PROMPT } from "./support/records.ts";

test("the prompt hook skips only a plain prompt that the module follows, in a task that has not stopped", (t) => {
  enterSandbox(t);
  process.env[FOLLOWED_ENV] = "session";
  const skips = (prompt, session_id = "session") =>
    hasNothingToDo("gate", JSON.stringify({ hook_event_name: "UserPromptSubmit", session_id, prompt }));
  assert.equal(skips("continue the work"), true);
  for (const prompt of ["auto-continue status", BUILT_IN_PROMPT, WAKE_PROMPT])
    assert.equal(skips(prompt), false, prompt);
  assert.equal(skips("work", "unfollowed"), false);
  writeJson(recordPath(taskDir(CLAUDE, "session")), { policy: { phase: { type: "stopped" } } });
  assert.equal(skips("work"), false);
});

test("the Stop hook skips only a real answer in a conversation with no subagents", (t) => {
  const { home } = enterSandbox(t);
  const stop = { hook_event_name: "Stop", session_id: "session", transcript_path: join(home, "session.jsonl") };
  const skips = (last_assistant_message, more) =>
    hasNothingToDo("rewake", JSON.stringify({ ...stop, last_assistant_message, ...more }));
  assert.equal(skips("Done."), true);
  for (const reply of ["", "API Error: 503 Service Unavailable"]) assert.equal(skips(reply), false, reply);
  assert.equal(skips("Done.", { hook_event_name: "StopFailure" }), false);
  mkdirSync(join(home, "session", "subagents"), { recursive: true });
  assert.equal(skips("Done."), false);
});
