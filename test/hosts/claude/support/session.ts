// A session that is only a transcript and a status file, watched in this process on a fake clock.
import { appendFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { refusePrompt } from "../../../../src/hosts/claude/hooks/prompt.ts";
import { CLAUDE } from "../../../../src/hosts/claude/info.ts";
import { hostStatusPath } from "../../../../src/hosts/claude/processes.ts";
import { viewOf } from "../../../../src/hosts/claude/session/follow.ts";
import { watch } from "../../../../src/hosts/claude/session/watch.ts";
import { writeAtomically } from "../../../../src/store/files.ts";
import { post } from "../../../../src/store/inbox.ts";
import { lockPath, ownerPath } from "../../../../src/store/owner.ts";
import { taskDir } from "../../../../src/store/paths.ts";
import { readTaskRecord } from "../../../../src/store/tasks.ts";
import { fakeClock } from "../../../support/fake-clock.ts";
import { createSandbox } from "../../../support/sandbox.ts";
import { loggedIn } from "../../../support/task-data.ts";
import { enter } from "../../../support/use-sandbox.ts";

const ID = "session";

/** Makes a session with our `settings`, and closes it after the test. */
export function createSession(t, settings = {}) {
  const sandbox = createSandbox();
  sandbox.configure({ "retry.delaySeconds": 0, notify: false, ...settings });
  t.after(async () => {
    await session.kill();
    await sandbox.close();
  });
  enter(t, sandbox);
  const [dir, transcript] = [taskDir(CLAUDE, ID), join(sandbox.home, "session.jsonl")];
  const clock = fakeClock(() => [dir]);
  const running = new Set();

  const session = {
    ...loggedIn(dir),
    sandbox,
    clock,
    transcript,
    sent: [],
    views: [],
    policy: () => readTaskRecord(dir).policy,
    isWatched: () => running.size > 0,
    /** Adds records to the transcript, stamped now or `agoMs` ago. */
    append(...records) {
      for (const { agoMs = 0, ...record } of records) {
        appendFileSync(transcript, `${JSON.stringify({ ...record, timestamp: new Date(clock.now() - agoMs) })}\n`);
      }
    },
    /** Sets what Claude Code says that it is doing. */
    setStatus: (status, waitingFor) =>
      writeAtomically(
        hostStatusPath(process.pid),
        JSON.stringify({ sessionId: ID, status, waitingFor, statusUpdatedAt: clock.now() }),
      ),
    /** Starts a watcher: by default the module's, as a failure does. */
    async watch(cause = { failedAtMs: clock.now() }, route = {}) {
      const send = (text) => session.sent.push(text);
      const show = (...args) => session.views.push(viewOf(...args));
      const own = route.role === "follow" ? {} : { send, show };
      const watching = watch(
        { id: ID, transcriptPath: transcript, ...cause },
        { role: "module", hostPid: process.pid, ...own, ...route },
        clock,
      ).finally(() => running.delete(watching));
      running.add(watching);
      await clock.idle();
    },
    /** Ends the watchers as a kill would: they store nothing more. */
    async kill() {
      if (running.size === 0) return;
      writeAtomically(ownerPath(dir), JSON.stringify({ version: 1, pid: 2 ** 30, token: "dead", build: "dead" }));
      rmSync(lockPath(dir), { recursive: true, force: true });
      while (running.size > 0) await clock.jump(1000);
    },
    /** Posts a command, and gives the watcher time to see it. */
    async command(type) {
      post(dir, { type, atMs: clock.now(), failedTurnId: readTaskRecord(dir).policy.lastFailedTurnId });
      await clock.pass(2000);
    },
    /** Whether a prompt would reach the model. */
    passes: (prompt) => refusePrompt({ session_id: ID, prompt }) === null,
  };
  return session;
}
