import assert from "node:assert/strict";
import { test } from "node:test";
import { refusePrompt } from "../../../src/hosts/claude/hooks/prompt.ts";
import { BUILT_IN_PROMPT, limit, tooMany, typed, user, WAKE_PROMPT } from "./support/records.ts";
import { createSession } from "./support/session.ts";

/** A session that waits for a limit an hour away. */
async function limitedSession(t) {
  const session = createSession(t);
  session.append(typed(), limit());
  await session.watch();
  assert.equal(session.events("armed").length, 1);
  return session;
}

test("the built-in continuation can take the claim, after which ours is not sent", async (t) => {
  const session = await limitedSession(t);
  assert.equal(refusePrompt({ session_id: "session", prompt: "", continuation: "built-in" }), null);
  assert.ok(session.passes(BUILT_IN_PROMPT));
  await session.command("retry");
  assert.deepEqual([session.events("already-claimed").length, session.sent], [1, []]);
});

test("the built-in continuation is dropped after ours, and what the user wrote never is", async (t) => {
  const session = await limitedSession(t);
  await session.command("retry");
  assert.equal(session.sent.length, 1);
  assert.ok(!session.passes(BUILT_IN_PROMPT));
  for (const prompt of ["继续", `Explain "${BUILT_IN_PROMPT}"`, `What is this?\n${WAKE_PROMPT}`]) {
    assert.ok(session.passes(prompt), prompt);
  }
});

test("the built-in wait is allowed again when the user chooses it after a cancel", async (t) => {
  const session = await limitedSession(t);
  await session.command("cancel");
  await session.kill();
  assert.ok(!session.passes(BUILT_IN_PROMPT));
  session.append(user("<local-command-stdout>Claude Code will continue automatically at 5pm.</local-command-stdout>"));
  assert.ok(session.passes(BUILT_IN_PROMPT));
});

test("our wake is dropped once the user has written, even if no watcher has seen that", async (t) => {
  const session = createSession(t);
  assert.ok(!session.passes(WAKE_PROMPT));
  session.append(typed(), tooMany());
  await session.watch();
  await session.kill();
  assert.ok(session.passes(WAKE_PROMPT));
  session.append(typed());
  assert.ok(!session.passes(WAKE_PROMPT));
});
