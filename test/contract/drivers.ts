// Each host's real code on the real task loop and a fake clock, with the host itself stood in for.
import { appendFileSync, existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { RunSession } from "../../src/headless/session.ts";
import { CLAUDE } from "../../src/hosts/claude/info.ts";
import { PLUGIN } from "../../src/hosts/claude/names.ts";
import { claudeSession } from "../../src/hosts/claude/session/session.ts";
import { CODEX_HOST } from "../../src/hosts/codex/host.ts";
import { CODEX } from "../../src/hosts/codex/info.ts";
import { planCodexRun } from "../../src/hosts/codex/run-plan.ts";
import { CODEX_SESSION } from "../../src/hosts/codex/session/session.ts";
import { runsHostOf } from "../../src/runtime/host.ts";
import { runTask } from "../../src/runtime/run-task.ts";
import { writeJson } from "../../src/store/files.ts";
import { post } from "../../src/store/inbox.ts";
import { taskDir } from "../../src/store/paths.ts";
import { readTaskRecord } from "../../src/store/tasks.ts";
import * as claude from "../hosts/claude/support/records.ts";
import { loadExtension } from "../hosts/omp/support/host.ts";
import { newPipePath, startDesktopPipe } from "../support/desktop.ts";
import { fakeClock } from "../support/fake-clock.ts";
import { createSandbox } from "../support/sandbox.ts";
import { loggedIn } from "../support/task-data.ts";
import { record, transcriptPath, usageLimit } from "../support/transcript.ts";
import { enter } from "../support/use-sandbox.ts";

/** Runs a loop that can be stopped as a kill would: it writes nothing more, and its lock stays behind. */
function killableLoop(clock, dir, options) {
  let running = Promise.resolve();
  return {
    async start() {
      running = runTask({ ...options(), build: crypto.randomUUID(), clock });
      await clock.idle();
    },
    async kill() {
      if (existsSync(dir))
        writeJson(join(dir, "owner.json"), { version: 1, pid: 2 ** 30, token: "dead", build: "dead" });
      if (existsSync(dir)) rmSync(join(dir, "lock"), { recursive: true, force: true });
      let ended = false;
      const end = () => {
        ended = true;
      };
      running.then(end, end);
      while (!ended) await clock.jump(100);
    },
  };
}

// A driver has: `start` and `kill` for its watcher; `begin(by)` a turn; end it by `succeed`, `limit(resetsAtMs)` or, if
// the host retries those, `tooMany`; `sent`, the continuations that reached the host; and `broken`, which fails a delivery.

async function codex(sandbox, clock, id, hostPid = process.pid) {
  const home = sandbox.env.CODEX_HOME;
  const [dir, path] = [taskDir(CODEX, id), transcriptPath(home, id)];
  mkdirSync(join(home, "thread-writer-locks"), { recursive: true });
  writeFileSync(join(home, "thread-writer-locks", `${id}.lock`), "");
  writeFileSync(join(home, "config.toml"), '[plugins."codex-429-auto-continue@m"]\nenabled = true\n');
  writeFileSync(path, record.meta(id));
  const write = (...lines) => appendFileSync(path, lines.join(""));
  const desktop = await startDesktopPipe(newPipePath(sandbox.root), (call) => driver.sent.push(call.arguments.prompt));
  const host = { pids: [hostPid], exact: true, binary: null, terminal: false, pipePath: desktop.path };
  post(dir, { type: "cover", transcriptPath: path, size: 0, sinceMs: 0, cwd: sandbox.project, host });
  let turnId;
  const driver = {
    dir,
    path,
    sent: [],
    pipePath: desktop.path,
    close: desktop.close,
    ...killableLoop(clock, dir, () => ({ host: CODEX_HOST, session: CODEX_SESSION, id })),
    broken: (broken) => Object.assign(desktop, { fault: broken ? "invalid" : null }),
    begin(by) {
      turnId = crypto.randomUUID();
      if (by === "us") write(record.started(turnId, "app_tool_send_message", clock.now()));
      else write(record.started(turnId, null, clock.now()), record.message("work", undefined, clock.now()));
    },
    succeed: () => write(record.complete(turnId, "done", clock.now())),
    tooMany: () => write(record.failed(turnId, undefined, clock.now())),
    limit: (resetsAtMs) =>
      write(
        record.meter({ usedPercent: 100, resetsAtSeconds: resetsAtMs / 1000 }, clock.now()),
        record.failed(turnId, usageLimit(), clock.now()),
      ),
  };
  return driver;
}

function claudeCode(sandbox, clock, id) {
  const [dir, path] = [taskDir(CLAUDE, id), join(sandbox.home, `${id}.jsonl`)];
  const write = (entry) => appendFileSync(path, `${JSON.stringify({ ...entry, timestamp: new Date(clock.now()) })}\n`);
  let failedAtMs;
  const route = { role: "module", hostPid: process.pid, send: (text) => driver.sent.push(text) };
  const loop = killableLoop(clock, dir, () => ({
    host: CLAUDE,
    session: claudeSession({ id, transcriptPath: path, failedAtMs }, route),
    id,
  }));
  /** The module starts a watcher at each failure. */
  const fail = async (entry) => {
    write(entry);
    failedAtMs = clock.now();
    if (!existsSync(join(dir, "lock"))) await loop.start();
  };
  const driver = {
    dir,
    path,
    sent: [],
    kill: loop.kill,
    start: () => existsSync(dir) && loop.start(),
    begin: (by) =>
      write(by === "us" ? claude.user("继续", { origin: { kind: "plugin", name: PLUGIN } }) : claude.typed()),
    succeed: () => write(claude.answer()),
    tooMany: () => fail(claude.tooMany()),
    limit: (resetsAtMs) => fail(claude.limit(resetsAtMs / 1000)),
  };
  return driver;
}

function omp(sandbox, clock, sessionId) {
  const host = loadExtension(sandbox, clock, { sessionId });
  return {
    dir: host.dir,
    sent: host.sent,
    host,
    async start() {
      // Each session stands for an omp process of its own.
      Reflect.deleteProperty(globalThis, Symbol.for("omp-usage-limit-resume.running"));
      await host.emit("session_start");
    },
    kill: () => host.emit("session_shutdown"),
    async begin(by) {
      if (by !== "us") await host.emit("input");
      host.append({ type: "message", message: { role: "user", timestamp: clock.now() + 1 } });
      await host.emit("agent_start");
    },
    succeed: () => host.end({ stopReason: "stop" }),
    limit(resetsAtMs) {
      host.resetsAtMs = resetsAtMs;
      return host.end();
    },
  };
}

/** `auto-continue run -- codex exec`. A run's first turn is the user's, and any later one of theirs is another run. */
function headless(sandbox, clock, id) {
  const host = runsHostOf(CODEX);
  const [dir, path] = [taskDir(host, id), transcriptPath(sandbox.env.CODEX_HOME, id)];
  const write = (...lines) => appendFileSync(path, lines.join(""));
  let agent;
  let turnId;
  const loop = killableLoop(clock, dir, () => {
    const session = new RunSession(agent, CODEX_HOST, { show() {}, resuming() {} }).kind();
    return { host, session, id };
  });
  const exit = (code, ...lines) => {
    write(...lines);
    agent.attempt.exit = { code };
    agent.onChange();
  };
  const driver = {
    dir,
    path,
    sent: [],
    start() {},
    kill: loop.kill,
    async begin(by) {
      turnId = crypto.randomUUID();
      if (by !== "us") await clock.jump(1);
      write(record.started(turnId, "exec", clock.now()), record.message("work", undefined, clock.now()));
      if (by === "us") return;
      await loop.kill();
      agent = {
        request: { name: "codex", plan: planCodexRun(["exec"], false), maxWaitMs: Number.POSITIVE_INFINITY },
        attempt: { startedAtMs: clock.now(), stop() {} },
        resume(_, message) {
          driver.sent.push(message);
          agent.attempt = { startedAtMs: clock.now(), stop() {} };
        },
      };
      await loop.start();
    },
    succeed: () => exit(0, record.complete(turnId, "done", clock.now())),
    tooMany: () => exit(1, record.failed(turnId, undefined, clock.now())),
    limit: (resetsAtMs) =>
      exit(
        1,
        record.meter({ usedPercent: 100, resetsAtSeconds: resetsAtMs / 1000 }, clock.now()),
        record.failed(turnId, usageLimit(), clock.now()),
      ),
  };
  return driver;
}

export const DRIVERS = { codex, claude: claudeCode, omp, headless };

/** Makes a throwaway home and a fake clock for one test. `task()` starts a watched task there. */
export function startContract(t, host, settings = {}, startMs = undefined) {
  const sandbox = createSandbox();
  const tasks = [];
  const clock = fakeClock(() => tasks.map(({ dir }) => dir), startMs);
  const configure = (more) =>
    sandbox.configure({
      desktopPipe: "always",
      "limit.marginSeconds": 60,
      "limit.message": "resume",
      notify: false,
      ...more,
    });
  configure(settings);
  t.after(async () => {
    for (const task of tasks) {
      await task.kill();
      task.close?.();
    }
    await sandbox.close();
  });
  enter(t, sandbox);

  async function task({ id = `task-${tasks.length}`, started = true, hostPid } = {}) {
    const driver = await DRIVERS[host](sandbox, clock, id, hostPid);
    const policy = () => readTaskRecord(driver.dir).policy;
    const made = Object.assign(driver, loggedIn(driver.dir), {
      policy,
      phase: () => policy().phase,
      /** Sends a command, as `auto-continue` does, and gives the loop time to see it. */
      async command(type, more = {}) {
        post(driver.dir, { type, atMs: clock.now(), failedTurnId: policy().lastFailedTurnId, ...more });
        await clock.pass(2000);
      },
      /** Runs a turn into a limit that resets in `inMs`. Returns the deadline: the reset plus the margin. */
      async hitLimit(inMs, by = "user") {
        const resetsAtMs = Math.ceil((clock.now() + inMs) / 1000) * 1000;
        await driver.begin(by);
        await driver.limit(resetsAtMs);
        await clock.pass(2000);
        return resetsAtMs + 60_000;
      },
    });
    tasks.push(made);
    if (started) await driver.start();
    return made;
  }
  return { sandbox, clock, task, configure, passUntil: (atMs) => clock.pass(atMs - clock.now()) };
}
