import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { HOUR_MS } from "../../src/core/time.ts";
import { CLAUDE_HOST } from "../../src/hosts/claude/host.ts";
import { CODEX } from "../../src/hosts/codex/info.ts";
import { runSender } from "../../src/phone/sender.ts";
import { announce } from "../../src/runtime/announce.ts";
import { sendPushesBy } from "../../src/runtime/push/post.ts";
import { tell } from "../../src/runtime/tell.ts";
import { outboxNames, pushDir, readPush } from "../../src/store/notifications.ts";
import { noticeWarnings } from "../../src/views/channels.ts";
import { startPushServices } from "../support/push-services.ts";
import { WORK } from "../support/recorded-work.ts";
import { readJsonLines } from "../support/sandbox.ts";
import { failed, started, storeTask } from "../support/stored-task.ts";
import { enterSandbox } from "../support/use-sandbox.ts";
import { sleep, until } from "../support/wait.ts";

const OUTAGE = failed({ type: "transient", cause: "stream-cut", waitHintMs: null });
const unavailable = (reply) => reply.writeHead(503).end();

/** `drain` runs the sender on a clock that moves as it sleeps, and calls `onSleep` with the time that has passed. */
async function setUp(t, entryFields = {}) {
  const sandbox = enterSandbox(t);
  const services = await startPushServices(t);
  sandbox.configure({ notify: false, push: [{ ...services.entry("webhook"), ...entryFields }] });
  const starts = [];
  sendPushesBy((unstored) => starts.push(unstored));
  async function drain(onSleep = () => {}) {
    let passedMs = 0;
    const sleep = async (durationMs) => {
      passedMs += 5 * durationMs + (onSleep(passedMs) ?? 0);
    };
    await runSender(starts.at(-1), { now: () => Date.now() + passedMs, sleep });
    return passedMs;
  }
  const stop = (id, reason = "not-429") => {
    const { dir, record } = storeTask(id, [OUTAGE]);
    const host = { ...CODEX, titles: () => new Map([[id, "Secret plans"]]) };
    announce({ type: "stopped", reason }, { ...record, host }, assert.fail);
    return () => readJsonLines(join(dir, "events.jsonl")).map(({ event }) => event);
  };
  return { sandbox, services, starts, drain, stop };
}

for (const [events, expected] of [
  [undefined, ["stopped", "finished", "a-new-kind"]],
  [["armed"], ["armed"]],
  [["all"], ["stopped", "finished", "a-new-kind", "resumed", "armed"]],
]) {
  test(`with events ${events}, a phone gets ${expected}`, async (t) => {
    const { services, drain } = await setUp(t, { events });
    for (const event of ["stopped", "finished", "a-new-kind", "resumed", "answer", "armed"]) {
      const resumesAt = event === "armed" ? new Date(Date.now() + HOUR_MS).toISOString() : null;
      tell({ event, title: "t", message: "m", resumesAt }, assert.fail);
    }
    await drain();
    assert.deepEqual(
      services.requests.map(({ json }) => json.event),
      expected,
    );
  });
}

test("a push names the agent, the folder, the cause and the way on, but no title", async (t) => {
  const { services, drain, stop } = await setUp(t);
  stop("api", "unloaded");
  await drain();
  assert.match(services.shown[0], /^Codex needs you · api · api · .+\n.+\.\n.*auto-continue retry/);
  assert.doesNotMatch(services.requests[0].raw, /Secret plans/);
});

test("only an address with details gets the title and the question, and neither is stored", async (t) => {
  const { sandbox, services, drain } = await setUp(t);
  const transcriptPath = join(sandbox.home, "transcript.jsonl");
  const title = `${JSON.stringify({ type: "custom-title", customTitle: "Secret plans" })}\n`;
  writeFileSync(transcriptPath, title + WORK.claude.prompt(Date.now()) + WORK.claude.reply("French or German?"));
  const events = [started(), { type: "turn-succeeded", final: true, asks: true }];
  const { dir, record } = storeTask("0199aaaa-bbbb", events, { host: CLAUDE_HOST, adapter: { transcriptPath } });
  const stored = [];
  for (const details of [true, undefined]) {
    sandbox.configure({ notify: false, push: [{ ...services.entry("slack"), details }] });
    announce({ type: "unfinished" }, { ...record, host: CLAUDE_HOST }, assert.fail);
    stored.push(outboxNames().map(readPush));
    await drain();
  }
  assert.match(
    services.shown[0],
    / · 0199aaaa · .+\n"Secret plans"\nFrench or German\?\nAsks you.*--resume 0199aaaa-bbbb/s,
  );
  assert.doesNotMatch(
    JSON.stringify([services.shown[1], stored, readJsonLines(join(dir, "events.jsonl"))]),
    /Secret|French/,
  );
});

