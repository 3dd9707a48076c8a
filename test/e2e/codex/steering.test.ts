// Chat commands that are typed into a running turn, on real Codex.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { textInput } from "../../../src/hosts/codex/app-server/requests.ts";
import { CODEX_HOST } from "../../../src/hosts/codex/host.ts";
import { COMMAND_NOTE } from "../../../src/messages/chat.ts";
import { waitingCallsOf } from "../../../src/runtime/activity.ts";
import { GUARD, PLUGIN } from "../../support/codex-home.ts";
import { standInInhibitor } from "../../support/inhibitor.ts";
import { JOB_DONE, steeredJob, threeSteps } from "../../support/job.ts";
import { reply } from "../../support/provider.ts";
import { taskData } from "../../support/task-data.ts";
import { NEEDS_TMUX } from "../../support/terminal.ts";
import { until } from "../../support/wait.ts";
import { startWorld } from "../../support/world.ts";

const SECRET = "secret-topic";
const pushAdd = ({ provider }) => `auto-continue push add ${provider.url}/${SECRET} --type ntfy`;
const leaked = ({ provider }) => JSON.stringify(provider.requests).includes(SECRET);
const turns = (task) => task.records("task_started").length;

describe("a command in a running turn", { concurrency: 4 }, () => {
  test("control: with no plugin the job is done in one turn, and any hook's block ends that turn", async (t) => {
    function beforeInstall({ sandbox }) {
      const command = `grep -q forbidden && echo '{"decision":"block","reason":"no"}'; exit 0`;
      const hooks = { UserPromptSubmit: [{ hooks: [{ type: "command", command }] }] };
      writeFileSync(join(sandbox.env.CODEX_HOME, "hooks.json"), JSON.stringify({ hooks }));
    }
    const world = await startWorld(t, { plugins: [], beforeInstall });
    const [plain, blocked] = await Promise.all(
      ["auto-continue status", "forbidden"].map((text) => steeredJob(world, [text])),
    );
    await Promise.all([plain.done(), blocked.task.ended(1)]);
    assert.deepEqual([plain.steps(), turns(plain.task), blocked.steps()], ["123", 1, "1"]);
  });

  for (const plugins of [[PLUGIN, GUARD], [GUARD]]) {
    test(`${plugins.join(" and ")} on Desktop, paused: it is answered, and the job does every step once`, async (t) => {
      const world = await startWorld(t, { host: "desktop", plugins });
      const plain = await steeredJob(world, ["auto-continue pause", "auto-continue status"]);
      await plain.done();
      assert.deepEqual([plain.steps(), turns(plain.task), plain.answers().length], ["123", 1, 2]);
      assert.match(plain.answers()[1], /paused/i);
      assert.equal(plain.task.requests()[1].input.at(-1).content[0].text.includes(COMMAND_NOTE), true);
      await until("the answers as notifications", () => world.sandbox.notifications().length === 2);

      const [alone, beside] = await Promise.all([
        steeredJob(world, [pushAdd(world), "auto-continue push list"]),
        steeredJob(world, [pushAdd(world), "and add tests"]),
      ]);
      await Promise.all([alone.done(), beside.done()]);
      assert.deepEqual([alone.steps(), turns(alone.task), alone.answers().length], ["123", 2, 2]);
      assert.deepEqual([beside.steps(), turns(beside.task)], ["123", 1]);
      assert.deepEqual(beside.task.requests().at(-1).userTexts.slice(-2), ["work", "and add tests"]);
      assert.deepEqual(
        [leaked(world), readFileSync(world.sandbox.settingsPath, "utf8").includes(SECRET)],
        [false, true],
      );
    });
  }

  test("a reply that Codex drops for the command is asked for again", async (t) => {
    const world = await startWorld(t);
    const content = [{ type: "output_text", text: "I will now edit." }];
    const done = { type: "response.output_item.done", item: { type: "message", role: "assistant", id: "m", content } };
    const beginsReply = (response) =>
      response.writeHead(200, { "content-type": "text/event-stream" }).write(`data: ${JSON.stringify(done)}\n\n`);
    const job = threeSteps(world.sandbox, { 2: [beginsReply] });
    job.release();
    const task = await world.task(...Array(9).fill(job.reply));
    const expectedTurnId = await task.type("work");
    await until("the reply's start", () =>
      task.records("message").some(({ payload }) => payload.content[0].text === content[0].text),
    );
    await task.call("turn/steer", { expectedTurnId, input: textInput(pushAdd(world)) });
    await until("the job's end", () => task.state()?.policy.finishedAtMs);
    assert.deepEqual([job.steps(), turns(task), leaked(world)], ["123", 2, false]);
  });

  test("a goal goes on by itself, with no turn of ours", async (t) => {
    const world = await startWorld(t);
    const complete = reply.tool("update_goal", { status: "complete" }, {}, "goals");
    const start = (task) => task.call("thread/goal/set", { objective: "finish" });
    const job = await steeredJob(world, [pushAdd(world)], { start, before: { 4: [complete] } });
    await job.done();
    await until("the job's end", () => job.task.state()?.policy.finishedAtMs);
    const triggers = job.task.records("task_started").map(({ payload }) => payload.turn_attribution.turn_trigger);
    assert.deepEqual([job.steps(), triggers, leaked(world)], ["123", ["goal", "goal"], false]);
  });
});

