// A computer in memory, with a fake clock, a disk, processes and sockets. The shipped bundles run on it unchanged, so the
// suite knows nothing of the source, and a night of hooks, watchers and commands takes milliseconds.
import { EventEmitter } from "node:events";
import { readdirSync } from "node:fs";
import { join, posix } from "node:path";
import { Duplex, PassThrough } from "node:stream";
import { setImmediate as nextTurn } from "node:timers/promises";
import { createDisk } from "./disk.ts";
import { PLUGINS, runScript } from "./node.ts";

export const HOME = "/home/user";
export const PROJECT = `${HOME}/api`;
export const NODE = "/usr/bin/node";
export const CLI = "/plugins/codex-429-auto-continue/dist/auto-continue.cjs";
const START_MS = Date.UTC(2026, 0, 1, 22);
/** Starting a process takes time, so that what it races with can come first. */
const START_UP_MS = 40;

const SHIPPED = readdirSync(PLUGINS).flatMap((plugin) =>
  readdirSync(join(PLUGINS, plugin, "dist")).map((name) => `/plugins/${plugin}/dist/${name}`),
);

/** Two ends of a connection. */
function socketPair() {
  const end = (side) => {
    const socket = new Duplex({
      allowHalfOpen: false,
      read() {},
      write(chunk, _, done) {
        process.nextTick(() => ends[1 - side].push(chunk));
        done();
      },
      final(done) {
        process.nextTick(() => ends[1 - side].push(null));
        done();
      },
      destroy(error, done) {
        process.nextTick(() => ends[1 - side].push(null));
        done(error);
      },
    });
    const same = () => socket;
    return Object.assign(socket, { setTimeout: same, setNoDelay: same, setKeepAlive: same, unref: same });
  };
  const ends = [end(0), end(1)];
  return ends;
}

export function createMachine() {
  let [nowMs, lastPid] = [START_MS, 100];
  const [timers, processes, programs, listeners] = [new Set(), new Map(), new Map(), new Map()];
  const disk = createDisk(() => nowMs);

  /** Calls `callback` after a delay, unless its `owner` has ended by then. */
  function later(delayMs, callback, owner = undefined) {
    const timer = { atMs: nowMs + Math.max(1, Math.ceil(delayMs) || 0), callback, owner };
    timer.ref = () => {
      owner?.handles.add(timer);
      return timer;
    };
    timer.unref = () => {
      owner?.handles.delete(timer);
      return timer;
    };
    timer.clear = () => timers.delete(timer.unref());
    if (owner?.ended) return timer;
    timers.add(timer);
    return timer.ref();
  }

  /** Lets everything happen that takes no time. A Node process ends when it has nothing left to wait for. */
  async function settle() {
    for (let again = true; again; ) {
      await nextTurn();
      const done = [...processes.values()].filter((each) => each.isScript && each.handles.size === 0);
      for (const each of done) each.exit(each.process.exitCode ?? 0);
      again = done.length > 0;
    }
  }

  /** Starts a program that `install` has put there. What it returns is both the process and its parent's handle on it. */
  function spawn([program, ...args], { parent = undefined, env = parent?.env ?? machine.env, cwd = PROJECT } = {}) {
    const [stdin, stdout, stderr] = [new PassThrough(), new PassThrough(), new PassThrough()];
    const pid = ++lastPid;
    const child = Object.assign(new EventEmitter(), {
      ...{ pid, args, parent, env, cwd, stdin, stdout, stderr, stdio: [stdin, stdout, stderr] },
      /** The timers, sockets and children that keep it running. */
      handles: new Set(),
      ended: false,
      unref: () => void parent?.handles.delete(child),
      kill: (signal = "SIGTERM") => child.process?.emit(signal, signal) || child.exit(null, signal),
      exit(code, signal = null) {
        if (child.ended) return;
        child.ended = true;
        processes.delete(pid);
        disk.fs.rmSync(`/proc/${pid}`);
        for (const timer of timers) if (timer.owner === child) timer.clear();
        for (const handle of child.handles) (handle.stdin ?? handle).destroy?.();
        stdout.end();
        stderr.end();
        later(1, () => {
          child.unref();
          child.emit("exit", code, signal);
          child.emit("close", code, signal);
        });
      },
    });
    parent?.handles.add(child);
    processes.set(pid, child);
    disk.put(`/proc/${pid}/stat`, `${pid} (${posix.basename(program)}) S ${parent?.pid ?? 1}`);
    disk.put(`/proc/${pid}/exe`, program);
    disk.put(`/proc/${pid}/cmdline`, [program, ...args].join("\0"));
    function start() {
      child.emit("spawn");
      programs.get(program)(child);
    }
    later(START_UP_MS, start, child);
    return child;
  }

  const machine = {
    disk,
    env: { HOME, PATH: "/usr/bin", LANG: "C.UTF-8" },
    processes,
    now: () => nowMs,
    later,
    sleep: (durationMs) => new Promise((resolve) => later(durationMs, resolve)),
    spawn,
    /** Makes `main(process)` the program at `path`. */
    install(path, main) {
      programs.set(path, main);
      disk.put(path);
    },
    /** Has a process print a text and end. */
    printAndExit(self, text) {
      self.stdout.write(text);
      self.exit(0);
    },
    /** Runs a program to its end. */
    run(command, input, options = {}) {
      const child = spawn(command, options);
      options.onStart?.(child);
      child.stdin.end(input);
      const output = { stdout: "", stderr: "" };
      for (const name in output) child[name].setEncoding("utf8").on("data", (text) => (output[name] += text));
      return new Promise((resolve) => child.on("close", (code) => resolve({ code, ...output })));
    },
    /** Accepts connections at an address. Returns the function that stops that. */
    listen(address, accept) {
      listeners.set(address, accept);
      if (address.startsWith("/")) disk.put(address);
      return () => listeners.delete(address);
    },
    connect(address, owner) {
      const [near, far] = socketPair();
      if (owner.ended) return near;
      owner.handles.add(near.on("close", () => owner.handles.delete(near)));
      later(1, () => {
        if (!listeners.has(address)) return near.destroy(Object.assign(new Error(address), { code: "ECONNREFUSED" }));
        listeners.get(address)(far.on("error", () => {}));
        near.emit("connect");
      });
      return near;
    },
    /** Lets time pass until `isDone()`, which it returns. With `strideMs`, timers are late by up to that, which is cheaper. */
    async pass(durationMs, isDone = () => false, strideMs = 0) {
      const untilMs = nowMs + durationMs;
      for (await settle(); !isDone() && nowMs < untilMs; await settle()) {
        let nextMs = untilMs;
        for (const { atMs } of timers) nextMs = Math.min(nextMs, atMs);
        // A short timer is part of some work under way.
        nowMs = nextMs - nowMs < 100 ? nextMs : Math.min(untilMs, Math.max(nextMs, nowMs + strideMs));
        for (const timer of [...timers]) if (timer.atMs <= nowMs && timer.clear()) timer.callback();
      }
      return isDone();
    },
    /** Lets time pass until a promise has its value. */
    async finish(promise, withinMs = 60_000) {
      let settled = false;
      const result = promise.finally(() => (settled = true));
      result.catch(() => {});
      if (!(await machine.pass(withinMs, () => settled))) throw new Error(`No answer in ${withinMs} ms`);
      return result;
    },
  };
  for (const dir of ["/tmp", "/proc", PROJECT]) disk.fs.mkdirSync(dir, { recursive: true });
  for (const path of SHIPPED) disk.put(path);
  machine.install(NODE, (child) => runScript(machine, child));
  return machine;
}
