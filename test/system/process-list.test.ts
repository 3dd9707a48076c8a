import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { listProcesses, listWithPs } from "../../src/system/process-list.ts";
import { findProgram } from "../../src/system/programs.ts";
import { sandboxFor } from "../support/use-sandbox.ts";

for (const list of process.platform === "win32" ? [listProcesses] : [listProcesses, listWithPs]) {
  test(`${list.name} finds this process and its parent`, async () => {
    const own = (await list()).find(({ pid }) => pid === process.pid);
    assert.equal(own.parentPid, process.ppid);
    assert.ok(own.commandLine.includes(basename(process.argv[1])), own.commandLine);
  });
}

test("a program that was started from PATH is listed with its real path, in a Chinese folder too", {
  skip: !findProgram("lsof") && "lsof is not installed",
}, async (t) => {
  const { home, env } = sandboxFor(t);
  copyFileSync("/bin/cat", join(home, "codex"));
  const child = spawn("codex", { env: { ...env, PATH: home } });
  t.after(() => child.kill());
  await once(child, "spawn");
  assert.equal((await listWithPs()).find(({ pid }) => pid === child.pid).program, join(home, "codex"));
});
