// A stand-in for omp on a fake clock. It is for the hours and the faults that real omp cannot be put through.
import assert from "node:assert/strict";
import { register } from "../../../../src/hosts/omp/extension.ts";
import { OMP, taskIdOf } from "../../../../src/hosts/omp/host.ts";
import { analyseUsage } from "../../../../src/hosts/omp/usage.ts";
import { taskDir } from "../../../../src/store/paths.ts";
import { readTaskRecord } from "../../../../src/store/tasks.ts";
import { fakeClock } from "../../../support/fake-clock.ts";
import { createSandbox } from "../../../support/sandbox.ts";
import { loggedIn } from "../../../support/task-data.ts";
import { enter } from "../../../support/use-sandbox.ts";
import { fiveHour, output, report } from "./reports.ts";

/** Loads the extension into a session of the sandbox that this process has entered. */
export function loadExtension(sandbox, clock, { mode = "tui", sessionId = "session" } = {}) {
  const handlers = new Map();
  const entries = [];
  const append = (entry) => entries.push({ ...entry, parentId: String(entries.length - 1) });
  const context = {
    mode,
    model: { provider: "openai-codex" },
    sessionManager: {
      getSessionId: () => sessionId,
      getCwd: () => sandbox.project,
      getLeafEntry: () => entries.at(-1),
      getEntry: (id) => entries[Number(id)],
    },
    ui: { notify: (text) => host.notices.push(text), setStatus: (_, text) => Object.assign(host, { status: text }) },
    isIdle: () => host.idle,
    hasPendingMessages: () => false,
    setTimeout: (callback, delayMs) => setTimeout(callback, delayMs).unref(),
  };
  const host = {
    sandbox,
    clock,
    context,
    handlers,
    append,
    dir: taskDir(OMP, taskIdOf(context.sessionManager)),
    events: (name) => loggedIn(host.dir).events(name),
    idle: true,
    status: undefined,
    notices: [],
    sent: [],
    reads: 0,
    /** The one account is exhausted until then; with null, for no known time. */
    resetsAtMs: 0,
    /** Answers a usage read in place of the account. */
    usage: null,
    /** A usage report made now, with this one limit. */
    reportOf: (limit) => output([report([limit], { fetchedAt: clock.now() })]),
    async emit(event, payload = {}) {
      const result = await handlers.get(event)?.(payload, context);
      await clock.idle();
      return result;
    },
    lastFailedTurnId: () => readTaskRecord(host.dir).policy.lastFailedTurnId,
    phase: () => readTaskRecord(host.dir)?.policy.phase,
    /** Moves the clock on in one go. */
    skip: (durationMs) => clock.jump(durationMs),
    /** Ends the open turn in `reply`, by default a failure. */
    async end(reply = {}) {
      append({ type: "message", message: { role: "user", timestamp: clock.now() } });
      const failure = { provider: "openai-codex", stopReason: "error", errorStatus: 429 };
      const message = { role: "assistant", timestamp: clock.now(), ...failure, ...reply };
      append({ type: "message", message });
      await host.emit("agent_end", { messages: [message] });
    },
    /** Runs a whole turn. */
    async turn(reply = {}) {
      await host.emit("agent_start");
      await host.end(reply);
    },
    /** Fails a turn on a limit that resets in `inMs`, and returns the wait that this arms. */
    async hitLimit(inMs) {
      host.resetsAtMs = inMs === null ? null : clock.now() + inMs;
      await host.turn();
      assert.equal(host.phase().type, "waiting");
      return host.phase().wait;
    },
  };

  async function readUsage(recheckMs) {
    host.reads++;
    const startedAtMs = clock.now();
    const open = host.resetsAtMs !== null && host.resetsAtMs <= startedAtMs;
    const own = host.reportOf(open ? fiveHour("ok") : fiveHour("exhausted", host.resetsAtMs ?? undefined));
    return analyseUsage(host.usage ? await host.usage() : own, { startedAtMs, nowMs: clock.now(), recheckMs });
  }

  const api = {
    on: (event, handler) => handlers.set(event, handler),
    registerCommand: (name, { handler }) => handlers.set(`/${name}`, handler),
    sendUserMessage: (text) => host.send(text),
  };
  host.send = (text) => host.sent.push(text);
  register(api, { readUsage, clock, answerInChat: async (...args) => JSON.stringify(args) });
  return host;
}

/** Starts the extension in a throwaway home. */
export async function startHost(t, { env = {}, settings = {}, mode = "tui" } = {}) {
  const sandbox = createSandbox();
  sandbox.configure({ notify: false, ...settings });
  t.after(() => host.emit("session_shutdown"));
  t.after(sandbox.close);
  enter(t, { env: { ...sandbox.env, ...env } });
  const host = loadExtension(
    sandbox,
    fakeClock(() => [host.dir]),
    { mode },
  );
  await host.emit("session_start");
  return host;
}
