import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { CLAUDE_HOST } from "../../../src/hosts/claude/host.ts";
import { describeUnfinishedWork } from "../../../src/messages/chat.ts";
import { waitingCallsOf } from "../../../src/runtime/activity.ts";
import { until } from "../../support/wait.ts";
import { NO_BUILT_IN, ROUTES, setUpClaude, startTask } from "./support/claude.ts";
import { reply } from "./support/provider.ts";

const FINISH_FIRST = describeUnfinishedWork("en");

const statusOf = async (claude) => JSON.parse(await claude.command("status", "--json")).tasks[0];

describe("Claude Code's turns that are not a plain prompt", { concurrency: true }, () => {
  for (const [what, failure, told] of [
    ["a 429", reply.tooMany(), true],
    ["a failure that is not retried", reply.error(500, "api_error"), false],
  ]) {
    it(`a message queued behind ${what} ${told ? "tells" : "does not tell"} the model to finish first`, async (t) => {
      const first = reply.held(failure);
      const { claude, terminal } = await startTask(t, { replies: [first] });
      await claude.queue(terminal, "commit and push");
      first.release();
      await terminal.waitFor("All finished.");
      await claude.settled();
      assert.deepEqual(
        claude.requests.map(({ text }) => [text.includes("commit and push"), text.split(FINISH_FIRST).length - 1]),
        [
          [false, 0],
          [true, told ? 1 : 0],
        ],
      );
    });
  }

  for (const { route, modules } of ROUTES) {
    it(`an empty reply is continued once in persistent mode (${route})`, async (t) => {
      // Claude Code asks a second time by itself, so each turn takes two.
      const replies = [reply.empty(), reply.empty(), reply.thinking(), reply.thinking()];
      const { claude } = await startTask(t, { modules, replies, settings: { "retry.mode": "persistent" } });
      assert.equal((await claude.logged("skipped")).reason, "empty-reply");
      assert.deepEqual(
        claude.requests.map(({ text }) => text.includes("继续")),
        [false, false, true, true],
      );
    });
  }

  it("a failed /compact is reported and starts no turn, and one that works takes that back", async (t) => {
    const { claude, terminal } = await startTask(t, { replies: [reply.ok(), reply.tooMany()] });
    await terminal.waitFor("All finished.");
    await terminal.type("/compact");
    assert.equal((await claude.logged("stopped")).reason, "compact-failed");
    await claude.settled();
    assert.deepEqual([claude.requests.length, (await statusOf(claude)).command], [2, "/compact"]);
    await terminal.type("/compact");
    await until("the stop to go", () => claude.record().policy.phase.type === "idle");
  });

  for (const [what, before, notified] of [
    ["that we resumed", [reply.limit("five_hour", 2)], ["armed", "resumed", "approval", "finished"]],
    ["that never failed", [], []],
  ]) {
    it(`a task ${what} needs the user at a permission prompt, which is left to them`, async (t) => {
      const replies = [...before, reply.tool("Bash", { command: "touch made" })];
      const claude = await setUpClaude(t, { replies, claudeSettings: NO_BUILT_IN });
      const terminal = await claude.open("--permission-mode", "default");
      await terminal.type("Do the long task");
      await claude.logged("approval");
      const { standing, needsYou } = await statusOf(claude);
      assert.deepEqual(
        [standing, needsYou, existsSync(join(claude.sandbox.project, "made"))],
        ["approval", true, false],
      );

      await terminal.waitFor("Do you want to proceed?");
      // Claude Code can show the prompt before it has recorded the call.
      await until("the call's record", () => waitingCallsOf(CLAUDE_HOST, claude.record()).length > 0);
      assert.deepEqual(waitingCallsOf(CLAUDE_HOST, claude.record()), ["Bash: touch made"]);
      await terminal.answer("Do you want to proceed?", "Enter");
      await until("the command to run", () => existsSync(join(claude.sandbox.project, "made")));
      await until("the task to finish", () => claude.record().policy.finishedAtMs);
      assert.equal((await statusOf(claude)).needsYou, false);
      assert.deepEqual(waitingCallsOf(CLAUDE_HOST, claude.record()), []);
      await until("every notification", () => claude.sandbox.notifications().length >= notified.length);
      assert.deepEqual(
        claude.sandbox
          .notifications()
          .map(({ event }) => event)
          .sort(),
        notified.toSorted(),
      );
    });
  }
});
