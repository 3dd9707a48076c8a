// What status and the commands say where the obvious words would be untrue.
import assert from "node:assert/strict";
import { mkdirSync } from "node:fs";
import { test } from "node:test";
import { answerInChat } from "../../src/cli/chat.ts";
import { retryAll } from "../../src/cli/task-commands.ts";
import { chatCommandOf } from "../../src/core/chat-command.ts";
import { HOUR_MS } from "../../src/core/time.ts";
import { CODEX } from "../../src/hosts/codex/info.ts";
import { HOSTS } from "../../src/hosts/registry.ts";
import { writeJson } from "../../src/store/files.ts";
import { lockPath, ownerPath } from "../../src/store/owner.ts";
import { supervisorDir } from "../../src/store/paths.ts";
import { runsOf } from "../../src/store/runs.ts";
import { readOverview } from "../../src/views/overview.ts";
import { readTask } from "../../src/views/stored-tasks.ts";
import { taskStatusOf } from "../../src/views/task-status.ts";
import { runCli } from "../support/cli.ts";
import { failed, limited, started, storeTask } from "../support/stored-task.ts";
import { enterSandbox } from "../support/use-sandbox.ts";

const view = async (id) => (await readOverview(HOSTS, "en")).tasks.find((task) => task.id === id);

test("status says that overnight mode is on, in a terminal and in the chat", async (t) => {
  const sandbox = enterSandbox(t);
  storeTask("task", [started()]);
  await runCli(sandbox, ["overnight"]);
  const inChat = await answerInChat(chatCommandOf("auto-continue status"), "task", "codex");
  for (const text of [inChat, (await runCli(sandbox, ["status"])).stdout]) assert.match(text, /Overnight mode is on/);
});

test("a task whose goal has started another turn is running, not finished", async (t) => {
  enterSandbox(t);
  storeTask("goal", [started(), { type: "turn-succeeded" }, { type: "turn-opened" }, started("host")]);
  assert.equal((await view("goal")).standing, "running");
});

test("a killed watcher needs the user only if no supervisor will bring it back", (t) => {
  enterSandbox(t);
  storeTask("task", [limited(HOUR_MS)], { watched: false });
  const host = { ...HOSTS[0], watcher: {} };
  const standing = () => taskStatusOf({ ...readTask(HOSTS, "codex", "task"), host }, Date.now()).standing;
  assert.equal(standing(), "unwatched");
  mkdirSync(lockPath(supervisorDir(CODEX)), { recursive: true });
  writeJson(ownerPath(supervisorDir(CODEX)), { version: 1, pid: process.pid, token: "test", build: "test" });
  assert.equal(standing(), "waiting");
});

test("retry --all gives the line that resumes a headless run that has ended", async (t) => {
  enterSandbox(t);
  const run = {
    host: runsOf(CODEX),
    watched: false,
    adapter: { resumeCommand: "auto-continue run -- codex exec resume" },
  };
  storeTask("run", [failed({ type: "needs-person", cause: "credits" })], run);
  await assert.rejects(retryAll({ language: "en" }), /out of credits.*run: auto-continue run -- codex exec resume/);
});
