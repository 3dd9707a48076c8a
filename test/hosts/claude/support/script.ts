// A session that is only a transcript, for running the shipped script with no Claude Code.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { PLUGIN, SCRIPT } from "../../../../src/hosts/claude/names.ts";
import { createSandbox, REPO, readJsonLines } from "../../../support/sandbox.ts";
import { until } from "../../../support/wait.ts";

/** Makes a session with our `settings`, and closes it after the test. */
export function scriptSession(t, settings = {}) {
  const sandbox = createSandbox();
  t.after(() => sandbox.close());
  sandbox.configure({ "retry.delaySeconds": 0, ...settings });
  const transcript = join(sandbox.home, "session.jsonl");
  const dataDir = join(sandbox.home, ".claude", "plugin-data", PLUGIN);
  const dir = join(dataDir, "tasks", "session");

  const session = {
    sandbox,
    transcript,
    dataDir,
    dir,
    append: (...records) => appendFileSync(transcript, records.map((record) => `${JSON.stringify(record)}\n`).join("")),
    /** Starts a job. `input` is added to a hook's usual fields, or replaces them if it is text. */
    start(job, input = {}) {
      const child = spawn(process.execPath, [join(REPO, "plugins", PLUGIN, SCRIPT), job], { env: sandbox.env });
      const usual = { session_id: "session", transcript_path: transcript, cwd: sandbox.project };
      child.stdin.end(typeof input === "string" ? input : JSON.stringify({ ...usual, ...input }));
      const output = { stdout: "", stderr: "" };
      for (const stream of ["stdout", "stderr"]) {
        child[stream].setEncoding("utf8").on("data", (text) => {
          output[stream] += text;
        });
      }
      const ended = once(child, "close").then(([code]) => ({ code, ...output }));
      const messages = (type) =>
        output.stdout
          .split("\n")
          .slice(0, -1)
          .map((line) => JSON.parse(line))
          .filter((message) => message.type === type);
      return { child, ended, messages };
    },
    run: (job, input) => session.start(job, input).ended,
    /** Starts the module's watcher, as a failure does. */
    watch: () => session.start("watch", { failedAtMs: Date.now() }),
    events: (name) => readJsonLines(join(dir, "events.jsonl")).filter(({ event }) => event === name),
    logged: (name, count = 1) => until(`the event "${name}"`, () => session.events(name)[count - 1]),
  };
  return session;
}
