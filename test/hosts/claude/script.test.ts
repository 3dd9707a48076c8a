// What only a process can show: exit codes, output and rivals. The rest is in watcher.test.ts, on a fake clock.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { PLUGIN, WAKE_LEAD_IN } from "../../../src/hosts/claude/names.ts";
import { writeAtomically } from "../../../src/store/files.ts";
import { liveOwner } from "../../../src/store/owner.ts";
import { REPO } from "../../support/sandbox.ts";
import { sleep, until } from "../../support/wait.ts";
import { answer, BUILT_IN_PROMPT, limit, notified, tooMany, typed, WAKE_PROMPT } from "./support/records.ts";
import { scriptSession } from "./support/script.ts";

const SILENT = { code: 0, stdout: "", stderr: "" };
const FAILED = { hook_event_name: "StopFailure" };

describe("the Claude Code hooks", { concurrency: true }, () => {
  it("send once among rival watchers of both routes", async (t) => {
    const session = scriptSession(t, { "retry.delaySeconds": 2 });
    session.append(typed(), tooMany());
    const hooks = [session.start("rewake", FAILED), session.start("rewake", FAILED)];
    const watchers = [session.watch(), session.watch(), session.watch()];
    await session.logged("sent");
    const woken = (await Promise.all(hooks.map(({ ended }) => ended))).filter(({ code }) => code === 2);
    await sleep(500);
    assert.equal(woken.length + watchers.flatMap((watcher) => watcher.messages("send")).length, 1);
  });

  it("wake by exit code 2, and count that as a resume only once the turn starts", async (t) => {
    const session = scriptSession(t);
    session.append(typed(), tooMany());
    assert.deepEqual(await session.run("rewake", FAILED), { code: 2, stdout: "", stderr: "继续" });
    await until("a process to confirm it", () => liveOwner(session.dir));
    assert.deepEqual(session.events("resumed"), []);
    session.append(notified(WAKE_PROMPT));
    await session.logged("resumed");
    session.append(answer());
    await until("that process to exit", () => session.sandbox.processes().length === 0);
  });

  it("answer an unknown command with a suggestion, and do not promise a retry that nobody would send", async (t) => {
    const session = scriptSession(t);
    session.append(typed(), limit());
    const watcher = session.watch();
    await session.logged("armed");
    watcher.child.kill();
    await watcher.ended;
    const [unknown, slash] = await Promise.all([
      session.run("command", { commandArgs: "retyr" }),
      session.run("command", { commandArgs: "retry" }),
    ]);
    const typedRetry = await session.run("gate", { prompt: "auto-continue retry" });
    assert.match(unknown.stdout, /"auto-continue retry"/);
    assert.match(slash.stdout, /is not open|nothing is watching/i);
    const { decision, hookSpecificOutput } = JSON.parse(typedRetry.stdout);
    assert.equal(decision, undefined);
    assert.match(hookSpecificOutput.additionalContext, /^Continue from where you left off/);
  });

  it("leave alone a subagent's failure, a turn that ended well and a headless run", async (t) => {
    const [session, headless] = [scriptSession(t), scriptSession(t)];
    for (const each of [session, headless]) each.append(typed(), tooMany());
    headless.sandbox.env.AUTO_CONTINUE_RUN = "1";
    const results = await Promise.all([
      session.run("rewake", { ...FAILED, agent_id: "a1" }),
      session.run("rewake", { hook_event_name: "Stop", last_assistant_message: "Done." }),
      headless.run("rewake", FAILED),
    ]);
    assert.deepEqual(results, [SILENT, SILENT, SILENT]);
    assert.ok(!existsSync(session.dir) && !existsSync(headless.dir));
  });

  it("are silent on bad input, and log none of it", async (t) => {
    const session = scriptSession(t);
    for (const job of ["gate", "rewake", "end"]) {
      for (const input of ["", '{"prompt":"private', { session_id: "../private" }]) {
        assert.deepEqual(await session.run(job, input), SILENT);
      }
    }
    const log = readFileSync(join(session.dataDir, "events.jsonl"), "utf8");
    assert.match(log, /Unreadable input at session_id/);
    assert.doesNotMatch(log, /private/);
  });

  it("are silent when the data folder cannot be made, but for a notification", async (t) => {
    const session = scriptSession(t);
    writeAtomically(session.dataDir, "a file in the way");
    session.append(typed(), tooMany());
    assert.deepEqual(await session.run("rewake", { hook_event_name: "StopFailure" }), SILENT);
    assert.deepEqual(await session.run("gate", { prompt: BUILT_IN_PROMPT }), SILENT);
    assert.deepEqual(await session.run("end", { reason: "clear" }), SILENT);
    assert.equal((await until("a notification", () => session.sandbox.notifications()[0])).reason, "storage");
  });

  it("wake with the words by which the wake is recognised", () => {
    const { hooks } = JSON.parse(readFileSync(join(REPO, "plugins", PLUGIN, "hooks", "claude.json"), "utf8"));
    for (const [group] of [hooks.StopFailure, hooks.Stop, hooks.SessionStart])
      assert.equal(group.hooks[0].rewakeMessage, WAKE_LEAD_IN);
  });
});
