// A pause keeps every wait for as long as it lasts, on every host.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "../../src/core/time.ts";
import { HOSTS } from "../../src/hosts/registry.ts";
import { outlookOf } from "../../src/runtime/unwatched.ts";
import { setPaused } from "../../src/store/pause.ts";
import { readTaskRecord } from "../../src/store/task-record.ts";
import { DRIVERS, startContract } from "./drivers.ts";

async function meet429(task, clock) {
  await task.begin("user");
  await (task.tooMany?.() ?? task.host?.end({ errorStatus: 429, errorMessage: "429 Too Many Requests" }));
  await clock.pass(2000);
}

for (const host of Object.keys(DRIVERS)) {
  describe(`a pause on ${host}`, () => {
    for (const [kind, fail, message] of [
      ["a 429", meet429, "继续"],
      ["a limit", (task) => task.hitLimit(HOUR_MS), "resume"],
    ]) {
      test(`the wait for ${kind} outlasts two days of it, and goes once`, async (t) => {
        const { clock, task: newTask } = startContract(t, host, host === "omp" ? { "retry.mode": "persistent" } : {});
        const task = await newTask();
        setPaused(true, clock.now());
        await fail(task, clock);
        await clock.jump(DAY_MS);
        setPaused(true, clock.now());
        await clock.jump(DAY_MS);
        assert.deepEqual([task.sent, task.phase().type], [[], "waiting"]);
        setPaused(false, clock.now());
        await clock.pass(12_000);
        assert.deepEqual(task.sent, [message]);
      });
    }
  });
}

for (const host of ["codex", "claude"]) {
  async function unwatched(t) {
    const { clock, task: newTask } = startContract(t, host, { "retry.delaySeconds": 30 });
    const task = await newTask();
    await meet429(task, clock);
    await task.kill();
    const agent = HOSTS.find(({ id }) => id === host);
    const outlook = () => outlookOf(agent, readTaskRecord(task.dir), "loaded", clock.now()).state.phase;
    async function pauseFor(durationMs) {
      setPaused(true, clock.now());
      await clock.jump(durationMs);
      const during = outlook();
      setPaused(false, clock.now());
      return during;
    }
    return { clock, task, outlook, pauseFor };
  }

  test(`${host}: a wait that had no watcher during two pauses goes when it has one again`, async (t) => {
    const { clock, task, pauseFor } = await unwatched(t);
    for (let round = 0; round < 2; round++) {
      assert.equal((await pauseFor(HOUR_MS)).type, "waiting");
      await clock.jump(5 * MINUTE_MS);
    }
    await task.start();
    await clock.pass(12_000);
    assert.deepEqual(task.sent, ["继续"]);
  });

  test(`${host}: the time before and after a pause still makes a wait overdue`, async (t) => {
    const { clock, outlook, pauseFor } = await unwatched(t);
    await clock.jump(10 * MINUTE_MS);
    await pauseFor(HOUR_MS);
    await clock.jump(10 * MINUTE_MS);
    assert.deepEqual([outlook().reason, (await pauseFor(HOUR_MS)).reason], ["overdue", "overdue"]);
  });
}
