// A stand-in for omp, with a clock that can jump. It is for the hours and the faults that real omp cannot be put through.

import { register } from "../../../../src/hosts/omp/extension.ts";
import { OMP } from "../../../../src/hosts/omp/info.ts";
import { taskIdOf } from "../../../../src/hosts/omp/session.ts";
import { analyseUsage } from "../../../../src/hosts/omp/usage.ts";
import { taskDir } from "../../../../src/store/paths.ts";
import { readTaskRecord } from "../../../../src/store/task-record.ts";
import { createSandbox } from "../../../support/sandbox.ts";
import { sleep, until } from "../../../support/wait.ts";
import { fiveHour, output, report } from "./reports.ts";

const POLL_MS = 5;

/** Starts the extension in a throwaway home. */
export async function startHost(t, { env = {}, settings = {}, mode = "tui" } = {}) {
  const sandbox = createSandbox();
  sandbox.configure({ notify: false, ...settings });
  const before = { env: process.env, now: Date.now };
  const { HOME, USERPROFILE } = process.env;
  // os.homedir() reads the real environment, which a replaced process.env no longer writes to.
  Object.assign(process.env, { HOME: sandbox.home, USERPROFILE: sandbox.home });
  process.env = { ...sandbox.env, ...env };
  let skippedMs = 0;
  Date.now = () => before.now() + skippedMs;

  const handlers = new Map();
  const entries = [];
  const timers = new Set();
  const timer = (handle) => timers.add(handle) && handle;
  const append = (entry) => entries.push({ ...entry, parentId: String(entries.length - 1) });
  const context = {
    mode,
    model: { provider: "openai-codex" },
    sessionManager: {
      getSessionId: () => "session",
      getCwd: () => sandbox.project,
      getLeafEntry: () => entries.at(-1),
      getEntry: (id) => entries[Number(id)],
    },
    ui: { notify: (text) => host.notices.push(text), setStatus: (_, text) => Object.assign(host, { status: text }) },
    isIdle: () => host.idle,
    hasPendingMessages: () => false,
    setInterval: (callback) => timer(setInterval(callback, POLL_MS)),
    setTimeout: (callback, delayMs) => timer(setTimeout(callback, delayMs)),
    clearTimer: (handle) => timers.delete(handle) && clearInterval(handle),
  };
  const host = {
    sandbox,
    context,
    handlers,
    timers,
    append,
    dir: taskDir(OMP, taskIdOf(context.sessionManager)),
    idle: true,
    status: undefined,
    notices: [],
    sent: [],
    reads: 0,
    /** The one account is exhausted until then; with null, for no known time. */
    resetsAtMs: 0,
    /** Answers a usage read in place of the account. */
    usage: null,
    emit: (event, payload = {}) => handlers.get(event)?.(payload, context),
    phase: () => readTaskRecord(host.dir)?.policy.phase,
    inPhase: (type) => until(`the phase ${type}`, () => host.phase()?.type === type && host.phase()),
    /** Moves the clock on, and leaves the extension time to act. */
    async skip(durationMs) {
      skippedMs += durationMs;
      await sleep(40 * POLL_MS);
    },
    /** Runs a turn that ends in `reply`, by default a failure. */
    async turn(reply = {}) {
      await host.emit("agent_start");
      append({ type: "message", message: { role: "user", timestamp: Date.now() } });
      const failure = { provider: "openai-codex", stopReason: "error", errorStatus: 429 };
      const message = { role: "assistant", timestamp: Date.now(), ...failure, ...reply };
      append({ type: "message", message });
      await host.emit("agent_end", { messages: [message] });
    },
    /** Fails a turn on a limit that resets in `inMs`, and waits until a resume is armed. */
    async hitLimit(inMs) {
      host.resetsAtMs = inMs === null ? null : Date.now() + inMs;
      await host.turn();
      return (await host.inPhase("waiting")).wait;
    },
    resumed: (count = 1) => until("a continuation", () => host.sent.length === count),
  };

  async function readUsage(recheckMs) {
    host.reads++;
    const startedAtMs = Date.now();
    const open = host.resetsAtMs !== null && host.resetsAtMs <= startedAtMs;
    const own = output([report([open ? fiveHour("ok") : fiveHour("exhausted", host.resetsAtMs ?? undefined)])]);
    return analyseUsage(host.usage ? await host.usage() : own, { startedAtMs, nowMs: Date.now(), recheckMs });
  }

  t.after(async () => {
    await host.emit("session_shutdown");
    for (const handle of timers) clearInterval(handle);
    Date.now = before.now;
    process.env = Object.assign(before.env, { HOME, USERPROFILE });
    await sandbox.close();
  });
  const api = {
    on: (event, handler) => handlers.set(event, handler),
    registerCommand: (name, { handler }) => handlers.set(`/${name}`, handler),
    sendUserMessage: (text) => host.sent.push(text),
  };
  register(api, readUsage);
  await host.emit("session_start");
  return host;
}
