// Our chat commands, sent to real omp while a job of three steps is running.
import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { standInInhibitor } from "../../support/inhibitor.ts";
import { startPushServices, TOKEN } from "../../support/push-services.ts";
import { until } from "../../support/wait.ts";
import { callTool, say } from "./support/accounts.ts";
import { LOADED, PROMPT, SIDE_BY_SIDE, setUp } from "./support/omp.ts";

const step = (number, rest = "") => callTool("bash", { command: `echo ${number} >> steps${rest}` });

/**
 * Runs the job. `inTool` is called while its first step runs, and `inReply` while the model is asked for the second.
 * Checks that each step ran once, and returns all that the provider was sent up to the user's next turn.
 */
async function runJob(t, { install, config }, { inTool, inReply }) {
  const omp = await setUp(t, { install, config });
  const { provider, sandbox } = omp;
  standInInhibitor(sandbox);
  const file = (name) => join(sandbox.project, name);
  let asked;
  const hold = (response) => {
    asked = response;
  };
  const replies = [step(1, "; until [ -e go ]; do sleep 0.1; done"), hold, step(3), say("all done"), say("welcome")];
  provider.override = (response) => replies.shift()(response);
  const terminal = await omp.open([], install.length > 0 ? LOADED : "GPT-5.5");
  await terminal.type(PROMPT);
  await until("the first step", () => existsSync(file("steps")));
  await inTool?.(terminal);
  writeFileSync(file("go"), "");
  await until("the second request", () => asked);
  await inReply(terminal);
  step(2)(asked);
  await terminal.waitFor("all done");
  await terminal.type("Thanks");
  await terminal.waitFor("welcome");
  assert.deepEqual([readFileSync(file("steps"), "utf8"), provider.requests.length], ["1\n2\n3\n", 5]);
  return JSON.stringify(provider.requests);
}

describe("commands that are sent while a job runs", SIDE_BY_SIDE, () => {
  test("reach the model when no extension is installed, and the job does every step", async (t) => {
    async function inReply(terminal) {
      await terminal.type(`auto-continue push add ${TOKEN}`);
      await terminal.waitFor("Steering");
    }
    // By default omp leaves a command running in the background when a message is steered in, so step 3 can overtake it.
    const config = { bash: { autoBackground: { enabled: false } } };
    assert.match(await runJob(t, { install: [], config }, { inReply }), new RegExp(TOKEN));
  });

  test("are answered at once, reach no model, and the job does every step once", async (t) => {
    const services = await startPushServices(t);
    const push = (type) => `push add ${services.entry(type).url} --type ${type}`;
    async function ask(terminal, text, answer) {
      await terminal.type(text);
      await terminal.waitFor(answer);
    }
    async function inTool(terminal) {
      await ask(terminal, "auto-continue status", "Nothing is waiting.");
      await ask(terminal, "auto-continue overnight", "Overnight mode is on, for every task.");
      await ask(terminal, `auto-continue ${push("wecom")}`, "Added wecom.");
    }
    async function inReply(terminal) {
      await ask(terminal, "/auto-continue status", "Overnight mode is on. ");
      await ask(terminal, "/auto-continue overnight off", "Overnight mode is off.");
      await ask(terminal, `/auto-continue ${push("slack")}`, "Added slack.");
    }
    const sent = await runJob(t, { install: ["copy"] }, { inTool, inReply });
    assert.doesNotMatch(sent, new RegExp(`auto-continue (status|overnight|push)|Overnight mode|${TOKEN}`));
    assert.equal(services.shown.length, 2);
  });
});
