import assert from "node:assert/strict";
import { test } from "node:test";
import { planEvent } from "../../../src/core/policy/loose-ends.ts";
import { HOUR_MS, MINUTE_MS, SECOND_MS } from "../../../src/core/time.ts";
import { policyRun, TOO_MANY } from "../../support/policy-run.ts";

const OVERNIGHT = { "retry.mode": "persistent", keepAwake: true };
const ONE_OF_THREE = planEvent(["completed", "in_progress", "pending", "abandoned"]);

function working(settings, minutes = 0) {
  const run = policyRun(settings);
  run.start("user");
  run.pass(minutes * MINUTE_MS);
  run.end = (more) => run.apply({ type: "turn-succeeded", atMs: run.nowMs, ...more });
  run.waitOn = (wait) => run.apply({ type: "tool-wait", wait });
  return run;
}

const LOOSE_ENDS = {
  "a question": (run) => run.end({ asks: true }),
  "an open plan": (run) => [run.apply(ONE_OF_THREE), run.end()],
};

for (const [name, end] of Object.entries(LOOSE_ENDS)) {
  test(`${name} is marked always, needs the user only overnight, and starts no turn`, () => {
    for (const settings of [{}, OVERNIGHT]) {
      const run = working(settings, 20);
      end(run);
      run.pass(HOUR_MS);
      const overnight = settings === OVERNIGHT;
      assert.deepEqual(
        [!!run.state.looseEnd.needsUser, run.notices(), run.sends()],
        [overnight, overnight ? ["unfinished"] : [], []],
      );
      run.apply({ type: "cancel" });
      assert.equal(run.state.looseEnd.needsUser, undefined);
    }
  });

  test(`${name} outlasts a chat command, and is dropped by the next prompt`, () => {
    const run = working(OVERNIGHT);
    end(run);
    for (const type of ["turn-opened", "turn-skipped"]) run.apply({ type });
    assert.ok(run.state.looseEnd);
    run.start("user");
    run.end();
    run.pass(HOUR_MS);
    assert.deepEqual([run.state.looseEnd, run.notices()], [undefined, []]);
  });
}

test("a plan outlasts a continuation, a goal's turn and a message typed into the turn", () => {
  const run = working(OVERNIGHT);
  run.apply(ONE_OF_THREE);
  run.apply({ type: "turn-started", by: "user" });
  run.fail(TOO_MANY);
  run.pass(MINUTE_MS);
  run.start("us");
  run.end();
  run.start("host");
  run.end();
  assert.deepEqual(run.state.looseEnd.steps, { done: 1, total: 3 });
  run.start("host");
  run.apply(planEvent(["completed", "completed"]));
  run.end();
  run.pass(HOUR_MS);
  assert.deepEqual([run.state.looseEnd, run.notices()], [undefined, []]);
});

test("a question that a new watcher finds hours later notifies nobody", () => {
  const run = working(OVERNIGHT);
  run.end({ asks: true, atMs: run.nowMs - HOUR_MS });
  run.pass(HOUR_MS);
  assert.deepEqual([run.state.looseEnd.asks, run.notices()], [true, []]);
});

test("overnight, work of over ten minutes sends finished, also when it took several turns", () => {
  for (const [settings, minutes, notices] of [
    [OVERNIGHT, 6, ["finished"]],
    [OVERNIGHT, 4, []],
    [{}, 6, []],
  ]) {
    const run = working(settings, minutes);
    run.end();
    run.start("host");
    run.pass(minutes * MINUTE_MS);
    run.end();
    run.pass(HOUR_MS);
    run.start("host");
    run.end();
    run.pass(HOUR_MS);
    assert.deepEqual(run.notices(), notices);
  }
});

test("finished waits for a background subagent, and for a command only a quarter of an hour", () => {
  for (const on of ["subagent", "command"]) {
    const run = working(OVERNIGHT, 20);
    run.end();
    run.waitOn({ on, sinceMs: run.nowMs, background: true });
    run.pass(14 * MINUTE_MS);
    assert.deepEqual(run.notices(), []);
    run.pass(HOUR_MS);
    assert.deepEqual(run.notices(), on === "command" ? ["finished"] : []);
    run.waitOn(null);
    run.pass(MINUTE_MS);
    assert.deepEqual([run.notices(), run.state.toolWait], [["finished"], undefined]);
  }
});

