import assert from "node:assert/strict";
import { test } from "node:test";

test("loading the bundle leaves the process's signals and exit alone", async () => {
  const hooks = () => [
    process.emit,
    process.reallyExit,
    process.eventNames().map((name) => [name, process.listenerCount(name)]),
  ];
  const before = hooks();
  const bundle = await import("../../../plugins/omp-usage-limit-resume/dist/omp-usage-limit-resume.js");
  assert.equal(typeof bundle.default, "function");
  assert.deepEqual(hooks(), before);
});
