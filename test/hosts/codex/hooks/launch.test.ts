import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { hookCommands } from "../../../../src/hosts/codex/hooks/launchers.ts";
import { GUARD, PLUGIN } from "../../../support/codex-home.ts";
import { hooksOf, runHookCommand } from "../../../support/hook-commands.ts";
import { sandboxFor } from "../../../support/use-sandbox.ts";

const skip = process.platform === "win32";

function hookIn(t) {
  const sandbox = sandboxFor(t);
  const script = '#!/bin/sh\nprintf "project"';
  writeFileSync(join(sandbox.project, "node"), script, { mode: 0o755 });
  const run = (input, env = {}) =>
    runHookCommand(
      PLUGIN,
      { cwd: sandbox.project, hook_event_name: "UserPromptSubmit", ...input },
      { PATH: `.::${sandbox.bin}`, ...env },
    );
  return { sandbox, run };
}

test("every hook of both plugins has the command lines that find a Node", () => {
  for (const [event, [{ hooks }]] of [PLUGIN, GUARD].flatMap((plugin) => Object.entries(hooksOf(plugin)))) {
    const { command, commandWindows } = hooks[0];
    assert.deepEqual({ command, commandWindows }, hookCommands(event));
    assert.doesNotMatch(commandWindows.split(" # ")[0], /[&|<>]/, "cmd would act on these");
  }
});

test("a hook gets Desktop's Node, else the one on PATH, and neither the project's nor its options", {
  skip,
}, async (t) => {
  const { sandbox, run } = hookIn(t);
  for (const name of ["node", "desktop"]) sandbox.standIn(name, `printf "${name}$NODE_OPTIONS"`);
  const withDesktop = (name) =>
    run({}, { CODEX_MCP_NODE_PATH: name && join(sandbox.bin, name), NODE_OPTIONS: "-r ./x" });
  assert.deepEqual(await withDesktop("desktop"), [0, "desktop"]);
  assert.deepEqual(await withDesktop("gone"), [0, "node"]);
  assert.deepEqual(await withDesktop(undefined), [0, "node"]);
});

test("with no Node, a task's start and doctor say so, and other prompts pass in silence", { skip }, async (t) => {
  const { run } = hookIn(t);
  const said = async (input) => JSON.parse((await run(input))[1]);
  assert.match((await said({ hook_event_name: "SessionStart" })).systemMessage, /needs Node 20\.19.*\n.*未找到 Node/);
  for (const prompt of ["auto-continue doctor", "auto-continue doctor\n"])
    assert.deepEqual(await said({ prompt }), await said({ hook_event_name: "SessionStart" }));
  for (const prompt of ["work", "auto-continue doctor is broken"]) assert.deepEqual(await run({ prompt }), [0, ""]);
  assert.deepEqual(await run({ hook_event_name: "SessionStart" }, { AUTO_CONTINUE_DISABLE: "1" }), [0, ""]);
});
