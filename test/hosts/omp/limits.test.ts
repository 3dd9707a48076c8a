import assert from "node:assert/strict";
import { test } from "node:test";
import { DEFAULT_SETTINGS } from "../../../src/core/settings/schema.ts";
import { readLimits, withLimits } from "../../../src/hosts/omp/limits.ts";

function caps(env, settings = {}) {
  const adjusted = withLimits({ ...DEFAULT_SETTINGS, ...settings }, readLimits(env, "en"));
  return [adjusted["limit.marginSeconds"], adjusted["limit.maxWaitHours"], adjusted["limit.maxResumes"]];
}

test("the defaults are a 60 s buffer, 6 hours, 5 attempts and a recheck in 15 minutes", () => {
  assert.deepEqual(caps({}), [60, 6, 5]);
  assert.equal(readLimits({}, "en").recheckMs, 900_000);
});

test("a variable replaces a default, and a lower value in the settings file still holds", () => {
  const env = { OMP_RESUME_MAX_WAIT_MS: "864000000", OMP_RESUME_MAX_ATTEMPTS: "10 " };
  assert.deepEqual(caps(env), [60, 240, 10]);
  assert.deepEqual(caps(env, { "limit.marginSeconds": 5, "limit.maxWaitHours": 2, "limit.maxResumes": 0 }), [5, 2, 0]);
});

test("a bad value is named and falls back", () => {
  for (const value of ["15m", "-1", "999", "1e400", "9".repeat(20)]) {
    const { recheckMs, problems } = readLimits({ OMP_RESUME_RECHECK_MS: value }, "en");
    assert.equal(recheckMs, 900_000);
    assert.deepEqual(problems, ["OMP_RESUME_RECHECK_MS must be a whole number of at least 1000; using 900000."]);
  }
});
