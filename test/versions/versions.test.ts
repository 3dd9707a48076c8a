import assert from "node:assert/strict";
import { dirname } from "node:path";
import { describe, test } from "node:test";
import { runCli } from "../support/cli.ts";
import { codexBinary, GUARD, runCodex } from "../support/codex-home.ts";
import { guardData } from "../support/guard.ts";
import { steeredJob } from "../support/job.ts";
import { limitedTask, limitIn, openQuota, SHORT_MARGIN, taskWithQueue } from "../support/limits.ts";
import { reply } from "../support/provider.ts";
import { sandboxFor } from "../support/use-sandbox.ts";
import { until } from "../support/wait.ts";
import { startWorld } from "../support/world.ts";
import { CANNOT_HOLD, prefixOf, SUPPORTED, TOO_OLD } from "./releases.mjs";

const settings = { ...SHORT_MARGIN, retry: { delaySeconds: 1 }, guard: { bufferSeconds: 0 } };

for (const release of SUPPORTED) {
  const binary = codexBinary(prefixOf(release));
  describe(`Codex ${release}`, { concurrency: 4 }, () => {
    for (const [host, route] of [
      ["cli", "socket"],
      ["desktop", "pipe"],
      ["app", "queue"],
    ]) {
      test(`a 429 is continued by ${route}, and then a usage limit is waited out`, async (t) => {
        const task = await (await startWorld(t, { binary, host, settings })).task(reply.status(429), limitIn(2));
        await task.type("work");
        await task.logged("resumed", { kind: "retry" });
        await task.logged("resumed", { kind: "limit" });
        await task.ended(3);
        await task.logged("sent", {}, 2);
        assert.deepEqual([task.events("sent").map((sent) => sent.route), task.requests().length], [[route, route], 3]);
      });
    }

    test("a chat command leaves the wait alone, and a typed message ends it", async (t) => {
      const task = await limitedTask(await startWorld(t, { binary, settings }), limitIn(600));
      assert.match(await task.ask("auto-continue status"), /usage limit reached/);
      await task.say("mine");
      await task.logged("cancelled", { reason: "user-message" });
      assert.deepEqual(task.prompts(), ["work", "mine"]);
    });

    test("a command in a running turn is answered, the job does every step once, and no address is sent", async (t) => {
      const world = await startWorld(t, { binary, settings });
      const pushAdd = `auto-continue push add ${world.provider.url}/secret-topic --type ntfy`;
      const jobs = await Promise.all(["auto-continue status", pushAdd].map((text) => steeredJob(world, [text])));
      for (const [index, job] of jobs.entries()) {
        await job.done();
        assert.deepEqual(
          [job.steps(), job.answers().length, job.task.records("task_started").length],
          ["123", 1, index + 1],
        );
      }
      assert.ok(!JSON.stringify(world.provider.requests).includes("secret-topic"));
    });

    test("a queued message is held, unless doctor says that this version cannot", async (t) => {
      const world = await startWorld(t, { binary, settings });
      t.diagnostic((await runCodex(world.sandbox, binary, ["--version"])).stdout.trim());
      const task = await taskWithQueue(world, limitIn(600), ["queued"], async (each) => {
        each.script(limitIn(600));
        await each.logged("queue-read", { count: 1 });
      });
      const { event } = await until(
        "a hold, or a second failure",
        () => task.events("holding")[0] ?? task.events("armed")[1],
      );
      const { code, stdout } = await world.cli("doctor");
      assert.deepEqual([code, stdout.includes("cannot tell queued from typed")], [0, event !== "holding"], stdout);
      assert.equal(event, CANNOT_HOLD.includes(release) ? "armed" : "holding");
    });

    test("the guard reads the quota, and holds a prompt", async (t) => {
      const world = await startWorld(t, { binary, settings, plugins: [GUARD] });
      const [guard, task] = [guardData(world.sandbox), await world.task()];
      world.provider.usage = openQuota();
      await task.say("hello");
      assert.equal((await until("the first poll", guard.state)).status, "open");
      const resetsAtMs = Date.now() + 3000;
      guard.store({ resetsAtMs });
      await task.say("work");
      assert.ok(task.requests()[1].atMs >= resetsAtMs);
    });
  });
}

test(`doctor tells a user of ${TOO_OLD} that it is too old, and why`, async (t) => {
  const sandbox = sandboxFor(t);
  const PATH = `${dirname(codexBinary(prefixOf(TOO_OLD)))}:${sandbox.env.PATH}`;
  const { code, stdout } = await runCli(sandbox, ["doctor"], { PATH });
  assert.match(stdout, /✗ Codex 0\.140\.0 is too old: it records no error.*\n {2}Fix: Update Codex to 0\.150\.0/);
  assert.equal(code, 1);
});
