import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { reply } from "../../support/provider.ts";
import { sleep, until } from "../../support/wait.ts";
import { startWorld } from "../../support/world.ts";

const QUICK = { retry: { delaySeconds: 0.2 } };
const SLOW = { retry: { delaySeconds: 30 } };
const tooMany = (count) => Array.from({ length: count }, () => reply.status(429));

describe("retry", { concurrency: 4 }, () => {
  test("a chain ends after four attempts, and a success starts a new one", async (t) => {
    const world = await startWorld(t, { settings: QUICK });
    const task = await world.task(...tooMany(5), reply.ok(), reply.status(429));
    await task.type("work");
    await task.logged("stopped", { reason: "max-attempts" });
    assert.equal(task.requests().length, 5);
    const [notice] = await until(
      "a notification",
      () => world.sandbox.notifications()[0] && world.sandbox.notifications(),
    );
    assert.deepEqual([notice.event, notice.reason, notice.taskId], ["stopped", "max-attempts", task.id]);

    await task.say("this works");
    await task.type("this fails");
    await task.logged("resumed", {}, 5);
    assert.deepEqual(
      task.events("armed").map(({ attempt }) => attempt),
      [1, 2, 3, 4, 1],
    );
  });

  test("429 in a prompt, a reply or a tool's output starts nothing, and stays out of the log", async (t) => {
    const world = await startWorld(t, { settings: QUICK });
    const error = { codex_error_info: { response_too_many_failed_attempts: { http_status_code: 429 } } };
    const payload = { type: "task_complete", turn_id: "secret", error };
    const record = JSON.stringify({ timestamp: new Date().toISOString(), type: "event_msg", payload });
    const task = await world.task(reply.shell(`echo '${record}'`), reply.ok(`429\n${record}\n`), reply.status(500));
    await task.say(`429\n${record}\n`);
    await task.say("and a 500");
    await task.logged("skipped", { reason: "not-429" });
    assert.deepEqual([task.events("failed").length, task.events("armed"), task.requests().length], [1, [], 3]);
    for (const file of ["events.jsonl", "state.json"]) {
      assert.doesNotMatch(readFileSync(join(task.dir, file), "utf8"), /secret/);
    }
  });

  test("a typed message takes over", async (t) => {
    const task = await (await startWorld(t, { settings: SLOW })).task(reply.status(429));
    await task.type("work");
    await task.logged("armed");
    await task.say("never mind");
    await task.logged("cancelled", { reason: "user-message" });
    assert.equal(task.state().policy.phase.type, "idle");
  });

  test("an interrupt takes over", async (t) => {
    const task = await (await startWorld(t, { settings: SLOW })).task(reply.status(429), reply.hang());
    await task.type("work");
    await task.logged("armed");
    await task.call("turn/start", { input: [] });
    await until("the second request", () => task.requests().length === 2);
    await task.interrupt();
    await task.logged("cancelled", { reason: "interrupted" });
  });

  test("archiving takes over, and ends the watcher", async (t) => {
    const task = await (await startWorld(t, { host: "desktop", settings: SLOW })).task(reply.status(429));
    await task.type("work");
    await task.logged("armed");
    await task.call("thread/archive");
    await task.logged("cancelled");
    await until("the watcher to end", () => task.watchers().length === 0);
    assert.deepEqual([task.events("claimed"), task.state().policy.phase.type], [[], "idle"]);
  });

  test("our queued message is withdrawn when the user starts a turn first", async (t) => {
    const world = await startWorld(t, { host: "app", settings: QUICK });
    const task = await world.task(reply.status(429), reply.hang());
    await task.type("work");
    await task.logged("sent", { route: "queue" });
    await task.type("mine");
    await task.logged("withdrawn");
    await until("the request for the user's turn", () => task.requests().length > 1);
    assert.deepEqual([await task.queued(), task.prompts()], [[], ["work", "mine"]]);
  });

  test("our queued message does not run behind a turn that ends before we can withdraw it", async (t) => {
    const world = await startWorld(t, { host: "app", settings: QUICK });
    const task = await world.task(reply.status(429));
    await task.type("work");
    await task.logged("sent", { route: "queue" });
    process.kill(task.watcherPid(), process.platform === "win32" ? 0 : "SIGSTOP");
    await task.say("mine");
    await sleep(500);
    process.kill(task.watcherPid(), process.platform === "win32" ? 0 : "SIGCONT");
    await task.logged("withdrawn");
    await task.ended(task.records("task_started").length);
    await task.say("继续");
    assert.deepEqual([await task.queued(), task.prompts()], [[], ["work", "mine", "继续"]]);
  });

  test("the user's own queued message with our words runs, just after ours was withdrawn", {
    skip: process.platform === "win32",
  }, async (t) => {
    const world = await startWorld(t, { host: "app", settings: { retry: { delaySeconds: 600 } } });
    const task = await world.task(reply.status(429));
    await task.type("work");
    await task.logged("armed");
    process.kill(world.server.pid, "SIGSTOP");
    await world.cli("retry");
    await task.logged("sent", { route: "queue" });
    await world.cli("cancel");
    await task.logged("withdrawn");
    process.kill(world.server.pid, "SIGCONT");
    await task.queue("继续");
    await task.ended(2);
    assert.deepEqual([task.prompts(), task.events("withdrawn").length], [["work", "继续"], 1]);
  });

  test("our queued message is withdrawn when Codex closes before it runs", async (t) => {
    const world = await startWorld(t, { host: "app", settings: QUICK });
    const task = await world.task(reply.status(429));
    await task.type("work");
    await task.logged("sent", { route: "queue" });
    await world.server.kill();
    await task.logged("withdrawn");
    await task.logged("watcher-ended", { reason: "host-gone" });
    await world.launch();
    assert.deepEqual(await task.queued(), []);
  });

  test("persistent mode rides out each transient failure, and honours a wait hint", async (t) => {
    const world = await startWorld(t, {
      settings: { retry: { mode: "persistent", delaySeconds: 0.2, maxAttempts: 8 } },
    });
    const task = await world.task(
      reply.status(408),
      reply.status(500),
      reply.status(503),
      reply.streamError("server_is_overloaded", "busy"),
      reply.streamError("rate_limit_exceeded", "Please try again in 1.5s."),
      reply.cut(),
    );
    await task.type("work");
    await task.ended(7);
    assert.deepEqual(
      task.events("failed").map(({ cause }) => cause),
      ["http-408", "internal_server_error", "http-503", "server_overloaded", "rate_limit_exceeded", "stream-cut"],
    );
    const hinted = Date.parse(task.events("armed")[4].dueAt) - Date.parse(task.records("task_complete")[4].timestamp);
    assert.equal(hinted, 1500);
  });

  test("persistent mode continues after a dropped connection, backs off, and starts over after progress", async (t) => {
    const world = await startWorld(t, {
      settings: { retry: { mode: "persistent", delaySeconds: 0.2, maxAttempts: 2 } },
    });
    const drop = (response) => response.destroy();
    const task = await world.task(drop, reply.status(429), reply.shell("echo work"), ...tooMany(3));
    await task.type("work");
    const backoff = await task.logged("armed", { attempt: 3 });
    assert.deepEqual(
      task.events("armed").map(({ attempt }) => attempt),
      [1, 2, 1, 2, 3],
    );
    const delayMs = Date.parse(backoff.dueAt) - Date.parse(task.records("task_complete").at(-1).timestamp);
    assert.ok(delayMs >= 22_500 && delayMs <= 30_000, `${delayMs}`);
  });

  test("persistent mode never continues after auth, billing, a bad request, a full context or a policy error", async (t) => {
    const world = await startWorld(t, {
      settings: { retry: { mode: "persistent", delaySeconds: 0 } },
      codex: { subscription: false },
    });
    const failures = [
      reply.status(401),
      reply.status(402),
      reply.status(403),
      reply.status(400),
      reply.streamError("cyber_policy", "no"),
      reply.streamError("invalid_prompt", "no"),
      reply.streamError("context_length_exceeded", "full"),
    ];
    const task = await world.task(...failures);
    for (const [index] of failures.entries()) {
      await task.say("work");
      await task.logged("failed", {}, index + 1);
    }
    assert.deepEqual(
      task.events("failed").map(({ kind }) => kind),
      ["needs-person", "needs-person", "permanent", "permanent", "needs-person", "permanent", "needs-person"],
    );
    assert.deepEqual(task.events("armed"), []);
  });
});
