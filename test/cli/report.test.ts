// `report`, and the replies, backlogs and caps in `status` and on the page.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { answerInChat } from "../../src/cli/chat.ts";
import { chatCommandOf } from "../../src/core/chat-command.ts";
import { quoteWord } from "../../src/core/terminal-text.ts";
import { readPageModel } from "../../src/dashboard/model.ts";
import { HOSTS } from "../../src/hosts/registry.ts";
import { clockText } from "../../src/messages/clock.ts";
import { backlogFileOf } from "../../src/store/runs.ts";
import { answerReport } from "../../src/views/report.ts";
import { runCli } from "../support/cli.ts";
import { limitAt, TOO_MANY } from "../support/policy-run.ts";
import { finishAfter, WORK, workedTask } from "../support/recorded-work.ts";
import { enterSandbox } from "../support/use-sandbox.ts";

const MINUTE = 60_000;
const { edit, reply } = WORK.codex;
const report = (request, language) => answerReport(HOSTS, request, language);
const ago = (minutes) => Date.now() - minutes * MINUTE;
const signedOut = (run) => run.fail({ type: "needs-person", cause: "auth" });

/** Works for 110 minutes in all, around a usage limit of 130 minutes and a 429. */
function night(sandbox) {
  const fromMs = ago(300);
  const files = ["/etc/hosts", ...["d", "c", "b", "a", "a"].map((name) => join(sandbox.project, `${name}.ts`))];
  const lines = [...files.map((path) => edit(path)), reply(`${"Start. ".repeat(50)}\n\n12 of 14 tests pass.\x1b[2J`)];
  const settings = { "limit.marginSeconds": 0 };
  const task = workedTask(sandbox, { title: "Migrate", fromMs, lines, settings }, (run) => {
    run.nowMs += 50 * MINUTE;
    run.fail(limitAt(run.nowMs + 130 * MINUTE));
    run.pass(131 * MINUTE);
    run.start("us");
    run.apply({ type: "progress" });
    run.nowMs += 20 * MINUTE;
    run.fail(TOO_MANY);
    run.pass(MINUTE);
    run.start("us");
    finishAfter(40 * MINUTE)(run);
  });
  return { ...task, at: clockText(fromMs + 240 * MINUTE + 3000, Date.now(), "en") };
}

