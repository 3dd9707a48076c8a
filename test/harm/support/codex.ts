// A model of Codex with one task, in a terminal on the shared server or in Desktop. It runs the hooks that the plugins declare.
import { createServer } from "node:http";
import { createInterface } from "node:readline";
import { WebSocketServer } from "ws";
import { turnFor } from "../../support/desktop.ts";
import { HTTP_429, record, usageLimit } from "../../support/transcript.ts";
import { HOME, NODE, PROJECT } from "./machine.ts";
import { readShipped } from "./node.ts";

export const CODEX = "/usr/bin/codex";
const CODEX_HOME = `${HOME}/.codex`;
export const TASK_ID = "0199aaaa-0000-7000-8000-000000000001";
export const TRANSCRIPT = `${CODEX_HOME}/sessions/2026/01/01/rollout-2026-01-01T22-00-00-${TASK_ID}.jsonl`;
const LOCK = `${CODEX_HOME}/thread-writer-locks/${TASK_ID}.lock`;
const PIPE = "/tmp/desktop/tools.sock";
const QUEUE_POLL_MS = 10_000;

/** The terms of every turn, as the transcript has them, and as a server says that it has loaded the task. */
const TERMS = {
  model: "m",
  cwd: PROJECT,
  approval_policy: "never",
  permission_profile: {},
  sandbox_policy: { type: "read-only" },
};
const LOADED = {
  ...TERMS,
  thread: { id: TASK_ID },
  modelProvider: "openai",
  approvalPolicy: "never",
  sandbox: { type: "readOnly" },
};

const textOf = (input) => input.map(({ text }) => text ?? "").join("");
const textInput = (text) => [{ type: "text", text }];
const isOurs = (clientId = "") => clientId.startsWith("auto-continue-");
const declared = new Map();
function hooksOf(plugin) {
  if (!declared.has(plugin)) declared.set(plugin, JSON.parse(readShipped(`/plugins/${plugin}/hooks/hooks.json`)).hooks);
  return declared.get(plugin);
}

/** Answers a JSON-RPC request from `methods`, by `send`. */
function answer(methods, json, send) {
  const { id, method, params } = JSON.parse(json);
  if (id === undefined) return;
  if (!methods[method]) throw new Error(`The model of Codex has no ${method}`);
  const result = methods[method](params);
  send(JSON.stringify(typeof result === "string" ? { id, error: { code: -32600, message: result } } : { id, result }));
}

/** Codex's stored queue, and the app server's methods that any server has, a helper included. */
export function storedMethods({ disk }, job, queue = []) {
  let written = "";
  const find = (id) => queue.findIndex((entry) => entry.id === id);
  disk.put(`${CODEX_HOME}/goals_1.sqlite`);
  disk.put(`${CODEX_HOME}/queue_1.sqlite`);
  function store(id = "") {
    written += id ? `${id}${TASK_ID}{` : " ";
    disk.put(`${CODEX_HOME}/queue_1.sqlite`, written);
  }
  return {
    initialize: () => ({}),
    "hooks/list": () => ({ data: [] }),
    "thread/loaded/list": () => ({ data: [] }),
    "thread/goal/get": () => ({ goal: null }),
    "thread/queue/list": () => ({ data: queue }),
    "thread/queue/add"({ input, clientUserMessageId }) {
      queue.push({ id: crypto.randomUUID(), input, clientUserMessageId });
      store(queue.at(-1).id);
      return { queuedSubmission: queue.at(-1) };
    },
    "thread/queue/delete"({ queuedSubmissionId: id }) {
      store();
      return { deleted: find(id) >= 0 && !!queue.splice(find(id), 1) };
    },
    "thread/queue/reorder"({ queuedSubmissionIds: ids }) {
      queue.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
      store();
      return {};
    },
    "account/rateLimits/read"() {
      const { usedPercent, resetsAtMs } = job.meter();
      const primary = { usedPercent, windowDurationMins: 300, resetsAt: resetsAtMs / 1000 };
      return { ordinaryUsageAllowed: usedPercent < 100, rateLimits: { primary } };
    },
  };
}

/** Makes a process a `codex app-server` on its stdio. */
export function serveStdio(self, methods) {
  createInterface({ input: self.stdin })
    .on("line", (line) => answer(methods, line, (json) => self.ended || self.stdout.write(`${json}\n`)))
    .on("close", () => self.exit(0));
}

function serveSocket(machine, methods, clients) {
  const server = createServer();
  new WebSocketServer({ server }).on("connection", (client) => {
    clients.add(client.on("close", () => clients.delete(client)));
    client.on("message", (json) => answer(methods, json, (reply) => client.send(reply)));
  });
  const address = `${CODEX_HOME}/app-server-control/app-server-control.sock`;
  return machine.listen(address, (socket) => server.emit("connection", socket));
}

