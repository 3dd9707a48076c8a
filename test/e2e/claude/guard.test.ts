import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { GUARD_PLUGIN_ID, PLUGIN_ID } from "../../../src/hosts/claude/names.ts";
import { runCli } from "../../support/cli.ts";
import { startPushServices } from "../../support/push-services.ts";
import { secondsFromNow, until } from "../../support/wait.ts";
import { BOTH, metered, setUpGuarded } from "./support/guard.ts";
import { reply } from "./support/provider.ts";

const echo = reply.tool("Bash", { command: "echo" });

describe("the quota on Claude Code", { concurrency: 3 }, () => {
  it("the main plugin stores the meter and holds nothing, and an API key gets no line", async (t) => {
    const replies = [metered(50, reply.ok()), metered(97, echo), metered(98, reply.ok())];
    const { claude, status } = await setUpGuarded(t, { plugins: [PLUGIN_ID], replies });
    claude.env.ANTHROPIC_API_KEY = "made-up-key";
    await claude.run("-p", "on a key");
    assert.doesNotMatch(await claude.command("status"), /quota/);
    delete claude.env.ANTHROPIC_API_KEY;
    await claude.run("-p", "work");
    const { quota, quotas, guards } = await status();
    const windows = quotas.map(({ agent, windows }) => [agent, ...windows.map(({ usedPercent }) => usedPercent)]);
    assert.deepEqual([quota, windows, guards], [null, [["claude", 98, 10]], []]);
    assert.match(await claude.command("status"), /Claude Code quota \(read at .*\n {2}5-hour window: 98% used/);
  });

  it("the guard alone says why it holds, lets Esc end that, holds a new conversation and takes a bypass", async (t) => {
    const { claude, guard, holds, status } = await setUpGuarded(t, { replies: [metered(96, echo)] });
    const terminal = await claude.open();
    await terminal.type("Do the long task");
    await terminal.waitFor(/⏸ .*\d\d:\d\d.* · 5-hour window 96% used · \/auto-continue bypass/);
    const { tasks, guards } = await status();
    assert.deepEqual([tasks[0].agent, tasks[0].standing, guards[0].agent], ["claude", "guard", "claude"]);
    await terminal.press("Escape");
    await until("the hold to end", async () => holds().length === 0 && !(await terminal.screen()).includes("96% used"));

    await terminal.type("/clear");
    await terminal.type("Another task");
    await guard.logged("guard-waiting", {}, 2);
    assert.equal(claude.requests.length, 1);
    await terminal.type("/auto-continue bypass");
    await terminal.waitFor("All finished.");
    assert.deepEqual(
      [claude.requests.length, claude.sandbox.notifications().map(({ event }) => event)],
      [2, ["guard"]],
    );
  });

  it("under -p it holds a subagent until the reset and the buffer, and the same turn goes on", async (t) => {
    const agent = reply.tool("Agent", { description: "Look", prompt: "Look around", run_in_background: false });
    const replies = [metered(50, agent), metered(96, echo, () => secondsFromNow(6))];
    const services = await startPushServices(t);
    const settings = { "guard.bufferSeconds": 1, push: [{ ...services.entry("webhook"), events: ["guard"] }] };
    const { claude, guard } = await setUpGuarded(t, { replies, settings });
    assert.equal((await claude.run("-p", "work")).stdout.trim(), "All finished.");
    const [, before, after] = claude.requests;
    assert.ok(after.atMs >= before.resetsAtMs + 1000);
    assert.ok(after.text.includes("Look around") && !/guard|auto-continue/.test(after.text.replace(before.text, "")));
    assert.deepEqual(
      guard.events().map(({ event }) => event),
      ["guard-waiting", "guard-released"],
    );
    assert.match(await until("a push", () => services.shown[0]), /^Claude Code is waiting for its quota/);
  });

  it("a subscription's reading holds no task on a key or another server, and none once the guard is disabled", async (t) => {
    const { claude, guard, stored } = await setUpGuarded(t, { replies: [metered(96, reply.ok())] });
    await claude.run("-p", "work");
    assert.equal(stored().reading.windows[0].usedPercent, 96);
    const subscription = { ...claude.env };
    for (const [name, value] of [
      ["ANTHROPIC_API_KEY", "made-up-key"],
      ["ANTHROPIC_AUTH_TOKEN", "made-up-key"],
      ["ANTHROPIC_BASE_URL", claude.env.ANTHROPIC_BASE_URL.replace("127.0.0.1", "localhost")],
    ]) {
      claude.env[name] = value;
      const running = claude.run("-p", name);
      await until(`a request with ${name}`, () => claude.requests.at(-1).text.includes(name));
      await running;
      claude.env[name] = subscription[name];
    }
    const held = claude.run("-p", "held");
    await guard.logged("guard-waiting");
    await claude.run("plugin", "disable", GUARD_PLUGIN_ID);
    await held;
    assert.equal(guard.events("guard-waiting").length, 1);
  });

  it("beside the main plugin, our continuation stays in a pause, can be cancelled, and then retried", async (t) => {
    const failure = reply.held(reply.tooMany());
    const settings = { "retry.delaySeconds": 0, "guard.thresholdPercent": 100 };
    const replies = [metered(96, echo), failure];
    const { claude, guard, status } = await setUpGuarded(t, { plugins: BOTH, replies, settings });
    const terminal = await claude.open();
    await terminal.type("Do the long task");
    await until("the second request", () => claude.requests.length === 2);
    claude.sandbox.configure({ "retry.delaySeconds": 0 });
    failure.release();
    await guard.logged("guard-waiting");
    await claude.logged("resumed");
    await claude.command("pause");
    await terminal.waitFor("/auto-continue resume ends the pause");
    await terminal.type("/auto-continue cancel");
    await guard.logged("guard-cancelled");
    await until("the turn to end", () => claude.record().policy.turn === null);
    assert.deepEqual([(await status()).tasks[0].standing, claude.requests.length], ["cancelled", 2]);
    for (const command of ["resume", "bypass"]) await claude.command(command);
    await claude.command("retry", claude.record().id);
    await terminal.waitFor("All finished.");
    assert.equal(claude.requests.length, 3);
  });

  it("a threshold that is lowered during a reply holds the next request", async (t) => {
    const first = reply.held(metered(96, echo));
    const { claude, guard } = await setUpGuarded(t, { replies: [first], settings: { "guard.thresholdPercent": 100 } });
    const running = claude.run("-p", "work");
    await until("the first request", () => claude.requests.length === 1);
    claude.sandbox.configure({ "guard.thresholdPercent": 90 });
    first.release();
    await guard.logged("guard-waiting");
    assert.equal(claude.requests.length, 1);
    await claude.command("bypass");
    await running;
  });

  it("the wrap-up reaches the next request once, and the turn goes on", async (t) => {
    const settings = { "guard.wrapUpPercent": 85, "guard.wrapUpMessage": "请收尾" };
    const resetsAtSeconds = secondsFromNow(3600);
    const replies = [50, 86, 87].map((percent) => metered(percent, echo, () => resetsAtSeconds));
    const { claude } = await setUpGuarded(t, { plugins: BOTH, replies, settings });
    await claude.run("-p", "work");
    assert.deepEqual(
      claude.requests.map(({ text }) => text.split("请收尾").length - 1),
      [0, 0, 1, 1],
    );
    const [{ event, agent }] = await until(
      "a notification",
      () => claude.sandbox.notifications()[0] && claude.sandbox.notifications(),
    );
    assert.deepEqual([event, agent], ["wrap-up", "claude"]);
  });

  it("with modules off it holds nothing, and doctor says why", async (t) => {
    const { claude } = await setUpGuarded(t, { replies: [metered(96, echo)], modules: false });
    const doctor = async () => (await runCli(claude.sandbox, ["doctor"], claude.env)).stdout;
    assert.match(await doctor(), /the quota guard has no reading/);
    assert.equal((await claude.run("-p", "work")).stdout.trim(), "All finished.");
    assert.match(await doctor(), /✗ Claude Code: the last session did not load the quota guard's module/);
  });
});
