import assert from "node:assert/strict";
import { uptime } from "node:os";
import { test } from "node:test";
import { isSameProcess, processStamp } from "../../src/system/app.ts";
import { programOutput } from "../../src/system/programs.ts";
import { enterSandbox } from "../support/use-sandbox.ts";

test("the allocator's setting of a watcher does not pass to a program that it starts", async (t) => {
  enterSandbox(t);
  process.env.MALLOC_TRIM_THRESHOLD_ = "65536";
  const printed = await programOutput([process.execPath, "-p", "process.env.MALLOC_TRIM_THRESHOLD_"], 40_000);
  assert.equal(printed.trim(), "undefined");
});

test("on Linux, a pid is not taken for a process that started at another time", {
  skip: process.platform !== "linux",
}, () => {
  const stamps = [processStamp(process.pid), processStamp(1), undefined];
  assert.deepEqual(
    stamps.map((stamp) => isSameProcess(process.pid, stamp)),
    [true, false, true],
  );
});

test("elsewhere, a pid is not taken for a process that was seen before the last boot", (t) => {
  const { platform } = process;
  Object.defineProperty(process, "platform", { value: "win32" });
  t.after(() => Object.defineProperty(process, "platform", { value: platform }));
  const stamps = [processStamp(process.pid), Date.now() - (uptime() + 60) * 1000];
  assert.deepEqual(
    stamps.map((stamp) => isSameProcess(process.pid, stamp)),
    [true, false],
  );
});