function servePipe(machine, startTurn) {
  const inputSchema = { type: "object", required: ["threadId", "prompt"], properties: { threadId: {}, prompt: {} } };
  const methods = {
    "tools/list": () => ({ tools: [{ name: "send_message_to_thread", namespace: "codex_app", inputSchema }] }),
    "tools/call": (call) => ({ success: !!startTurn(turnFor(call)), contentItems: [] }),
  };
  const framed = (json) =>
    Buffer.concat([Buffer.from(new Uint32Array([Buffer.byteLength(json)]).buffer), Buffer.from(json)]);
  return machine.listen(PIPE, (socket) =>
    socket.on("data", (frame) => answer(methods, frame.subarray(4), (json) => socket.write(framed(json)))),
  );
}

/** Writes a reply, or a failed request, as Codex records it. Returns the turn's last record if that ends it. */
export function recordReply(machine, job, turn, { error, text }) {
  const { usedPercent, resetsAtMs } = job.meter();
  const meter = error === "429" ? "" : record.meter({ usedPercent, resetsAtSeconds: resetsAtMs / 1000 }, machine.now());
  machine.disk.fs.appendFileSync(TRANSCRIPT, (text ? record.said(text, machine.now()) : "") + meter);
  if (error) return (atMs) => record.failed(turn.id, error === "429" ? HTTP_429 : usageLimit(), atMs);
  return text && ((atMs) => record.complete(turn.id, text, atMs));
}

