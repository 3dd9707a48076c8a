// `auto-continue run` in front of a stand-in for `codex exec`.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { RunRefusal } from "../../../src/core/headless.ts";
import { runBacklog } from "../../../src/headless/backlog/work.ts";
import { readRequest } from "../../../src/headless/request.ts";
import { refuse } from "../../../src/headless/supervise.ts";
import { CODEX_HOST } from "../../../src/hosts/codex/host.ts";
import { CODEX_PLANNER } from "../../../src/hosts/codex/run-plan.ts";
import { systemClock } from "../../../src/runtime/clock.ts";
import { CLI } from "../../support/cli.ts";
import { readJsonLines } from "../../support/sandbox.ts";
import { record, transcriptPath, usageLimit } from "../../support/transcript.ts";
import { enterSandbox } from "../../support/use-sandbox.ts";
import { until } from "../../support/wait.ts";

/** It does what its prompt says, and succeeds when it is resumed. */
const STAND_IN = `
const fs = require("node:fs");
const [prompt, resumed] = [fs.readFileSync(0, "utf8"), process.argv.includes("resume")];
const id = resumed ? process.argv.at(-2) : require("node:crypto").randomUUID();
const now = () => Date.now() + Number(process.env.SKIPPED_MS ?? 0);
const say = (fd, text) => fs.writeSync(fd, text + "\\n");
fs.appendFileSync(calls, JSON.stringify({ prompt, id, pid: process.pid }) + "\\n");
if (prompt === "die") process.exit(3);
const write = (line) =>
  fs.appendFileSync(transcript.replace("TASK", id), JSON.stringify({ ...JSON.parse(line), timestamp: new Date(now()) }).replace("TURN", process.pid) + "\\n");
opening.forEach(write);
say(2, "session id: " + id);
const finish = () => {
  if (prompt === "limit") write(meter.replace("1111111111", Math.ceil(now() / 1000) + 3600));
  if (prompt.includes("plan")) write(openPlan);
  write(failures[prompt] ?? done.replace("REPLY", JSON.stringify("answer to " + prompt).slice(1, -1)));
  say(1, "answer to " + prompt);
  process.exit(failures[prompt] ? 1 : 0);
};
if (prompt.startsWith("hang")) setInterval(() => fs.existsSync("go") && finish(), 20);
else finish();`;

/** The longest that a run in this process sleeps before it looks again. */
const LONGEST_SLEEP_MS = 30;

// Each run in this process adds a listener to them.
for (const stream of [process.stdout, process.stderr]) stream.setMaxListeners(0);

/** Does in this process, in the folder `cwd`, what the command does with `args`. Its stderr is added to `run`. */
async function runHere(t, run, args, cwd) {
  const [outside, { sleep }] = [process.cwd(), systemClock];
  const mocks = [
    t.mock.method(process.stderr, "write", (text) => (run.stderr += text)),
    t.mock.method(systemClock, "sleep", (ms, signal) => sleep(Math.min(ms, LONGEST_SLEEP_MS), signal)),
  ];
  process.chdir(cwd);
  try {
    const read = () => readRequest(args, false, [CODEX_PLANNER]);
    await runBacklog(read().each, read, CODEX_HOST);
  } catch (error) {
    if (!(error instanceof RunRefusal)) throw error;
    refuse(error.cause, error.subject);
  } finally {
    process.chdir(outside);
    for (const { mock } of mocks) mock.restore();
  }
  const code = process.exitCode;
  process.exitCode = undefined;
  return { code, stderr: run.stderr };
}

/**
 * Makes a project with the list `list.md`. `start` and `run` work in this process, one at a time. `spawnRun` starts the
 * shipped command, which costs several times as much, for a run that gets a signal or has a rival.
 */
export function setUp(t, list) {
  const sandbox = enterSandbox(t);
  sandbox.configure({ "limit.marginSeconds": 0 });
  const failed = (error) => record.failed("TURN", error, 0);
  const given = {
    calls: join(sandbox.root, "calls.jsonl"),
    transcript: transcriptPath(sandbox.env.CODEX_HOME, "TASK"),
    opening: [record.started("TURN", "exec", 0), record.context({}, 0), record.message("text", undefined, 0)],
    done: record.complete("TURN", "REPLY", 0),
    meter: record.meter({ usedPercent: 100, resetsAtSeconds: 1111111111 }, 0),
    openPlan: JSON.stringify({
      type: "response_item",
      payload: {
        type: "function_call",
        name: "update_plan",
        call_id: "c",
        arguments: JSON.stringify({ plan: [{ status: "completed" }, { status: "pending" }] }),
      },
    }),
    failures: {
      long: failed({ message: "too long", codex_error_info: "context_window_exceeded" }),
      auth: failed({ message: "signed out", codex_error_info: "unauthorized" }),
      limit: failed(usageLimit()),
    },
  };
  const script = join(sandbox.bin, "codex.cjs");
  writeFileSync(script, `const { ${Object.keys(given)} } = ${JSON.stringify(given)};${STAND_IN}`);
  sandbox.standIn("codex", `[ "$1" != app-server ] && exec node '${script}' "$@"`);
  const path = (name) => join(sandbox.project, name);
  const edit = (content) => writeFileSync(path("list.md"), content);
  edit(list);
  const argsOf = (file, line = "-- codex exec") => ["--each", file, ...(Array.isArray(line) ? line : line.split(" "))];
  function start(line, { cwd } = {}) {
    const run = { stderr: "" };
    run.ended = runHere(t, run, argsOf(cwd ? path("list.md") : "list.md", line), cwd ?? sandbox.project);
    return run;
  }
  function spawnRun(line, options) {
    const args = [CLI, "run", ...argsOf("list.md", line)];
    const child = spawn(process.execPath, args, { env: sandbox.env, cwd: sandbox.project, ...options });
    const run = { child, stdout: "", stderr: "" };
    child.stdout.on("data", (chunk) => (run.stdout += chunk));
    child.stderr.on("data", (chunk) => (run.stderr += chunk));
    run.ended = once(child, "close").then(([code]) => ({ code, stdout: run.stdout, stderr: run.stderr }));
    return run;
  }
  const calls = () => (existsSync(given.calls) ? readJsonLines(given.calls) : []);
  const read = (name) => (existsSync(path(name)) ? readFileSync(path(name), "utf8") : "");
  return {
    sandbox,
    path,
    edit,
    start,
    spawnRun,
    /** Moves the clock of this process, and of the agents that it starts, on by `durationMs`. */
    skip(durationMs) {
      const { now } = Date;
      t.mock.method(Date, "now", () => now() + durationMs);
      process.env.SKIPPED_MS = durationMs;
    },
    /** Resumes the task of the call at `index` with a message, as its user would. */
    resumeByHand: (index, input) =>
      execFileSync(join(sandbox.bin, "codex"), ["exec", "resume", calls()[index].id, "-"], { input, stdio: "pipe" }),
    /** Waits for `count` notifications, and returns all. */
    notified: (count) =>
      until("the notifications", () => sandbox.notifications()[count - 1] && sandbox.notifications()),
    calls,
    read,
    run: (line, options) => start(line, options).ended,
    prompts: () => calls().map(({ prompt }) => prompt),
  };
}
