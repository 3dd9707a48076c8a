// The user of one agent on one machine: what they can do, and their notes of it, which the invariants read.
import assert from "node:assert/strict";
import { createServer } from "node:http";
import { text as textOf } from "node:stream/consumers";
import { createJob } from "./job.ts";
import { CLI, createMachine, HOME, NODE } from "./machine.ts";

const SETTINGS_PATH = `${HOME}/.config/auto-continue/config.json`;
/** Every poll of a wait costs time, so the waits are short. All else is as by default. */
const SETTINGS = {
  retry: { delaySeconds: 10 },
  "limit.marginSeconds": 5,
  "guard.bufferSeconds": 5,
  "stall.minutes": 0.15,
};
export const PUSH_ADDRESS = "https://ntfy.sh/secret-topic";
/** A new turn can take this long to show, when its watcher has to be started again. */
const VIEW_LAG_MS = 4000;
/** Longer than all the waits of one job. */
const NIGHT_MS = 200_000;

/** Stand-ins for the programs and the push service that tell the user things. */
function listenForNotices(machine, user) {
  const hear = (notice) => user.notices.push({ ...notice, replied: user.job.turns.at(-1)?.end === "replied" });
  machine.install("/usr/bin/true", (self) => self.exit(0));
  machine.install("/usr/bin/systemd-inhibit", (self) => self.stdin.on("close", () => self.exit(0)).pipe(self.stdout));
  machine.install("/usr/bin/notifier", async (self) => {
    hear(JSON.parse(await textOf(self.stdin)));
    self.exit(0);
  });
  const server = createServer((_, response) => {
    user.pushes++;
    response.end('{"id":"1","event":"message"}');
  });
  machine.listen("ntfy.sh", (socket) => server.emit("connection", socket));
}

/** Installs us in `host`, with a job that will meet `troubles`. */
export function createUser(host, { troubles = {}, settings = {}, guard = false }) {
  const machine = createMachine();
  const job = createJob(machine, troubles);
  const agent = host.start(machine, job, { guard });
  machine.disk.put(SETTINGS_PATH, JSON.stringify({ ...SETTINGS, notify: ["notifier"], ...settings }));

  const user = {
    ...{ host, machine, job, agent },
    /** Each message for the model, and each command for the chat. */
    messages: [],
    commands: [],
    /** Each `act` with its time: "pause", "resume", "retry", "cancel", "bypass", "close", "kill", "esc" and the like. */
    acts: [],
    notices: [],
    pushes: 0,
    isOpen: false,
    note: (act) => user.acts.push({ act, atMs: machine.now() }),
    did: (...acts) => user.acts.findLast(({ act }) => acts.includes(act))?.act,
    settings: () => JSON.parse(machine.disk.read(SETTINGS_PATH)),

    /** All that has happened, in order, for a case that fails. */
    story() {
      const line = (atMs, text) => `${new Date(atMs).toJSON().slice(11, -1)} ${text}`;
      const logged = machine.disk.linesOf("events.jsonl").map((json) => JSON.parse(json));
      return [
        ...user.acts.map(({ atMs, act }) => line(atMs, `USER ${act}`)),
        ...job.shown.map((text) => `shown: ${text.slice(0, 100)}`),
        ...job.turns.map(({ atMs, by, end }) => line(atMs, `TURN by ${by}, ${end ?? "running"}`)),
        ...logged.map(({ at, event, reason, detail }) => line(at, `${event} ${reason ?? detail ?? ""}`)),
      ].sort();
    },

    async open() {
      if (!user.isOpen) await machine.finish(Promise.resolve(agent.open()));
      user.isOpen = true;
    },
    async close() {
      user.note("close");
      await machine.finish(agent.close());
      user.isOpen = false;
      await machine.pass(3000);
    },
    /** Sends a message by the agent's `type` or `queue`. */
    async send(how, text = `Message ${user.messages.length}.`) {
      await user.open();
      user.messages.push(text);
      user.note(`${how} ${text}`);
      void agent[how](text);
      await machine.pass(500);
    },
    /** Runs a command in a terminal, and returns its exit code and output. */
    terminal: (line) => machine.finish(machine.run([NODE, CLI, ...line.split(" ")], "")),
    /** Sends a command in the chat. Codex takes one only between two steps, so the answer can be `late`. */
    async chat(text) {
      await user.open();
      const [shownBefore, sentAtMs, turn] = [job.shown.length, machine.now(), job.turns.at(-1)];
      const isTaken = () =>
        !agent.hasYetToTake?.(text) && (job.shown.length > shownBefore || job.conversation.includes(text));
      user.commands.push(text);
      user.note(`type ${text}`);
      void agent.type(text);
      // A `retry` that interrupts a stalled turn ends its own hook too. The turn that it starts is then its only answer.
      const hasRetried = () => text.endsWith("retry") && turn?.end === "interrupted" && job.turns.at(-1).by === "us";
      assert.ok(await user.waitFor(() => isTaken() || hasRetried()), `"${text}" got no answer`);
      return { late: machine.now() - sentAtMs > 3000 };
    },
    /** What `status --json` says, with the one task. It must never say "finished" before a final reply. */
    async status() {
      const { stdout, stderr } = await user.terminal("status --json");
      assert.equal(stderr, "");
      const status = JSON.parse(stdout);
      const task = status.tasks[0];
      const lately = job.turns.filter((_, index) => !(job.turns[index + 1]?.atMs < machine.now() - VIEW_LAG_MS));
      const isTrue = task?.standing !== "finished" || lately.some(({ end }) => end === "replied");
      assert.ok(isTrue, `status says "finished" of a turn that is ${job.turns.at(-1).end ?? "running"}`);
      return { ...status, task };
    },
    /** Waits for something, and meanwhile does only what nobody else can: approve, and end a hang that we cannot. */
    async waitFor(isDone) {
      const untilMs = machine.now() + NIGHT_MS;
      while (!(await machine.pass(10_000, isDone, 1000)) && machine.now() < untilMs) {
        job.approve?.();
        const hangs = job.dropHang && machine.now() - job.requests.at(-1).atMs > 90_000;
        if (!hangs) continue;
        user.note("esc");
        agent.interrupt();
      }
      return isDone();
    },
  };
  listenForNotices(machine, user);
  return user;
}