test("a notice outlasts an outage and a night's sleep, and the channel shows as failing until then", async (t) => {
  const { services, drain, stop } = await setUp(t);
  services.override = unavailable;
  const events = stop("api");
  await drain(() => {
    if (services.requests.length < 3) return;
    assert.match(noticeWarnings("en")[0], /webhook \(#1, .*refused it \(HTTP 503\)/);
    services.override = null;
    return 8 * HOUR_MS;
  });
  assert.deepEqual([services.shown.length, events(), noticeWarnings("en")], [1, ["push-failed", "push-sent"], []]);
});

test("it is given up after an hour, or at once if the address is refused", async (t) => {
  const { services, drain, stop } = await setUp(t);
  services.override = unavailable;
  const events = stop("api");
  assert.equal(Math.round(((await drain()) / HOUR_MS) * 10), 10);
  assert.deepEqual([services.requests.length, events()], [13, ["push-failed", "push-abandoned"]]);
  services.override = (reply) => reply.writeHead(404).end();
  const refused = stop("web");
  await drain();
  assert.deepEqual([services.requests.length, refused()], [14, ["push-abandoned"]]);
});

test("it is dropped once the task has gone on", async (t) => {
  const { services, drain, stop } = await setUp(t);
  services.override = unavailable;
  const events = stop("api");
  await drain(() => {
    services.override = null;
    storeTask("api", [OUTAGE, started()]);
  });
  assert.deepEqual([services.shown, events()], [[], ["push-failed", "push-dropped"]]);
});

test("only delivered pushes count toward three in ten minutes", async (t) => {
  const { services, drain, stop } = await setUp(t);
  services.override = unavailable;
  for (const id of "abc") stop(id);
  await drain(() => {
    if (services.override) for (const id of "de") stop(id);
    services.override = null;
  });
  assert.deepEqual(
    [services.requests.length, services.shown.map((text) => /lists them all/.test(text))],
    [4, [false, false, true]],
  );
});

test("a backlog costs a failing address one request a pause, and then arrives as one push and the newest two", async (t) => {
  const { services, drain, stop } = await setUp(t);
  services.override = unavailable;
  // Give each notice a time of its own, since the outbox is sorted by that.
  let nowMs = Date.now() - 100;
  const { mock } = t.mock.method(Date, "now", () => nowMs);
  for (let number = 10; number < 60; number++, nowMs++) stop(`task-0${number}`);
  mock.restore();
  await drain(() => {
    if (services.requests.length === 3) services.override = null;
  });
  assert.deepEqual(
    [services.requests.length, services.shown.map((text) => /^48 notices were held up|task-05\d/.exec(text)[0])],
    [6, ["48 notices were held up", "task-058", "task-059"]],
  );
  assert.match(services.shown[0], /\nCodex needs you · task-057 · task-057: The reply was cut off/);
});

test("an address that never answers holds up no other", async (t) => {
  const { sandbox, services, stop } = await setUp(t);
  const silent = await startPushServices(t);
  const unanswered = [];
  silent.override = (reply) => unanswered.push(reply);
  sandbox.configure({ notify: false, push: [silent.entry("webhook"), services.entry("webhook")] });
  for (let number = 0; number < 50; number++) stop(`task-${number}`);
  const sending = runSender(undefined, { now: Date.now, sleep: () => sleep(10) });
  await until("the first notices", () => services.shown.length === 3 && outboxNames().length === 50);
  stop("late", "permanent");
  await until("the new notice", () => services.shown[3]?.includes("late"));
  assert.equal(unanswered.length, 1);
  sandbox.configure({ notify: false });
  unanswered[0].end();
  await sending;
});

test("a push that cannot be stored is still attempted", async (t) => {
  const { services, drain, stop } = await setUp(t);
  mkdirSync(dirname(pushDir()), { recursive: true });
  writeFileSync(pushDir(), "");
  stop("api", "storage");
  await drain();
  assert.equal(services.shown.length, 1);
});

test("with no push entry, nothing is stored and no sender starts", async (t) => {
  const { sandbox, starts, stop } = await setUp(t);
  sandbox.configure({ notify: false });
  stop("api");
  assert.deepEqual([outboxNames(), starts], [[], []]);
});
