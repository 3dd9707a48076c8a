// A model of Claude Code with one session. It loads the modules and runs the command hooks that the plugins declare.
import { on as eventsOf } from "node:events";
import { posix } from "node:path";
import { HOME, NODE, PROJECT } from "./machine.ts";
import { nodeIn, readShipped } from "./node.ts";

const ID = "c1a0de00-0000-4000-8000-000000000001";
const TRANSCRIPT = `${HOME}/.claude/projects/api/${ID}.jsonl`;
const SESSION = { session_id: ID, transcript_path: TRANSCRIPT, cwd: PROJECT };

const HEARD_AFTER_MS = 100;

const manifests = new Map();
function manifestOf(root) {
  if (!manifests.has(root)) manifests.set(root, JSON.parse(readShipped(`${root}/hooks/claude.json`)));
  return manifests.get(root);
}

/** The `$` of a plugin's module. `acts` are the parts that move the conversation. */
function engineFor(machine, job, self, root, acts) {
  const { disk } = machine;
  const command = ([, ...args]) => [NODE, ...args];
  async function* spawn({ argv, input }) {
    const child = machine.spawn(command(argv), { parent: self });
    const closed = new Promise((resolve) => child.on("close", resolve));
    child.stdin.end(input);
    for await (const text of child.stdout.setEncoding("utf8")) yield { stream: "stdout", text };
    return { code: await closed };
  }
  function usage() {
    const { usedPercent, resetsAtMs } = job.meter();
    return { rateLimits: [{ kind: "five_hour", percentUsed: usedPercent, resetsAt: new Date(resetsAtMs).toJSON() }] };
  }
  return {
    plugin: { root },
    session: {
      id: async () => ID,
      cwd: async () => PROJECT,
      info: async () => ({ transcriptPath: TRANSCRIPT }),
      append: async ({ message }) => job.conversation.push(message.content[0].text),
      usage: async () => usage(),
      waitUntil() {},
    },
    settings: { read: async ({ key }) => JSON.parse(disk.read(`${HOME}/.claude/settings.json`))[key] },
    turn: { abort: acts.abort },
    env: { set: async (name, value) => Object.assign(self.env, { [name]: value }) },
    clock: { sleep: (durationMs) => new Promise((resolve) => machine.later(durationMs, resolve, self)) },
    prompt: {
      submit: ({ text }) => acts.submit(text, { kind: "plugin", name: posix.basename(root) }),
      read: async () => ({ text: "" }),
      fill: async () => {},
    },
    command: { register: async () => {} },
    ui: { status() {}, log: (text, options) => options?.to === "debug" || job.shown.push(text) },
    fs: {
      read: async (path) => disk.read(path),
      write: async (path, text) => disk.put(path, text),
      rename: async (from, to) => disk.fs.renameSync(from, to),
      remove: async (path) => disk.fs.rmSync(path),
      stat: async (path) => disk.fs.statSync(path),
    },
    process: { run: (argv, { stdin }) => machine.run(command(argv), stdin, { parent: self }), spawn },
  };
}

/** The record of a request that has failed. */
function failure(job, error) {
  const quotaLimits = { status: "rejected", resetsAt: job.meter().resetsAtMs / 1000, rateLimitType: "five_hour" };
  return {
    ...{ isApiErrorMessage: true, error: "rate_limit", apiErrorStatus: 429 },
    ...(error === "limit" && { apiError: "usage_limit_reached", quotaLimits }),
    message: { model: "<synthetic>", content: [{ type: "text", text: "API Error" }] },
  };
}

