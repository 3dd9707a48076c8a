import assert from "node:assert/strict";
import { test } from "node:test";
import { createBlockCheck, guardBlock, pollIntervalMs } from "../../src/core/guard.ts";
import { DEFAULT_SETTINGS } from "../../src/core/settings/schema.ts";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "../../src/core/time.ts";

const NOW = Date.UTC(2026, 5, 1);
const window = (more) => ({ usedPercent: 95, minutes: 300, resetsAtMs: NOW + HOUR_MS, ...more });
const reading = (more = {}, ageMs = 0) => ({ atMs: NOW - ageMs, windows: [window(more)] });
const untilOf = (given, settings = {}) => guardBlock(given, { ...DEFAULT_SETTINGS, ...settings }, NOW)?.untilMs;

test("a fresh 5-hour window at 95% waits until its reset plus 60 s", () => {
  assert.equal(untilOf(reading({}, 7 * MINUTE_MS)), NOW + HOUR_MS + MINUTE_MS);
});

for (const [name, given] of Object.entries({
  open: reading({ usedPercent: 94.9 }),
  stale: reading({}, 7 * MINUTE_MS + 1),
  "from the future": reading({}, -HOUR_MS),
  missing: null,
  "with no reset time": reading({ resetsAtMs: null }),
  "with its reset in the past": reading({ resetsAtMs: NOW - 1 }),
  "with a reset further off than the window is long": reading({ resetsAtMs: NOW + DAY_MS }),
  "of an unnamed window": reading({ minutes: null }),
  "of the weekly window": reading({ minutes: 10_080, usedPercent: 100 }),
})) {
  test(`a reading that is ${name} allows`, () => assert.equal(untilOf(given), undefined));
}

test("with a weekly threshold, the later reset counts", () => {
  const both = {
    atMs: NOW,
    windows: [window({ minutes: 10_080, usedPercent: 90, resetsAtMs: NOW + DAY_MS }), window()],
  };
  assert.equal(untilOf(both, { "guard.weeklyThresholdPercent": 90 }), NOW + DAY_MS + MINUTE_MS);
});

test("a hook that was waiting before the reset waits out the buffer", () => {
  assert.equal(
    guardBlock(reading({ resetsAtMs: NOW - 1000 }), DEFAULT_SETTINGS, NOW, NOW - 2000).untilMs,
    NOW + 59_000,
  );
});

test("polls come every 5 minutes, every 60 s from 85%, and every 30 s from 93% or while blocked", () => {
  const seconds = (usedPercent, more) =>
    pollIntervalMs(reading({ usedPercent }), { ...DEFAULT_SETTINGS, ...more }, NOW) / 1000;
  assert.deepEqual(
    [84, 85, 92, 93].map((percent) => seconds(percent)),
    [300, 60, 60, 30],
  );
  assert.equal(seconds(50, { "guard.thresholdPercent": 50 }), 30);
});

/** One wait that began on a blocking reading, and looks twice a second while the machine is awake. */
function waiting() {
  const decide = createBlockCheck(NOW);
  const wait = {
    nowMs: NOW,
    latest: reading(),
    holds: () => decide(wait.latest, DEFAULT_SETTINGS, wait.nowMs) !== null,
    sleep(durationMs) {
      wait.nowMs += durationMs;
      return wait.holds();
    },
    stayAwake: (durationMs) => Array.from({ length: durationMs / 500 }, () => wait.sleep(500)).at(-1),
  };
  assert.ok(wait.holds());
  return wait;
}

test("a wait ends once its reading has gone 7 waking minutes without another", () => {
  const wait = waiting();
  assert.deepEqual([wait.stayAwake(7 * MINUTE_MS), wait.stayAwake(500)], [true, false]);
});

for (const minutes of [7.1, 45]) {
  test(`a sleep of ${minutes} minutes ends no wait, also when the first read after it fails`, () => {
    const wait = waiting();
    assert.ok(wait.sleep(minutes * MINUTE_MS));
    wait.latest = null;
    assert.ok(wait.stayAwake(MINUTE_MS));
    wait.latest = reading({ usedPercent: 50 }, HOUR_MS);
    assert.deepEqual([wait.stayAwake(6 * MINUTE_MS), wait.stayAwake(500)], [true, false]);
  });
}

test("after a sleep, a newer reading or the reset ends the wait at once", () => {
  const early = waiting();
  early.sleep(10 * MINUTE_MS);
  early.latest = reading({ usedPercent: 0 }, -10 * MINUTE_MS);
  assert.deepEqual([early.stayAwake(500), waiting().sleep(HOUR_MS + MINUTE_MS)], [false, false]);
});