export function startCodex(machine, job, { desktop = false, guard = false }) {
  const { disk, now } = machine;
  const plugins = ["codex-429-auto-continue", ...(guard ? ["codex-quota-guard"] : [])];
  const [queue, tabbed, steered, clients, runningHooks] = [[], [], [], new Set(), new Set()];
  const unhooked = new Set();
  const write = (line) => disk.fs.appendFileSync(TRANSCRIPT, line);
  let [server, stopListening, turn, sessionSource, queueRuns] = [null, null, null, "startup", true];

  /** Runs an event's hooks side by side, and says whether one has blocked. */
  async function hook(event, fields = {}) {
    const input = { session_id: TASK_ID, transcript_path: TRANSCRIPT, cwd: PROJECT, hook_event_name: event, ...fields };
    const options = { parent: server, onStart: (child) => event !== "SessionEnd" && runningHooks.add(child) };
    const runs = plugins
      .filter((plugin) => hooksOf(plugin)[event])
      .map((plugin) => machine.run([NODE, `/plugins/${plugin}/dist/hook.cjs`], JSON.stringify(input), options));
    const outputs = (await Promise.all(runs)).map(({ stdout }) => JSON.parse(stdout || "{}"));
    job.shown.push(...outputs.flatMap(({ reason, systemMessage }) => reason ?? systemMessage ?? []));
    job.conversation.push(...outputs.flatMap((output) => output.hookSpecificOutput?.additionalContext ?? []));
    return outputs.some((output) => output.decision === "block" || output.continue === false);
  }

  /** Passes a message through the prompt hooks, and records it unless one blocks it. */
  async function admit(own, { input, clientUserMessageId }) {
    const shownBefore = job.shown.length;
    const blocked = await hook("UserPromptSubmit", { turn_id: own.id, prompt: textOf(input) });
    unhooked.delete(textOf(input));
    if (blocked || own.end) return false;
    write(record.message(textOf(input), clientUserMessageId, now()));
    // A command that is answered and let into a running turn starts nothing and ends nothing, so it is marked as harmless.
    const mark = job.shown.length > shownBefore && job.turns.includes(own) ? "(answered) " : "";
    if (!isOurs(clientUserMessageId)) job.conversation.push(mark + textOf(input));
    return own.begin();
  }

  /** Works until the turn ends, and returns how, with its last record. */
  async function work(own, message) {
    const cut = ["cut", (atMs) => record.complete(own.id, null, atMs)];
    let ending = null;
    if (sessionSource) await hook("SessionStart", { source: sessionSource });
    sessionSource = null;
    write(record.context(TERMS, now()));
    if (message.input.length > 0 && !(await admit(own, message))) return cut;
    while (!own.end) {
      // A hook that blocks a steered message ends the turn, with no error and no reply.
      while (steered.length > 0) if (!(await admit(own, steered.shift()))) return ending ?? cut;
      if (await hook("PreModelRequest", { turn_id: own.id })) return cut;
      const piece = JSON.stringify({ method: "item/agentMessage/delta", params: { threadId: TASK_ID } });
      const reply = await job.request(own, () => [...clients].map((client) => client.send(piece)));
      if (reply.step) {
        write(record.called(now()));
        const denied = await hook("PreToolUse", { turn_id: own.id });
        const onApproval = (pending) => pending && hook("PermissionRequest", { turn_id: own.id });
        if (!denied) await job.runTool(own, reply.step, onApproval);
        if (!own.end) write(record.output("ok", now()));
      }
      const last = !own.end && !reply.half && recordReply(machine, job, own, reply);
      ending = last ? [reply.error ? "failed" : "replied", last] : null;
      if (ending && (reply.error || steered.length === 0)) return ending;
    }
    return [];
  }

  async function start(message, trigger, by) {
    const own = Object.assign(job.newTurn(by), { wasQueued: !!message.wasQueued || trigger === "queue" });
    turn = own;
    write(record.started(own.id, trigger, now()));
    const [end, last] = (await own.during(work(own, message))) ?? [];
    // What was steered in too late is recorded, and the model sees it only in the next turn.
    while (steered.length > 0 && !own.end) await admit(own, steered.shift());
    if (own.end) return;
    own.stop(end);
    write(last(now()));
    [turn, queueRuns] = [null, true];
    machine.later(5, startNext, server);
  }

  function startNext() {
    if (turn || !disk.fs.existsSync(LOCK)) return;
    const [next] = queue;
    if (steered.length > 0) return start(steered.shift(), "user", "user");
    if (!queueRuns) return;
    if (!next) return tabbed.length > 0 && start(tabbed.shift(), "user", "user");
    stored["thread/queue/delete"]({ queuedSubmissionId: next.id });
    return start(next, "queue", isOurs(next.clientUserMessageId) ? "us" : "user");
  }

  function stopTurn(end) {
    turn?.stop(end);
    for (const child of runningHooks) child.kill();
    if (turn) write(record.aborted(turn.id, now()));
    [turn, queueRuns] = [null, !turn];
  }

  function startOurs({ turnTrigger, ...message }) {
    if (!turn) void start(message, turnTrigger, "us");
    else if (message.input.length > 0) steered.push(message);
    else return null;
    return { turn: { id: turn.id } };
  }

  const stored = storedMethods(machine, job, queue);
  const owning = {
    ...stored,
    "thread/loaded/list": () => ({ data: disk.fs.existsSync(LOCK) ? [TASK_ID] : [] }),
    "thread/resume": () => agent.open() ?? LOADED,
    "thread/fork": () => LOADED,
    "thread/unsubscribe": () => ({}),
    "thread/read": () => ({ thread: { status: { activeFlags: job.approve ? ["waitingOnApproval"] : [] } } }),
    "thread/inject_items": () => ({}),
    "turn/start": (params) => startOurs(params) ?? "EmptyInput",
    "turn/interrupt": ({ turnId }) => (turn?.id === turnId ? (agent.interrupt() ?? {}) : "no such turn"),
  };
  machine.install(CODEX, (self) => {
    if (self.args[0] === "--version") return machine.printAndExit(self, "codex-cli 0.177.3");
    if (self !== server) return serveStdio(self, stored);
    function poll() {
      void startNext();
      machine.later(QUEUE_POLL_MS, poll, self);
    }
    return poll();
  });
  const enable = (plugin) =>
    `[plugins."${plugin}@m"]\nenabled = true\n[hooks.state."${plugin}@m:user_prompt_submit"]\ntrusted_hash = "x"\n`;
  disk.put(`${CODEX_HOME}/config.toml`, plugins.map(enable).join(""));
  disk.put(
    TRANSCRIPT,
    record.meta(TASK_ID, { cwd: PROJECT, originator: desktop ? "Codex Desktop" : "codex-tui" }, now()),
  );

  const agent = {
    /** At an interrupt the terminal puts what was queued with Tab back in its input box. */
    drafts: [],
    isBusy: () => !!turn,
    hasYetToTake: (text) => unhooked.has(text),
    isAboutToContinue: () => queue.some((entry) => isOurs(entry.clientUserMessageId)),
    /** Enter: it starts a turn, or steers the one that runs, which gives up a request that hangs. */
    type(text) {
      unhooked.add(text);
      if (turn) steered.push({ input: textInput(text) });
      else void start({ input: textInput(text) }, desktop ? "composer" : "user", "user");
      job.dropHang?.();
    },
    /** The terminal keeps what is queued with Tab itself. Desktop puts it in Codex's stored queue. */
    queue(text) {
      if (desktop) stored["thread/queue/add"]({ input: textInput(text), clientUserMessageId: crypto.randomUUID() });
      else tabbed.push({ input: textInput(text), wasQueued: !!turn });
      queueRuns ||= !turn;
      void startNext();
    },
    interrupt() {
      const fields = { turn_id: turn.id };
      stopTurn("interrupted");
      agent.drafts.push(...tabbed.splice(0).map(({ input }) => textOf(input)));
      void hook("Interrupt", fields);
    },
    open() {
      if (!disk.fs.existsSync(LOCK)) disk.put(LOCK);
      if (server && !server.ended) return;
      const env = { ...machine.env, ...(desktop && { CODEX_APP_TOOLS_PIPE_PATH: PIPE }) };
      server = machine.spawn([CODEX, "app-server", ...(desktop ? [] : ["--listen", "unix://"])], { env });
      stopListening = desktop ? servePipe(machine, startOurs) : serveSocket(machine, owning, clients);
    },
    /** Quits Desktop, or closes the terminal, whose server then unloads the task. */
    async close() {
      stopTurn("closed");
      tabbed.length = 0;
      await hook("SessionEnd", { reason: "other" });
      disk.fs.rmSync(LOCK);
      sessionSource = "resume";
      if (!desktop) return;
      stopListening();
      server.kill();
    },
  };
  return agent;
}
