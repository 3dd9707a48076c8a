// What the task loop promises, checked for every host on a fake clock.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, test } from "node:test";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "../../src/core/time.ts";
import { claim } from "../../src/store/claims.ts";
import { post } from "../../src/store/inbox.ts";
import { setPaused } from "../../src/store/pause.ts";
import { loggedIn } from "../support/task-data.ts";
import { DRIVERS, startContract } from "./drivers.ts";

const reasons = (task) =>
  task.events().flatMap(({ event, reason }) => (reason && event !== "watcher-ended" ? [reason] : []));

for (const host of Object.keys(DRIVERS)) {
  /** A task that has met a limit, which resets in five hours. */
  async function limited(t, settings) {
    const world = startContract(t, host, settings);
    const task = await world.task();
    return { ...world, newTask: world.task, task, dueAtMs: await task.hitLimit(5 * HOUR_MS) };
  }

  /** For a task that is still there after its wait has ended, or after its watcher has. A headless run ends with either. */
  const testIfItStays = host === "headless" ? () => {} : test;
  /** A headless run is always in persistent mode. */
  const testInDefaultMode = testIfItStays;

  describe(`the task loop on ${host}`, () => {
    test("a five-hour wait outlives the idle limit, resumes once at its deadline, and is seen to finish", async (t) => {
      const { task, clock, passUntil, dueAtMs } = await limited(t, { "watcher.idleExitHours": 0.01 });
      await passUntil(dueAtMs - 1);
      assert.deepEqual([task.sent, task.events("watcher-ended")], [[], []]);
      await clock.pass(1);
      assert.deepEqual(task.sent, ["resume"]);
      await task.begin("us");
      await clock.pass(4000);
      await task.succeed();
      await clock.pass(10_000);
      await clock.pass(HOUR_MS);
      const { phase, continuations, finishedAtMs, announceFinish } = task.policy();
      assert.deepEqual([task.sent, task.events("resumed").length], [["resume"], 1]);
      assert.deepEqual(
        [phase.type, continuations, finishedAtMs, announceFinish],
        ["idle", 1, dueAtMs + 4000, undefined],
      );
    });

    test("a prompt from the user ends the wait", async (t) => {
      const { task, clock } = await limited(t);
      await task.begin("user");
      await task.succeed();
      await clock.pass(6 * HOUR_MS);
      // A second run of a task is no message that the user has typed into it.
      assert.deepEqual([task.sent, reasons(task)], [[], [host === "headless" ? "newer-turn" : "user-message"]]);
    });

    test("after a cancel nothing is sent", async (t) => {
      const { task, clock, passUntil, dueAtMs } = await limited(t);
      await task.command("cancel");
      await clock.pass(HOUR_MS);
      assert.deepEqual([task.phase().type, reasons(task)], ["idle", ["cancelled"]]);
      await passUntil(dueAtMs + HOUR_MS);
      assert.deepEqual(task.sent, []);
    });

    testIfItStays(
      "an undone cancel has its deadline back, even after a retry, and a retry of a cancelled wait goes now",
      async (t) => {
        const { task, clock, dueAtMs } = await limited(t);
        for (const type of ["retry", "cancel", "undo-cancel"])
          post(task.dir, { type, atMs: clock.now(), failedTurnId: task.policy().lastFailedTurnId });
        await clock.pass(2000);
        await clock.pass(HOUR_MS);
        assert.deepEqual([task.sent, task.phase().wait.dueAtMs], [[], dueAtMs]);
        await task.command("cancel");
        await task.command("retry");
        assert.deepEqual(task.sent, ["resume"]);
      },
    );

    test("a cancel holds although the clock has been set back since the failure", async (t) => {
      const { task, clock, passUntil, dueAtMs } = await limited(t);
      await clock.jump(-15_000);
      await task.command("cancel");
      await passUntil(dueAtMs + HOUR_MS);
      assert.deepEqual([task.sent, reasons(task)], [[], ["cancelled"]]);
    });

    test("a command about a failure from before the user's last prompt does nothing", async (t) => {
      const { task, passUntil } = await limited(t);
      const { lastFailedTurnId: failedTurnId } = task.policy();
      const dueAtMs = await task.hitLimit(HOUR_MS);
      for (const type of ["retry", "cancel"]) await task.command(type, { failedTurnId });
      assert.deepEqual(task.sent, []);
      await passUntil(dueAtMs);
      assert.deepEqual(task.sent, ["resume"]);
    });

    test("four waits that have come due in a pause go three seconds apart when it ends", async (t) => {
      const { task, newTask, clock } = await limited(t);
      const tasks = [task, await newTask(), await newTask(), await newTask()];
      for (const other of tasks.slice(1)) await other.hitLimit(HOUR_MS);
      setPaused(true);
      await clock.pass(6 * HOUR_MS);
      setPaused(false);
      await clock.pass(20_000);
      const times = tasks.map((each) => Date.parse(each.events("claimed")[0].at)).sort();
      assert.deepEqual(
        times.map((atMs) => atMs - times[0]),
        [0, 3000, 6000, 9000],
      );
    });

    test("retry goes at once, and into the same limit goes back to waiting", async (t) => {
      const { task, passUntil, dueAtMs } = await limited(t);
      await task.command("retry");
      assert.equal(task.sent.length, 1);
      await task.begin("us");
      await task.limit(dueAtMs - MINUTE_MS);
      await passUntil(dueAtMs);
      assert.equal(task.sent.length, 2);
    });

    test("a pause keeps the wait, and the continuation follows the resume", async (t) => {
      const { task, clock } = await limited(t);
      setPaused(true);
      await clock.pass(8 * HOUR_MS);
      assert.deepEqual([task.sent, task.phase().type], [[], "waiting"]);
      setPaused(false);
      await clock.pass(2000);
      assert.deepEqual(task.sent, ["resume"]);
    });

    testIfItStays(
      "a wait that a sleep has left over a day overdue is dropped, and retry revives the task",
      async (t) => {
        const { task, clock } = await limited(t, { "watcher.idleExitHours": 48 });
        await clock.jump(30 * HOUR_MS);
        assert.deepEqual([task.sent, task.phase().reason], [[], "overdue"]);
        await task.command("retry");
        assert.deepEqual(task.sent, ["继续"]);
      },
    );

    testIfItStays(
      "a continuation that starts no turn is reported, and sent again only at the user's word",
      async (t) => {
        const { task, clock, passUntil, dueAtMs } = await limited(t);
        await passUntil(dueAtMs);
        await clock.pass(HOUR_MS);
        assert.deepEqual([task.sent.length, task.phase().reason], [1, "unconfirmed"]);
        await task.command("retry");
        assert.equal(task.sent.length, 2);
      },
    );

    testIfItStays("retry arms the wait of a dead task whose limit still holds", async (t) => {
      const { task, passUntil, dueAtMs } = await limited(t, { "limit.resume": false });
      assert.equal(task.phase().reason, "resume-off");
      await task.command("retry");
      await passUntil(dueAtMs - 1);
      assert.deepEqual(task.sent, []);
      await passUntil(dueAtMs);
      assert.deepEqual(task.sent, ["resume"]);
    });

    testInDefaultMode(
      "a resume that is limited again re-arms only for a later deadline, and only so often",
      async (t) => {
        const { task, clock, passUntil, dueAtMs, configure } = await limited(t);
        await passUntil(dueAtMs);
        await passUntil(await task.hitLimit(700_000, "us"));
        await task.hitLimit(5000, "us");
        assert.deepEqual([task.sent.length, task.phase().reason], [2, "limited-again"]);

        configure({ "limit.maxResumes": 1, "limit.maxWaitHours": 1 });
        await passUntil(await task.hitLimit(5000));
        await task.hitLimit(700_000, "us");
        assert.equal(task.phase().reason, "max-resumes");
        await task.hitLimit(2 * HOUR_MS);
        await clock.pass(DAY_MS);
        assert.deepEqual([task.sent.length, task.phase().reason], [3, "reset-too-far"]);
      },
    );

    test("tasks that one reset wakes go three seconds apart, and so do those retried together", async (t) => {
      const { task, newTask, clock, passUntil, dueAtMs } = await limited(t);
      const tasks = [task, await newTask(), await newTask()];
      for (const other of tasks.slice(1)) await other.hitLimit(dueAtMs - MINUTE_MS - clock.now());
      await passUntil(dueAtMs + 10_000);
      const times = (index) => tasks.map((each) => Date.parse(each.events("claimed")[index].at)).sort();
      assert.deepEqual(times(0), [dueAtMs, dueAtMs + 3000, dueAtMs + 6000]);

      for (const each of tasks) await each.hitLimit(HOUR_MS, "us");
      for (const each of tasks)
        post(each.dir, {
          type: "retry",
          atMs: clock.now(),
          failedTurnId: each.policy().lastFailedTurnId,
          staggered: true,
        });
      await clock.pass(10_000);
      assert.deepEqual(
        times(1).map((atMs) => atMs - times(1)[0]),
        [0, 3000, 6000],
      );
    });

    testIfItStays("a wait survives its watcher", async (t) => {
      const { task, clock, passUntil, dueAtMs } = await limited(t);
      await task.kill();
      await clock.pass(HOUR_MS);
      await task.start();
      await passUntil(dueAtMs);
      assert.deepEqual(task.sent, ["resume"]);
    });

    for (const [when, unsent, sends] of [
      ["before", true, 1],
      ["after", undefined, 0],
    ]) {
      testIfItStays(
        `a watcher that dies ${when} the point of no return leads to ${sends} more continuation`,
        async (t) => {
          const { task, clock, dueAtMs } = await limited(t);
          await task.kill();
          await clock.jump(dueAtMs - clock.now());
          const path = join(task.dir, "state.json");
          const stored = JSON.parse(readFileSync(path, "utf8"));
          const wait = { ...stored.policy.phase.wait, released: true };
          stored.policy.phase = { type: "sending", wait, confirmByMs: dueAtMs + MINUTE_MS, unsent };
          writeFileSync(path, JSON.stringify(stored));
          claim(task.dir, wait.turnId);
          await task.start();
          await clock.pass(30_000);
          await clock.pass(HOUR_MS);
          assert.deepEqual([task.sent.length, task.phase().reason], [sends, "unconfirmed"]);
        },
      );
    }

    test("a data folder that takes no writes is reported, and the wait goes on once it is mended", async (t) => {
      const { task, sandbox, clock, passUntil, dueAtMs } = await limited(t);
      writeFileSync(join(task.dir, "claims"), "a file where a folder is needed");
      await passUntil(dueAtMs + 10_000);
      assert.deepEqual(task.sent, []);
      const told = loggedIn(dirname(sandbox.settingsPath)).events("stopped", { reason: "storage" });
      assert.equal(told.length, 1);
      rmSync(join(task.dir, "claims"));
      mkdirSync(join(task.dir, "claims"));
      await clock.pass(20_000);
      assert.deepEqual(task.sent, ["resume"]);
    });

    test("an inbox that is replaced by a file is reported once, and its watcher waits for it to be mended", async (t) => {
      const { task, sandbox, clock, passUntil, dueAtMs } = await limited(t);
      const inbox = join(task.dir, "inbox");
      rmSync(inbox, { recursive: true });
      writeFileSync(inbox, "");
      await passUntil(dueAtMs + MINUTE_MS);
      const told = loggedIn(dirname(sandbox.settingsPath)).events("stopped", { reason: "storage" });
      assert.deepEqual([task.sent, told.length, task.events("watcher-started").length], [[], 1, 1]);
      rmSync(inbox);
      await clock.pass(20_000);
      assert.deepEqual(task.sent, ["resume"]);
    });

    // omp retries a 429 by itself.
    if (host === "omp") return;

    testInDefaultMode(
      "a 429 is retried after 3 seconds, four times, and the user's next prompt starts a new chain",
      async (t) => {
        const { task: newTask, clock } = startContract(t, host);
        const task = await newTask();
        for (const [index, by] of ["user", "us", "us", "us", "us", "user"].entries()) {
          await task.begin(by);
          await task.tooMany();
          const before = task.sent.length;
          await clock.pass(2999);
          assert.equal(task.sent.length, before);
          await clock.pass(1);
          assert.equal(task.sent.length, before + (index === 4 ? 0 : 1));
        }
        assert.deepEqual(
          [task.events("armed").map(({ attempt }) => attempt), reasons(task)],
          [[1, 2, 3, 4, 1], ["max-attempts"]],
        );
      },
    );

    test("persistent mode does not count a limit's wait against its six hours", async (t) => {
      const { task: newTask, clock, passUntil } = startContract(t, host, { "retry.mode": "persistent" });
      const task = await newTask();
      await task.begin("user");
      await task.tooMany();
      await clock.pass(3000);
      await passUntil(await task.hitLimit(7 * HOUR_MS, "us"));
      await task.begin("us");
      await task.tooMany();
      await clock.pass(3000);
      assert.deepEqual([task.sent, reasons(task)], [["继续", "resume", "继续"], []]);
    });
  });
}

describe("a delivery that certainly failed", () => {
  for (const [brokenMs, sent, reason] of [
    [3 * MINUTE_MS, ["resume"], "unconfirmed"],
    [20 * MINUTE_MS, [], "undelivered"],
  ]) {
    test(`for ${brokenMs / MINUTE_MS} minutes ends in ${sent.length} continuation`, async (t) => {
      const { task: newTask, clock, passUntil } = startContract(t, "codex");
      const task = await newTask();
      task.broken(true);
      await passUntil(await task.hitLimit(5 * HOUR_MS));
      await clock.pass(brokenMs);
      task.broken(false);
      for (let minute = 0; minute < 3; minute++) await clock.pass(MINUTE_MS);
      assert.deepEqual([task.sent, task.phase().reason], [sent, reason]);
    });
  }
});

test("a failure while a killed Codex watcher is away is continued by the next", async (t) => {
  const { task: newTask, clock } = startContract(t, "codex");
  const task = await newTask();
  await task.kill();
  task.begin("user");
  task.tooMany();
  await clock.pass(20_000);
  await task.start();
  assert.deepEqual(task.sent, ["继续"]);
});
