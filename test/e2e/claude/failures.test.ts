import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { until } from "../../support/wait.ts";
import { ROUTES, setUpClaude, startTask } from "./support/claude.ts";
import { reply } from "./support/provider.ts";

const HOOK_UNTIL_RELEASED = 'until [ -e "$HOME/released" ]; do sleep 0.1; done';

describe("Claude Code after other failures", { concurrency: 3 }, () => {
  for (const { route, modules } of ROUTES) {
    it(`continues after each plain 429, once (${route})`, async (t) => {
      const { claude, terminal } = await startTask(t, { modules, replies: [reply.tooMany(), reply.tooMany()] });
      await terminal.waitFor("All finished.");
      await claude.logged("resumed", 2);
      await claude.settled();
      assert.deepEqual(
        claude.requests.map(({ text }) => text.split("继续").length - 1),
        [0, 1, 2],
      );
      assert.deepEqual(claude.sandbox.notifications(), []);
      if (!modules)
        assert.deepEqual(
          claude.events("sent").map((event) => event.route),
          [route, route],
        );
      else assert.ok(claude.events("sent").some((event) => event.route === route));
    });
  }

  for (const { route, modules } of ROUTES) {
    it(`continues once a hook of the user's that outlasts the retry delay has ended (${route})`, async (t) => {
      const hooks = { StopFailure: [{ hooks: [{ type: "command", command: HOOK_UNTIL_RELEASED }] }] };
      const { claude, terminal } = await startTask(t, {
        modules,
        replies: [reply.tooMany()],
        claudeSettings: { hooks },
      });
      await claude.logged("sent");
      await claude.quietAfter();
      writeFileSync(join(claude.sandbox.home, "released"), "");
      await terminal.waitFor("All finished.");
      await claude.settled();
      assert.deepEqual(
        claude.requests.map(({ text }) => text.includes("继续")),
        [false, true],
      );
    });
  }

  it("gives up after retry.maxAttempts with an API key", async (t) => {
    const { claude } = await startTask(t, {
      apiKey: true,
      replies: Array.from({ length: 5 }, reply.tooMany),
      settings: { "retry.maxAttempts": 2 },
    });
    assert.equal((await claude.logged("stopped")).reason, "max-attempts");
    await claude.settled();
    assert.equal(claude.requests.length, 3);
  });

  it("rides out a 500, a 529 and a dropped connection in persistent mode", async (t) => {
    const { claude, terminal } = await startTask(t, {
      replies: [reply.error(500, "api_error"), reply.error(529, "overloaded_error"), reply.drop()],
      settings: { "retry.mode": "persistent" },
    });
    await terminal.waitFor("All finished.");
    assert.deepEqual(
      claude.events("failed").map(({ cause }) => cause),
      ["http-500", "http-529", "connection"],
    );
    assert.equal(claude.requests.length, 4);
  });

  it("only reports a refused key and an unpaid bill, even in persistent mode, until the user goes on", async (t) => {
    const failures = [
      ["billing", reply.error(402, "billing_error"), "The billing quota is used up."],
      ["auth", reply.error(401, "authentication_error"), "The sign-in or key was refused."],
      ["billing", reply.error(400, "invalid_request_error", "Your credit balance is too low"), "Check your billing"],
    ];
    const { claude, terminal } = await startTask(t, {
      apiKey: true,
      replies: failures.map(([, failure]) => failure),
      settings: { "retry.mode": "persistent" },
    });
    for (const [index, [reason, , shown]] of failures.entries()) {
      const notice = await until("a notification", () => claude.sandbox.notifications()[index]);
      await terminal.waitFor(shown);
      await claude.settled();
      assert.deepEqual([notice.event, notice.reason, claude.requests.length], ["stopped", reason, index + 1]);
      await terminal.type(`It is fixed, try ${index + 2}`);
    }
    await terminal.waitFor("All finished.");
    await until("the stop to go", () => claude.record().policy.phase.type === "idle");
    assert.equal(claude.sandbox.notifications().length, failures.length);
  });

  it("tells a relay's errors apart by their text, and explain names the rules", async (t) => {
    const resetsAt = new Date(Date.now() + 5_400_000).toISOString();
    // Claude Code sends a refused request again by itself, so each reply stands until the next prompt.
    let failure = reply.error(429, "rate_limit_error", `5-hour usage limit reached, resets at ${resetsAt} (2056)`);
    const replies = Array(40).fill((response) => failure(response));
    const { claude, terminal } = await startTask(t, { apiKey: true, replies });
    assert.equal((await claude.logged("armed")).resetsAt, resetsAt);

    failure = reply.error(429, "rate_limit_error", "[1113][Insufficient balance or no resource package.]");
    await terminal.type("Go on");
    assert.equal((await claude.logged("stopped")).reason, "credits");

    failure = reply.error(403, "permission_error", "You've reached your weekly (7-day) usage limit.");
    await terminal.type("Once more");
    assert.equal((await claude.logged("stopped", 2)).reason, "no-reset");
    const explained = await claude.command("explain", claude.record().adapter.transcriptPath);
    assert.deepEqual(explained.match(/(?<=by the rule ")[\w-]+/g), ["named-window", "empty-balance", "named-window"]);
  });

  it("does nothing with AUTO_CONTINUE_DISABLE=1", async (t) => {
    const { claude, terminal } = await startTask(t, {
      replies: [reply.tooMany()],
      env: { AUTO_CONTINUE_DISABLE: "1" },
    });
    await terminal.waitFor("API Error");
    // A watcher that the failure had started would store the task before it ended.
    await terminal.type("Go on");
    await terminal.waitFor("All finished.");
    await until("the hooks to end", () => claude.watchers().length === 0);
    assert.deepEqual([claude.requests.length, claude.taskDir()], [2, undefined]);
  });

  it("leaves a failed claude -p to its caller", async (t) => {
    const claude = await setUpClaude(t, { replies: [reply.tooMany()] });
    await assert.rejects(claude.run("-p", "Do the long task"), { code: 1 });
    await until("nothing to be left", () => claude.sandbox.processes().length === 0);
    assert.deepEqual([claude.requests.length, claude.taskDir()], [1, undefined]);
  });
});