test("the report has what needs the user first, and each task's time, files, last words and whole id", async (t) => {
  const sandbox = enterSandbox(t);
  assert.equal(await report({}, "en"), "No task has done anything in the last 24 hours.");
  const { id, dir, at } = night(sandbox);
  workedTask(sandbox, { title: "Ask", fromMs: ago(500), lines: [reply("French?")] }, finishAfter(1, { asks: true }));
  const dead = workedTask(sandbox, { title: "Dead", fromMs: ago(400) }, signedOut);

  const [first, second, third, note] = (await report({}, "en")).split("\n\n");
  assert.match(first, new RegExp(`^Dead · project · Codex\n  The sign-in or key was refused\\..*${dead.id}`, "s"));
  assert.match(second, /^Ask · project · Codex\n {2}Asks you.*French\?/s);
  assert.deepEqual(third.replace(/(Start\. )+/, "").split("\n"), [
    "Migrate · project · Codex",
    `  Finished at ${at}. Worked 1h 50m, waited 2h 10m for the usage limit, waited 3s after errors, continued 2 times.`,
    "  Changed 5 files: a.ts, b.ts, c.ts, …",
    '  "… 12 of 14 tests pass.\ufffd[2J"',
    `  Task id: ${id}`,
  ]);
  assert.match(note, /^Files are those that the agent's own edit tools touched/);

  const named = await answerInChat(chatCommandOf(`auto-continue 报告 ${id.slice(0, 8)}`), "chat", "omp");
  assert.match(named, /^Migrate.*d\.ts, \/etc\/hosts\n {2}(Start\. ){49}Start\.\n\n {2}12 of 14/s);
  assert.match(await report({ name: id }, "zh-CN"), /完成。工作 1小时50分钟，因用量上限等待 2小时10分钟/);
  assert.doesNotMatch(await report({ inNotification: true }, "en"), /tests pass|a\.ts|French/);
  const [json] = JSON.parse(await report({ name: id, json: true }, "en")).tasks;
  assert.deepEqual(
    [json.workedMs, json.waitedMs, json.files.length, json.filesComplete],
    [110 * MINUTE, { limit: 130 * MINUTE, retry: 3000 }, 5, true],
  );

  assert.match((await runCli(sandbox, ["status"])).stdout, /Migrate.*\n +"… .*12 of 14 tests pass\.\ufffd\[2J"\n/);
  const { tasks } = JSON.parse((await runCli(sandbox, ["status", "--json"])).stdout);
  assert.equal(tasks.find((task) => task.id === id).lastReply, json.lastReply);
  for (const name of readdirSync(dir)) assert.doesNotMatch(readFileSync(join(dir, name), "utf8"), /tests pass|a\.ts/);
});

test("time in which a task stood stopped or finished is not work", async (t) => {
  workedTask(enterSandbox(t), { fromMs: ago(300) }, (run) => {
    finishAfter(10 * MINUTE)(run);
    run.nowMs += 60 * MINUTE;
    run.start("queue");
    run.nowMs += 5 * MINUTE;
    signedOut(run);
    run.nowMs += 60 * MINUTE;
    run.apply({ type: "retry-now" });
    run.pass(MINUTE);
    run.start("us");
    finishAfter(5 * MINUTE)(run);
  });
  assert.match(await report({}, "en"), / Worked 20m, continued once\./);
});

test("a wait counts even if no continuation came of it", async (t) => {
  workedTask(enterSandbox(t), { fromMs: ago(300) }, (run) => {
    run.nowMs += 10 * MINUTE;
    run.fail(limitAt(run.nowMs + 200 * MINUTE));
    run.nowMs += 120 * MINUTE;
    run.apply({ type: "closed", cause: "unloaded" });
  });
  assert.match(await report({}, "en"), / Worked 10m, waited 2h( 0+m)? for the usage limit\./);
});

test("`status` in the chat quotes a question, unless its answer is a notification", async (t) => {
  const asking = { fromMs: ago(5), lines: [reply("French?")] };
  const { id } = workedTask(enterSandbox(t), asking, finishAfter(1, { asks: true }));
  const status = (chat) => answerInChat(chatCommandOf("auto-continue status"), chat, "codex");
  const codex = HOSTS.find((host) => host.id === "codex");
  const byNotification = t.mock.method(codex, "answersByNotification", () => false);
  for (const chat of [id, "other"]) assert.match(await status(chat), /Asks you.*French/);
  byNotification.mock.mockImplementation(() => true);
  for (const chat of [id, "other"]) assert.match(await status(chat), /^(?!.*French).*Asks you/s);
  const refusal = await answerInChat(chatCommandOf(`auto-continue retry ${id}`), "other", "codex");
  assert.match(refusal, /^(?!.*French).*Asks you/s);
});

test("a backlog is one entry that opens to its prompts, and finished tasks are capped", async (t) => {
  const sandbox = enterSandbox(t);
  for (let position = 1; position <= 60; position++) {
    const prompt = { fromMs: ago(200 - position), place: { position, total: 70 }, lines: [reply(`Did ${position}.`)] };
    workedTask(sandbox, prompt, position === 7 ? signedOut : finishAfter(1000));
  }
  for (let made = 0; made < 23; made++) workedTask(sandbox, { fromMs: ago(100 - made) }, finishAfter(1000));
  const progress = "59 of 70 prompts finished in the last 24 hours, and 1 stopped.";

  const { stdout } = await runCli(sandbox, ["status"]);
  assert.match(stdout, /^Needs you\n.*my backlog\.md · project · Codex · 7 of 70.*\n.*sign-in.*\n.*\n\nFinished\n/);
  assert.ok(stdout.includes(`${progress} To see each: auto-continue report 'my backlog.md'`));
  assert.ok(stdout.includes("And 3 more. To see all: auto-continue status --all"));
  assert.equal(stdout.match(/· Codex/g).length, 21);
  assert.equal((await runCli(sandbox, ["status", "--all"])).stdout.match(/· Codex/g).length, 83);
  assert.equal(JSON.parse((await runCli(sandbox, ["status", "--json"])).stdout).tasks.length, 83);
  assert.match(await report({}, "en"), /^my backlog\.md.*1 stopped.*And 18 more/s);
  assert.equal((await report({ name: "my backlog.md" }, "en")).match(/"Did \d+\."/g).length, 60);

  const { tasks, labels } = await readPageModel({ language: "en" });
  assert.deepEqual([tasks.length, tasks[0].detail, tasks[0].reports], [21, progress, []]);
  assert.match(labels.more, /^And 3 more/);
  const [{ reports, note }] = (await readPageModel({ language: "en" }, [tasks[0].id])).tasks;
  assert.deepEqual([reports.length, reports[0].reply, reports[1].reply], [50, '"Did 7."', '"Did 60."']);
  assert.match(note, /^And 10 more/);
});

test("a backlog's file is read back from its line, however a shell needs it quoted", () => {
  for (const windows of [false, true])
    for (const file of ["a.md", "Bob's list.md", "D:\\任务\\a b.md"]) {
      const resumeCommand = `cd x; auto-continue run --each ${quoteWord(file, windows)} --keep-going codex exec`;
      assert.equal(backlogFileOf({ adapter: { resumeCommand, backlog: { position: 1, total: 2 } } }), file);
    }
});
