import assert from "node:assert/strict";
import { test } from "node:test";
import { runsOutAtMs } from "../../src/core/quota.ts";
import { MINUTE_MS } from "../../src/core/time.ts";
import { poll } from "../../src/guard/observer.ts";
import { CODEX, GUARDED_CODEX } from "../../src/hosts/codex/info.ts";
import { systemClock } from "../../src/runtime/clock.ts";
import { forgetQuota, latestQuota, readStoredQuota, storeQuota } from "../../src/store/quota.ts";
import { enterSandbox } from "../support/use-sandbox.ts";

const START_MS = Date.now();
const at = (minute) => START_MS + minute * MINUTE_MS;
const reading = (minute, usedPercent, resetMinute = 200) => ({
  atMs: at(minute),
  allowed: true,
  windows: [{ usedPercent, minutes: 300, resetsAtMs: at(resetMinute) }],
  resetCredits: 0,
});
const used = (...meters) => latestQuota(CODEX, meters)?.windows[0].usedPercent;

test("the newest reading counts, whether a wait or a reply has it", (t) => {
  enterSandbox(t);
  storeQuota(CODEX, reading(1, 20));
  assert.deepEqual([used(), used(reading(0, 5)), used(reading(2, 30))], [20, 20, 30]);
  storeQuota(CODEX, reading(3, 40));
  storeQuota(CODEX, null);
  assert.equal(used(), 40);
});

test("a failed poll keeps the reading, and one that finds no plan forgets it", async (t) => {
  enterSandbox(t);
  const polled = async (read) => [(await poll(GUARDED_CODEX, { read }, null, systemClock)).status, used()];
  assert.deepEqual(await polled(async () => reading(0, 96)), ["blocked", 96]);
  assert.deepEqual(await polled(() => Promise.reject(new Error("timed out"))), ["blocked", 96]);
  assert.deepEqual(await polled(() => Promise.reject(new Error("authentication required"))), ["unknown", undefined]);
});

test("the pace says when a window runs out, and nothing on too few readings", (t) => {
  enterSandbox(t);
  const cases = [
    [
      "a point a minute",
      [
        [0, 50],
        [5, 55],
        [10, 60],
      ],
      10,
      50,
    ],
    [
      "only the last hour counts",
      [
        [0, 0],
        [70, 50],
        [75, 55],
        [80, 60],
      ],
      80,
      120,
    ],
    [
      "two readings",
      [
        [0, 50],
        [10, 60],
      ],
      10,
      null,
    ],
    [
      "a burst",
      [
        [0, 50],
        [2, 55],
        [4, 60],
      ],
      4,
      null,
    ],
    [
      "one rounded point",
      [
        [0, 97],
        [5, 97],
        [10, 98],
      ],
      10,
      null,
    ],
    [
      "the reset comes first",
      [
        [0, 10],
        [5, 11],
        [10, 12],
      ],
      10,
      null,
    ],
    [
      "the work has stopped",
      [
        [0, 50],
        [5, 55],
        [10, 60],
      ],
      30,
      null,
    ],
    [
      "readings of the window before",
      [
        [0, 1, 7],
        [5, 2, 7],
        [10, 60],
      ],
      10,
      null,
    ],
    [
      "already used up",
      [
        [0, 90],
        [5, 95],
        [10, 100],
      ],
      10,
      null,
    ],
  ];
  for (const [name, readings, nowMinute, outMinute] of cases) {
    forgetQuota(CODEX);
    for (const each of readings) storeQuota(CODEX, reading(...each));
    const { reading: last, recent } = readStoredQuota(CODEX);
    assert.equal(runsOutAtMs(last.windows[0], last.atMs, recent, at(nowMinute)), outMinute && at(outMinute), name);
  }
});
