// A model of omp with one session and one account. It loads the extension into its own process.
import { PROJECT } from "./machine.ts";
import { nodeIn } from "./node.ts";

const OMP = "/usr/bin/omp";
const EXTENSION = "/plugins/omp-usage-limit-resume/dist/omp-usage-limit-resume.js";
const PROVIDER = "openai-codex";

/** What `omp usage --json` prints. */
function usageOf(machine, job) {
  const { usedPercent, resetsAtMs } = job.meter();
  const window = { durationMs: 5 * 3_600_000, resetsAt: resetsAtMs };
  const limits = [{ status: usedPercent < 100 ? "ok" : "exhausted", scope: { provider: PROVIDER }, window }];
  return JSON.stringify({
    reports: [{ provider: PROVIDER, fetchedAt: machine.now(), limits }],
    accountsWithoutUsage: [],
  });
}

export function startOmp(machine, job) {
  const [entries, steered, followUps] = [[], [], []];
  let [self, handlers, turn] = [null, new Map(), null];
  const emit = (event, payload = {}) => handlers.get(event)?.(payload, context);
  const context = {
    mode: "tui",
    model: { provider: PROVIDER },
    sessionManager: {
      getSessionId: () => "0omp0000-0001",
      getCwd: () => PROJECT,
      getLeafEntry: () => entries.at(-1),
      getEntry: (id) => entries[Number(id)],
    },
    ui: { notify: (text) => job.shown.push(text), setStatus() {} },
    isIdle: () => !turn,
    abort: () => turn?.stop("interrupted"),
    hasPendingMessages: () => steered.length + followUps.length > 0,
    setTimeout: (callback, delayMs) => machine.later(delayMs, callback, self),
  };

  async function append(fields) {
    const message = { timestamp: machine.now(), ...fields };
    entries.push({ type: "message", message, parentId: String(entries.length - 1) });
    await emit("message_end", { message });
    return message;
  }

  async function run(by) {
    const own = job.newTurn(by);
    turn = own;
    await emit("agent_start");
    let message;
    while (!own.end) {
      for (const text of steered.splice(0)) {
        if (text) job.conversation.push(text);
        await append({ role: "user", content: [{ text }] });
      }
      await emit("turn_start");
      const { step, text, error, half } = await job.request(own, () => emit("message_update"));
      const errorMessage =
        error === "limit" ? "You have hit your ChatGPT usage limit (plus plan)." : "429 Too Many Requests";
      const stopReason = step ? "toolUse" : text ? "stop" : "aborted";
      const end = error ? { stopReason: "error", errorStatus: 429, errorMessage } : { stopReason };
      message = await append({ role: "assistant", provider: PROVIDER, content: [{ text: text ?? half }], ...end });
      const onApproval = (pending) => emit(pending ? "tool_approval_requested" : "tool_approval_resolved");
      if (step) await job.runTool(own, step, onApproval);
      if (text) steered.push(...followUps.splice(0, 1));
      if (error || (text && steered.length === 0)) own.stop(error ? "failed" : "replied");
    }
    await emit("agent_end", { messages: [message] });
    turn = null;
    // What is still queued starts a run of its own, with no `input` event. After an interrupt the follow-ups stay.
    if (steered.length === 0 && own.end !== "interrupted") steered.push(...followUps.splice(0, 1));
    if (steered.length > 0 && !self.ended) void run(steered[0] ? "user" : "us");
  }

  /** A message starts a turn, or joins `queue` while one runs. */
  function send(text, by, queue) {
    (turn ? queue : steered).push(text);
    if (!turn) void run(by);
  }

  machine.install(OMP, (child) => child === self || machine.printAndExit(child, usageOf(machine, job)));
  return {
    isBusy: () => !!turn,
    async type(text) {
      if (!(await emit("input", { text, source: "interactive" }))?.handled) send(text, "user", steered);
    },
    /** Ctrl+Q, which raises no `input` event. */
    queue: (text) => send(text, "user", followUps),
    interrupt: context.abort,
    async open() {
      self = machine.spawn([OMP]);
      handlers = new Map();
      nodeIn(machine, self, [OMP])(EXTENSION).default({
        on: (event, handler) => handlers.set(event, handler),
        registerCommand() {},
        sendUserMessage: () => send("", "us", followUps),
      });
      await emit("session_start");
    },
    async close() {
      await emit("session_shutdown");
      turn?.stop("closed");
      self.kill();
    },
  };
}
