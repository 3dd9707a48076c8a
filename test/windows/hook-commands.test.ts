// Each hook command, as its plugin's hooks.json has it, under the shells that Codex uses on Windows.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { GUARD, PLUGIN } from "../support/codex-home.ts";
import { guardData } from "../support/guard.ts";
import { REPO } from "../support/sandbox.ts";
import { readJsonFile } from "../support/task-data.ts";
import { profile } from "./support.ts";

// PWSH names a PowerShell, of any platform. Without it the shell is cmd.
const { PWSH, ComSpec } = process.env;
const shellFor = (command) => (PWSH ? [PWSH, "-NoProfile", "-Command", command] : [ComSpec, "/C", `"${command}"`]);

/** Installs a plugin into the profile. Returns a function that runs one of its hooks, and reads to the end of its output. */
function install({ env, project }, plugin, task) {
  const root = join(env.CODEX_HOME, "plugins", "cache", plugin);
  // With no filter, Node 22 takes a native path that fails on a non-ASCII name on Windows.
  cpSync(join(REPO, "plugins", plugin), root, { recursive: true, filter: () => true });
  const { hooks } = readJsonFile(join(root, "hooks", "hooks.json"));
  return (event, more = {}) => {
    const [shell, ...args] = shellFor(hooks[event][0].hooks[0].command.replace(`\${PLUGIN_ROOT}`, root));
    const options = {
      env: { ...task.env, POWERSHELL_TELEMETRY_OPTOUT: "1" },
      cwd: project,
      windowsVerbatimArguments: !PWSH,
    };
    return new Promise((resolve) => {
      const child = execFile(shell, args, options, (error, stdout, stderr) =>
        resolve([error?.code ?? 0, stdout + stderr]),
      );
      child.stdin.end(JSON.stringify(task.input({ hook_event_name: event, turn_id: "turn", ...more })));
    });
  };
}

test(`the main plugin's hooks under ${PWSH ? "PowerShell" : "cmd"}`, async (t) => {
  const { sandbox, task: newTask } = await profile(t, { language: "zh-CN", retry: { delaySeconds: 0 } });
  const task = newTask();
  const run = install(sandbox, PLUGIN, task);
  assert.deepEqual(await run("SessionStart"), [0, ""]);
  assert.deepEqual(await run("UserPromptSubmit", { prompt: "修复测试" }), [0, ""]);
  task.fail();
  await task.logged("resumed");
  assert.equal(task.state().cwd, sandbox.project);

  const [, answer] = await run("UserPromptSubmit", { prompt: "auto-continue status" });
  assert.match(JSON.parse(answer).reason, /^没有任务在等待。/);
  assert.deepEqual(await run("SessionEnd"), [0, ""]);
  await task.logged("watcher-ended", { reason: "session-ended" });
});

test(`the guard's hooks under ${PWSH ? "PowerShell" : "cmd"}`, async (t) => {
  const { sandbox, task } = await profile(t, { guard: { bufferSeconds: 0 } });
  const [guard, run] = [guardData(sandbox), install(sandbox, GUARD, task())];
  guard.store({ usedPercent: 5 });
  assert.deepEqual(await run("SessionStart"), [0, ""]);
  await guard.logged("observer-started");
  for (const hook of ["UserPromptSubmit", "PreToolUse"]) {
    guard.store();
    const held = run(hook);
    await guard.logged("guard-waiting", { hook });
    guard.store({ usedPercent: 5 });
    assert.deepEqual(await held, [0, ""]);
  }
  assert.equal(guard.events("observer-started").length, 1);
});