/** Types a job in the real terminal. */
async function jobInTerminal(t, before, options = {}, toolOptions = {}) {
  const world = await startWorld(t, { codex: { subscription: false }, ...options });
  const job = threeSteps(world.sandbox, before, toolOptions);
  let taskId;
  // The terminal asks for a title too, from another thread.
  world.provider.fallback = (response, request) => {
    if (request.userTexts.at(-1) === "build it") taskId ??= request.taskId;
    (request.taskId === taskId ? job.reply : reply.ok())(response, request);
  };
  const terminal = await world.openTerminal();
  await terminal.type("build it");
  const task = taskData(world.sandbox, await until("the request", () => taskId));
  async function steer(text) {
    await terminal.type(text);
    await terminal.waitFor(`↳ ${text}`);
  }
  return { world, job, terminal, task, steer };
}

describe("in the terminal", { concurrency: 2, ...NEEDS_TMUX }, () => {
  test("the README's steps, with a job running, end with that job finished through a 429", async (t) => {
    const { world, job, terminal, task, steer } = await jobInTerminal(t, { 3: [reply.status(429)] });
    standInInhibitor(world.sandbox);
    await job.started();
    await steer("auto-continue overnight");
    job.release();
    await terminal.waitFor("Overnight mode is on");
    await terminal.waitFor(JOB_DONE);
    await until("the job's end", () => task.state()?.policy.finishedAtMs);
    await terminal.type("auto-continue status");
    await terminal.waitFor(/It has finished.*continued once/);
    assert.deepEqual([job.steps(), task.events("failed").map(({ kind }) => kind)], ["123", ["http-429"]]);
    assert.equal(world.provider.requestsOf(task.id).length, 5);
  });

  test("a push address that waits behind an approval is stored, and the job goes on", async (t) => {
    function beforeInstall({ sandbox }) {
      const path = join(sandbox.env.CODEX_HOME, "config.toml");
      const config = readFileSync(path, "utf8");
      writeFileSync(path, config.replace('"never"', '"on-request"').replace("danger-full-access", "read-only"));
    }
    const asks = { sandbox_permissions: "require_escalated", justification: "May I?" };
    const { world, job, terminal, task } = await jobInTerminal(t, {}, { beforeInstall }, asks);
    job.release();
    await task.logged("approval");
    assert.match(waitingCallsOf(CODEX_HOST, task.state()).join("\n"), /^exec_command: echo 1.*$/);
    const { id: expectedTurnId } = task.state().adapter.tracker.turn;
    await world.server.call("turn/steer", { threadId: task.id, expectedTurnId, input: textInput(pushAdd(world)) });
    for (const step of [1, 2, 3]) await terminal.answer(new RegExp(`May I\\?[\\s\\S]*\\$ echo ${step}`), "y");
    await terminal.waitFor(JOB_DONE);
    assert.deepEqual([job.steps(), leaked(world)], ["123", false]);
  });

  test("a push address is answered, never sent, and the job goes on", async (t) => {
    const { world, job, terminal, steer } = await jobInTerminal(t, {});
    await job.started();
    await steer(pushAdd(world));
    job.release();
    const screen = await terminal.waitFor(JOB_DONE);
    assert.match(screen, /kept from the model/);
    assert.deepEqual([job.steps(), leaked(world)], ["123", false]);
  });
});