for (const [ended, remaining] of [["subagent"], ["command"], ["subagent", "command"]]) {
  test(`the turn that a background ${ended}'s end starts is the same work${remaining ? ", beside a server" : ""}`, () => {
    for (const [minutesBefore, minutesAfter] of [
      [20, 0],
      [2, 5],
    ]) {
      const run = working(OVERNIGHT, minutesBefore);
      run.apply(ONE_OF_THREE);
      run.end();
      run.waitOn({ on: ended, sinceMs: run.nowMs, background: true });
      run.pass((remaining ? 20 : 4) * MINUTE_MS);
      run.waitOn(remaining ? { on: remaining, sinceMs: run.nowMs, background: true } : null);
      run.pass(2 * SECOND_MS);
      run.start("host");
      run.pass(minutesAfter * MINUTE_MS);
      run.apply(planEvent(["completed"]));
      assert.deepEqual(run.notices(), []);
      run.end();
      run.pass(MINUTE_MS);
      assert.deepEqual(run.notices(), ["finished"]);
    }
  });
}

test("of the late tools, only an MCP call and a silent subagent need the user, once and only overnight", () => {
  for (const [settings, on, isSilent, needsUser] of [
    [OVERNIGHT, "mcp", false, true],
    [OVERNIGHT, "subagent", true, true],
    [OVERNIGHT, "subagent", false, false],
    [OVERNIGHT, "command", false, false],
    [{}, "mcp", false, false],
    [{}, "subagent", true, false],
  ]) {
    const run = working(settings);
    const wait = { on, sinceMs: run.nowMs, silentSinceMs: isSilent ? run.nowMs : undefined };
    for (const [minutes, isShown] of [
      [14, false],
      [1, true],
      [600, true],
    ]) {
      run.pass(minutes * MINUTE_MS);
      run.waitOn(wait);
      assert.equal(run.state.toolWait?.on, isShown ? on : undefined);
    }
    run.apply({ type: "retry-now" });
    assert.deepEqual(
      [!!run.state.toolWait.needsUser, run.notices(), run.state.interrupting, run.sends()],
      [needsUser, needsUser ? ["stalled"] : [], undefined, []],
    );
  }
});

test("a turn that ends on a tool's result is continued once, although the continuation makes progress", () => {
  const run = working(OVERNIGHT);
  run.fail({ type: "empty-reply", afterTool: true });
  run.pass(MINUTE_MS);
  run.start("us");
  run.apply({ type: "progress" });
  run.fail({ type: "empty-reply", afterTool: true });
  run.pass(HOUR_MS);
  assert.deepEqual([run.sends().length, run.state.phase.reason], [1, "empty-reply"]);
});

for (const [name, end] of Object.entries(LOOSE_ENDS)) {
  test(`${name} is told once for each prompt, however many turns the agent starts by itself`, () => {
    const run = working(OVERNIGHT);
    for (const by of ["host", "host", "host", "user"]) {
      end(run);
      run.pass(5 * MINUTE_MS);
      assert.deepEqual([run.state.looseEnd.needsUser, run.notices()], [true, ["unfinished"]]);
      run.start(by);
    }
    end(run);
    run.pass(MINUTE_MS);
    assert.deepEqual(run.notices(), ["unfinished", "unfinished"]);
  });
}

test("a plan that has got further, or a first question, is told after an earlier loose end", () => {
  const run = working(OVERNIGHT);
  const further = planEvent(["completed", "completed", "pending"]);
  for (const [plan, asks] of [[ONE_OF_THREE], [further], [further, true]]) {
    run.apply(plan);
    run.end({ asks });
    run.pass(5 * MINUTE_MS);
    run.start("host");
  }
  assert.deepEqual(run.notices(), ["unfinished", "unfinished", "unfinished"]);
});
