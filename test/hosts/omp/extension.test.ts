import assert from "node:assert/strict";
import { mkdirSync, readdirSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "../../../src/core/time.ts";
import { post } from "../../../src/store/inbox.ts";
import { setPaused } from "../../../src/store/pause.ts";
import { startHost } from "./support/host.ts";
import { fiveHour } from "./support/reports.ts";

const offline = () => Promise.reject(new Error("omp usage --json ended with 1"));

test("the status counts down, and the resume comes a minute after the reset", async (t) => {
  const host = await startHost(t);
  await host.hitLimit(3 * HOUR_MS);
  await host.skip(HOUR_MS);
  assert.match(host.status, /^⏳ Codex resume in 2h 1m @ /);
  await host.skip(2 * HOUR_MS + 10_000);
  assert.deepEqual(host.sent, []);
  await host.skip(MINUTE_MS);
  assert.equal(host.sent.length, 1);
  assert.equal(host.status, "✓ Codex ready");
});

test("a session with nothing pending arms nothing and reads no usage", async (t) => {
  const host = await startHost(t);
  host.resetsAtMs = host.clock.now() + HOUR_MS;
  for (const reply of [{ stopReason: "stop" }, { stopReason: "aborted" }]) {
    await host.turn(reply);
  }
  await host.emit("agent_end", { messages: "none" });
  assert.deepEqual([host.reads, host.phase(), host.notices.length], [0, { type: "idle" }, 1]);
});

for (const [name, options] of [
  ["AUTO_CONTINUE_DISABLE=1", { env: { AUTO_CONTINUE_DISABLE: "1" } }],
  ["a subagent", { mode: "print" }],
]) {
  test(`nothing happens for ${name}`, async (t) => {
    const host = await startHost(t, options);
    host.resetsAtMs = host.clock.now() + HOUR_MS;
    await host.turn();
    await host.skip(2 * HOUR_MS);
    assert.deepEqual([host.reads, host.notices, host.sent], [0, [], []]);
  });
}

test("a 429 that usage cannot explain arms nothing, and says so", async (t) => {
  const host = await startHost(t);
  host.usage = offline;
  await host.turn();
  assert.ok(host.notices.some((text) => text.includes("could not confirm")));
  assert.equal(host.phase().reason, "not-429");
  assert.match(host.notices.at(-1), /^No automatic resume\. .*"auto-continue overnight"/);
});

test("a turn that starts during the first usage read wins", async (t) => {
  const host = await startHost(t);
  let answer;
  host.usage = () =>
    new Promise((resolve) => {
      answer = resolve;
    });
  await host.turn();
  await host.emit("agent_start");
  answer(host.reportOf(fiveHour("exhausted", host.clock.now() + HOUR_MS)));
  await host.skip(2 * HOUR_MS);
  assert.deepEqual([host.phase(), host.sent], [{ type: "idle" }, []]);
});

test("nothing is sent while usage cannot be read, or still reads as exhausted", async (t) => {
  const host = await startHost(t);
  await host.hitLimit(HOUR_MS);
  for (const usage of [offline, () => host.reportOf(fiveHour("exhausted", host.resetsAtMs))]) {
    host.usage = usage;
    await host.skip(HOUR_MS + 2 * MINUTE_MS);
    assert.ok(host.phase().wait.dueAtMs > host.clock.now());
    assert.match(host.status, /^⏳ recheck in /);
    assert.deepEqual(host.sent, []);
  }
  host.usage = null;
  await host.skip(15 * MINUTE_MS);
  assert.equal(host.sent.length, 1);
});

test("usage that opened early and closed again is not read without pause", async (t) => {
  const host = await startHost(t);
  await host.hitLimit(3 * HOUR_MS);
  host.idle = false;
  host.usage = () => host.reportOf(fiveHour("ok"));
  await host.skip(16 * MINUTE_MS);
  assert.ok(host.phase().wait.dueAtMs <= host.clock.now());
  host.usage = null;
  await host.skip(5 * MINUTE_MS);
  const { reads } = host;
  host.idle = true;
  await host.skip(1000);
  assert.ok(host.reads > reads);
  await host.skip(5000);
  assert.deepEqual([host.reads, host.sent], [reads + 1, []]);
});

test("rechecks end at the longest wait, with nothing sent", async (t) => {
  const host = await startHost(t);
  await host.hitLimit(null);
  await host.skip(6 * HOUR_MS);
  assert.equal(host.phase().reason, "reset-too-far");
  assert.deepEqual(host.sent, []);
});

test("a loop ends after five resumes, and a message from the user starts the count again", async (t) => {
  const host = await startHost(t);
  for (let count = 1; count <= 5; count++) {
    await host.hitLimit(HOUR_MS);
    await host.skip(2 * HOUR_MS);
    assert.equal(host.sent.length, count);
  }
  host.resetsAtMs = host.clock.now() + HOUR_MS;
  await host.turn();
  assert.equal(host.phase().reason, "max-resumes");
  await host.skip(1000);
  await host.emit("input");
  assert.equal((await host.hitLimit(HOUR_MS)).type, "limit");
});

test("a pause or a busy omp holds the resume, and usage is read again afterwards", async (t) => {
  const host = await startHost(t);
  await host.hitLimit(HOUR_MS);
  setPaused(true);
  await host.skip(2 * HOUR_MS);
  assert.equal(host.status, "⏸ auto-continue is paused");
  host.idle = false;
  setPaused(false);
  await host.skip(MINUTE_MS);
  await host.skip(5 * MINUTE_MS);
  assert.deepEqual(host.sent, []);
  const { reads } = host;
  host.idle = true;
  await host.skip(1000);
  assert.equal(host.sent.length, 1);
  assert.equal(host.reads, reads + 1);
});

test("a wait more than a day overdue is dropped", async (t) => {
  const host = await startHost(t);
  await host.hitLimit(HOUR_MS);
  await host.skip(2 * DAY_MS);
  assert.equal(host.phase().reason, "overdue");
  assert.deepEqual(host.sent, []);
});

test("a continuation that starts no turn is not sent again", async (t) => {
  const host = await startHost(t);
  await host.hitLimit(HOUR_MS);
  await host.skip(2 * HOUR_MS);
  assert.equal(host.sent.length, 1);
  await host.skip(2 * MINUTE_MS);
  assert.equal(host.phase().reason, "unconfirmed");
  assert.equal(host.sent.length, 1);
});

test("nothing is sent to another provider that the user has switched to", async (t) => {
  const host = await startHost(t);
  await host.hitLimit(HOUR_MS);
  host.context.model = { provider: "anthropic" };
  await host.skip(2 * HOUR_MS);
  assert.equal(host.phase().reason, "model-changed");
  assert.deepEqual(host.sent, []);
});

test("retry does not wait for a usage read that hangs", async (t) => {
  const host = await startHost(t);
  await host.hitLimit(HOUR_MS);
  host.usage = () => new Promise(() => {});
  await host.skip(20 * MINUTE_MS);
  assert.ok(host.reads === 2);
  post(host.dir, { type: "retry", atMs: host.clock.now(), failedTurnId: host.lastFailedTurnId() });
  await host.skip(2000);
  assert.equal(host.sent.length, 1);
  assert.equal(host.phase().wait.forced, true);
});

test("a data folder that cannot be written is reported once, and nothing reaches omp", async (t) => {
  const host = await startHost(t);
  mkdirSync(dirname(host.dir), { recursive: true });
  writeFileSync(host.dir, "a file where the folder should be");
  host.resetsAtMs = host.clock.now() + HOUR_MS;
  await host.turn();
  await host.skip(2 * HOUR_MS);
  assert.match(host.notices[1], /^usage-limit-resume failed/);
  assert.deepEqual([host.notices.length, host.sent], [2, []]);
});

test("a reset that has moved is followed, and OMP_RESUME_MAX_ATTEMPTS ends the resumes", async (t) => {
  const host = await startHost(t, { env: { OMP_RESUME_MAX_ATTEMPTS: "1" } });
  await host.hitLimit(5 * MINUTE_MS);
  host.resetsAtMs += 5 * MINUTE_MS;
  await host.skip(7 * MINUTE_MS);
  assert.deepEqual(host.sent, []);
  await host.skip(5 * MINUTE_MS);
  assert.equal(host.sent.length, 1);
  host.resetsAtMs = host.clock.now() + HOUR_MS;
  await host.turn();
  await host.skip(2 * HOUR_MS);
  assert.deepEqual([host.phase().reason, host.sent.length], ["max-resumes", 1]);
  assert.match(host.notices.at(-1), /\(OMP_RESUME_MAX_ATTEMPTS\)/);
});

test("a cancel that came while omp was closed holds, and old tasks are pruned", async (t) => {
  const host = await startHost(t);
  await host.hitLimit(HOUR_MS);
  await host.emit("session_shutdown");
  post(host.dir, { type: "cancel" });
  const [old, dayAgo] = [join(host.dir, "..", "old-task"), new Date(Date.now() - 25 * HOUR_MS)];
  mkdirSync(old);
  for (const path of [old, join(host.dir, "..", "..", "tidied")]) utimesSync(path, dayAgo, dayAgo);
  await host.emit("session_start");
  await host.skip(2 * HOUR_MS);
  assert.deepEqual([host.events("cancelled")[0].reason, host.sent], ["cancelled", []]);
  assert.equal(readdirSync(dirname(host.dir)).length, 1);
});
