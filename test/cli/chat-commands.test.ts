// What the chat answers to the terminal's command lines.
import assert from "node:assert/strict";
import { homedir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { answerInChat } from "../../src/cli/chat.ts";
import { chatCommandOf } from "../../src/core/chat-command.ts";
import { isPaused } from "../../src/store/pause.ts";
import { loadSettings } from "../../src/store/settings.ts";
import { limited, storeTask } from "../support/stored-task.ts";
import { enterSandbox } from "../support/use-sandbox.ts";

const send = (text) => answerInChat(chatCommandOf(`auto-continue ${text}`), "chat", "omp");

test("a command that the chat does not offer is answered with where to run it", async (t) => {
  const sandbox = enterSandbox(t);
  for (const [text, command] of [
    ["logs api", "logs"],
    ["guard status", "guard status"],
    ["status --json", "status --json"],
    ["dashboard --port 4290", "dashboard"],
    ['run --max-wait 1h -- codex exec "fix the tests"', "run"],
    ["run claude -p hello", "run"],
    ["pause && echo done", "pause …"],
  ])
    assert.equal((await send(text)).split(" runs in a terminal")[0], `"auto-continue ${command}"`);
  assert.equal(isPaused(), false);
  sandbox.configure({ language: "zh-CN" });
  assert.match(await send("recover"), /^auto-continue recover 需在终端中运行/);
});

test("a line that the terminal would refuse changes nothing, and its arguments are not quoted", async (t) => {
  enterSandbox(t);
  for (const [text, answer] of [
    ["pause SECRET", /Usage: auto-continue pause$/],
    ["overnight of", /Usage: auto-continue overnight \[on\|off\]$/],
    ["retry SECRET --all", /Usage: auto-continue retry \[task\] --all$/],
    ["cancel --SECRET", /Usage: auto-continue cancel \[task\]$/],
    ["psuh add https://ntfy.sh/SECRET", /not sent to the model.*"auto-continue push add <url>"/],
    ["pause\nauto-continue overnight", /one command in each message/],
    ["lgos SECRET", /Did you mean "auto-continue logs"/],
  ]) {
    assert.match(await send(text), answer);
    assert.doesNotMatch(await send(text), /secret\b(?!, so)/i);
  }
  const { settings } = loadSettings();
  assert.deepEqual([isPaused(), settings.keepAwake, settings.push], [false, false, []]);
});

test("cancel finds a task by its folder's name or its path from the home folder", async (t) => {
  enterSandbox(t);
  storeTask("one", [limited(3_600_000)], { watched: false, cwd: join(homedir(), "订单系统") });
  storeTask("two", [limited(3_600_000)], { watched: false, cwd: join(homedir(), "src", "api") });
  assert.match(await send("cancel 订单系统"), /^Cancelled .*订单系统/);
  assert.match(await send("cancel ~/src/api"), /^Cancelled .*api/);
});
