import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { hookEntries } from "../../../../src/hosts/codex/guard/global-hooks.ts";
import { runCli } from "../../../support/cli.ts";
import { GUARD } from "../../../support/codex-home.ts";
import { REPO } from "../../../support/sandbox.ts";
import { hookScript } from "../../../support/stand-in-task.ts";
import { readJsonFile } from "../../../support/task-data.ts";
import { sandboxFor } from "../../../support/use-sandbox.ts";

const THEIRS = { matcher: "shell", hooks: [{ type: "command", command: "echo 你好" }] };

function hooksFile(t, text) {
  const sandbox = sandboxFor(t);
  const path = join(sandbox.env.CODEX_HOME, "hooks.json");
  if (text !== undefined) writeFileSync(path, text);
  return { path, run: (command) => runCli(sandbox, ["guard", command]) };
}

test("the plugin's hooks are the ones that install-hook writes", () => {
  const entries = Object.entries(hookEntries());
  const { hooks } = readJsonFile(join(REPO, "plugins", GUARD, "hooks", "hooks.json"));
  assert.deepEqual(hooks, Object.fromEntries(entries.map(([event, group]) => [event, [group]])));
});

test("installing and uninstalling keep every other entry, and can be run twice", async (t) => {
  const before = { description: "mine", hooks: { PreToolUse: [THEIRS], Stop: [THEIRS] } };
  const { path, run } = hooksFile(t, `\ufeff${JSON.stringify(before, null, 2).replaceAll("\n", "\r\n")}`);
  const { SessionStart, UserPromptSubmit, PreToolUse, Interrupt } = hookEntries(dirname(hookScript(GUARD)));
  const hooks = {
    PreToolUse: [THEIRS, PreToolUse],
    Stop: [THEIRS],
    SessionStart: [SessionStart],
    Interrupt: [Interrupt],
    UserPromptSubmit: [UserPromptSubmit],
  };
  for (const [command, expected] of [
    ["install-hook", { ...before, hooks }],
    ["uninstall-hook", before],
  ]) {
    for (let round = 0; round < 2; round++)
      assert.deepEqual([(await run(command)).code, readJsonFile(path)], [0, expected]);
  }
});

test("a later group keeps its place, however often the guard is taken out and put back", async (t) => {
  const { PreToolUse } = hookEntries(dirname(hookScript(GUARD)));
  const { path, run } = hooksFile(t, JSON.stringify({ hooks: { PreToolUse: [THEIRS, PreToolUse, THEIRS] } }));
  for (let round = 0; round < 2; round++) {
    await run("uninstall-hook");
    assert.deepEqual(readJsonFile(path).hooks, { PreToolUse: [THEIRS, { hooks: [] }, THEIRS] });
    await run("install-hook");
    assert.deepEqual(readJsonFile(path).hooks.PreToolUse, [THEIRS, PreToolUse, THEIRS]);
  }
});

test("a hook in the guard's own group is never moved: an upgrade goes round it, and a removal is refused", async (t) => {
  const [theirs] = THEIRS.hooks;
  const [ours, old] = [dirname(hookScript(GUARD)), `/old/${GUARD}/dist`].map(
    (dist) => hookEntries(dist).PreToolUse.hooks[0],
  );
  const { path, run } = hooksFile(t, JSON.stringify({ hooks: { PreToolUse: [{ hooks: [old, theirs] }] } }));
  await run("install-hook");
  const installed = readJsonFile(path);
  assert.deepEqual(installed.hooks.PreToolUse, [{ hooks: [ours, theirs] }]);
  const { code, stderr } = await run("uninstall-hook");
  assert.deepEqual([code, readJsonFile(path)], [1, installed]);
  assert.match(stderr, /left unchanged: under PreToolUse, a hook of yours follows .* approve it again/);

  writeFileSync(path, JSON.stringify({ hooks: { PreToolUse: [{ hooks: [theirs, ours] }] } }));
  await run("uninstall-hook");
  assert.deepEqual(readJsonFile(path).hooks, { PreToolUse: [{ hooks: [theirs] }] });
});

test("uninstalling makes no file where there was none", async (t) => {
  const { path, run } = hooksFile(t);
  assert.deepEqual([(await run("uninstall-hook")).code, existsSync(path)], [0, false]);
});

for (const text of ['{"hooks": {', "[]", '{"hooks": {"Stop": "echo"}}']) {
  test(`a file that cannot be parsed is refused and kept: ${text}`, async (t) => {
    const { path, run } = hooksFile(t, text);
    for (const command of ["install-hook", "uninstall-hook"]) {
      const { code, stderr } = await run(command);
      assert.deepEqual([code, readFileSync(path, "utf8")], [1, text]);
      assert.match(stderr, /hooks\.json was left unchanged: /);
    }
  });
}
