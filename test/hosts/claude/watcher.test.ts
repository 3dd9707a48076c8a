import assert from "node:assert/strict";
import { readdirSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "../../../src/core/time.ts";
import { endWait } from "../../../src/hosts/claude/hooks/jobs.ts";
import { CLAUDE } from "../../../src/hosts/claude/info.ts";
import { needsWatcher } from "../../../src/hosts/claude/memory.ts";
import { providerVariables } from "../../../src/hosts/claude/reopen/launch.ts";
import { parseEntry } from "../../../src/hosts/claude/transcript/entries.ts";
import { makeDir, readJson, writeAtomically, writeJson } from "../../../src/store/files.ts";
import { post } from "../../../src/store/inbox.ts";
import { recordPath, taskDir } from "../../../src/store/paths.ts";
import { setPaused } from "../../../src/store/pause.ts";
import { standInInhibitor } from "../../support/inhibitor.ts";
import { until } from "../../support/wait.ts";
import {
  answer,
  compacted,
  compactFailed,
  emptyReply,
  limit,
  notice,
  notified,
  tooMany,
  turnEnd,
  typed,
  user,
} from "./support/records.ts";
import { createSession } from "./support/session.ts";

const PERSISTENT = { "retry.mode": "persistent" };
const FOLLOW = { role: "follow" };
const ago = (agoMs, ...records) => records.map((record) => ({ ...record, agoMs }));
const reasonsOf = (session, event) => session.events(event).map(({ reason }) => reason);

/** A watched session whose transcript holds these records. */
async function watched(t, records, settings) {
  const session = createSession(t, settings);
  session.append(...records);
  await session.watch();
  return session;
}

test("a record that is written late is waited for, and older failures are passed over", async (t) => {
  const session = await watched(t, ago(MINUTE_MS, typed(), tooMany(), typed()));
  await session.clock.pass(5000);
  const failure = tooMany();
  session.append(failure);
  await session.clock.pass(2000);
  assert.deepEqual([session.events("failed").map(({ turnId }) => turnId), session.sent], [[failure.uuid], ["继续"]]);
});

for (const [what, reason, act] of [
  ["an interrupt", "interrupted", (session) => session.append(user("[Request interrupted by user]"))],
  ["a reply to a prompt of an unknown kind", "newer-turn", (session) => session.append(user("Hello"), answer())],
  ["a transcript that has shrunk", "edited", (session) => writeFileSync(session.transcript, "")],
  ["the plugin being switched off", "plugin-off", () => endWait({ session_id: "session", endReason: "plugin-off" })],
]) {
  test(`a wait is cancelled by ${what}`, async (t) => {
    const session = await watched(t, [typed(), limit()]);
    await act(session);
    await session.clock.pass(2000);
    assert.deepEqual(reasonsOf(session, "cancelled"), [reason]);
  });
}

test("a failure just before /clear is news, although the hook of that /clear is the first to read it", async (t) => {
  const session = createSession(t);
  session.append(typed());
  await session.watch({ turnAtMs: session.clock.now() }, FOLLOW);
  await session.kill();
  session.append(...ago(2000, tooMany()));
  post(session.dir, { type: "ended", reason: "session-ended", atMs: session.clock.now() });
  await session.watch({}, { role: "record" });
  assert.deepEqual([reasonsOf(session, "skipped"), reasonsOf(session, "cancelled")], [[], ["session-ended"]]);
});

test("a cancel stays in force when a background job meets the same limit, until the user writes", async (t) => {
  const cancelled = notice("Automatic continue cancelled · /rate-limit-options to wait again");
  const session = await watched(t, [typed(), limit(), cancelled, notified(), limit()]);
  assert.equal(session.events("cancelled").length, 2);
  assert.ok(session.views.every(({ status }) => status === null));
  session.append(typed(), limit());
  await session.clock.pass(2000);
  assert.match(session.views.at(-1).status, /^⏸ resumes/);
});

test("nothing is sent or promised while everything is paused, except on a retry", async (t) => {
  const session = createSession(t);
  setPaused(true);
  session.append(typed(), tooMany());
  await session.watch();
  await session.clock.pass(MINUTE_MS);
  assert.deepEqual([session.sent, session.views.at(-1).status], [[], '⏸ paused until "auto-continue resume"']);
  await session.command("retry");
  assert.equal(session.sent.length, 1);
});

test("the status line promises no resume while the data folder takes no writes", async (t) => {
  const session = await watched(t, [typed(), limit()]);
  writeFileSync(join(session.dir, "claims"), "a file where a folder is needed");
  await session.clock.jump(2 * HOUR_MS);
  assert.match(session.views.at(-1).status, /full or read-only/);
});

test("a message that is half written is kept until it is whole", async (t) => {
  const session = createSession(t, { "retry.delaySeconds": 3600 });
  const path = join(session.dir, "inbox", "1-module.json");
  writeAtomically(path, "");
  session.append(typed(), tooMany());
  await session.watch();
  const message = { version: 1, atMs: session.clock.now(), type: "ended", reason: "edited" };
  writeFileSync(path, JSON.stringify(message), { flag: "r+" });
  await session.clock.pass(10_000);
  assert.deepEqual(reasonsOf(session, "cancelled"), ["edited"]);
});

test("tasks that have been over for a week are pruned", async (t) => {
  const session = createSession(t);
  for (const days of [6, 8]) {
    const [dir, at] = [join(session.dir, "..", `days-${days}`), new Date(Date.now() - days * DAY_MS)];
    makeDir(dir);
    utimesSync(dir, at, at);
  }
  await endWait({ session_id: "session", reason: "prompt_input_exit" });
  assert.deepEqual(readdirSync(dirname(session.dir)), ["days-6"]);
});

test("a wait that came due is dropped when the conversation is reopened, but not when its watcher is restarted", async (t) => {
  for (const [cause, sent, reasons] of [
    [{ reopened: true }, 0, ["host-gone"]],
    [{}, 1, []],
  ]) {
    await t.test(JSON.stringify(cause), async (t) => {
      const session = await watched(t, [typed(), limit()]);
      await session.kill();
      await session.clock.jump(2 * HOUR_MS);
      await session.watch(cause);
      assert.deepEqual([session.sent.length, reasonsOf(session, "cancelled")], [sent, reasons]);
    });
  }
});

test("a watcher that can send takes the task back from one that only follows", async (t) => {
  const session = await watched(t, [typed(), limit()]);
  await session.watch({ turnAtMs: session.clock.now() }, FOLLOW);
  await session.clock.pass(2 * HOUR_MS);
  assert.equal(session.sent.length, 1);
});

for (const [what, records] of [
  ["a failure", [typed(), tooMany()]],
  ["an empty reply", [typed(), emptyReply(), turnEnd()]],
]) {
  test(`${what} from before we watched starts nothing, and retry revives it days later`, async (t) => {
    const session = createSession(t, PERSISTENT);
    session.append(...ago(DAY_MS, typed("x".repeat(200_000)), answer(), ...records));
    assert.ok(needsWatcher("session", session.transcript));
    await session.watch({ reopened: true });
    await session.clock.jump(3 * DAY_MS);
    assert.deepEqual([session.sent, session.policy().phase.reason], [[], "before-hook"]);
    assert.match(session.views.at(-1).stop.text, /"auto-continue retry"/);
    await session.command("retry");
    assert.deepEqual(session.sent, ["继续"]);
  });
}

test("a failure that comes while the watcher of a reopened conversation is starting is continued", async (t) => {
  const session = createSession(t);
  session.append(...ago(2000, typed(), tooMany()));
  await session.watch({ reopened: true, askedAtMs: session.clock.now() - 3000 });
  await session.clock.pass(5000);
  assert.deepEqual(session.sent, ["继续"]);
});

const ERROR_TEXT = "[Error]: Concurrency limit exceeded for account, please retry later";
for (const [what, records, stops] of [
  ["is a false ending once the turn ends with it", [turnEnd()], ["error-as-reply"]],
  ["is nothing while the turn runs", [], []],
  ["is nothing if the turn goes on", [answer("", "tool_use"), answer("Done.", null), turnEnd()], []],
]) {
  test(`an error's text that is recorded with no stop reason ${what}`, async (t) => {
    const session = await watched(t, [typed(), answer(ERROR_TEXT, null), ...records]);
    assert.deepEqual(reasonsOf(session, "stopped"), stops);
  });
}

test("a conversation that went on after its failure needs no watcher", (t) => {
  const session = createSession(t);
  assert.ok(!needsWatcher("session", session.transcript));
  session.append(typed(), tooMany(), typed(), emptyReply(), answer(), turnEnd(), compactFailed());
  assert.ok(!needsWatcher("session", session.transcript));
});

test("the watcher of a dead task ends with Claude Code", async (t) => {
  const session = createSession(t, { "retry.maxAttempts": 0 });
  session.append(typed(), tooMany());
  await session.watch(undefined, { hostPid: 2 ** 30 });
  assert.deepEqual([reasonsOf(session, "watcher-ended"), session.policy().phase.reason], [["host-gone"], "retry-off"]);
});

for (const [what, records, settings, sent, skipped] of [
  ["is reported by default", [emptyReply(), turnEnd()], {}, 0, ["empty-reply"]],
  ["is continued after long thinking", [...ago(HOUR_MS, emptyReply()), answer(""), turnEnd()], PERSISTENT, 1, []],
  ["is nothing once Claude Code's own second try is answered", [emptyReply(), answer(), turnEnd()], PERSISTENT, 0, []],
  ["is not a turn that a hook has ended", [answer("", "tool_use"), turnEnd()], PERSISTENT, 0, []],
]) {
  test(`an empty reply ${what}`, async (t) => {
    const session = await watched(t, [...ago(HOUR_MS, typed()), ...records], settings);
    assert.deepEqual([session.sent.length, reasonsOf(session, "skipped")], [sent, skipped]);
  });
}

test("a failed /compact leaves a wait as it is, and is not continued by itself or by retry", async (t) => {
  const session = await watched(t, [typed(), limit(), compactFailed()], PERSISTENT);
  assert.equal(session.policy().phase.type, "waiting");
  session.append(typed(), answer(), compactFailed());
  await session.command("retry");
  assert.deepEqual([session.sent, session.policy().phase.reason], [[], "compact-failed"]);
  session.append(compacted());
  await session.clock.pass(2000);
  assert.equal(session.policy().phase.type, "idle");
});

test("a failure of claude -p in the same conversation is left to its caller", async (t) => {
  const session = await watched(t, [typed(), limit(), user("Go on", { turnOrigin: "sdk" }), tooMany()]);
  await session.clock.pass(2 * HOUR_MS);
  assert.deepEqual([session.sent, session.policy().phase.type, session.isWatched()], [[], "idle", false]);
});

test("a permission prompt is noted until it is answered, and a dialog until the turn gets on behind it", async (t) => {
  const session = createSession(t);
  session.append(...ago(HOUR_MS, typed(), answer("", "tool_use")));
  session.setStatus("waiting", "permission prompt");
  await session.watch({ turnAtMs: session.clock.now() }, FOLLOW);
  assert.equal(session.policy().turn.awaitsApproval, true);
  // Claude Code can write a reply's record after the prompt for its tool has opened. That is still one prompt.
  session.append(...ago(MINUTE_MS, answer("", "tool_use")));
  await session.clock.pass(2000);
  assert.equal(session.events("approval").length, 1);
  session.setStatus("waiting", "dialog open");
  await session.clock.pass(2000);
  assert.equal(session.policy().turn.awaitsApproval, true);
  session.append(answer("", "tool_use"));
  await session.clock.pass(2000);
  assert.deepEqual(session.policy().turn, { by: "host" });
});

test("keepAwake holds through a queued turn and a background agent, and after a rewind", {
  skip: process.platform !== "linux",
}, async (t) => {
  const session = createSession(t, { keepAwake: true });
  const isHeld = standInInhibitor(session.sandbox);
  post(session.dir, { type: "ended", reason: "edited", atMs: session.clock.now() - MINUTE_MS });
  session.setStatus("busy");
  await session.watch({ turnAtMs: session.clock.now() }, FOLLOW);
  for (const [status, records] of [
    ["idle", [typed(), answer()]],
    ["busy", [typed()]],
    ["busy", [answer(), turnEnd()]],
    ["idle", []],
  ]) {
    session.append(...records);
    session.setStatus(status);
    await session.clock.pass(2000);
    await until(`the hold to follow "${status}"`, () => isHeld() === (status === "busy"));
  }
  await session.clock.pass(10_000);
  assert.ok(!session.isWatched());
});

test("thinking that is recorded before its reply has ended is no answer", () => {
  const entry = parseEntry(JSON.stringify(answer("", null)));
  assert.equal(entry.type, "thinking");
});

for (const [what, ending, finished] of [
  ["its last tool result is not finished, and is not continued", [], false],
  ["a reply after its last tool result is finished", [answer("Done.", null)], true],
]) {
  test(`a turn that ends on ${what}`, async (t) => {
    const session = createSession(t, PERSISTENT);
    const result = user([{ type: "tool_result", tool_use_id: "call" }]);
    session.append(typed(), answer("", "tool_use"), result, ...ending, turnEnd());
    await session.watch();
    await session.clock.pass(MINUTE_MS);
    const { finishedAtMs, turn } = session.policy();
    assert.deepEqual([finishedAtMs !== undefined, turn, session.sent], [finished, null, []]);
  });
}

test("a watcher stays with a cancelled task only while the plugin is installed", async (t) => {
  const session = createSession(t, { "retry.delaySeconds": 600 });
  session.append(typed(), tooMany());
  await session.watch();
  await session.command("cancel");
  await session.clock.pass(MINUTE_MS);
  assert.equal(session.isWatched(), true);

  await session.kill();
  const path = recordPath(taskDir(CLAUDE, "session"));
  const record = readJson(path);
  const launch = { pid: process.pid, program: "", cwd: "", options: null, variables: providerVariables(), script: "" };
  writeJson(path, { ...record, adapter: { ...record.adapter, launch: { ...launch, installed: true } } });
  await session.watch();
  await session.clock.pass(1000);
  assert.equal(session.events("watcher-ended").at(-1).reason, "plugin-off");
});
