import assert from "node:assert/strict";
import { test } from "node:test";
import { movedOn, turnIdOf } from "../../../src/hosts/omp/api.ts";
import { taskIdOf } from "../../../src/hosts/omp/host.ts";

test("a task is a session in a folder, whose case counts for nothing on Windows", () => {
  const id = (cwd, platform) => taskIdOf({ getSessionId: () => "s1", getCwd: () => cwd }, platform);
  assert.match(id("/用户 a", "linux"), /^s1-[\da-f]{8}$/);
  assert.notEqual(id("/a", "linux"), id("/A", "linux"));
  assert.equal(id("c:\\a", "win32"), id("C:\\A", "win32"));
});

test("a conversation has moved on unless its last prompt or reply is the failed one", () => {
  const message = (role, timestamp) => ({ type: "message", message: { role, timestamp } });
  const failed = message("assistant", 1_800_000_000_005);
  const after = (...list) => {
    const entries = list.map((entry, index) => ({ ...entry, parentId: String(index - 1) }));
    const session = { getLeafEntry: () => entries.at(-1), getEntry: (id) => entries[id] };
    return movedOn(session, turnIdOf(failed.message))[0]?.cause ?? null;
  };
  assert.equal(after(failed, message("bashExecution", 1_800_000_000_009), { type: "model_change" }), null);
  assert.equal(after(failed, message("user", 1_800_000_000_009)), "newer-turn");
  assert.equal(after(failed, { type: "reset_boundary" }), "session-ended");
  assert.equal(after(message("user", 1_800_000_000_001)), "edited");
  assert.equal(after(), "edited");
});
