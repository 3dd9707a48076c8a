import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { sleep } from "../../support/wait.ts";
import { ROUTES, startTask } from "./support/claude.ts";
import { reply } from "./support/provider.ts";

const BUILT_IN_TEXT = "Continue the task you were working on";
const ARMED = "esc to cancel";

let starting = Promise.resolve();

/** These tests spend their time waiting, so they all run at once. They start one by one, to spare a small machine. */
function startLimited(t, { resetSeconds = 10, ...options }) {
  const started = starting.then(async () => {
    const task = await startTask(t, { replies: [reply.limit("five_hour", resetSeconds)], ...options });
    await task.terminal.waitFor(ARMED);
    await task.claude.logged("armed");
    return task;
  });
  starting = started.catch(() => {});
  return started;
}

describe("beside Claude Code's own wait", { concurrency: true }, () => {
  for (const { route, modules } of ROUTES) {
    it(`goes first with no margin, and drops the built-in continuation (${route})`, async (t) => {
      const { claude, terminal } = await startLimited(t, { modules });
      await terminal.waitFor("All finished.");
      assert.equal((await claude.logged("dropped")).continuation, "built-in");
      await terminal.waitFor("has already continued this task");
      await claude.settled();
      assert.equal(claude.requests.length, 2);
      assert.ok(!claude.requests[1].text.includes(BUILT_IN_TEXT));
    });

    it(`lets the built-in continuation go first with the default margin (${route})`, async (t) => {
      const { claude, terminal } = await startLimited(t, { modules, settings: { "limit.marginSeconds": 600 } });
      assert.equal((await claude.logged("cancelled")).reason, "newer-turn");
      await terminal.waitFor("All finished.");
      await claude.settled();
      assert.deepEqual(
        claude.requests.map(({ text }) => text.includes(BUILT_IN_TEXT)),
        [false, true],
      );
      assert.equal(claude.record().policy.phase.type, "idle");
    });
  }

  it("stops the built-in continuation too when ours is cancelled", async (t) => {
    const { claude, terminal } = await startLimited(t, { settings: { "limit.marginSeconds": 600 } });
    await terminal.type("/auto-continue cancel");
    assert.equal((await claude.logged("dropped")).cause, "waitCancelled");
    await claude.settled();
    assert.equal(claude.requests.length, 1);
  });

  for (const { route, modules } of ROUTES) {
    it(`is cancelled by Esc on the built-in wait (${route})`, async (t) => {
      const { claude, terminal } = await startLimited(t, { modules, resetSeconds: 3600 });
      await terminal.press("Escape");
      assert.equal((await claude.logged("cancelled")).reason, "cancelled");
      await claude.settled();
      assert.deepEqual([claude.requests.length, claude.events("claimed")], [1, []]);
    });
  }

  it("is cancelled by the menu's choice not to continue", async (t) => {
    const { claude, terminal } = await startLimited(t, { resetSeconds: 3600 });
    // Any sooner, and the command would be taken for the menu opening by itself.
    await sleep(5000);
    await terminal.type("/rate-limit-options");
    await terminal.choose("2. Don’t continue automatically");
    assert.equal((await claude.logged("cancelled")).reason, "cancelled");
  });

  it("waits again when the user's next message meets the same limit", async (t) => {
    const replies = [reply.limit("five_hour", 3600), reply.limit("five_hour", 3600)];
    const { claude, terminal } = await startLimited(t, { replies });
    await terminal.type("Are you there?");
    const { turnId } = await claude.logged("armed", 2);
    await claude.quietAfter();
    assert.equal(claude.record().policy.phase.wait?.turnId, turnId);
  });
});
