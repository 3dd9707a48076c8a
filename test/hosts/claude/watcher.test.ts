import assert from "node:assert/strict";
import { existsSync, readdirSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, it } from "node:test";
import { DAY_MS } from "../../../src/core/time.ts";
import { makeDir, writeAtomically, writeJson } from "../../../src/store/files.ts";
import { post } from "../../../src/store/inbox.ts";
import { liveOwner } from "../../../src/store/owner.ts";
import { sleep, until } from "../../support/wait.ts";
import { answer, limit, notice, notified, tooMany, typed, user, WAKE_PROMPT } from "./support/records.ts";
import { createSession } from "./support/session.ts";

const FAILED = { hook_event_name: "StopFailure" };

describe("the Claude Code watcher", { concurrency: 4 }, () => {
  it("waits for a record that is written late, and passes over older failures", async (t) => {
    const session = createSession(t);
    session.append(typed(), { ...tooMany(), timestamp: new Date(Date.now() - 60_000).toISOString() }, typed());
    const watcher = session.watch();
    await until("a first view", () => watcher.messages("view").length > 0);
    const failure = tooMany();
    session.append(failure);
    await until("the continuation", () => watcher.messages("send").length > 0);
    assert.deepEqual(
      session.events("failed").map(({ turnId }) => turnId),
      [failure.uuid],
    );
  });

  it("sends once among rival watchers of both routes", async (t) => {
    const session = createSession(t, { "retry.delaySeconds": 2 });
    session.append(typed(), tooMany());
    const hooks = [session.start("rewake", FAILED), session.start("rewake", FAILED)];
    const watchers = [session.watch(), session.watch(), session.watch()];
    await session.logged("sent");
    const woken = (await Promise.all(hooks.map(({ ended }) => ended))).filter(({ code }) => code === 2);
    await sleep(500);
    assert.equal(woken.length + watchers.flatMap((watcher) => watcher.messages("send")).length, 1);
  });

  it("wakes by exit code 2, and counts that as a resume only once the turn starts", async (t) => {
    const session = createSession(t);
    session.append(typed(), tooMany());
    assert.deepEqual(await session.run("rewake", FAILED), { code: 2, stdout: "", stderr: "继续" });
    await until("a process to confirm it", () => liveOwner(session.dir));
    assert.deepEqual(session.events("resumed"), []);
    session.append(notified(WAKE_PROMPT));
    await session.logged("resumed");
    session.append(answer());
    await until("that process to exit", () => session.sandbox.processes().length === 0);
  });

  for (const [what, reason, act] of [
    ["an interrupt", "interrupted", (session) => session.append(user("[Request interrupted by user]"))],
    ["a reply to a prompt of an unknown kind", "newer-turn", (session) => session.append(user("Hello"), answer())],
    ["a transcript that has shrunk", "edited", (session) => writeFileSync(session.transcript, "")],
    ["the plugin being switched off", "plugin-off", (session) => session.run("end", { endReason: "plugin-off" })],
  ]) {
    it(`cancels on ${what}`, async (t) => {
      const session = createSession(t);
      session.append(typed(), limit());
      session.watch();
      await session.logged("armed");
      await act(session);
      assert.equal((await session.logged("cancelled")).reason, reason);
    });
  }

  it("keeps a cancel in force when a background job meets the same limit, until the user writes", async (t) => {
    const session = createSession(t);
    session.append(typed(), limit(), notice("Automatic continue cancelled · /rate-limit-options to wait again"));
    session.append(notified(), limit());
    const watcher = session.watch();
    await session.logged("cancelled", 2);
    assert.ok(watcher.messages("view").every(({ status }) => status === null));
    session.append(typed(), limit());
    const again = session.watch();
    await until("a new wait", () => again.messages("view").some(({ status }) => status?.startsWith("⏸ resumes")));
  });

  it("sends nothing while everything is paused, except on a retry", async (t) => {
    const session = createSession(t);
    writeJson(join(dirname(session.sandbox.settingsPath), "paused.json"), { version: 1 });
    session.append(typed(), tooMany());
    const watcher = session.watch();
    await until("the status line", () => watcher.messages("view").some(({ status }) => status?.includes("paused")));
    assert.deepEqual(watcher.messages("send"), []);
    post(session.dir, { type: "retry" });
    await until("the continuation", () => watcher.messages("send").length > 0);
  });

  it("keeps a message that is half written until it is whole", async (t) => {
    const session = createSession(t, { "retry.delaySeconds": 3600 });
    const path = join(session.dir, "inbox", "1-module.json");
    writeAtomically(path, "");
    session.append(typed(), tooMany());
    const watcher = session.watch();
    await until("the status line", () => watcher.messages("view").some(({ status }) => status));
    writeFileSync(path, JSON.stringify({ version: 1, atMs: Date.now(), type: "ended", reason: "edited" }), {
      flag: "r+",
    });
    assert.equal((await session.logged("cancelled")).reason, "edited");
  });

  it("takes its lock again after losing it to no rival", async (t) => {
    const session = createSession(t);
    session.append(typed(), limit());
    const watcher = session.watch();
    await session.logged("armed");
    rmSync(join(session.dir, "lock"), { recursive: true });
    await session.logged("watching", 2);
    assert.equal(liveOwner(session.dir).pid, watcher.child.pid);
  });

  it("prunes tasks that have been over for a week", async (t) => {
    const session = createSession(t);
    for (const days of [6, 8]) {
      const [dir, at] = [join(session.dir, "..", `days-${days}`), new Date(Date.now() - days * DAY_MS)];
      makeDir(dir);
      utimesSync(dir, at, at);
    }
    await session.run("end", { reason: "prompt_input_exit" });
    assert.deepEqual(readdirSync(dirname(session.dir)), ["days-6"]);
  });

  it("leaves a subagent's failure alone", async (t) => {
    const session = createSession(t);
    session.append(typed(), tooMany());
    assert.equal((await session.run("rewake", { ...FAILED, agent_id: "a1" })).code, 0);
    assert.ok(!existsSync(session.dir));
  });
});
