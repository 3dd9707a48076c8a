import assert from "node:assert/strict";
import { test } from "node:test";
import { identifyHost } from "../../../../src/hosts/codex/process.ts";

const TABLE = [
  [10, 1, "/apps/Codex.exe", "Codex.exe"],
  [11, 10, "/bin/1a/codex.exe", "codex.exe app-server --analytics-default-enabled"],
  [12, 11, "/bin/powershell.exe", "powershell -NoProfile -Command node hook.cjs"],
  [20, 1, "/npm/codex", "codex app-server --listen unix://"],
  [21, 20, "/npm/codex-code-mode-host", "codex-code-mode-host"],
  [30, 1, "/bin/node", "node watcher.cjs task"],
  [31, 30, "/npm/codex", "codex app-server"],
].map(([pid, parentPid, program, commandLine]) => ({ pid, parentPid, program, commandLine }));

const found = (parentPid, pipePath = null) => {
  const { pids, exact, binary, terminal } = identifyHost(TABLE, parentPid, pipePath);
  return [pids, exact, binary, terminal];
};

test("a hook's Codex is its nearest Codex ancestor, never Desktop's window", () => {
  assert.deepEqual(found(12), [[11], true, "/bin/1a/codex.exe", false]);
  assert.deepEqual(found(20), [[20], true, "/npm/codex", true]);
  assert.deepEqual(found(10), [[], false, null, false]);
});

test("once the hook's shell has ended, any Codex but our own helpers may be the one", () => {
  assert.deepEqual(found(99)[0], [11, 20]);
  assert.deepEqual(found(99, "pipe"), [[11], false, "/bin/1a/codex.exe", false]);
});
