import assert from "node:assert/strict";
import { test } from "node:test";
import { DAY_MS } from "../../src/core/time.ts";
import { countDenial, isCancelled, markCancelled } from "../../src/guard/hook-files.ts";
import { GUARDED_CODEX as guard } from "../../src/hosts/codex/info.ts";
import { enterSandbox } from "../support/use-sandbox.ts";

test("three cancelled turns stay cancelled however many tools they call, and each gets its own eight denials", (t) => {
  enterSandbox(t);
  const turns = ["a", "b", "c"];
  for (const turn of turns) markCancelled(guard, turn, Date.now());
  for (let call = 1; call <= 20; call++) {
    markCancelled(guard, `other-${call}`, Date.now());
    for (const turn of turns) assert.deepEqual([countDenial(guard, turn), isCancelled(guard, turn)], [call <= 8, true]);
  }
});

test("a mark outlasts the longest hold, and is deleted after a month", (t) => {
  enterSandbox(t);
  markCancelled(guard, "a", Date.now());
  markCancelled(guard, "b", Date.now() + 8 * DAY_MS);
  assert.equal(isCancelled(guard, "a"), true);
  markCancelled(guard, "c", Date.now() + 31 * DAY_MS);
  assert.deepEqual([isCancelled(guard, "a"), isCancelled(guard, "c")], [false, true]);
});
