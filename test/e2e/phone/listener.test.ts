// The listener's rules, on a real ntfy server and a clock that the tests move.
import assert from "node:assert/strict";
import { utimesSync } from "node:fs";
import { test } from "node:test";
import { pushCommand } from "../../../src/cli/push.ts";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "../../../src/core/time.ts";
import { CODEX } from "../../../src/hosts/codex/info.ts";
import { Alarms } from "../../../src/phone/alarm.ts";
import { runListener } from "../../../src/phone/listener.ts";
import { runSender } from "../../../src/phone/sender.ts";
import { carryOut } from "../../../src/phone/taps.ts";
import { announce } from "../../../src/runtime/announce.ts";
import { systemClock } from "../../../src/runtime/clock.ts";
import { reportToAlarm, sendPushesBy } from "../../../src/runtime/push/post.ts";
import { lockPath } from "../../../src/store/owner.ts";
import { listenerHasWork } from "../../../src/store/phone.ts";
import { readTaskRecord } from "../../../src/store/tasks.ts";
import { admitted } from "../../support/admission.ts";
import { runCli } from "../../support/cli.ts";
import { startNtfy } from "../../support/ntfy.ts";
import { startPushServices } from "../../support/push-services.ts";
import { failed, limited, started, storeTask } from "../../support/stored-task.ts";
import { enterSandbox } from "../../support/use-sandbox.ts";
import { until } from "../../support/wait.ts";

const OUTAGE = failed({ type: "transient", cause: "stream-cut", waitHintMs: null });
const OVERNIGHT = { "retry.mode": "persistent", keepAwake: true };

async function setUp(t, fields, settings = {}, server = {}) {
  await admitted();
  const sandbox = enterSandbox(t);
  const ntfy = await startNtfy(t, server);
  const push = fields ? [{ url: ntfy.url, type: "ntfy", ...fields }] : [];
  sandbox.configure({ notify: false, push, ...settings });
  const clock = {
    aheadMs: 0,
    now: () => Date.now() + clock.aheadMs,
    sleep: (_, signal) => systemClock.sleep(20, signal),
  };
  let sending = Promise.resolve();
  const send = () => {
    sending = sending.then(() => runSender(undefined, clock));
  };
  sendPushesBy(send, () => {});
  /** Stores a dead task that has no watcher, and returns its notice. */
  function stop(id, headers) {
    const { record } = storeTask(id, [OUTAGE], { watched: false });
    announce({ type: "stopped", reason: "not-429" }, { ...record, host: CODEX }, assert.fail);
    return ntfy.shown(new RegExp(`^Codex needs you · ${id}`), headers);
  }
  const answers = async () => {
    await sending;
    return (await ntfy.events()).filter(({ title }) => title?.startsWith("You tapped")).map(({ message }) => message);
  };
  return { sandbox, ntfy, clock, stop, answers, sent: () => sending };
}

const phaseOf = (id) => readTaskRecord(`${CODEX.dataDir()}/tasks/${id}`).policy.phase.type;

test("a token acts once: not on a second tap, a replayed cache or a restart, and other text never", async (t) => {
  const { ntfy, clock, stop, answers } = await setUp(t, { buttons: true });
  const [api, web] = [await stop("api"), await stop("web")];
  const { url, body: token } = web.actions.at(-1);
  for (const body of ["cancel", "auto-continue cancel web", `${token} `.repeat(2), "0".repeat(32)])
    await fetch(url, { method: "POST", body });
  await ntfy.tap(api, "Cancel");
  await ntfy.tap(api, "Cancel");
  const leaving = new AbortController();
  const first = runListener(clock, carryOut, leaving.signal);
  await ntfy.shown(/^You tapped Cancel · api.*\nNothing was done/);
  leaving.abort();
  await first;
  assert.deepEqual([phaseOf("api"), phaseOf("web")], ["idle", "stopped"]);

  // The task is back in the very situation of the used token, which the server replays to the next listener.
  storeTask("api", [OUTAGE], { watched: false });
  const second = runListener(clock, carryOut);
  await ntfy.tap(web, "Cancel");
  await second;
  assert.deepEqual([phaseOf("api"), phaseOf("web"), (await answers()).length], ["stopped", "idle", 3]);
});

test("a button ends when its task moves on or after 12 hours, and only the outdated notice is cleared", async (t) => {
  const { ntfy, clock, stop, answers } = await setUp(t, { buttons: true });
  const [api, web] = [await stop("api"), await stop("web")];
  storeTask("api", [OUTAGE, started(), failed(OUTAGE.failure)], { watched: false });
  await ntfy.tap(api, "Cancel");
  const listening = runListener(clock, carryOut);
  await ntfy.shown(/^You tapped Cancel · api.*\nNothing was done/);
  clock.aheadMs = 12 * HOUR_MS;
  await ntfy.tap(web, "Cancel");
  await listening;
  await answers();
  assert.deepEqual([phaseOf("api"), phaseOf("web"), listenerHasWork()], ["stopped", "stopped", false]);
  assert.equal((await ntfy.shown(/^message_clear$/)).sequence_id, api.sequence_id);
});

