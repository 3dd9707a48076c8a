import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { answerInChat } from "../../src/cli/chat.ts";
import { commandTask } from "../../src/cli/task-commands.ts";
import { chatCommandOf } from "../../src/core/chat-command.ts";
import { DAY_MS, HOUR_MS } from "../../src/core/time.ts";
import { recordHold } from "../../src/guard/held-tasks.ts";
import { CLAUDE } from "../../src/hosts/claude/info.ts";
import { newClaudeMemory } from "../../src/hosts/claude/memory.ts";
import { CODEX, codexHome, GUARDED_CODEX } from "../../src/hosts/codex/info.ts";
import { OMP } from "../../src/hosts/omp/host.ts";
import { HOSTS } from "../../src/hosts/registry.ts";
import { writeAtomically } from "../../src/store/files.ts";
import { setPaused } from "../../src/store/pause.ts";
import { runsOf } from "../../src/store/runs.ts";
import { readOverview, statusBarText } from "../../src/views/overview.ts";
import { findTask } from "../../src/views/select-tasks.ts";
import { taskStatusOf } from "../../src/views/task-status.ts";
import { continued, failed, limited, started, storeTask } from "../support/stored-task.ts";
import { enterSandbox } from "../support/use-sandbox.ts";

const AT_CAPACITY = failed({ type: "transient", cause: "server_overloaded", waitHintMs: null });
const NO_CREDITS = failed({ type: "needs-person", cause: "credits" });
const FINISHED = [started(), { type: "turn-succeeded" }];

const tasks = async (...args) => (await readOverview(HOSTS, "en", ...args)).tasks;
const view = async (id) => (await tasks()).find((task) => task.id === id);
const chat = (words, id, agent = "codex") => answerInChat(chatCommandOf(`auto-continue ${words}`), id, agent);
const act = (type, id) => commandTask(findTask(HOSTS, id, "en"), type, { language: "en" });
const writeLines = (path, ...lines) => writeAtomically(path, lines.map((line) => `${JSON.stringify(line)}\n`).join(""));

test("those that need the user come first, then waits, then what finished", async (t) => {
  enterSandbox(t);
  storeTask("done", [started(), ...continued(), ...continued(), { type: "turn-succeeded" }]);
  storeTask("later", [limited(3 * HOUR_MS)]);
  storeTask("sooner", [limited(HOUR_MS)], { host: CLAUDE });
  storeTask("busy", [started()]);
  storeTask("dead", [AT_CAPACITY], { agoMs: HOUR_MS });
  storeTask("asking", [started(), { type: "approval", pending: true }]);
  assert.deepEqual(
    (await tasks()).map((task) => [task.id, task.state, task.needsYou, task.finishedAt !== null, task.continuations]),
    [
      ["asking", "running", true, false, 0],
      ["dead", "stopped", true, false, 0],
      ["sooner", "waiting", false, false, 0],
      ["later", "waiting", false, false, 0],
      ["busy", "running", false, false, 0],
      ["done", "idle", false, true, 2],
    ],
  );
  assert.match((await view("done")).history, /^\d\d:\d\d · continued 2 times$/);
  assert.match(statusBarText(await readOverview(HOSTS, "en"), "en"), /^⚠ 2 need you · ⏸ resumes .* \(\+1\)$/);
});

test("a dead task gives its cause and the way on, in its own chat too", async (t) => {
  const sandbox = enterSandbox(t);
  const retries = [1, 2, 3, 4].flatMap(() => continued());
  storeTask("gave-up", [...retries, failed({ type: "http-429" })]);
  storeTask("closed-1", [NO_CREDITS], { watched: false, host: OMP });
  assert.equal(
    (await view("closed-1")).note,
    'The account is out of credits. Add credits. Open the task in omp, then send "auto-continue retry" to continue. To open it: cd /code/closed-1 && omp --resume closed',
  );
  assert.match(
    await chat("status", "gave-up"),
    /^The provider limited the rate of requests\. Stopped after 4 retries\. Send "auto-continue overnight" to keep trying\.\nOther tasks:\n {2}closed-1 /,
  );
  sandbox.configure({ "retry.mode": "persistent" });
  assert.equal((await view("gave-up")).command, "auto-continue retry");
});

