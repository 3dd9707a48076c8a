import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { parseResetTimeMs } from "../../../../src/hosts/codex/transcript/classify.ts";

const ZONES = ["UTC", "Asia/Shanghai", "Asia/Kolkata", "America/New_York", "Pacific/Auckland", "Australia/Lord_Howe"];

function inZone(zone, work) {
  process.env.TZ = zone;
  return work();
}

for (const [name, zone, recordAt, printed, expected] of [
  ["later today", "Asia/Shanghai", "2026-12-25T10:00:00+08:00", "2:20 PM", "2026-12-25T14:20:59+08:00"],
  ["noon", "UTC", "2026-12-25T10:00:00Z", "12:00 PM", "2026-12-25T12:00:59Z"],
  ["past by seconds, not tomorrow", "UTC", "2026-12-25T14:21:10Z", "2:20 PM", "2026-12-25T14:20:59Z"],
  [
    "across midnight",
    "Asia/Shanghai",
    "2026-12-31T23:50:00+08:00",
    "Jan 1st, 2027 12:10 AM",
    "2027-01-01T00:10:59+08:00",
  ],
  ["worded just before midnight", "UTC", "2026-12-26T00:00:00.050Z", "11:59 PM", "2026-12-25T23:59:59Z"],
  ["worded just after midnight", "UTC", "2026-12-26T00:00:00.500Z", "4:00 AM", "2026-12-26T04:00:59Z"],
  ["at UTC+13", "Pacific/Auckland", "2026-12-26T01:00:00+13:00", "2:00 AM", "2026-12-26T02:00:59+13:00"],
  ["after clocks go forward", "America/New_York", "2026-03-08T01:00:00-05:00", "3:30 AM", "2026-03-08T03:30:59-04:00"],
  [
    "in the hour that comes twice",
    "America/New_York",
    "2026-11-01T00:30:00-04:00",
    "1:30 AM",
    "2026-11-01T01:30:59-05:00",
  ],
  [
    "before the hour that comes twice",
    "America/New_York",
    "2026-11-01T00:10:00-04:00",
    "12:30 AM",
    "2026-11-01T00:30:59-04:00",
  ],
  ["long past", "UTC", "2026-12-25T14:00:00Z", "2:00 AM", null],
  ["no such day", "UTC", "2026-02-25T14:00:00Z", "Feb 30th, 2026 2:00 AM", null],
  ["no such hour", "UTC", "2026-02-25T14:00:00Z", "19:00 PM", null],
]) {
  test(`a printed reset: ${name}`, () => {
    const actual = inZone(zone, () =>
      parseResetTimeMs(`You’ve hit your usage limit. Try again at ${printed}.`, Date.parse(recordAt)),
    );
    assert.equal(actual, expected && Date.parse(expected));
  });
}

test("an older build's duration counts from the record", () => {
  assert.equal(parseResetTimeMs("You've hit your usage limit. Try again in 1 hour 9 minutes.", 1000), 4_200_000);
});

test("in any zone and on any day, a printed time is never read as earlier than the true reset", () => {
  const seconds = (max) => fc.integer({ min: 0, max });
  const property = fc.property(fc.constantFrom(...ZONES), seconds(366 * 86_400), seconds(86_400), (zone, at, ahead) =>
    inZone(zone, () => {
      const recordAtMs = Date.UTC(2026, 0, 1) + at * 1000;
      const reset = new Date(recordAtMs + ahead * 1000);
      const time = reset.toLocaleTimeString("en-US", { hour: "numeric", minute: "2-digit" });
      const day = `${reset.toLocaleString("en-US", { month: "short" })} ${reset.getDate()}th, ${reset.getFullYear()} `;
      const today = reset.toDateString() === new Date(recordAtMs).toDateString();
      const lateMs = parseResetTimeMs(`try again at ${today ? "" : day}${time}.`, recordAtMs) - reset.getTime();
      const clocksGoBack = new Date(reset.getTime() + 3_600_000).getTimezoneOffset() > reset.getTimezoneOffset();
      assert.ok(lateMs >= 0 && lateMs < (clocksGoBack ? 3_660_000 : 60_000), `${lateMs}`);
    }),
  );
  fc.assert(property, { seed: 429, numRuns: 1500 });
});

test("any text gives a usable time or none", () => {
  const pieces = [
    "try again at ",
    "try again in ",
    "Dec ",
    "30th, ",
    "9999 ",
    "0000 ",
    "12:",
    "00 ",
    "PM",
    "999999999",
    " days",
    ".",
  ];
  const text = fc.array(fc.oneof(fc.constantFrom(...pieces), fc.string({ unit: "binary", maxLength: 2 })), {
    maxLength: 14,
  });
  const property = fc.property(text, (parts) => {
    const atMs = parseResetTimeMs(parts.join(""), 1.8e12);
    return atMs === null || (Number.isFinite(atMs) && atMs > 1.8e12 - 3_600_000);
  });
  fc.assert(property, { seed: 429, numRuns: 5000 });
});