/** Claude Code's own wait for a limit is off here, so every continuation is ours. */
export function startClaude(machine, job, { guard = false }) {
  const { disk } = machine;
  const plugins = ["claude-auto-continue", ...(guard ? ["auto-continue-guard"] : [])];
  const roots = plugins.map((plugin) => `/plugins/${plugin}`);
  const queue = [];
  let [self, hooks, turn, source] = [null, [], null, "startup"];

  function write(type, fields) {
    const line = { type, uuid: crypto.randomUUID(), timestamp: new Date(machine.now()), cwd: PROJECT, ...fields };
    disk.fs.appendFileSync(TRANSCRIPT, `${JSON.stringify(line)}\n`);
  }
  const say = (stop_reason, block, more = {}) =>
    write("assistant", { ...more, message: { id: crypto.randomUUID(), model: "m", stop_reason, content: [block] } });

  /** Passes an event down the modules' hooks to `last`, which is what Claude Code itself does. */
  function emit(name, event, last = async () => ({})) {
    const fits = ({ matcher }) => Object.entries(matcher).every(([key, value]) => event[key] === value);
    const chain = hooks.filter((hook) => hook.name === name && fits(hook));
    const from = (at) => async (passed) =>
      chain[at] ? chain[at].run(chain[at].$, passed, from(at + 1)) : last(passed);
    return from(0)(event);
  }

  function setStatus(status, waitingFor = undefined) {
    const fields = { sessionId: ID, status, waitingFor, statusUpdatedAt: machine.now() };
    disk.put(`${HOME}/.claude/sessions/${self.pid}.json`, JSON.stringify(fields));
    return emit("session.state", { status });
  }

  async function runHook(root, { args, asyncRewake, rewakeMessage }, input) {
    const command = [NODE, ...args.map((arg) => arg.replace(/\$\{CLAUDE_PLUGIN_ROOT\}/, root))];
    const { code, stdout, stderr } = await machine.run(command, JSON.stringify(input), { parent: self });
    const wake = `<task-notification>\n</task-notification>\n<system-reminder>\n${rewakeMessage} ${stderr}\n</system-reminder>`;
    if (asyncRewake && code === 2) await submit(wake, { kind: "task-notification" });
    return JSON.parse(stdout || "{}");
  }

  /** Runs an event's command hooks, and returns the outputs of those that Claude Code waits for. */
  async function classic(event, fields = {}, subject = undefined) {
    const input = { ...SESSION, hook_event_name: event, permission_mode: "default", ...fields };
    const { block } = await emit(`classic.${event}`, input);
    if (block) return [{ decision: "block", reason: block }];
    const runs = roots.flatMap((root) =>
      (manifestOf(root).hooks[event] ?? [])
        .filter(({ matcher }) => !matcher || matcher === subject)
        .flatMap((group) => group.hooks.map((hook) => [hook, runHook(root, hook, input)])),
    );
    return Promise.all(runs.filter(([hook]) => !hook.async && !hook.asyncRewake).map(([, run]) => run));
  }

  /** Makes a request through the modules' `turn.step` hooks. One of them may hold it, or answer in its place. */
  async function request(own, index) {
    const chain = hooks.filter(({ name }) => name === "turn.step");
    let reply = {};
    async function* send() {
      const pieces = new EventTarget();
      const stream = eventsOf(pieces, "piece");
      const asking = job.request(own, () => pieces.dispatchEvent(new Event("piece")));
      void asking.then(() => stream.return());
      for await (const _ of stream) yield { kind: "text" };
      reply = await asking;
      return { toolUses: reply.step ? [{}] : [], usage: reply.step || reply.text ? {} : null };
    }
    const from = (at) => {
      const next = (event) => {
        let settle;
        const result = new Promise((resolve) => (settle = resolve));
        async function* pass() {
          const value = yield* chain[at] ? chain[at].run(chain[at].$, event, from(at + 1)) : send();
          return settle(value) ?? value;
        }
        return Object.assign(pass(), { result });
      };
      return Object.assign(next, {
        signal: {
          get aborted() {
            return !!own.end;
          },
        },
      });
    };
    for await (const _ of from(0)({ turnId: own.id, index }));
    return reply;
  }

  async function work(own) {
    for (let index = 0; !own.end; index++) {
      const { step, text, error, half } = await request(own, index);
      own.half = half;
      if (error) {
        write("assistant", failure(job, error));
        await classic("StopFailure", { error: "rate_limit" });
        return own.stop("failed");
      }
      if (text) {
        say("end_turn", { type: "text", text });
        await classic("Stop", { last_assistant_message: text });
        write("system", { subtype: "turn_duration" });
        return own.stop("replied") ?? text;
      }
      if (!step) return own.stop("cut");
      say("tool_use", { type: "tool_use", id: `call-${index}` });
      await job.runTool(own, step, async (pending) => {
        await (pending ? setStatus("waiting", "permission prompt") : setStatus("busy"));
        if (pending) await classic("Notification", {}, "permission_prompt");
      });
      write("user", { message: { content: [{ type: "tool_result", tool_use_id: `call-${index}` }] } });
      // What the user has typed meanwhile joins the turn after a tool call.
      while (queue[0]?.isReady && queue[0].origin.kind === "composer" && !own.end) {
        job.conversation.push(queue[0].text);
        write("attachment", { attachment: { type: "queued_command", prompt: queue.shift().text } });
      }
    }
  }

  async function startNext() {
    if (turn || !queue[0]?.isReady || self.ended) return;
    const { text, origin, promptSource } = queue.shift();
    const typed = origin.kind === "composer";
    const own = job.newTurn(typed ? "user" : "us");
    turn = own;
    // A plugin's prompt meets the hooks as it leaves the queue.
    if (origin.kind === "plugin" && !(await passesHooks(text))) {
      turn = null;
      return startNext();
    }
    const message = { type: "user", role: "user", content: text };
    await emit("session.append", { door: "prompt", origin, message }, async () => {
      write("user", { message, origin: typed ? { kind: "human" } : origin, promptSource, permissionMode: "default" });
      if (typed) job.conversation.push(text);
    });
    await setStatus("busy");
    await emit("turn.start", { turnId: own.id, text, origin });
    const answer = (await work(own)) ?? "";
    const reason = { replied: "answer", failed: "error" }[own.end] ?? "aborted";
    await emit("turn.complete", { turnId: own.id, reason, answer });
    // An interrupted reply is recorded as far as it got, but only after the turn's end.
    if (own.half)
      await machine.sleep(50).then(() => say(null, { type: "text", text: own.half }, { isAbortedMidStream: true }));
    turn = null;
    if (!self.ended) await setStatus("idle");
    void startNext();
  }

  /** Runs a prompt's hooks, and says whether it may go on. */
  async function passesHooks(prompt) {
    const block = (await classic("UserPromptSubmit", { prompt })).find(({ decision }) => decision === "block");
    if (block) job.shown.push(block.reason);
    return !block;
  }

  /** A prompt has its place in the queue at once, and the modules hear of the user's only a moment later. */
  async function submit(text, origin) {
    const entry = { text, origin, promptSource: turn ? "queued" : "typed", isReady: origin.kind === "plugin" };
    queue.push(entry);
    if (!entry.isReady) {
      await machine.sleep(HEARD_AFTER_MS);
      await emit(
        "prompt.submit",
        { text, origin, turnId: turn?.id },
        async () => (entry.isReady = await passesHooks(text)),
      );
      if (!entry.isReady) queue.splice(queue.indexOf(entry), 1);
    }
    void startNext();
  }

  const abort = async ({ turnId }) => turn?.id === turnId && turn.stop("interrupted");
  const enabledPlugins = Object.fromEntries(plugins.map((plugin) => [`${plugin}@codex-429-auto-continue`, true]));
  disk.put(`${HOME}/.claude/settings.json`, JSON.stringify({ enabledPlugins, autoContinueAtUsageLimit: false }));
  disk.put(TRANSCRIPT);
  machine.install("/usr/bin/claude", (child) => child === self || machine.printAndExit(child, "2.1.358"));

  return {
    isBusy: () => !!turn,
    hasYetToTake: (text) => queue.some((entry) => entry.text === text && !entry.isReady),
    /** Whether the module is asking for the last time if its continuation is still wanted. */
    isAboutToContinue: () => [...machine.processes.values()].some(({ args }) => args.at(-1) === "gate"),
    type: (text) => void submit(text, { kind: "composer" }),
    queue: (text) => void submit(text, { kind: "composer" }),
    interrupt() {
      write("user", { message: { content: "[Request interrupted by user]" } });
      turn.stop("interrupted");
    },
    async open() {
      self = machine.spawn(["/usr/bin/claude"], { env: { ...machine.env } });
      self.env.CLAUDE_PID = String(self.pid);
      const require = nodeIn(machine, self, ["/usr/bin/claude"]);
      for (const root of roots) {
        const $ = engineFor(machine, job, self, root, { submit, abort });
        const on = (name, ...rest) => hooks.push({ name, $, run: rest.pop(), matcher: rest[0] ?? {} });
        for (const path of manifestOf(root).modules) require(posix.join(root, "hooks", path)).register(on);
      }
      await setStatus("idle");
      await emit("session.start", {});
      await classic("SessionStart", { source }, source);
    },
    async close() {
      turn?.stop("closed");
      await emit("session.end", { sessionId: ID, reason: "other" });
      await classic("SessionEnd", { reason: "other" });
      [hooks, source] = [[], "resume"];
      disk.fs.rmSync(`${HOME}/.claude/sessions/${self.pid}.json`);
      for (const each of [...machine.processes.values()]) if (each === self || each.parent === self) each.kill();
    },
  };
}