test("a stop outlasts the day and its watcher, until it is dismissed", async (t) => {
  enterSandbox(t);
  storeTask("old-done", FINISHED, { watched: false, agoMs: 3 * DAY_MS });
  storeTask("old-dead", [AT_CAPACITY], { watched: false, agoMs: 3 * DAY_MS, host: CLAUDE });
  assert.deepEqual(
    (await tasks()).map(({ id, summary }) => [id, summary]),
    [["old-dead", "The model was at capacity."]],
  );
  await assert.rejects(act("retry", "old-dead"), /is not open\. Open it in Claude Code/);
  assert.match(await act("cancel", "old-dead"), /^Dismissed old-dead/);
  const [{ group, summary, command }] = await tasks();
  assert.deepEqual([group, summary, command], ["idle", "The model was at capacity.", "auto-continue retry"]);
});

test("a wait that will not end by itself promises nothing", async (t) => {
  enterSandbox(t);
  storeTask("unwatched", [limited(HOUR_MS)], { watched: false });
  storeTask("app-closed", [limited(HOUR_MS)], { hostAbsent: true });
  storeTask("paused", [limited(HOUR_MS)]);
  storeTask("past-due", [limited(-HOUR_MS)], { agoMs: 2 * HOUR_MS, queued: 1 });
  setPaused(true);
  for (const { words, summary, wayOn } of await tasks()) {
    assert.equal(words.timeLeft, null);
    assert.doesNotMatch(`${Object.values(words)} ${summary}`, /resumes|picks? up|continues/);
    assert.ok(wayOn);
  }
  assert.deepEqual(
    Object.fromEntries((await tasks()).map(({ id, standing, needsYou }) => [id, [standing, needsYou]])),
    {
      unwatched: ["unwatched", true],
      "app-closed": ["app-closed", true],
      paused: ["paused", false],
      "past-due": ["paused", true],
    },
  );
});

test("a cancel keeps held messages for the reset, and can be undone", async (t) => {
  enterSandbox(t);
  storeTask("holds", [limited(HOUR_MS)], { watched: false, queued: 2 });
  assert.match(
    await act("cancel", "holds"),
    /nothing of ours is sent\. Your queued messages stay held until \d\d:\d\d/,
  );
  storeTask("plain", [limited(HOUR_MS)], { watched: false });
  await act("cancel", "plain");
  assert.deepEqual([(await view("plain")).standing, (await view("plain")).can.undoCancel], ["cancelled", true]);
  await act("undo-cancel", "plain");
  assert.equal((await view("plain")).state, "waiting");
});

test("a task that the guard holds is waiting, with or without a stored state", async (t) => {
  enterSandbox(t);
  const hold = { turnId: "t", cwd: "/code/api", sinceMs: Date.now(), untilMs: Date.now() + HOUR_MS };
  recordHold(GUARDED_CODEX, { ...hold, taskId: "unstored", ours: false }, Date.now());
  const { state, kind, folder, command, words } = await view("unstored");
  assert.deepEqual(
    [state, kind, folder, command, words.timeLeft],
    ["waiting", "guard", "api", "auto-continue bypass", "1h"],
  );
  await assert.rejects(act("cancel", "unstored"), /your own turn/);

  storeTask("ours", continued(), { watched: false });
  recordHold(GUARDED_CODEX, { ...hold, taskId: "ours", ours: true }, Date.now());
  storeTask("other", FINISHED);
  assert.match(await chat("status", "other"), /^Other tasks:\n.*\n +The quota guard holds this task/);
  assert.match(await chat("cancel", "other"), /^Cancelled the continuation that the guard held for ours/);
});

