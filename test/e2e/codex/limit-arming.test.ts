import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { blockedFor, limitedTask, limitIn, openQuota, SHORT_MARGIN } from "../../support/limits.ts";
import { reply } from "../../support/provider.ts";
import { secondsFromNow, until } from "../../support/wait.ts";
import { startWorld } from "../../support/world.ts";

const noticeOf = (world, event) =>
  until(`a "${event}" notification`, () => world.sandbox.notifications().find((notice) => notice.event === event));

describe("arming a resume", { concurrency: 4 }, () => {
  test("the meter's reset plus the margin, then limit.message, with banked credits mentioned and unspent", async (t) => {
    const world = await startWorld(t, { settings: { limit: { marginSeconds: 2 } } });
    let resetsAtSeconds;
    const task = await limitedTask(world, (response) => {
      resetsAtSeconds = secondsFromNow(5);
      world.provider.usage = blockedFor(5, { resetsAtSeconds, credits: 2 });
      reply.limit({ resetsAtSeconds })(response);
    });
    const { dueAt, window, source } = task.events("armed")[0];
    assert.deepEqual([Date.parse(dueAt), window, source], [(resetsAtSeconds + 2) * 1000, "5-hour", "meter"]);

    await task.ended(2);
    assert.match(task.prompts()[1], /^Continue from where you left off\./);
    assert.ok(task.requests()[1].atMs >= Date.parse(dueAt));
    assert.match((await noticeOf(world, "armed")).message, /Codex 5h usage limit reached.*\n.*2 banked reset credits/);
    await noticeOf(world, "resumed");
    assert.deepEqual(
      world.provider.otherPaths.filter((path) => path.includes("consume")),
      [],
    );
  });

  test("a weekly window is named by its length, whichever slot it comes in", async (t) => {
    const task = await limitedTask(await startWorld(t), limitIn(86_400, { windowMinutes: 10_080 }));
    const { dueAt, resetsAt, window } = task.events("armed")[0];
    assert.deepEqual([window, Date.parse(dueAt) - Date.parse(resetsAt)], ["weekly", 600_000]);
  });

  for (const [zone, seconds] of [
    ["Asia/Shanghai", 600],
    ["Pacific/Auckland", 3 * 86_400],
  ]) {
    test(`with no meter, the time in the message (${zone})`, async (t) => {
      const resetsAtSeconds = secondsFromNow(seconds);
      const world = await startWorld(t, { env: { TZ: zone } });
      const task = await limitedTask(world, reply.limit({ resetsAtSeconds, meters: false }));
      const { resetsAt, window, source } = task.events("armed")[0];
      const minuteEnd = resetsAtSeconds - (resetsAtSeconds % 60) + 59;
      assert.deepEqual([Date.parse(resetsAt), window, source], [minuteEnd * 1000, null, "message"]);
    });
  }

  test("with neither, a live quota read; with none of the three, the user is told", async (t) => {
    const world = await startWorld(t);
    const undated = reply.limit({ resetsAtSeconds: undefined, meters: false });
    const unknown = await world.task(undated);
    await unknown.type("work");
    await unknown.logged("stopped", { reason: "no-reset" });
    assert.match((await noticeOf(world, "stopped")).message, /nothing says when it resets/);

    world.provider.usage = blockedFor(3600);
    const task = await limitedTask(world, undated);
    assert.equal(task.events("armed")[0].source, "quota");
  });

  test("no credits, a billing quota, a spend cap and no plan are reported and never retried", async (t) => {
    const world = await startWorld(t, { settings: { retry: { mode: "persistent" } } });
    world.provider.usage = blockedFor(3600);
    const reached = (type) =>
      reply.status(429, { type: "usage_limit_reached" }, { "x-codex-rate-limit-reached-type": type });
    const failures = {
      credits: reached("workspace_member_credits_depleted"),
      billing: reply.streamError("insufficient_quota", "no"),
      "spend-cap": reached("workspace_owner_usage_limit_reached"),
      plan: reply.status(429, { type: "usage_not_included" }),
    };
    const task = await world.task(...Object.values(failures));
    for (const reason of Object.keys(failures)) {
      await task.say("work");
      await task.logged("stopped", { reason });
    }
    assert.deepEqual(task.events("armed"), []);
  });

  test("nothing is done while Codex is still retrying by itself", async (t) => {
    const world = await startWorld(t, {
      settings: { retry: { mode: "persistent", delaySeconds: 0 } },
      codex: { retries: 2 },
    });
    const task = await world.task(reply.streamError("rate_limit_exceeded", "Please try again in 1s."), reply.cut());
    await task.say("work");
    await until("the watcher to see the turn end", () => task.state()?.adapter.offset > 0 && !task.state().policy.turn);
    assert.deepEqual([task.requests().length, task.events("failed")], [3, []]);
  });

  test("the plan's quota is not read for a task on a relay, and moves nothing", async (t) => {
    const world = await startWorld(t, { codex: { relay: true } });
    world.provider.usage = blockedFor(120 * 3600);
    const task = await limitedTask(world, limitIn(3600));
    await noticeOf(world, "armed");
    assert.deepEqual([task.events("moved"), world.provider.usageReads], [[], 0]);
  });

  test("a relay's errors are told apart by their text", async (t) => {
    const rules = [{ status: 400, text: "upstream_error", action: "retry" }];
    const settings = { retry: { mode: "persistent", delaySeconds: 3600, rules } };
    const world = await startWorld(t, { settings, codex: { relay: true }, env: { TZ: "America/New_York" } });
    const resetsAtMs = secondsFromNow(9000) * 1000;
    const beijing = new Date(resetsAtMs + 8 * 3_600_000).toISOString().replace("T", " ").slice(0, 19);
    const task = await world.task();
    const rows = [
      [reply.streamError("1308", `已达到 5 小时的使用上限。您的限额将在 ${beijing} 重置。`), "named-window", "limit"],
      [reply.status(403, { message: "You've reached your 5-hour usage limit. Buy more." }), "named-window", "limit"],
      [reply.status(403, { message: "You've reached your concurrent request limit." }), "concurrency", "retry"],
      [reply.status(400, { code: "upstream_error", message: "oops" }), "retry.rules#1", "retry"],
      [reply.status(502, { message: "Your input exceeds the context window." }), "context-full", "context"],
      [reply.streamError(null, "用户额度不足, 剩余额度: ¥-0.01"), "empty-balance", "credits"],
    ];
    for (const [index, [failure, rule, outcome]] of rows.entries()) {
      task.script(failure);
      await task.say("work");
      assert.equal((await task.logged("failed", {}, index + 1)).rule, rule);
      await until(outcome, () => {
        const { phase } = task.state().policy;
        return (phase.wait?.type ?? phase.reason) === outcome;
      });
    }
    const [dated, probed] = task.events("armed");
    assert.deepEqual(
      [Date.parse(dated.dueAt), probed.source, probed.window],
      [resetsAtMs + 600_000, "estimate", "5-hour"],
    );
  });

  test("a reset that has moved later is followed", async (t) => {
    const world = await startWorld(t, { settings: SHORT_MARGIN });
    const task = await limitedTask(world, limitIn(10));
    await noticeOf(world, "armed");
    world.provider.usage = blockedFor(7200);
    const moved = await task.logged("moved");
    assert.equal(Date.parse(moved.resetsAt), world.provider.usage.rate_limit.primary_window.reset_at * 1000);
    assert.deepEqual([task.requests().length, task.state().policy.phase.type], [1, "waiting"]);
  });

  test("the margin is cut short once the quota is open a minute after the reset", async (t) => {
    const world = await startWorld(t);
    world.provider.usage = openQuota();
    const task = await limitedTask(world, limitIn(-55));
    await task.logged("resumed");
    assert.ok(
      Date.parse(task.records("task_started")[1].timestamp) >= Date.parse(task.events("armed")[0].resetsAt) + 60_000,
    );
  });

  test("an early reset that one task's read shows is shared, and the tasks wake a few seconds apart", async (t) => {
    const world = await startWorld(t, { settings: SHORT_MARGIN });
    world.provider.usage = blockedFor(7200);
    const tasks = await Promise.all([limitedTask(world, limitIn(7200)), limitedTask(world, limitIn(7200))]);
    await until("both to see the quota", () => tasks.every((task) => task.state()?.policy.phase.wait.sawBlocked));
    const readsBefore = world.provider.usageReads;

    world.provider.usage = openQuota();
    const reader = await limitedTask(world, limitIn(7200));
    const released = await Promise.all(tasks.map((task) => task.logged("released")));
    await Promise.all(tasks.map((task) => task.logged("resumed")));
    assert.equal(world.provider.usageReads - readsBefore, 1);
    assert.ok(Math.abs(Date.parse(released[0].at) - Date.parse(released[1].at)) >= 2000);
    // Its own limit has only just struck, so an open quota proves nothing about it.
    assert.equal(reader.state().policy.phase.type, "waiting");
  });
});
