// What status and the commands say where the obvious words would be untrue.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { answerInChat } from "../../src/cli/chat.ts";
import { commandTask, describeCommandError, retryAll } from "../../src/cli/task-commands.ts";
import { chatCommandOf } from "../../src/core/chat-command.ts";
import { DAY_MS, HOUR_MS } from "../../src/core/time.ts";
import { foldHistory, historyLines } from "../../src/dashboard/card.ts";
import { readPageModel } from "../../src/dashboard/model.ts";
import { CLAUDE } from "../../src/hosts/claude/info.ts";
import { CODEX_HOST } from "../../src/hosts/codex/host.ts";
import { CODEX, guardDir } from "../../src/hosts/codex/info.ts";
import { HOSTS } from "../../src/hosts/registry.ts";
import { clockText } from "../../src/messages/clock.ts";
import { describeNotice } from "../../src/messages/notices.ts";
import { announce } from "../../src/runtime/announce.ts";
import { appendEvent } from "../../src/store/event-log.ts";
import { writeJson } from "../../src/store/files.ts";
import { lockPath, ownerPath } from "../../src/store/owner.ts";
import { sharedDir, supervisorDir } from "../../src/store/paths.ts";
import { runsOf } from "../../src/store/runs.ts";
import { readOverview } from "../../src/views/overview.ts";
import { answerReport } from "../../src/views/report.ts";
import { readTask } from "../../src/views/stored-tasks.ts";
import { taskStatusOf } from "../../src/views/task-status.ts";
import { runCli } from "../support/cli.ts";
import { guardData } from "../support/guard.ts";
import { pastTask } from "../support/past-task.ts";
import { policyRun, TOO_MANY } from "../support/policy-run.ts";
import { failed, limited, started, storeTask } from "../support/stored-task.ts";
import { enterSandbox } from "../support/use-sandbox.ts";
import { until } from "../support/wait.ts";

const view = async (id, language = "en") => (await readOverview(HOSTS, language)).tasks.find((task) => task.id === id);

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

