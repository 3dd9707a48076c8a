import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { PLUGIN_ID } from "../../../src/hosts/claude/names.ts";
import { sleep, until } from "../../support/wait.ts";
import { NO_BUILT_IN, ROUTES, startTask } from "./support/claude.ts";
import { DAYS_AWAY, reply } from "./support/provider.ts";

/** Starts a task that meets a 429, and returns once its retry is armed, an hour ahead. */
async function startWaiting(t, options) {
  const started = await startTask(t, {
    replies: [reply.tooMany()],
    settings: { "retry.delaySeconds": 3600 },
    ...options,
  });
  await started.claude.logged("armed");
  return started;
}

describe("taking over from a waiting Claude Code", { concurrency: 5 }, () => {
  for (const { route, modules } of ROUTES) {
    for (const [typed, reason, requests] of [
      ["Do something else", "user-message", 2],
      ["/clear", "session-ended", 1],
    ]) {
      it(`cancels on "${typed}" (${route})`, async (t) => {
        const { claude, terminal } = await startWaiting(t, { modules });
        await terminal.type(typed);
        assert.equal((await claude.logged("cancelled")).reason, reason);
        await until("the requests", () => claude.requests.length >= requests);
        await until("the watcher to exit", () => claude.watchers().length === 0);
        await claude.settled();
        assert.deepEqual([claude.requests.length, claude.events("claimed")], [requests, []]);
        await terminal.waitUntilGone("⏸");
      });
    }

    it(`ends the wait on exit, and takes it up when the conversation is reopened (${route})`, async (t) => {
      const { claude, terminal } = await startWaiting(t, { modules });
      await terminal.type("/exit");
      assert.equal((await claude.logged("cancelled")).reason, "session-ended");
      await until("Claude Code to exit", () => !claude.host());
      await until("the watcher to exit", () => claude.watchers().length === 0);
      const reopened = await claude.open("--resume", claude.record().id);
      await claude.logged("armed", 2);
      assert.equal(claude.events("armed")[1].dueAt, claude.events("armed")[0].dueAt);
      await reopened.type("Do something else");
      await reopened.waitFor("All finished.");
      await claude.settled();
      const counts = ["armed", "cancelled", "claimed"].map((name) => claude.events(name).length);
      assert.deepEqual([claude.requests.length, counts], [2, [2, 2, 0]]);
    });

    it(`does not wake the new conversation after a /clear that was queued (${route})`, async (t) => {
      const first = reply.held(reply.tooMany());
      const { claude, terminal } = await startTask(t, { modules, replies: [first] });
      await claude.queue(terminal, "/clear");
      first.release();
      assert.equal((await claude.logged("cancelled")).reason, "session-ended");
      await until("the watcher to exit", () => claude.watchers().length === 0);
      await claude.settled();
      assert.equal(claude.requests.length, 1);
    });

    it(`sends nothing for a retry that was cancelled behind the limit menu (${route})`, async (t) => {
      const replies = [reply.limit("seven_day", DAYS_AWAY)];
      const { claude, terminal } = await startTask(t, { modules, replies });
      await claude.logged("armed");
      if (modules) {
        await terminal.waitFor("shows your other options");
        await terminal.type("/rate-limit-options");
      }
      await terminal.waitFor("What do you want to do?");
      assert.match(await claude.command("retry"), /A dialog is open/);
      await claude.command("cancel");
      await claude.logged("cancelled");
      await terminal.answer("What do you want to do?", "Escape");
      await claude.settled();
      assert.deepEqual([claude.requests.length, claude.events("sent")], [1, []]);
    });
  }

  it("cancels when the terminal is closed, and says so once, by a notifier that outlasts Claude Code", async (t) => {
    // A wait of a minute or more would have a notification of its own.
    const { claude, terminal } = await startWaiting(t, { settings: { "retry.delaySeconds": 50 } });
    const afterHost = `while grep -qs '^State:.[^Z]' /proc/${claude.host().pid}/status; do sleep 0.2; done; exec "$@"`;
    claude.sandbox.configure({ notify: ["sh", "-c", afterHost, "sh", ...claude.sandbox.notifier] });
    await terminal.close();
    assert.equal((await claude.logged("cancelled")).reason, "session-ended");
    await until("the watcher to exit", () => claude.watchers().length === 0);
    assert.equal(claude.record().policy.phase.reason, "session-ended");
    await until("a notification", () => claude.sandbox.notifications().length > 0);
    assert.deepEqual(
      claude.sandbox.notifications().map(({ reason }) => reason),
      ["session-ended"],
    );
  });

  for (const [how, openRewind] of [
    ["/rewind", (terminal) => terminal.type("/rewind")],
    [
      "Esc Esc",
      (terminal) =>
        terminal
          .press("Escape")
          .then(() => sleep(150))
          .then(() => terminal.press("Escape")),
    ],
  ]) {
    it(`cancels when the conversation is rewound with ${how}`, async (t) => {
      const { claude, terminal } = await startWaiting(t);
      await openRewind(terminal);
      await terminal.answer("❯ (current)", "Up");
      await terminal.answer("(current)", "Enter");
      await terminal.choose("1. Restore conversation");
      assert.equal((await claude.logged("cancelled")).reason, "edited");
    });
  }

  it("cancels when the plugin is disabled and plugins are reloaded", async (t) => {
    const { claude, terminal } = await startWaiting(t);
    await claude.run("plugin", "disable", PLUGIN_ID);
    await terminal.type("/reload-plugins");
    assert.equal((await claude.logged("cancelled")).reason, "plugin-off");
    await until("the watcher to exit", () => claude.watchers().length === 0);
  });

  it("with modules off, sends nothing once the plugin is disabled", async (t) => {
    const { claude } = await startWaiting(t, { modules: false });
    await until("the hook to wait", () => claude.events("watching").some(({ route }) => route === "rewake"));
    await claude.run("plugin", "disable", PLUGIN_ID);
    // A change of our settings has the watcher take its next step at once.
    claude.sandbox.configure({ "retry.delaySeconds": 1800 });
    assert.equal((await claude.logged("cancelled")).reason, "plugin-off");
    await until("the watcher to exit", () => claude.watchers().length === 0);
    assert.equal(claude.requests.length, 1);
  });

  it("keeps a half-typed draft when it resumes", async (t) => {
    const replies = [reply.limit("five_hour", 3600)];
    const { claude, terminal } = await startTask(t, { replies, claudeSettings: NO_BUILT_IN });
    await claude.logged("armed");
    await terminal.write("half a thought");
    await terminal.waitFor("half a thought");
    const [{ agent, state, window }] = JSON.parse(await claude.command("status", "--json")).tasks;
    assert.deepEqual([agent, state, window], ["claude", "waiting", "5-hour"]);
    await claude.command("retry");
    assert.match(await terminal.waitFor("All finished."), /half a thought/);
    assert.doesNotMatch(claude.requests[1].text, /half a thought/);
  });
});
