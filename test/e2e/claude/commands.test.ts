import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { PLUGIN_ID } from "../../../src/hosts/claude/names.ts";
import { standInInhibitor } from "../../support/inhibitor.ts";
import { REPO } from "../../support/sandbox.ts";
import { until } from "../../support/wait.ts";
import { ROUTES, setUpClaude, startTask } from "./support/claude.ts";
import { reply } from "./support/provider.ts";

describe("commands in Claude Code's chat", { concurrency: true }, () => {
  for (const { route, modules } of ROUTES) {
    /** Types a command. With modules off, Claude Code puts a prompt that a hook has answered back in the box. */
    async function ask(terminal, text, answer) {
      await terminal.type(text);
      await terminal.waitFor(answer);
      if (modules) return terminal.waitFor(/^❯\s*$/m);
      await until("the command to come back", async () =>
        (await terminal.screen()).match(new RegExp(`^❯.${text}`, "m")),
      );
      await terminal.press("C-u");
    }

    it(`answer with no request and leave the wait alone, until it is cancelled or retried (${route})`, async (t) => {
      const { claude, terminal } = await startTask(t, { modules, replies: [reply.limit("five_hour", 3600)] });
      await claude.logged("armed");
      await ask(terminal, "Auto continue STATUS.", "The task continues at");
      assert.equal(claude.record().policy.phase.type, "waiting");
      await ask(terminal, "auto-continue 取消", "Cancelled");
      assert.deepEqual([claude.requests.length, claude.record().policy.phase.type], [1, "idle"]);
      await ask(terminal, "auto-continue retry", "Retrying");
      await terminal.waitFor("All finished.");
      await terminal.type("Why does auto-continue status say that?");
      await until("the question", () => claude.requests.length === 3);
      assert.doesNotMatch(claude.requests[2].text, /STATUS|取消|continue retry/);
    });

    it(`overnight revives a dead task, and holds the machine for as long as it runs (${route})`, async (t) => {
      const last = reply.held(reply.ok());
      const { claude, terminal } = await startTask(t, { modules, replies: [reply.error(500, "api_error"), last] });
      const isHeld = standInInhibitor(claude.sandbox);
      assert.deepEqual([(await claude.logged("skipped")).reason, claude.requests.length], ["not-429", 1]);
      if (modules) await terminal.waitFor('Send "auto-continue overnight" to keep trying.');
      await terminal.type(modules ? "/auto-continue Overnight" : "auto-continue overnight");
      await claude.logged("resumed");
      await until("the machine to be held", isHeld);
      last.release();
      await terminal.waitFor("All finished.");
      await until("the hold and its watcher to end", () => !isHeld() && claude.watchers().length === 0);
      assert.equal(claude.requests.length, 2);
    });

    it(`retry in a terminal revives a task that failed before the plugin was installed (${route})`, async (t) => {
      const { claude, terminal } = await startTask(t, { modules, install: false, replies: [reply.tooMany()] });
      await terminal.waitFor("API Error");
      await claude.run("plugin", "marketplace", "add", REPO);
      await claude.run("plugin", "install", PLUGIN_ID);
      await terminal.type(modules ? "/reload-plugins" : "/exit");
      if (!modules) await until("Claude Code to exit", () => !claude.host());
      const open = modules ? terminal : await claude.open("--continue");
      assert.equal((await claude.logged("skipped")).reason, "before-hook");
      assert.equal(claude.requests.length, 1);
      await claude.command("retry", "project");
      await open.waitFor("All finished.");
      assert.equal(claude.requests.length, 2);
    });
  }

  it("keepAwake holds the machine through a turn that never failed, also when it is set in that turn", async (t) => {
    const [first, second] = [reply.held(reply.ok("First done.")), reply.held(reply.ok())];
    const claude = await setUpClaude(t, { replies: [first, second] });
    const isHeld = standInInhibitor(claude.sandbox);
    const terminal = await claude.open();
    await terminal.type("Do the long task");
    await until("a request", () => claude.requests.length > 0);
    await claude.followed();
    assert.deepEqual([claude.watchers().length, isHeld()], [1, false]);

    claude.sandbox.configure({ keepAwake: true });
    await until("the running turn to be held", isHeld);
    first.release();
    await until("the hold and its watcher to end", () => !isHeld() && claude.watchers().length === 0);
    await terminal.type("Do another");
    await until("the next turn to be held", isHeld);
    // Esc before any reply leaves nothing in the transcript.
    await terminal.press("Escape");
    await until("the hold to end", () => !isHeld());
  });
});
