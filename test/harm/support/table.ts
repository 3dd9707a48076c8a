// The table: the hosts, a task's states, and what can happen to it. `not` gives the reason why a cell cannot be.
import assert from "node:assert/strict";
import { startClaude } from "./claude.ts";
import { startCodex } from "./codex.ts";
import { startHeadless } from "./headless.ts";
import { JOB } from "./job.ts";
import { startOmp } from "./omp.ts";
import { createUser, PUSH_ADDRESS } from "./user.ts";

const NO_GAP = "a continuation starts the moment that it is sent";

export const HOSTS = {
  "Codex's terminal": { start: startCodex, not: { "about to be continued": NO_GAP } },
  "Codex Desktop": {
    start: (machine, job, options) => startCodex(machine, job, { ...options, desktop: true }),
    cannotInterrupt: true,
    not: {},
  },
  "Claude Code": {
    start: startClaude,
    not: { "a queued message": "it has one key to steer and to queue" },
  },
  omp: {
    start: startOmp,
    not: {
      "about to be continued": NO_GAP,
      "waiting on a 429": "it retries a 429 by itself",
      "held by the guard": "it has no guard",
      "a killed watcher": "its watcher is no process of its own",
    },
  },
  "a headless run": {
    start: startHeadless,
    not: {
      "at an approval": "it refuses an approval at once",
      "holding messages": "it has no queue",
      "about to be continued": NO_GAP,
      "held by the guard": "the guard's hooks in it are those of Codex's terminal",
      "a killed watcher": "its watcher is the run itself",
      chat: "it has no chat",
    },
  },
};

const LIMIT = { troubles: { 2: "limit" } };

/** Each state has the job's `troubles`, our `settings`, what is done `atTrouble` and `after` it, and its `standing`. */
export const STATES = {
  idle: {},
  "model replying": { troubles: { 2: "slow reply" }, standing: "running", isWorking: true },
  "tool running": { troubles: { 2: "slow tool" }, standing: "running", isWorking: true },
  "at an approval": { troubles: { 2: "approval" }, standing: "approval", isWorking: true },
  "waiting on a 429": { troubles: { 2: "429" }, standing: "waiting" },
  "waiting on a limit": { ...LIMIT, standing: "waiting" },
  "holding messages": {
    ...LIMIT,
    standing: "waiting",
    async atTrouble(user) {
      await user.send("queue");
      await user.send("queue");
    },
  },
  "about to be continued": {
    troubles: { 2: "429" },
    settings: { desktopPipe: "never" },
    standing: "waiting",
    after: ({ machine, agent }) => machine.pass(20_000, agent.isAboutToContinue),
  },
  "held by the guard": {
    troubles: { 1: "97%" },
    guard: true,
    standing: "guard",
    isWorking: true,
    after: (user) => user.note("held"),
  },
  stalled: {
    troubles: { 2: "hang" },
    settings: { retry: { mode: "persistent", delaySeconds: 10 } },
    standing: "stalled",
    isWorking: true,
    after: ({ machine, notices }) => machine.pass(20_000, () => notices.length > 0, 1000),
  },
  closed: { ...LIMIT, after: (user) => user.close() },
};

/** Starts the job in a host, and brings it to a state. `more` are further troubles. */
export async function reach(host, state, more = {}) {
  const user = createUser(host, { ...state, troubles: { ...state.troubles, ...more } });
  const { machine, job } = user;
  await user.send("type", state.troubles ? JOB : "Say hello.");
  assert.ok(await machine.pass(20_000, () => job.hasMetTrouble() || job.turns[0]?.end));
  await state.atTrouble?.(user);
  await machine.pass(state.atTrouble ? 8000 : 4500);
  await state.after?.(user);
  return user;
}