test("on a protected server, push add says what the reply topic needs, and no button has the secret", async (t) => {
  const { ntfy, clock, stop, sent } = await setUp(t, null, {}, { locked: true });
  ntfy.admin("user", "add", "me");
  ntfy.admin("access", "me", "night", "read-write");
  const [secret] = /tk_\w+/.exec(ntfy.admin("token", "add", "me"));
  const add = () => pushCommand(["add", ntfy.url, "--type", "ntfy", "--secret", secret, "--buttons"], "en");
  const { text, code } = await add();
  assert.equal(code, 1);
  for (const [, who, topics, access] of text.matchAll(/ntfy access (\S+) "(\S+)" ([\w-]+)/g))
    ntfy.admin("access", who.replace("<user>", "me"), topics, access);
  assert.equal((await add()).code, 0);

  const notice = await stop("api", { authorization: `Bearer ${secret}` });
  assert.ok(!JSON.stringify(notice).includes(secret));
  await ntfy.tap(notice, "Cancel");
  await runListener(clock, carryOut);
  await sent();
  assert.equal(phaseOf("api"), "idle");
});

test("buttons and the alarm are refused where they cannot work", async (t) => {
  enterSandbox(t);
  const services = await startPushServices(t);
  const add = async (type, flag) =>
    (await pushCommand(["add", services.entry(type).url, "--type", type, flag], "en")).text;
  assert.match(await add("slack", "--buttons"), /^Nothing was added: .*only on ntfy/);
  services.override = (reply) => reply.writeHead(404).end();
  assert.match(await add("ntfy", "--alarm"), /^Nothing was added: this server cannot withdraw/);
});

/** Stores a task, and reports it as its watcher would. */
function work(id, events) {
  const { dir, record } = storeTask(id, events);
  utimesSync(lockPath(dir), new Date(), new Date(Date.now() + HOUR_MS));
  reportToAlarm({ id, dir, state: record.policy });
}
const FINISHED = [started(), { type: "turn-succeeded", final: true }];

test("one alarm stands for all tasks, is renewed and withdrawn, and is followed by news of the return", async (t) => {
  const { sandbox, ntfy, clock } = await setUp(t, { alarm: true });
  work("api", [started()]);
  assert.equal(listenerHasWork(), false);
  const push = [{ url: ntfy.url, type: "ntfy", alarm: true }];
  sandbox.configure({ notify: false, push, ...OVERNIGHT });
  work("api", [started()]);
  work("web", [limited(5 * HOUR_MS)]);
  const listening = runListener(clock, carryOut);
  const first = await ntfy.shown(/has gone silent, with 2 tasks unfinished/);
  assert.equal(Math.round((first.time * 1000 - Date.now()) / MINUTE_MS), 30);

  clock.aheadMs += 20 * MINUTE_MS;
  await until("the renewal", async () => (await ntfy.delayed()).some(({ id }) => id !== first.id));
  assert.equal((await ntfy.delayed()).length, 1);

  clock.aheadMs += HOUR_MS;
  await ntfy.shown(/^Back again.*\n.* is back/);
  await until("a new alarm", async () => (await ntfy.delayed()).some((each) => each.sequence_id !== first.sequence_id));

  for (const id of ["api", "web"]) work(id, FINISHED);
  clock.aheadMs += 40_000;
  await listening;
  assert.deepEqual(await ntfy.delayed(), []);
});

test("the alarm of an address that is removed, or of an agent that quits, is withdrawn", async (t) => {
  const { sandbox, ntfy, clock } = await setUp(t, { alarm: true }, OVERNIGHT);
  const leaving = new AbortController();
  for (const [signal, end] of [
    [leaving.signal, () => leaving.abort()],
    [undefined, () => sandbox.configure({ notify: false, ...OVERNIGHT })],
  ]) {
    work("api", [started()]);
    const listening = runListener(clock, carryOut, signal);
    await until("the alarm", async () => (await ntfy.delayed()).length === 1);
    end();
    await listening;
    assert.deepEqual(await ntfy.delayed(), []);
  }
});

test("push remove and uninstall withdraw an alarm that no listener looks after", async (t) => {
  const { sandbox, ntfy } = await setUp(t, null);
  for (const command of [
    ["push", "remove", "1"],
    ["uninstall", "--yes"],
  ]) {
    sandbox.configure({ notify: false, push: [{ url: ntfy.url, type: "ntfy", alarm: true }], ...OVERNIGHT });
    work("api", [started()]);
    await new Alarms().update(Date.now(), false);
    assert.equal((await ntfy.delayed()).length, 1);
    const { stdout, stderr } = await runCli(sandbox, command);
    assert.deepEqual(await ntfy.delayed(), [], stdout + stderr);
  }
});

test("a day of tasks that start and end every few minutes stays far below 250 messages", async (t) => {
  const sandbox = enterSandbox(t);
  const services = await startPushServices(t);
  services.override = (reply) => reply.end('{"event":"message"}');
  sandbox.configure({ notify: false, push: [{ ...services.entry("ntfy"), alarm: true }], ...OVERNIGHT });
  sendPushesBy(assert.fail, () => {});
  const [alarms, startMs] = [new Alarms(), Date.now()];
  for (let step = 0; step < DAY_MS / (3 * MINUTE_MS); step++) {
    work(`task-${step % 3}`, step % 6 < 3 ? [started()] : FINISHED);
    await alarms.update(startMs + step * 3 * MINUTE_MS, false);
  }
  assert.ok(services.requests.length > 72 && services.requests.length <= 135, `${services.requests.length} messages`);
});
