import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { DEFAULT_SETTINGS } from "../../../src/core/settings/schema.ts";
import { liveOwner } from "../../../src/store/owner.ts";
import { until } from "../../support/wait.ts";
import { NO_BUILT_IN, startTask } from "./support/claude.ts";
import { DAYS_AWAY, reply } from "./support/provider.ts";

const MESSAGE = DEFAULT_SETTINGS["limit.message"];
const MENU = "What do you want to do?";

describe("Claude Code at a usage limit", { concurrency: 5 }, () => {
  for (const [claim, window] of [
    ["five_hour", "5-hour"],
    ["seven_day_opus", "weekly"],
  ]) {
    it(`resumes after a ${claim} limit at the reset plus the margin, with no key pressed`, async (t) => {
      const { claude, terminal } = await startTask(t, {
        replies: [reply.limit(claim, 4)],
        settings: { "limit.marginSeconds": 3 },
        claudeSettings: NO_BUILT_IN,
      });
      const armed = await claude.logged("armed");
      assert.equal(armed.window, window);
      assert.equal(Date.parse(armed.dueAt), claude.requests[0].resetsAtMs + 3000);
      await terminal.waitFor(/⏸ resumes \d\d:\d\d/);

      await terminal.waitFor("All finished.");
      await claude.settled();
      assert.equal(claude.requests.length, 2);
      assert.ok(claude.requests[1].atMs >= Date.parse(armed.dueAt));
      assert.ok(claude.requests[1].text.includes(MESSAGE));
      await terminal.waitUntilGone("⏸");
      await until("three notifications", () => claude.sandbox.notifications().length >= 3);
      assert.deepEqual(
        claude.sandbox.notifications().map(({ event }) => event),
        ["armed", "resumed", "finished"],
      );
      assert.doesNotMatch(JSON.stringify([claude.events(), claude.record()]), /long task|finished\b|left off/);
    });
  }

  it("keeps the limit menu shut, opens it when asked, and retries on /auto-continue retry", async (t) => {
    const { claude, terminal } = await startTask(t, { replies: [reply.limit("seven_day", DAYS_AWAY)] });
    await terminal.waitFor("/rate-limit-options shows your other options");
    assert.ok(!(await terminal.waitFor(/⏸ resumes \d\d:\d\d on /)).includes(MENU));
    assert.ok(liveOwner(claude.taskDir()));

    await terminal.type("/rate-limit-options");
    await terminal.answer(MENU, "Enter");
    await terminal.type("/auto-continue");
    await terminal.waitFor(/Claude Code usage limit reached\. The task continues at .*\s+weekly window/);
    assert.equal(claude.requests.length, 1);

    await terminal.type("/auto-continue retry");
    await terminal.waitFor("All finished.");
    assert.equal(claude.requests.length, 2);
  });

  it("resumes a turn that was stopped between two tool calls", async (t) => {
    const look = reply.tool("Read", { file_path: "notes.txt" });
    const { claude, terminal } = await startTask(t, {
      replies: [look, reply.limit("five_hour", 2), look],
      claudeSettings: NO_BUILT_IN,
    });
    await terminal.waitFor("All finished.");
    await claude.settled();
    assert.deepEqual(
      claude.requests.map(({ text }) => text.split(MESSAGE).length - 1),
      [0, 0, 1, 1],
    );
  });

  it("leaves the menu alone and says why when the reset is too far", async (t) => {
    const { claude, terminal } = await startTask(t, {
      replies: [reply.limit("seven_day", DAYS_AWAY)],
      settings: { "limit.maxWaitHours": 1 },
    });
    await terminal.waitFor(MENU);
    assert.equal((await claude.logged("stopped")).reason, "reset-too-far");
  });

  it("puts queued messages, in order, ahead of its one continuation", async (t) => {
    const first = reply.held(reply.limit("seven_day", DAYS_AWAY));
    const { claude, terminal } = await startTask(t, { replies: [first, reply.limit("seven_day", DAYS_AWAY)] });
    await claude.queue(terminal, "Then do alpha");
    await claude.queue(terminal, "Then do beta");
    first.release();
    await claude.logged("armed", 2);
    await terminal.type("/auto-continue");
    await terminal.waitFor("weekly window · 2 messages waiting");

    await claude.command("retry");
    await terminal.waitFor("All finished.");
    await claude.settled();
    assert.equal(claude.requests.length, 3);
    assert.match(claude.requests[2].text, /Then do alpha.*Then do beta.*Continue from where you left off/s);
  });

  it("continues the stopped work after a queued message that got through", async (t) => {
    const first = reply.held(reply.limit("seven_day", DAYS_AWAY));
    const { claude, terminal } = await startTask(t, { replies: [first, reply.ok("Alpha is done.")] });
    await claude.queue(terminal, "Then do alpha");
    first.release();
    await terminal.waitFor("All finished.");
    assert.deepEqual(
      claude.requests.map(({ text }) => text.includes(MESSAGE)),
      [false, false, true],
    );
  });

  it("speaks Chinese, and cancels on /auto-continue cancel", async (t) => {
    const { claude, terminal } = await startTask(t, {
      replies: [reply.limit("seven_day", DAYS_AWAY)],
      settings: { language: "zh-CN" },
    });
    await terminal.waitFor(/⏸ \d+月\d+日 \d\d:\d\d 继续/);
    await terminal.type("/auto-continue cancel");
    assert.equal((await claude.logged("cancelled")).reason, "cancelled");
    await terminal.waitFor("已取消");
    await terminal.type("/auto-continue 状态");
    assert.doesNotMatch(await terminal.waitFor("auto-continue retry 即可继续"), /⏸/);
    assert.equal(claude.requests.length, 1);
  });
});
