import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { readTaskRecord } from "../../../src/store/tasks.ts";
import { runCli } from "../../support/cli.ts";
import { reply } from "../../support/provider.ts";
import { until } from "../../support/wait.ts";
import { reply as claudeReply } from "../claude/support/provider.ts";
import { callTool, say } from "./support/accounts.ts";
import { PROMPT, setUp } from "./support/omp.ts";

test("an ending that only looks good, and a turn that is cut off, each need the user's retry", async (t) => {
  const omp = await setUp(t, { config: { retry: { enabled: false }, async: { enabled: false } } });
  const { provider } = omp;
  const script = [
    say("[Error]: Concurrency limit exceeded for account, please retry later"),
    callTool("task", { context: "the report", tasks: [{ task: "help" }] }),
    say("All done."),
    reply.hang(),
    say("Finished after all."),
  ];
  const isParent = () => provider.requests.at(-1).userTexts.some((text) => text.includes(PROMPT));
  provider.override = (response) => (isParent() ? script.shift() : reply.status(503))(response);
  const terminal = await omp.open();
  await terminal.type(PROMPT);
  assert.equal((await omp.logged("stopped")).reason, "error-as-reply");
  await terminal.type("auto-continue retry");
  assert.equal((await omp.logged("stopped", 2)).reason, "subagent-died");

  await terminal.type("auto-continue retry");
  await omp.logged("resumed", 2);
  await until("the request that hangs", () => script.length === 1);
  for (const pid of omp.pids()) process.kill(pid, "SIGKILL");
  await terminal.waitFor(/omp ended/);
  const reopened = await omp.open(["--continue"]);
  assert.equal((await omp.logged("stopped", 3)).reason, "cut-off");
  await reopened.type("auto-continue retry");
  await reopened.waitFor(/Finished after all/);
});

test("commentary, an async job, a silent subagent, an open to-do list and a question are each shown", async (t) => {
  const omp = await setUp(t, { config: { async: { enabled: true }, todo: { reminders: false } } });
  const { provider, sandbox } = omp;
  sandbox.configure({ "retry.mode": "persistent", "retry.delaySeconds": 0, keepAwake: true, "stall.minutes": 0.1 });
  const subagent = claudeReply.held(callTool("yield", { data: "done" }));
  const script = [
    say("I will look.", "commentary"),
    callTool("todo", { op: "init", list: [{ phase: "Work", items: ["first", "second"] }] }),
    callTool("todo", { op: "done", task: "first" }),
    callTool("bash", { command: "until [ -e built ]; do sleep 0.2; done", async: true }),
    say("Building."),
    callTool("task", { context: "the report", tasks: [{ task: "help" }] }),
    say("Delegated."),
  ];
  const isParent = () => provider.requests.at(-1).userTexts.some((text) => text.includes(PROMPT));
  provider.override = (response) =>
    isParent() ? (script.shift() ?? say("French or German?"))(response) : subagent(response);
  const shows = async (isMarked, words) => {
    await until(String(words), () => isMarked(readTaskRecord(omp.taskDir()).policy));
    assert.match((await runCli(sandbox, ["status"])).stdout, words);
  };
  const terminal = await omp.open();
  await terminal.type(PROMPT);
  assert.equal((await omp.logged("failed")).kind, "empty-reply");
  await shows(({ toolWait }) => toolWait?.background, /waiting on a command that runs in the background/);
  writeFileSync(join(sandbox.project, "built"), "");
  await shows(({ toolWait }) => toolWait?.needsUser, /Needs you.*The subagent's model is silent/s);
  subagent.release();
  await shows(({ looseEnd }) => looseEnd, /Needs you.*Stopped at 1 of 2 steps\. Asks you: "French or German\?"/s);
});