test("a wait that stands after a retry could not reopen its task says why", async (t) => {
  enterSandbox(t);
  const refused = { type: "not-reopened", reason: "reopen-folder", detail: "" };
  storeTask("task", [limited(HOUR_MS), { type: "retry-now" }, refused], { watched: false });
  const { standing, summary } = await view("task");
  assert.equal(standing, "unwatched");
  assert.match(summary, /It was not reopened: its folder is gone\.$/);
  assert.match((await view("task", "zh-CN")).summary, /未重新打开任务：其目录已不存在。$/);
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

test("retry --all says that it left a task that was closed over a day ago, and how to go on with it", async (t) => {
  enterSandbox(t);
  const old = { watched: false, agoMs: 2 * DAY_MS };
  const adapter = { resumeCommand: "auto-continue run -- codex exec resume" };
  const dead = [failed({ type: "needs-person", cause: "credits" })];
  storeTask("closed", dead, { ...old, host: CLAUDE });
  storeTask("run", dead, { ...old, host: runsOf(CODEX), adapter });
  const answerIn = (language) => retryAll({ language }).catch(({ message }) => message);
  const [en, zh] = [await answerIn("en"), await answerIn("zh-CN")];
  assert.match(
    en,
    /^closed \(closed\) was left alone: .* over a day\..*"auto-continue retry".*claude --resume closed$/m,
  );
  assert.match(en, /^run \(run\) was left alone: .*run: auto-continue run -- codex exec resume$/m);
  assert.match(zh, /^closed \(closed\) 已关闭超过一天，因此未重试。.*auto-continue retry/m);
});

test("a full disk is named with its folder, in both languages", (t) => {
  enterSandbox(t);
  const error = Object.assign(new Error("ENOSPC: no space left"), { code: "ENOSPC", path: "/data/pause.json" });
  assert.match(describeCommandError(error, "en"), /^The disk of \/data is full .*\(ENOSPC\)\. Free some space/);
  assert.match(describeCommandError(error, "zh-CN"), /^\/data 所在的磁盘已满/);
});

test("a 5-hour wait counts down to the end of the weekly guard's block", async (t) => {
  const sandbox = enterSandbox(t);
  const { dir, record } = storeTask("task", [limited(HOUR_MS)]);
  appendEvent(dir, { event: "armed", kind: "limit", dueAt: new Date(record.policy.phase.wait.dueAtMs).toISOString() });
  const resetsAtMs = Date.now() + 72 * HOUR_MS;
  sandbox.configure({ guard: { weeklyThresholdPercent: 95 } });
  guardData(sandbox).store({ minutes: 10_080, resetsAtMs });
  assert.match((await view("task")).summary, /The task continues at/);
  mkdirSync(lockPath(guardDir()), { recursive: true });
  writeJson(ownerPath(guardDir()), { version: 1, pid: process.pid, token: "test", build: "test" });
  const { summary, resumesAt, action } = await view("task");
  assert.match(summary, /usage limit reached\. The quota guard will hold the task until/);
  assert.deepEqual([Date.parse(resumesAt), action], [resetsAtMs + 60_000, "bypass"]);
  for (const language of ["en", "zh-CN"]) {
    const [{ headline, history }] = (await readPageModel({ language })).tasks;
    const at = clockText(resetsAtMs + 60_000, Date.now(), language);
    for (const text of [headline, history.at(-1).text]) assert.ok(text.includes(at), `${text} lacks ${at}`);
  }

  announce({ type: "armed", wait: record.policy.phase.wait }, { ...record, host: CODEX_HOST }, assert.fail);
  // Wait for the notifier's exit, not its output, so that closing the sandbox does not kill it.
  await until("the notifier to exit", () =>
    /^delivered/m.test(readFileSync(join(sharedDir(), "notified.log"), "utf8")),
  );
  const [notice] = sandbox.notifications();
  assert.match(notice.message, /The quota guard will hold the task until .*\n.*auto-continue bypass/);
  assert.equal(notice.resumesAt, resumesAt);
});

test("dismissing a run that has ended gives the line that resumes it", async (t) => {
  enterSandbox(t);
  const adapter = { resumeCommand: "auto-continue run -- codex exec resume" };
  storeTask("run", [failed({ type: "needs-person", cause: "credits" })], {
    host: runsOf(CODEX),
    watched: false,
    adapter,
  });
  const answer = await commandTask(readTask(HOSTS, "codex", "run"), "cancel", { language: "en" });
  assert.match(answer, /no longer listed.*run: auto-continue run -- codex exec resume$/);
});

test("a retry that was refused is not counted as a continuation", async (t) => {
  enterSandbox(t);
  const refused = () => [{ type: "retry-now" }, { type: "tick" }, started("us"), failed({ type: "http-429" })];
  storeTask("task", [started(), failed({ type: "http-429" }), ...refused(), ...refused(), ...refused()]);
  const { summary, history } = await view("task");
  assert.match(summary, /^Your retry was refused/);
  assert.doesNotMatch(history, /continued/);
});

test("automatic retries that were refused are not shown as continuations, and stay in the JSON's count", async (t) => {
  const sandbox = enterSandbox(t);
  const refusedThrice = (id, then = () => {}) =>
    pastTask(sandbox, { id, folder: id, fromMs: Date.now() - HOUR_MS, settings: { "retry.maxAttempts": 5 } }, (run) => {
      run.fail(TOO_MANY);
      for (let count = 0; count < 3; count++) run.failAgain(TOO_MANY);
      then(run);
    });
  const workAfter = (run, by) => {
    run.pass(60_000);
    run.start(by);
    run.apply({ type: "progress" });
  };
  refusedThrice("refused");
  refusedThrice("worked", (run) => {
    workAfter(run, "us");
    run.fail(TOO_MANY);
  });
  refusedThrice("prompted", (run) => {
    workAfter(run, "user");
    run.fail(TOO_MANY);
    workAfter(run, "us");
  });
  for (const [id, continuations, en, zh] of [
    ["refused", 3],
    ["worked", 4, "continued once", "已继续 1 次"],
    ["prompted", 1, "continued once", "已继续 1 次"],
  ]) {
    assert.equal((await view(id)).continuations, continuations);
    for (const [language, count] of Object.entries({ en, "zh-CN": zh }))
      for (const text of [(await view(id, language)).history, await answerReport(HOSTS, { name: id }, language)])
        assert.equal(/continued (once|\d+ times)|已继续 \d+ 次/.exec(text)?.[0], count, text);
  }
});

test("a dismissed task says so, and keeps the time at which it stopped", async (t) => {
  enterSandbox(t);
  const stop = [failed({ type: "needs-person", cause: "credits" })];
  const stopped = storeTask("stopped", stop, { agoMs: HOUR_MS }).record;
  storeTask("dismissed", [...stop, { type: "cancel" }], {
    agoMs: Date.now() - stopped.updatedAtMs,
    updatedAtMs: Date.now(),
  });
  storeTask("cancelled", [limited(HOUR_MS), { type: "cancel" }]);
  assert.equal((await view("dismissed")).history, (await view("stopped")).history);
  const labels = Object.fromEntries(
    (await readPageModel({ language: "en" })).tasks.map(({ id, status }) => [id, status]),
  );
  assert.deepEqual(labels, { stopped: "Needs you", dismissed: "Dismissed", cancelled: "Cancelled" });
});

/** The sentences of the history that a policy run has logged, with times as numbers. */
function historyOf({ effects }) {
  const logged = effects.flatMap(({ entry, atMs }) => (entry ? { ...entry, at: new Date(atMs).toISOString() } : []));
  return historyLines(foldHistory(logged), String, "en").map(({ text }) => text);
}

test("the history has the time of the agent's own wait, and does not take a run for a message", () => {
  const run = policyRun();
  run.fail({ type: "usage-limit", reset: { atMs: run.nowMs + HOUR_MS, window: null, source: "meter" } });
  run.apply({ type: "agent-waits", untilMs: run.nowMs + HOUR_MS + 1 });
  assert.equal(historyOf(run).at(-1), `Set to continue at ${run.nowMs + HOUR_MS + 1}.`);
  const killed = policyRun();
  killed.fail(TOO_MANY);
  killed.apply({ type: "process-ended", cause: "terminated" });
  killed.apply({ ...started(), byRun: true });
  assert.equal(historyOf(killed).at(-1), "You ran it again.");
});

test("a dialog that holds a continuation back is named, as far as the agent says which", async (t) => {
  enterSandbox(t);
  const named = [
    ["permission", /^A dialog is open in Claude Code.*: a permission prompt\.$/, /^Claude Code 中.*：权限提示。$/],
    ["question", /: a question for you\.$/, /：等你回答的提问。$/],
    ["menu", /: a menu, such as \/model/, /：菜单，例如 \/model/],
    [undefined, /^A dialog is open in the agent, and holds the continuation back\.$/, /挡住了继续。$/],
  ];
  for (const [kind, en, zh] of named) {
    const dialogs = ["menu", kind].map((each) => ({ type: "dialog", open: true, kind: each }));
    storeTask("task", [failed(TOO_MANY), { type: "retry-now" }, ...dialogs], { host: CLAUDE });
    for (const [language, words] of Object.entries({ en, "zh-CN": zh })) {
      const task = await view("task", language);
      assert.match(task.summary.slice(task.words.headline.length).trim(), words);
    }
  }
});

test("a dialog keeps a due wait, and the user is notified once, after a minute", () => {
  const run = policyRun();
  run.fail(TOO_MANY);
  const noticesAfter = ([ms, kind]) => {
    run.nowMs += ms;
    run.apply({ type: "dialog", open: true, kind });
    return run.effects.filter(({ notice }) => notice?.reason === "dialog").length;
  };
  const looks = [
    [5000, "menu"],
    [60_000, "permission"],
    [60_000, "menu"],
  ];
  assert.deepEqual([looks.map(noticesAfter), run.state.phase.type], [[0, 1, 1], "waiting"]);
  const { message } = describeNotice(run.effects.at(-1).notice, { hostName: "Claude Code" }, run.nowMs, "en");
  assert.match(message, /^A dialog is open in Claude Code.*a permission prompt\.\nClose the dialog/);
});
