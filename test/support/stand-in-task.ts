// A task whose transcript the test writes itself, watched by the shipped hook and watcher. It is for what real Codex
// cannot do: write damaged records, or fail a thousand times a minute.
import { execFile } from "node:child_process";
import { appendFileSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PLUGIN } from "./codex-home.ts";
import { newPipePath, startDesktopPipe } from "./desktop.ts";
import { REPO } from "./sandbox.ts";
import { taskData } from "./task-data.ts";
import { record, transcriptPath, usageLimit } from "./transcript.ts";
import { secondsFromNow, until } from "./wait.ts";

export const hookScript = (plugin = PLUGIN) => join(REPO, "plugins", plugin, "dist", "hook.cjs");

/** Runs a hook's script with `input` on its stdin, until it has ended and closed its output. */
export const runHook = (script, input, env) =>
  new Promise((resolve) => {
    const child = execFile(process.execPath, [script], { env }, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
    child.stdin.end(typeof input === "string" ? input : JSON.stringify(input));
  });

function standInTask(sandbox, desktop, { id = crypto.randomUUID(), cwd = sandbox.project }) {
  const path = transcriptPath(sandbox.env.CODEX_HOME, id);
  const locks = join(sandbox.env.CODEX_HOME, "thread-writer-locks");
  mkdirSync(locks, { recursive: true });
  writeFileSync(join(locks, `${id}.lock`), "");
  writeFileSync(path, record.meta(id, { cwd }));
  const task = {
    ...taskData(sandbox, id),
    path,
    write: (...lines) => appendFileSync(path, lines.join("")),
    input: (more = {}) => ({
      session_id: id,
      transcript_path: path,
      cwd,
      hook_event_name: "UserPromptSubmit",
      ...more,
    }),
    env: { ...sandbox.env, CODEX_APP_TOOLS_PIPE_PATH: desktop.path },
    hook: (more = {}) => runHook(hookScript(), task.input(more), task.env),
    calls: () => desktop.calls.filter(({ threadId }) => threadId === id),
    /** Waits until the watcher has stored all that the transcript says. */
    caughtUp: () => until("the watcher to catch up", () => task.state()?.adapter.offset === statSync(path).size),
    /** Writes a typed turn that fails. */
    fail(error = undefined, atMs = undefined) {
      const turnId = crypto.randomUUID();
      task.write(record.started(turnId), record.message("work"), record.failed(turnId, error, atMs));
    },
    /** Writes a turn that meets a usage limit, and waits until its resume is armed. */
    async limit(inSeconds, windowMinutes = 300, agoMs = 0) {
      const armed = task.events("armed").length;
      task.write(record.meter({ usedPercent: 100, resetsAtSeconds: secondsFromNow(inSeconds), windowMinutes }));
      task.fail(usageLimit(), Date.now() - agoMs);
      return task.logged("armed", {}, armed + 1);
    },
    /** What a continuation over the pipe leads to. */
    continued() {
      const turnId = crypto.randomUUID();
      task.write(record.started(turnId, "app_tool_send_message"), record.complete(turnId));
    },
  };
  return task;
}

/** Starts the pipe stand-in with no Codex behind it. `task()` makes a task, and `watchedTask()` has it watched too. */
export async function startStandIn(t, sandbox) {
  const tasks = new Map();
  const desktop = await startDesktopPipe(newPipePath(sandbox.root), ({ threadId }) => tasks.get(threadId).continued());
  t.after(desktop.close);
  const standIn = {
    sandbox,
    desktop,
    task(options = {}) {
      const task = standInTask(sandbox, desktop, options);
      tasks.set(task.id, task);
      return task;
    },
    async watchedTask(options = {}) {
      const task = standIn.task(options);
      await task.hook({ hook_event_name: "SessionStart" });
      await task.caughtUp();
      return task;
    },
  };
  return standIn;
}
