import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { PLUGIN } from "../../../src/hosts/claude/names.ts";
import { WAKE_LEAD_IN } from "../../../src/hosts/claude/prompts.ts";
import { writeAtomically } from "../../../src/store/files.ts";
import { post } from "../../../src/store/inbox.ts";
import { REPO } from "../../support/sandbox.ts";
import { BUILT_IN_PROMPT, limit, tooMany, typed, user, WAKE_PROMPT } from "./support/records.ts";
import { createSession } from "./support/session.ts";

const SILENT = { code: 0, stdout: "", stderr: "" };

const passes = async (session, prompt) => (await session.run("gate", { prompt })).stdout === "";

/** A session that waits for a limit an hour away. */
async function limitedSession(t) {
  const session = createSession(t);
  session.append(typed(), limit());
  const watcher = session.watch();
  await session.logged("armed");
  return { session, watcher };
}

describe("the Claude Code hooks", { concurrency: 4 }, () => {
  it("let the built-in continuation take the claim, after which ours is not sent", async (t) => {
    const { session, watcher } = await limitedSession(t);
    assert.deepEqual(await session.run("gate", { continuation: "built-in" }), SILENT);
    assert.ok(await passes(session, BUILT_IN_PROMPT));
    post(session.dir, { type: "retry" });
    await session.logged("already-claimed");
    assert.deepEqual(watcher.messages("send"), []);
  });

  it("drop the built-in continuation after ours, and never what the user wrote", async (t) => {
    const { session } = await limitedSession(t);
    post(session.dir, { type: "retry" });
    await session.logged("sent");
    assert.ok(!(await passes(session, BUILT_IN_PROMPT)));
    for (const prompt of ["继续", `Explain "${BUILT_IN_PROMPT}"`, `What is this?\n${WAKE_PROMPT}`]) {
      assert.ok(await passes(session, prompt), prompt);
    }
  });

  it("allow the built-in wait again when the user chooses it after a cancel", async (t) => {
    const { session, watcher } = await limitedSession(t);
    await session.run("command", { commandArgs: " Cancel " });
    await session.logged("cancelled");
    watcher.child.kill();
    assert.ok(!(await passes(session, BUILT_IN_PROMPT)));
    session.append(
      user("<local-command-stdout>Claude Code will continue automatically at 5pm.</local-command-stdout>"),
    );
    assert.ok(await passes(session, BUILT_IN_PROMPT));
  });

  it("drop our wake once the user has written, even if no watcher has seen that", async (t) => {
    const session = createSession(t);
    assert.ok(!(await passes(session, WAKE_PROMPT)));
    session.append(typed(), tooMany());
    const watcher = session.watch();
    await session.logged("sent");
    watcher.child.kill();
    await watcher.ended;
    assert.ok(await passes(session, WAKE_PROMPT));
    session.append(typed());
    assert.ok(!(await passes(session, WAKE_PROMPT)));
  });

  it("answer an unknown command with the usage, and do not promise a retry that nobody would send", async (t) => {
    const { session, watcher } = await limitedSession(t);
    assert.match((await session.run("command", { commandArgs: "now" })).stdout, /^Usage: /);
    watcher.child.kill();
    await watcher.ended;
    assert.match((await session.run("command", { commandArgs: "retry" })).stdout, /^Nothing is watching/);
  });

  it("are silent on bad input, and log none of it", async (t) => {
    const session = createSession(t);
    for (const job of ["gate", "rewake", "end"]) {
      for (const input of ["", '{"prompt":"private', { session_id: "../private" }]) {
        assert.deepEqual(await session.run(job, input), SILENT);
      }
    }
    const log = readFileSync(join(session.dataDir, "events.jsonl"), "utf8");
    assert.match(log, /Unreadable input at session_id/);
    assert.doesNotMatch(log, /private/);
  });

  it("are silent when the data folder cannot be made", async (t) => {
    const session = createSession(t);
    writeAtomically(session.dataDir, "a file in the way");
    session.append(typed(), tooMany());
    assert.deepEqual(await session.run("rewake", { hook_event_name: "StopFailure" }), SILENT);
    assert.deepEqual(await session.run("gate", { prompt: BUILT_IN_PROMPT }), SILENT);
    assert.deepEqual(await session.run("end", { reason: "clear" }), SILENT);
  });

  it("wake with the words by which the wake is recognised", () => {
    const { hooks } = JSON.parse(readFileSync(join(REPO, "plugins", PLUGIN, "hooks", "claude.json"), "utf8"));
    for (const [group] of [hooks.StopFailure, hooks.SessionStart])
      assert.equal(group.hooks[0].rewakeMessage, WAKE_LEAD_IN);
  });
});
