// Failures that usage does not explain, and the rest of what a night needs.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { HOUR_MS, MINUTE_MS } from "../../../src/core/time.ts";
import { post } from "../../../src/store/inbox.ts";
import { liveOwner } from "../../../src/store/owner.ts";
import { readTaskRecord } from "../../../src/store/tasks.ts";
import { standInInhibitor } from "../../support/inhibitor.ts";
import { until } from "../../support/wait.ts";
import { startHost } from "./support/host.ts";

const PERSISTENT = { settings: { "retry.mode": "persistent" } };
const RELAY = { provider: "relay" };

async function retry(host) {
  post(host.dir, { type: "retry", atMs: host.clock.now(), failedTurnId: host.lastFailedTurnId() });
  await host.skip(2000);
}

for (const [reply, reason, continued] of [
  [{ ...RELAY, errorStatus: 429 }, "not-429", true],
  [{ errorStatus: 503 }, "not-429", true],
  [{ errorMessage: "You have hit your ChatGPT usage limit (plus plan). Try again in ~180 min." }, "not-429", true],
  [{ ...RELAY, errorStatus: 429, errorMessage: "429 Insufficient balance" }, "credits", false],
  [{ errorStatus: 401 }, "auth", false],
  [{ ...RELAY, errorStatus: 400 }, "permanent", false],
]) {
  test(`${JSON.stringify(reply)} is reported as ${reason}, and persistent mode ${continued ? "goes on" : "stops too"}`, async (t) => {
    const host = await startHost(t);
    host.context.model = { provider: reply.provider ?? "openai-codex" };
    await host.turn(reply);
    await host.skip(MINUTE_MS);
    assert.deepEqual([host.phase().reason, host.sent, host.reads], [reason, [], reply.provider ? 0 : 1]);
    host.sandbox.configure({ ...PERSISTENT.settings, notify: false });
    await host.turn(reply);
    await host.skip(3000);
    assert.deepEqual(host.sent, continued ? ["继续"] : []);
  });
}

test("a relay's window is waited for by its own time, whatever the Codex accounts say", async (t) => {
  const host = await startHost(t);
  host.context.model = RELAY;
  host.resetsAtMs = host.clock.now() + 5 * HOUR_MS;
  const resetsAt = new Date(host.clock.now() + HOUR_MS).toISOString();
  await host.turn({ ...RELAY, errorMessage: `429 5-hour usage limit reached, resets at ${resetsAt}` });
  assert.match(host.status, /^⏸ resumes \d\d:\d\d/);
  await host.skip(HOUR_MS + MINUTE_MS);
  assert.deepEqual([host.sent.length, host.reads, host.status], [1, 0, undefined]);
});

test("omp's own slow retries do not renew persistent mode's six hours", async (t) => {
  const host = await startHost(t, PERSISTENT);
  host.context.model = RELAY;
  for (let turn = 0; turn < 9 && host.phase()?.type !== "stopped"; turn++) {
    await host.emit("agent_start");
    await host.skip(HOUR_MS);
    await host.emit("agent_end", { messages: [], willContinue: true });
    await host.turn(RELAY);
    await host.skip(10 * MINUTE_MS);
  }
  assert.equal(host.phase().reason, "max-backoff");
});

test("retry revives a session that failed before the extension was loaded, and waits if the limit holds", async (t) => {
  const host = await startHost(t);
  await host.emit("session_shutdown");
  host.resetsAtMs = host.clock.now() + HOUR_MS;
  await host.turn();
  await host.emit("session_start");
  assert.equal(host.phase().reason, "before-hook");
  await retry(host);
  assert.deepEqual([host.phase().wait.type, host.sent], ["limit", []]);
  await host.skip(HOUR_MS + MINUTE_MS);
  assert.equal(host.sent.length, 1);
});

test("a dead task that has gone on in another omp is let go, and retry does not go back to it", async (t) => {
  const host = await startHost(t);
  await host.turn({ errorStatus: 503 });
  // The cancel names no failed turn, like those that 0aa0e7a stored.
  post(host.dir, { type: "cancel", movedOn: true, atMs: host.clock.now() });
  await retry(host);
  assert.deepEqual([host.phase().type, host.sent, liveOwner(host.dir)], ["idle", [], null]);
});

test("a typed command is answered and is no turn, and a sentence or a picture is left to the model", async (t) => {
  const host = await startHost(t);
  assert.deepEqual(await host.emit("input", { text: "Auto continue 状态。" }), { handled: true });
  await host.emit("/auto-continue", "Overnight off");
  assert.deepEqual(
    host.notices.slice(1).map((text) => JSON.parse(text)[0]),
    [
      { verb: "status", operands: [], options: [] },
      { verb: "overnight", operands: ["off"], options: [] },
    ],
  );
  for (const input of [{ text: "why did auto-continue stop?" }, { text: "auto-continue status", images: [{}] }]) {
    assert.equal(await host.emit("input", input), undefined);
  }
});

test("a question to the user counts as an approval prompt", async (t) => {
  const host = await startHost(t);
  const isAsking = () => readTaskRecord(host.dir)?.policy.turn.awaitsApproval;
  await host.emit("agent_start");
  await host.emit("tool_execution_start", { toolName: "bash" });
  assert.equal(isAsking(), undefined);
  await host.emit("tool_execution_start", { toolName: "ask" });
  assert.equal(isAsking(), true);
  await host.emit("tool_execution_end", { toolName: "ask" });
  assert.equal(isAsking(), undefined);
});

test("keepAwake holds the machine while a turn runs, also one that began before it was set", {
  skip: process.platform !== "linux",
}, async (t) => {
  const host = await startHost(t);
  const isHeld = standInInhibitor(host.sandbox);
  await host.emit("agent_start");
  assert.ok(!isHeld());
  host.sandbox.configure({ keepAwake: true });
  await host.emit("message_end", { message: { role: "assistant", stopReason: "toolUse" } });
  await until("the hold", isHeld);
  await host.emit("agent_end", { messages: [{ role: "assistant", stopReason: "stop" }] });
  await until("the hold to end", () => !isHeld());
  assert.equal(liveOwner(host.dir), null);
});

test("the status bar promises no resume while the data folder takes no writes", async (t) => {
  const host = await startHost(t);
  await host.hitLimit(HOUR_MS);
  writeFileSync(join(host.dir, "claims"), "a file where a folder is needed");
  await host.skip(2 * HOUR_MS);
  assert.match(host.status, /full or read-only/);
});
