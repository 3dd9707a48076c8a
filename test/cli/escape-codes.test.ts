import assert from "node:assert/strict";
import { test } from "node:test";
import { answerInChat } from "../../src/cli/chat.ts";
import { HOSTS } from "../../src/hosts/registry.ts";
import { announce } from "../../src/runtime/announce.ts";
import { appendEvent } from "../../src/store/event-log.ts";
import { runCli } from "../support/cli.ts";
import { failed, storeTask } from "../support/stored-task.ts";
import { enterSandbox } from "../support/use-sandbox.ts";
import { until } from "../support/wait.ts";

const NAME = "a\x1b]0;x\x07\x9b2J\u202eb";

test("escape codes in a folder's name or a title reach no terminal, chat or notification", async (t) => {
  const sandbox = enterSandbox(t);
  const events = [failed({ type: "transient", cause: "stream-cut", waitHintMs: null })];
  const { dir, record } = storeTask("dead", events, { cwd: `/code/${NAME}`, watched: false });
  appendEvent(dir, { event: "error", detail: NAME });
  const host = { ...HOSTS[0], titles: () => new Map([["dead", NAME]]) };
  announce({ type: "stopped", reason: "unloaded" }, { ...record, host }, () => {});
  const { title, message, folder } = await until("the notification", () => sandbox.notifications()[0]);
  const printed = await Promise.all([["status"], ["logs"], ["cancel", "dead"]].map((args) => runCli(sandbox, args)));
  const inChat = await answerInChat({ verb: "unknown", operands: [NAME], options: [] }, "chat", "omp");
  for (const text of [title, message, folder, inChat, ...printed.map(({ stdout, stderr }) => stdout + stderr)]) {
    assert.match(text, /a\ufffd\]0;x\ufffd\ufffd2J\ufffdb/);
    assert.doesNotMatch(text, /[^\P{Cc}\n]|\u202e/u);
  }
});
