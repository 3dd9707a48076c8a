import assert from "node:assert/strict";
import { test } from "node:test";
import { reopens } from "../../../src/core/policy/context.ts";
import { reconcile } from "../../../src/core/policy/reconcile.ts";
import { DAY_MS, HOUR_MS } from "../../../src/core/time.ts";
import { limitAt, policyRun, START_MS, TOO_MANY } from "../../support/policy-run.ts";

const TERMINAL_LOST = { type: "closed", cause: "session-ended", terminalLost: true };
const CRASHED = { type: "closed", cause: "host-gone", mayReopen: true };

function limited(resumeClosed, reopening) {
  const run = Object.assign(policyRun({ resumeClosed }), { reopening });
  run.fail(limitAt(START_MS + HOUR_MS));
  return run;
}
const standing = ({ state: { phase } }) => phase.reason ?? phase.type;

test("a wait outlives its terminal only with the setting on, in a task that can be reopened", () => {
  for (const [resumeClosed, reopening, event, expected] of [
    [true, "possible", TERMINAL_LOST, "waiting"],
    [false, "possible", TERMINAL_LOST, "session-ended"],
    [true, undefined, TERMINAL_LOST, "session-ended"],
    [true, "reopen-unknown", TERMINAL_LOST, "reopen-unknown"],
    [true, "reopen-unknown", CRASHED, "waiting"],
    [true, "possible", { type: "closed", cause: "session-ended" }, "session-ended"],
    [true, "possible", { type: "closed", cause: "plugin-off" }, "plugin-off"],
    [true, "possible", { type: "moved-on", cause: "archived" }, "idle"],
  ]) {
    const run = limited(resumeClosed, reopening);
    run.apply(event);
    assert.equal(standing(run), expected, JSON.stringify([resumeClosed, reopening, event]));
  }
});

test("the agent's own wait does not outlive its terminal", () => {
  const run = limited(true, "possible");
  run.apply({ type: "agent-waits", untilMs: START_MS + HOUR_MS });
  run.apply(TERMINAL_LOST);
  assert.deepEqual([standing(run), run.state.phase.wait.agentDueAtMs], ["waiting", undefined]);
});

test("nothing is sent to a closed task, and the user is told once, unless we will reopen it", () => {
  for (const [resumeClosed, told] of [
    [true, []],
    [false, ["stopped"]],
  ]) {
    const run = Object.assign(limited(resumeClosed, "possible"), { hostAbsent: true, effects: [] });
    for (const event of [CRASHED, { type: "needs-opening" }, { type: "needs-opening" }]) run.apply(event);
    run.pass(2 * HOUR_MS);
    assert.deepEqual([run.sends(), run.notices(), standing(run)], [[], told, "waiting"]);
  }
});

test("a retry reopens a task with the setting off, whether it is of one task or of all", () => {
  for (const [resumeClosed, reopening, staggered, accepted] of [
    [false, "possible", undefined, true],
    [false, "possible", true, true],
    [true, "possible", true, true],
    [true, "reopen-unknown", undefined, false],
    [true, undefined, undefined, false],
  ]) {
    const run = Object.assign(limited(resumeClosed, reopening), { hostAbsent: true });
    const before = run.state;
    run.apply({ type: "retry-now", staggered });
    assert.equal(run.state !== before, accepted, JSON.stringify([resumeClosed, reopening, staggered]));
  }
});

test("that retry covers the waits that follow it, until the user's next prompt", () => {
  const run = Object.assign(limited(false, "possible"), { hostAbsent: true });
  run.apply({ type: "retry-now" });
  run.hostAbsent = undefined;
  assert.ok(run.failAgain(TOO_MANY));
  run.apply(TERMINAL_LOST);
  assert.equal(standing(run), "waiting");
  run.start("user");
  run.fail(TOO_MANY);
  run.apply(TERMINAL_LOST);
  assert.equal(standing(run), "session-ended");
});

test("a task that cannot be reopened stops with the cause, but a failed retry leaves it its wait", () => {
  const failure = { type: "not-reopened", reason: "reopen-changed", detail: "sandbox" };
  const [due, retried] = [0, 1].map(() => Object.assign(limited(true, "possible"), { hostAbsent: true }));
  const planned = retried.state.phase.wait.dueAtMs;
  due.pass(2 * HOUR_MS);
  due.apply(failure);
  assert.equal(standing(due), "reopen-changed");
  retried.apply({ type: "retry-now" });
  retried.apply(failure);
  assert.deepEqual([retried.state.phase.wait.dueAtMs, reopens(retried.state, retried)], [planned, false]);
  retried.apply({ type: "retry-now" });
  assert.ok(reopens(retried.state, retried));
});

test("a cancelled wait that only holds messages is not reopened", () => {
  const run = limited(true, "possible");
  run.apply({ type: "cancel", holding: true });
  assert.equal(reopens(run.state, run), false);
});

test("a turn that was cut off is continued once, and only within a day", () => {
  const cutOff = (more) => {
    const run = Object.assign(policyRun({ resumeClosed: true }), { reopening: "possible" }, more);
    run.start("user");
    run.apply({ type: "turn-cut-off" });
    run.tick();
    return run;
  };
  const run = cutOff({});
  run.start("us");
  run.apply({ type: "progress" });
  run.nowMs += HOUR_MS;
  run.apply({ type: "turn-cut-off" });
  assert.deepEqual([run.sends().length, standing(run)], [1, "cut-off"]);
  for (const more of [
    { reopening: undefined },
    { seenAtMs: START_MS - 2 * DAY_MS },
    { settings: policyRun().settings },
  ])
    assert.equal(standing(cutOff(more)), "cut-off");
});

test("a closed task gets a watcher from outside its agent only if it is to be reopened", () => {
  const remedy = (resumeClosed, presence) => {
    const run = limited(resumeClosed, "possible");
    return reconcile(run.state, { presence, canStart: false, restarts: null }, run).type;
  };
  const presences = ["app-closed", "terminal-lost", "user-closed", "loaded"];
  assert.deepEqual(
    presences.map((presence) => remedy(true, presence)),
    ["start", "start", "stop", "none"],
  );
  assert.deepEqual(
    presences.map((presence) => remedy(false, presence)),
    ["none", "stop", "stop", "none"],
  );
});

test("a task that is opened again takes up the wait that closing it ended, if nothing has happened since", () => {
  const asEarlierRelease = (run) => delete run.state.phase.closedWait;
  for (const [meanwhile, sends] of [
    [() => {}, 1],
    [asEarlierRelease, 1],
    [(run) => run.pass(2 * HOUR_MS), 0],
    [(run) => run.start("user"), 0],
    [(run) => run.apply({ type: "cancel" }), 0],
  ]) {
    const run = limited(false, "possible");
    const { dueAtMs } = run.state.phase.wait;
    run.apply(TERMINAL_LOST);
    meanwhile(run);
    run.apply({ type: "reopened" });
    run.pass(DAY_MS);
    assert.deepEqual(run.sendTimes(), sends ? [dueAtMs - START_MS] : [], String(meanwhile));
  }
});

test("a retry's wait is taken up too, but not one that the user had cancelled or the plugin's removal ended", () => {
  for (const [events, expected] of [
    [[TERMINAL_LOST], "waiting"],
    [[{ type: "cancel" }, TERMINAL_LOST], "idle"],
    [[{ type: "closed", cause: "plugin-off" }], "plugin-off"],
  ]) {
    const run = policyRun({ "retry.delaySeconds": 600 });
    run.fail(TOO_MANY);
    for (const event of [...events, { type: "reopened" }]) run.apply(event);
    assert.equal(standing(run), expected);
  }
});
