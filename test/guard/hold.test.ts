import assert from "node:assert/strict";
import { test } from "node:test";
import { HOUR_MS, MINUTE_MS } from "../../src/core/time.ts";
import { cancelHeldContinuation, heldTasks } from "../../src/guard/held-tasks.ts";
import { holdTurn, startBypass } from "../../src/guard/hold.ts";
import { GUARDED_CLAUDE } from "../../src/hosts/claude/info.ts";
import { GUARDED_CODEX } from "../../src/hosts/codex/info.ts";
import { setPaused } from "../../src/store/pause.ts";
import { latestQuota, storeQuota } from "../../src/store/quota.ts";
import { fakeClock } from "../support/fake-clock.ts";
import { enterSandbox } from "../support/use-sandbox.ts";

/** An account at 96% of a window that resets in two hours. Where there is an observer, it keeps the reading fresh. */
function nearTheLimit(t, guard) {
  enterSandbox(t).configure({ notify: false });
  const clock = fakeClock(() => []);
  const resetsAtMs = clock.now() + 2 * HOUR_MS;
  const read = (usedPercent = 96, agent = guard.agent) =>
    storeQuota(agent, {
      atMs: clock.now(),
      allowed: true,
      windows: [{ usedPercent, minutes: 300, resetsAtMs }],
      resetCredits: 0,
    });
  read();
  function latestReading() {
    const reading = latestQuota(guard.agent);
    return guard.polled ? { ...reading, atMs: clock.now() } : reading;
  }
  function hold(taskId, ours) {
    const held = { outcome: "held" };
    const turn = { taskId, turnId: `${taskId}-turn`, cwd: "", hook: "test", latestReading };
    holdTurn(guard, { ...turn, isOurs: () => ours, isAbandoned: () => false }, clock).then((outcome) => {
      held.outcome = outcome;
    });
    return held;
  }
  return { clock, read, hold };
}

for (const guard of [GUARDED_CODEX, GUARDED_CLAUDE]) {
  const { name } = guard.agent;

  test(`${name}: a hold lasts through a sleep, until the reset and the buffer`, async (t) => {
    const { clock, hold } = nearTheLimit(t, guard);
    const turn = hold("a", false);
    await clock.jump(HOUR_MS);
    await clock.pass(HOUR_MS + 59_000);
    assert.deepEqual([turn.outcome, heldTasks(guard, clock.now()).length], ["held", 1]);
    await clock.pass(3000);
    assert.deepEqual([turn.outcome, heldTasks(guard, clock.now())], ["released", []]);
  });

  test(`${name}: a pause lets no turn go, and keeps our continuation past the reset and a bypass`, async (t) => {
    const { clock, hold } = nearTheLimit(t, guard);
    const turns = [hold("ours", true), hold("own", false)];
    const outcomes = () => turns.map(({ outcome }) => outcome);
    await clock.pass(2000);
    setPaused(true);
    turns.push(hold("ours-later", true), hold("own-later", false));
    await clock.pass(HOUR_MS);
    assert.deepEqual(outcomes(), ["held", "held", "held", "held"]);
    await clock.pass(2 * HOUR_MS);
    startBypass(guard, null, clock.now());
    await clock.pass(2000);
    assert.deepEqual(outcomes(), ["held", "released", "held", "released"]);
    setPaused(false);
    await clock.pass(2000);
    assert.deepEqual(outcomes(), ["released", "released", "released", "released"]);
  });

  test(`${name}: a bypass lets the user's turn go during a pause`, async (t) => {
    const { clock, hold } = nearTheLimit(t, guard);
    setPaused(true);
    const turn = hold("own", false);
    await clock.pass(2000);
    startBypass(guard, null, clock.now());
    await clock.pass(2000);
    assert.equal(turn.outcome, "released");
  });

  test(`${name}: a continuation that a pause keeps past the reset can still be cancelled`, async (t) => {
    const { clock, hold } = nearTheLimit(t, guard);
    const turn = hold("a", true);
    setPaused(true);
    await clock.pass(3 * HOUR_MS);
    assert.equal(cancelHeldContinuation(guard, "a", clock.now()), true);
    await clock.pass(2000);
    assert.equal(turn.outcome, "cancelled");
  });
}

test("with no observer, an old reading begins no hold, and only the same agent's newer reading ends one", async (t) => {
  const { clock, read, hold } = nearTheLimit(t, GUARDED_CLAUDE);
  const first = hold("a", false);
  await clock.pass(8 * MINUTE_MS);
  const second = hold("b", false);
  read(0, GUARDED_CODEX.agent);
  await clock.pass(2000);
  assert.deepEqual([first.outcome, second.outcome], ["held", "passed"]);
  read(97);
  await clock.pass(20 * MINUTE_MS);
  assert.equal(first.outcome, "held");
  read(0);
  await clock.pass(2000);
  assert.equal(first.outcome, "released");
});
