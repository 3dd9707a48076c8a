// What we say is what happens: the real commands and views, against the real loop, in random stories.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { test } from "node:test";
import fc from "fast-check";
import { commandTask } from "../../src/cli/task-commands.ts";
import { HOUR_MS, MINUTE_MS } from "../../src/core/time.ts";
import { HOSTS } from "../../src/hosts/registry.ts";
import { readInbox } from "../../src/store/inbox.ts";
import { isPaused, setPaused } from "../../src/store/pause.ts";
import { checkPresence, readTask } from "../../src/views/stored-tasks.ts";
import { viewOf } from "../../src/views/task-view.ts";
import { startContract } from "./drivers.ts";

/** Long enough for a whole step of the loop, and for a task's turn among others. */
const STEP_MS = 12_000;
const CAN = { retry: "retry", cancel: "cancel", "undo-cancel": "undoCancel" };

const step = fc.oneof(
  { weight: 4, arbitrary: fc.record({ command: fc.constantFrom(...Object.keys(CAN)) }) },
  { weight: 3, arbitrary: fc.record({ passMs: fc.constantFrom(5000, 20 * MINUTE_MS, 2 * HOUR_MS, 26 * HOUR_MS) }) },
  { weight: 3, arbitrary: fc.record({ turn: fc.constantFrom("limit", "tooMany", "succeed") }) },
  { weight: 3, arbitrary: fc.record({ event: fc.constantFrom("pause", "pause", "watcher", "watcher", "quit") }) },
);

async function play(t, host, steps, seen) {
  const { sandbox, clock, task: newTask } = startContract(t, host, { "watcher.idleExitHours": 8000 });
  const app = steps.some(({ event }) => event === "quit") && host === "codex" && spawn("cat", { env: sandbox.env });
  const task = await newTask({ id: "task", hostPid: app ? app.pid : undefined });
  await task.hitLimit(HOUR_MS);
  const stored = async () => (await checkPresence([readTask(HOSTS, host, "task")]))[0];
  async function view() {
    const shown = viewOf(await stored(), clock.now(), "en");
    seen.add(shown.standing);
    return shown;
  }
  // The command's own waiting is what lets the time pass.
  const asker = { language: "en", clock: { now: clock.now, sleep: () => clock.pass(500) } };
  let appRuns = true;

  async function command(type) {
    const [before, policy, sent] = [await view(), task.policy(), task.sent.length];
    const answer = await commandTask(await stored(), type, asker).catch((error) => error);
    const after = await view();
    seen.add(answer instanceof Error ? `${type} refused` : `${type} done`);
    if (!before.can[CAN[type]]) assert.ok(answer instanceof Error, `${type} was not offered, yet: ${answer}`);
    if (answer instanceof Error) return assert.deepEqual([task.policy(), readInbox(task.dir)], [policy, []], answer);
    if (/^Retrying/.test(answer)) assert.equal(task.sent.length, sent + 1, answer);
    else if (/^(Cancelled|Dismissed)/.test(answer)) assert.equal(after.standing, "cancelled", answer);
    else if (/is due now/.test(answer))
      assert.ok(after.resumesAt && Date.parse(after.resumesAt) <= clock.now(), answer);
    else assert.ok(after.resumesAt && answer.includes(after.summary) && task.sent.length === sent, answer);
  }

  async function pass(durationMs) {
    const [{ standing, state, resumesAt }, sent, untilMs] = [await view(), task.sent.length, clock.now() + durationMs];
    const dueAtMs = standing === "waiting" && state === "waiting" ? Date.parse(resumesAt) : Number.POSITIVE_INFINITY;
    if (dueAtMs > clock.now()) {
      await clock.pass(Math.min(untilMs, dueAtMs - 1) - clock.now());
      assert.equal(task.sent.length, sent, `sent although ${standing}`);
    }
    if (dueAtMs > untilMs) return;
    await clock.pass(STEP_MS);
    assert.equal(task.sent.length, sent + 1, `not sent at ${resumesAt}`);
  }

  async function turn(end) {
    const { watched, state } = await view();
    if (!watched || !appRuns) return;
    await task.begin(state === "sending" ? "us" : "user");
    await task[end](Math.ceil((clock.now() + HOUR_MS) / 1000) * 1000);
    await clock.pass(2000);
  }

  async function happen(event) {
    if (event === "pause") setPaused(!isPaused());
    else if (event === "watcher") await ((await view()).watched ? task.kill() : task.start());
    else if (app && appRuns) {
      appRuns = false;
      task.close();
      await once(app.kill("SIGKILL") && app, "exit");
    }
    await clock.pass(STEP_MS);
  }

  for (const each of steps)
    await (each.command
      ? command(each.command)
      : each.turn
        ? turn(each.turn)
        : each.event
          ? happen(each.event)
          : pass(each.passMs));
}

for (const host of ["codex", "claude"]) {
  test(`on ${host}, a refused command changes nothing, and what is announced is what the loop does`, {
    skip: process.platform === "win32",
  }, async () => {
    const seen = new Set();
    const story = fc.asyncProperty(fc.array(step, { minLength: 10, maxLength: 14 }), async (steps) => {
      const cleanUps = [];
      await play({ after: (cleanUp) => cleanUps.push(cleanUp) }, host, steps, seen).finally(async () => {
        for (const cleanUp of cleanUps) await cleanUp();
      });
    });
    await fc.assert(story, { seed: Number(process.env.SEED ?? 429), numRuns: Number(process.env.RUNS ?? 12) });
    for (const type of Object.keys(CAN)) assert.ok(seen.has(`${type} done`) && seen.has(`${type} refused`), type);
    for (const standing of ["waiting", "paused", "cancelled", "unwatched"]) assert.ok(seen.has(standing), standing);
  });
}
