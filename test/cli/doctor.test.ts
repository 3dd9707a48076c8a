import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { answerInChat } from "../../src/cli/chat.ts";
import { suggestOvernight } from "../../src/cli/doctor-checks.ts";
import { chatCommandOf } from "../../src/core/chat-command.ts";
import { appsInUse, checkWsl } from "../../src/hosts/codex/apps.ts";
import { macBinaries } from "../../src/hosts/codex/process.ts";
import { writeAtomically } from "../../src/store/files.ts";
import { notifierCall } from "../../src/system/notify.ts";
import { runCli } from "../support/cli.ts";
import { enterSandbox } from "../support/use-sandbox.ts";

test("overnight is suggested for each agent on a custom base URL, until the mode is persistent", async (t) => {
  const { env, home, configure } = enterSandbox(t);
  const suggested = async () =>
    (await suggestOvernight("en")).map(({ text }) => /^(.*) uses .*overnight$/.exec(text)[1]);
  process.env.ANTHROPIC_BASE_URL = "https://api.anthropic.com";
  assert.deepEqual(await suggested(), []);
  writeFileSync(join(env.CODEX_HOME, "config.toml"), 'openai_base_url = "http://127.0.0.1:1/v1"');
  assert.deepEqual(await suggested(), ["Codex"]);
  writeAtomically(join(home, ".claude", "settings.json"), '{"env": {"ANTHROPIC_BASE_URL": "http://127.0.0.1:1"}}');
  assert.deepEqual(await suggested(), ["Codex", "Claude Code"]);
  configure({ retry: { mode: "persistent" } });
  assert.deepEqual(await suggested(), []);
});

test("steps are for the app in use, and for both while that is unknown", {
  skip: process.platform !== "linux",
}, (t) => {
  const { env } = enterSandbox(t);
  assert.deepEqual(appsInUse(), ["cli"]);
  writeFileSync(join(env.CODEX_HOME, ".codex-global-state.json"), "{}");
  assert.deepEqual(appsInUse(), ["desktop", "cli"]);
  process.env.CODEX_MCP_NODE_PATH = process.execPath;
  assert.deepEqual(appsInUse(), ["desktop"]);
});

test("Desktop's WSL mode is recognised from both sides", { skip: process.platform !== "linux" }, (t) => {
  const { env } = enterSandbox(t);
  const said = (app) => checkWsl([app], "en")[0]?.text ?? "";
  const setMode = (on) =>
    writeFileSync(join(env.CODEX_HOME, "config.toml"), `[desktop]\nrunCodexInWindowsSubsystemForLinux = ${on}\n`);
  setMode(true);
  assert.match(said("desktop"), /is set to run Codex in WSL/);
  setMode(false);
  assert.equal(said("desktop"), "");
  process.env.WSL_DISTRO_NAME = "Ubuntu";
  assert.equal(said("cli"), "");
  assert.match(said("desktop"), /runs Codex in WSL.*queue/);
  const toast = notifierCall(true, { event: "answer", title: "", message: "" });
  assert.deepEqual(
    [toast.command[0], toast.env.WSLENV],
    ["powershell.exe", "AUTO_CONTINUE_TITLE:AUTO_CONTINUE_MESSAGE"],
  );
});

test("on macOS, Desktop's current Codex comes before one in the old place", () => {
  const paths = macBinaries("/Users/a").filter((path) => path.includes("ChatGPT"));
  assert.deepEqual(paths.slice(0, 3), [
    "/Applications/ChatGPT.app/Contents/Resources/codex-cli/bin/codex",
    "/Users/a/Applications/ChatGPT.app/Contents/Resources/codex-cli/bin/codex",
    "/Applications/ChatGPT.app/Contents/Resources/codex",
  ]);
});

test("a command on Windows says that it misses the tasks of a Desktop in WSL mode", async (t) => {
  const sandbox = enterSandbox(t);
  writeFileSync(join(sandbox.env.CODEX_HOME, "config.toml"), "[desktop]\nrunCodexInWindowsSubsystemForLinux = true\n");
  const MISSES = /no effect on Codex Desktop's tasks/;
  const outcome = async (line, env) => {
    const { code, stderr } = await runCli(sandbox, line.split(" "), env);
    return [code, MISSES.test(stderr)];
  };
  assert.deepEqual(await outcome("pause"), [1, true]);
  assert.deepEqual(await outcome("config set retry.delaySeconds 5"), [1, true]);
  assert.deepEqual(await outcome("config get retry.delaySeconds"), [0, false]);
  if (process.platform === "linux")
    assert.deepEqual(await outcome("resume", { WSL_DISTRO_NAME: "Ubuntu" }), [0, false]);
  assert.match(await answerInChat(chatCommandOf("auto-continue resume"), "task", "claude"), MISSES);
});
