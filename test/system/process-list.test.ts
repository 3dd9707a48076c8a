import assert from "node:assert/strict";
import { test } from "node:test";
import { listProcesses, listWithPs } from "../../src/system/process-list.ts";

for (const list of process.platform === "win32" ? [listProcesses] : [listProcesses, listWithPs]) {
  test(`${list.name} finds this process and its parent`, async () => {
    const own = (await list()).find(({ pid }) => pid === process.pid);
    assert.equal(own.parentPid, process.ppid);
    assert.match(own.commandLine, /process-list\.test\./);
  });
}
