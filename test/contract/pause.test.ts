// A pause keeps every wait for as long as it lasts, on every host.
import assert from "node:assert/strict";
import { existsSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, test } from "node:test";
import { statusInChat } from "../../src/cli/chat.ts";
import { switchPause } from "../../src/cli/switches.ts";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "../../src/core/time.ts";
import { readPageModel } from "../../src/dashboard/model.ts";
import { HOSTS } from "../../src/hosts/registry.ts";
import { previewReconcile } from "../../src/runtime/unwatched.ts";
import { setPaused } from "../../src/store/pause.ts";
import { readTaskRecord } from "../../src/store/tasks.ts";
import { readOverview } from "../../src/views/overview.ts";
import { until } from "../support/wait.ts";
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

const BROKEN = '{"resumeClosed": true "keepAwake": true}';

/** Saves the settings file, dated by the fake clock. */
function save({ sandbox, clock }, text) {
  writeFileSync(sandbox.settingsPath, text);
  utimesSync(sandbox.settingsPath, new Date(clock.now()), new Date(clock.now()));
}

for (const host of Object.keys(DRIVERS)) {
  test(`${host}: settings that cannot be read keep the waits, name the cause once, and let them go when fixed`, async (t) => {
    const world = startContract(t, host);
    const { sandbox, clock } = world;
    const told = join(dirname(sandbox.settingsPath), "told.txt");
    const record = "fs.appendFileSync(process.argv[1], fs.readFileSync(0) + '\\n')";
    world.configure({
      "retry.mode": "persistent",
      "retry.delaySeconds": 30,
      notify: [process.execPath, "-e", record, told],
    });
    const good = readFileSync(sandbox.settingsPath);
    const tasks = [await world.task(), await world.task()];
    await meet429(tasks[0], clock);
    save(world, BROKEN);
    await meet429(tasks[1], clock);
    await clock.pass(12_000);
    save(world, `${BROKEN}\n`);
    await clock.jump(DAY_MS);
    for (const task of tasks) assert.deepEqual([task.sent, task.phase().type], [[], "waiting"]);

    const cause = /config\.json: not valid JSON: CommaExpected at line 1; auto-continue is paused/;
    const [overview, page] = [await readOverview(HOSTS, "en"), await readPageModel({ language: "en" })];
    const answers = [await statusInChat(undefined, host, "en"), await switchPause(false, "en")];
    for (const text of [overview.settingsWarnings[0], page.notices[0].text, page.long, ...answers])
      assert.match(text, cause);
    assert.doesNotMatch(JSON.stringify([overview, page, answers]), /auto-continue resume|\/resume/);

    save(world, good);
    await clock.pass(20_000);
    for (const task of tasks) assert.deepEqual(task.sent, ["继续"]);
    const notices = () =>
      (existsSync(told) ? readFileSync(told, "utf8") : "").split("\n").filter((line) => cause.test(line));
    await until("the notice", () => notices().length > 0);
    assert.equal(notices().length, 1);
  });
}

for (const host of ["codex", "claude"]) {
  async function unwatched(t) {
    const { sandbox, clock, task: newTask } = startContract(t, host, { "retry.delaySeconds": 30 });
    const task = await newTask();
    await meet429(task, clock);
    await task.kill();
    const agent = HOSTS.find(({ id }) => id === host);
    const outlook = () => previewReconcile(agent, readTaskRecord(task.dir), "loaded", clock.now()).state.phase;
    async function pauseFor(durationMs) {
      setPaused(true, clock.now());
      await clock.jump(durationMs);
      const during = outlook();
      setPaused(false, clock.now());
      return during;
    }
    return { sandbox, clock, task, outlook, pauseFor };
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

  test(`${host}: with no watcher, only the time until the settings were fixed is left out`, async (t) => {
    const world = await unwatched(t);
    const good = readFileSync(world.sandbox.settingsPath);
    save(world, BROKEN);
    await world.clock.jump(HOUR_MS);
    assert.equal(world.outlook().type, "waiting");
    save(world, good);
    await world.clock.jump(10 * MINUTE_MS);
    assert.equal(world.outlook().type, "waiting");
    await world.clock.jump(10 * MINUTE_MS);
    assert.equal(world.outlook().reason, "overdue");
  });

  test(`${host}: the time before and after a pause still makes a wait overdue`, async (t) => {
    const { clock, outlook, pauseFor } = await unwatched(t);
    await clock.jump(10 * MINUTE_MS);
    await pauseFor(HOUR_MS);
    await clock.jump(10 * MINUTE_MS);
    assert.deepEqual([outlook().reason, (await pauseFor(HOUR_MS)).reason], ["overdue", "overdue"]);
  });
}
