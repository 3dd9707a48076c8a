// Our chat commands, sent to real Claude Code while a job of three steps is running.
import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { GUARD_PLUGIN_ID, PLUGIN_ID } from "../../../src/hosts/claude/names.ts";
import { standInInhibitor } from "../../support/inhibitor.ts";
import { startPushServices, TOKEN } from "../../support/push-services.ts";
import { until } from "../../support/wait.ts";
import { BOTH, setUpGuarded } from "./support/guard.ts";
import { reply } from "./support/provider.ts";

const step = (number, rest = "") => reply.tool("Bash", { command: `echo ${number} >> steps${rest}` });

/**
 * Runs the job. `inTool` is called while its first step runs, and `inReply` while the model is asked for the second.
 * Checks that each step ran once, and returns all that the provider was sent up to the user's next turn.
 */
async function runJob(t, options, { inTool, inReply }) {
  const second = reply.held(step(2));
  const { claude } = await setUpGuarded(t, {
    ...options,
    claudeSettings: { permissions: { allow: ["Bash"], defaultMode: "default" } },
    replies: [step(1, "; until [ -e go ]; do sleep 0.1; done"), second, step(3)],
  });
  standInInhibitor(claude.sandbox);
  const file = (name) => join(claude.sandbox.project, name);
  const terminal = await claude.open();
  await terminal.type("Do the three steps");
  await until("the first step", () => existsSync(file("steps")));
  await inTool(terminal, claude);
  writeFileSync(file("go"), "");
  await until("the second request", () => claude.requests.length === 2);
  await inReply(terminal, claude);
  second.release();
  await terminal.waitFor("All finished.");
  await terminal.type("Thanks");
  await until("the next turn", () => claude.requests.at(-1).text.includes("Thanks"));
  assert.deepEqual([readFileSync(file("steps"), "utf8"), claude.requests.length], ["1\n2\n3\n", 5]);
  return claude.requests.map(({ body }) => body).join("\n");
}

describe("commands that are sent while a job runs", { concurrency: true }, () => {
  it("reach the model when no plugin is installed, and the job does every step", async (t) => {
    const send = (text) => (terminal, claude) => claude.queue(terminal, text);
    const moments = { inTool: send("auto-continue status"), inReply: send(`auto-continue push add ${TOKEN}`) };
    assert.match(await runJob(t, { plugins: [] }, moments), new RegExp(`auto-continue status.*${TOKEN}`, "s"));
  });

  for (const [name, options] of [
    ["the plugin", { plugins: [PLUGIN_ID] }],
    ["the plugin with modules off", { plugins: [PLUGIN_ID], modules: false }],
    ["the guard", { plugins: [GUARD_PLUGIN_ID] }],
    ["both", { plugins: BOTH }],
  ]) {
    it(`are answered at once by ${name}, reach no model, and the job does every step once`, async (t) => {
      const { modules = true } = options;
      const services = await startPushServices(t);
      const push = (type) => `push add ${services.entry(type).url} --type ${type}`;
      /** With modules off, Claude Code puts a prompt that a hook has answered back in the box. */
      async function ask(terminal, text, answer) {
        await terminal.type(text);
        await terminal.waitFor(answer);
        if (!modules) await terminal.waitFor(/^❯.auto-continue/m).then(() => terminal.press("C-u"));
        await terminal.waitFor(/^❯\s*$/m);
      }
      async function inTool(terminal) {
        await ask(terminal, "auto-continue status", "Nothing is waiting.");
        await ask(terminal, "auto-continue overnight", "Overnight mode is on, for every task.");
        await ask(terminal, `auto-continue ${push("wecom")}`, "Added wecom.");
      }
      async function inReply(terminal, claude) {
        // With modules off there is no slash command. Claude Code queues it, and then says that it does not know it.
        if (!modules) return claude.queue(terminal, `/auto-continue ${push("slack")}`);
        await ask(terminal, "/auto-continue status", "Overnight mode is on. ");
        await ask(terminal, "/auto-continue overnight off", "Overnight mode is off.");
        await ask(terminal, `/auto-continue ${push("slack")}`, "Added slack.");
      }
      const sent = await runJob(t, options, { inTool, inReply });
      assert.doesNotMatch(sent, new RegExp(`auto-continue (status|overnight|push)|Overnight mode|${TOKEN}`));
      assert.equal(services.shown.length, modules ? 2 : 1);
    });
  }
});