/** What each command promises. `say()` gives it, and says whether its answer came `late`, to a task that had moved on. */
const COMMANDS = {
  async overnight(user, say) {
    await say();
    assert.equal(user.settings().retry.mode, "persistent");
  },
  async "overnight off"(user, say) {
    await say();
    user.note("overnight off");
    assert.equal((await user.status()).overnight, false);
  },
  async "config set retry.maxAttempts 5"(user, say) {
    await say();
    assert.equal(user.settings().retry.maxAttempts, 5);
  },
  async [`push add ${PUSH_ADDRESS}`](user, say) {
    await say();
    assert.ok(await user.machine.pass(5000, () => user.pushes > 0), "No test message was pushed");
  },
  async pause(user, say) {
    await say();
    user.note("pause");
  },
  async resume(user, say) {
    user.note("resume");
    await say();
  },
  async retry(user, say) {
    const { task } = await user.status();
    const { job, machine } = user;
    const requests = job.requests.length;
    user.note("retry");
    const { late } = await say();
    user.note("retry");
    if (!late && user.isOpen && task?.can.retry && !task.retryWaits && !task.openCommand)
      assert.ok(await machine.pass(20_000, () => job.requests.length > requests), "retry has continued nothing");
  },
  async cancel(user, say) {
    const { task } = await user.status();
    const { late } = await say();
    // In a stalled turn it only calls off the interrupt, and a late one may or may not have found a wait.
    user.note(task?.can.cancel && task.standing !== "stalled" && !late ? "cancel" : "loose cancel");
  },
  async bypass(user, say) {
    const { task } = await user.status();
    const { job, machine } = user;
    const steps = job.steps.length;
    user.note("bypass");
    await say();
    if (task?.standing === "guard")
      assert.ok(await machine.pass(10_000, () => job.steps.length > steps), "bypass has released nothing");
  },
};

const inTurn =
  (...events) =>
  async (user) => {
    for (const event of events) await event(user);
  };
const command = (line, say) => (user) => (COMMANDS[line] ?? (() => say(user)))(user, () => say(user));
const inChat = (line) => command(line, (user) => user.chat(`auto-continue ${line}`));
const inTerminal = (line) =>
  command(line, async (user) => {
    // With no name, `retry` leaves a cancelled task alone.
    const { code, stderr } = await user.terminal(line === "retry" ? "retry api" : line);
    assert.notEqual(code, 2, stderr);
    return { late: false };
  });
const inBoth = (name, ...lines) => ({
  [`${name} in the chat`]: inTurn(...lines.map(inChat)),
  [`${name} in a terminal`]: inTurn(...lines.map(inTerminal)),
});

export const EVENTS = {
  nothing: () => {},
  ...inBoth("commands that only read", "status", "help", "doctor", "logs api", "guard status"),
  ...inBoth("commands that configure", "config set retry.maxAttempts 5", `push add ${PUSH_ADDRESS}`, "overnight off"),
  ...inBoth("overnight", "overnight"),
  ...inBoth("retry", "retry"),
  ...inBoth("cancel", "cancel"),
  ...inBoth("bypass", "bypass"),
  ...inBoth("pause", "pause"),
  "pause and resume in the chat": inTurn(inChat("pause"), inChat("resume")),
  "recover in a terminal": inTerminal("recover"),
  "a typo and a code fence in the chat": inTurn(inChat(`psuh add ${PUSH_ADDRESS}`), (user) =>
    user.chat(`\`\`\`sh\nauto-continue push add ${PUSH_ADDRESS}\n\`\`\``),
  ),
  "a typed or steered message": (user) => user.send("type"),
  "a queued message": (user) => user.send("queue"),
  "cancel, and our own words queued": inTurn(
    inTerminal("cancel"),
    ({ machine }) => machine.pass(1000),
    (user) => user.send("queue", "继续"),
  ),
  "a pause of 20 minutes": inTurn(
    inTerminal("pause"),
    ({ machine, job }) => machine.pass(20 * 60_000, () => job.isDone() || !job.turns.at(-1).end, 9000),
    inTerminal("resume"),
  ),
  async "a killed watcher"(user) {
    const isWatcher = ({ args }) => args.some((arg) => /watch(er\.cjs)?$/.test(arg));
    for (const watcher of [...user.machine.processes.values()].filter(isWatcher)) watcher.kill("SIGKILL");
    user.note("kill");
    await user.machine.pass(3000);
    const { task } = await user.status();
    const isWorking = user.job.turns.at(-1).end === null && user.job.turns.at(-1).atMs < user.machine.now() - 5000;
    if (isWorking) assert.notEqual(task.standing, "idle", "status says that a task at work is idle");
  },
  async "a killed watcher, and overnight in a terminal"(user) {
    await inTurn(EVENTS["a killed watcher"], inTerminal("overnight"))(user);
    const { task } = await user.status();
    if (user.isOpen && user.job.turns.at(-1).end === null) assert.ok(task.watched, "overnight has left it unwatched");
  },
  "the agent closed": (user) => user.isOpen && user.job.turns.at(-1).end && user.close(),
};

/** Why a cell cannot be, if it cannot. */
export function whyNot(hostName, stateName, eventName) {
  const { not } = HOSTS[hostName];
  if (eventName === "the agent closed" && STATES[stateName].isWorking) return "it ends the work without us too";
  return (
    not[stateName] ?? not[eventName.split(",")[0]] ?? (/chat|message|queued/.test(eventName) ? not.chat : undefined)
  );
}