test("a headless run that has ended goes on by its own command line", async (t) => {
  enterSandbox(t);
  const adapter = { resumeCommand: "auto-continue run -- codex exec resume x" };
  storeTask("both", FINISHED, { agoMs: HOUR_MS, watched: false });
  storeTask("both", [limited(HOUR_MS)], { host: runsOf(CODEX), watched: false, adapter });
  assert.deepEqual(
    (await tasks()).map(({ reason, command, can }) => [reason, command, can.retry]),
    [["terminated", adapter.resumeCommand, false]],
  );
  await assert.rejects(act("retry", "both"), /To go on, run: auto-continue run/);
});

test("a task is found by its folder, and an ambiguous name lists the choices", async (t) => {
  enterSandbox(t);
  storeTask("0199aaaa-1", [AT_CAPACITY], { cwd: "/code/API" });
  storeTask("0199aaaa-2", FINISHED, { cwd: "/code/API" });
  const retriable = (task) => taskStatusOf(task, Date.now()).can.retry;
  for (const name of ["api", "API/", "/code/API"])
    assert.equal(findTask(HOSTS, name, "en", retriable).shortId, "0199aaaa-1");
  assert.throws(
    () => findTask(HOSTS, "api", "en"),
    /^Error: More than one task fits.*(\n {2}0199aaaa-\d {2}API · Codex · .*){2}$/,
  );
  assert.throws(() => findTask(HOSTS, "web", "en"), /no task's folder has that name/);
});

test("titles come from each host, as one short line", async (t) => {
  const { home } = enterSandbox(t);
  writeLines(
    join(codexHome(), "session_index.jsonl"),
    { id: "codex", thread_name: "First name" },
    { id: "codex", thread_name: `修复\n${"测".repeat(99)}` },
  );
  storeTask("codex", FINISHED);
  const prompt = { type: "user", origin: { kind: "human" }, message: { content: "Do the task" } };
  const renamed = [prompt, { type: "custom-title", customTitle: "Mine" }, { type: "ai-title", aiTitle: "Its" }];
  for (const [id, lines] of Object.entries({ renamed, unnamed: [prompt], deleted: null })) {
    if (lines) writeLines(join(home, id), ...lines);
    storeTask(id, FINISHED, { host: CLAUDE, adapter: newClaudeMemory(join(home, id)) });
  }
  writeLines(join(home, ".omp/agent/sessions/-code/2026-12-26_a-b.jsonl"), { type: "title", title: "Port it" });
  storeTask("a-b-12345678", FINISHED, { host: OMP });
  assert.deepEqual(Object.fromEntries((await tasks()).map(({ id, title }) => [id, title])), {
    codex: `修复 ${"测".repeat(56)}…`,
    renamed: "Mine",
    unnamed: "Do the task",
    deleted: null,
    "a-b-12345678": "Port it",
  });
});

test("times are in the zone that is asked for", async (t) => {
  enterSandbox(t);
  storeTask("waits", [limited(HOUR_MS)]);
  const [{ resumesAt, summary }] = await tasks("Asia/Kathmandu");
  const there = new Date(resumesAt).toLocaleTimeString("en-GB", { timeZone: "Asia/Kathmandu", timeStyle: "short" });
  assert.ok(summary.startsWith(`Codex usage limit reached. The task continues at ${there}`), summary);
});

test("the chat lists its commands, and suggests one for a slip", async (t) => {
  enterSandbox(t);
  assert.match(await chat("", "x"), /^auto-continue status: .*\nauto-continue report.*\nauto-continue overnight/);
  assert.match(await chat("cancle", "x"), /nothing was sent to the model\. Did you mean "auto-continue cancel"\?$/);
  assert.match(await chat("xyzzy", "x"), /is not a command.*\nauto-continue status:/);
  assert.match(await chat("logs", "x"), /runs in a terminal/);
  assert.equal(await chat("status", "x", "omp"), "Nothing is waiting.");
});
