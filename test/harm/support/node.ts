// Node on the machine of machine.ts. A bundle is compiled once, and run afresh for each process with that process's own
// `process`, `require`, clock and timers. A module that could reach the real computer is replaced or refused.
import { EventEmitter } from "node:events";
import { readFileSync } from "node:fs";
import http from "node:http";
import { createRequire } from "node:module";
import { constants } from "node:os";
import { join, posix } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { compileFunction } from "node:vm";
import { transformSync } from "esbuild";
import { createDisk, withAsyncCalls } from "./disk.ts";

/** The folder that the machine has as /plugins. `HARM_PLUGINS` names that of another release. */
export const PLUGINS = process.env.HARM_PLUGINS ?? fileURLToPath(new URL("../../../plugins", import.meta.url));

const realRequire = createRequire(import.meta.url);
const PURE = /^(assert|buffer|crypto|events|querystring|stream(\/\w+)?|string_decoder|tls|url|util|zlib)$/;
const TIMERS = ["setTimeout", "clearTimeout", "setInterval", "clearInterval", "setImmediate"];
const GLOBALS = ["process", "globalThis", "global", "Date", "Math", "performance", "AbortSignal", "fetch", ...TIMERS];
const compiled = new Map();

/** The text of a file under /plugins. */
export const readShipped = (path) => readFileSync(join(PLUGINS, posix.relative("/plugins", path)), "utf8");

function compile(path) {
  const options = {
    format: "cjs",
    define: { "import.meta": "{}" },
    supported: { "dynamic-import": false },
  };
  const source = path.endsWith(".cjs") ? readShipped(path) : transformSync(readShipped(path), options).code;
  const body = `(function () {${source.replace(/^#!.*/, "")}\n})()`;
  const names = ["require", "module", "exports", "__filename", "__dirname", ...GLOBALS];
  return compiled.set(path, compileFunction(body, names, { filename: path })).get(path);
}

/** What all processes of a machine share. `Math.random` repeats itself, so that a failure does too. */
function sharedGlobals(machine) {
  let seed = 1;
  function random() {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed / 2_147_483_647;
  }
  class FakeDate extends Date {
    static now = machine.now;
    constructor(...args) {
      super(...(args.length > 0 ? args : [machine.now()]));
    }
  }
  class FakeSignal extends AbortSignal {
    static timeout(delayMs) {
      const controller = new AbortController();
      machine.later(delayMs, () => controller.abort());
      return controller.signal;
    }
  }
  return { Date: FakeDate, AbortSignal: FakeSignal, Math: Object.create(Math, { random: { value: random } }) };
}

function timersOf(machine, self) {
  const clear = (timer) => void timer?.clear();
  const setTimeout = (callback, delayMs, ...args) => machine.later(delayMs, () => callback(...args), self);
  const setImmediate = (callback, ...args) => setTimeout(callback, 0, ...args);
  function setInterval(callback, everyMs) {
    const interval = { clear: () => timer.clear() };
    function tick() {
      timer = setTimeout(tick, everyMs);
      callback();
    }
    let timer = setTimeout(tick, everyMs);
    return interval;
  }
  return { setTimeout, clearTimeout: clear, setInterval, clearInterval: clear, setImmediate };
}

function fsOf(machine, self, input) {
  let { fs: disk } = machine.disk;
  // What was under way in a process that has ended runs on, and must leave no trace.
  function current() {
    if (self.ended && disk === machine.disk.fs) disk = createDisk(machine.now).fs;
    return disk;
  }
  const fs = { constants: disk.constants };
  for (const name in disk) fs[name] ??= (...args) => current()[name](...args);
  const { readFileSync, writeSync } = fs;
  fs.readFileSync = (path, options) => (path === 0 ? input() : readFileSync(path, options));
  fs.writeSync = (fd, data) => (fd > 2 ? writeSync(fd, data) : self.ended || self.stdio[fd].write(data));
  return withAsyncCalls(fs);
}

function modulesOf(machine, self, timers) {
  const spawn = (program, args, options = {}) =>
    machine.spawn([self.ended ? "/usr/bin/true" : program, ...args], { ...options, parent: self });
  function execFile(program, args, options, done) {
    const child = spawn(program, args, options);
    const output = text(child.stdout);
    return child.on("close", async (code) => done(code === 0 ? null : { code }, await output));
  }
  function createServer(accept) {
    const server = new EventEmitter();
    let stop;
    server.listen = (address) => {
      stop = machine.listen(address, accept);
      process.nextTick(() => server.emit("listening"));
      return server;
    };
    server.close = (done) => {
      stop?.();
      done?.();
    };
    return server;
  }
  function request(...args) {
    const at = args.findLastIndex((arg) => typeof arg === "object");
    const createConnection = ({ host }) => machine.connect(host, self);
    return http.request(...args.with(at, { createConnection, ...args[at], protocol: "http:", agent: undefined }));
  }
  const sleep = (delayMs, value) => new Promise((resolve) => timers.setTimeout(resolve, delayMs, value));
  const fs = fsOf(machine, self, () => self.stdin.read() ?? Buffer.alloc(0));
  return {
    fs,
    "fs/promises": fs.promises,
    path: posix,
    os: {
      constants,
      homedir: () => self.env.HOME,
      tmpdir: () => "/tmp",
      hostname: () => "pc",
      type: () => "Linux",
      release: () => "6",
    },
    child_process: { spawn, execFile },
    net: { connect: (address) => machine.connect(address, self), createServer },
    http: { Agent: http.Agent, request },
    https: { Agent: http.Agent, request },
    tty: { isatty: () => false },
    timers,
    "timers/promises": { setTimeout: sleep },
  };
}

/** Gives a process its Node, and returns its `require`. */
export function nodeIn(machine, self, argv) {
  const startMs = machine.now();
  const timers = timersOf(machine, self);
  const modules = modulesOf(machine, self, timers);
  const output = (stream) =>
    Object.assign(new EventEmitter(), {
      write(data, done) {
        if (!self.ended) stream.write(data);
        if (done) process.nextTick(done);
        return true;
      },
    });
  function require(id) {
    const name = id.replace(/^node:/, "");
    if (modules[name]) return modules[name];
    if (PURE.test(name)) return realRequire(id);
    if (!id.startsWith("/plugins/")) throw Object.assign(new Error(`No ${id} here`), { code: "MODULE_NOT_FOUND" });
    const module = { exports: {} };
    const run = compiled.get(id) ?? compile(id);
    run(require, module, module.exports, id, posix.dirname(id), ...GLOBALS.map((each) => globals[each]));
    modules[id] = module.exports;
    return module.exports;
  }
  self.process = Object.assign(new EventEmitter(), {
    ...{ pid: self.pid, ppid: self.parent?.pid ?? 1, argv, execArgv: [], execPath: argv[0], platform: "linux" },
    ...{ version: process.version, versions: process.versions, arch: "x64", nextTick: process.nextTick },
    env: Object.fromEntries(Object.entries(self.env).filter(([, value]) => value !== undefined)),
    stdin: self.stdin,
    stdout: output(self.stdout),
    stderr: output(self.stderr),
    cwd: () => self.cwd,
    exit: (code) => self.exit(code ?? self.process.exitCode ?? 0),
    getBuiltinModule: require,
    kill(pid, signal) {
      if (!machine.processes.has(pid)) throw Object.assign(new Error("ESRCH"), { code: "ESRCH" });
      if (signal !== 0 && !self.ended) machine.processes.get(pid).kill(signal);
    },
  });
  Object.assign(modules, { process: self.process, module: { createRequire: () => require } });
  machine.globals ??= sharedGlobals(machine);
  const performance = { timeOrigin: startMs, now: () => machine.now() - startMs };
  const globals = { ...machine.globals, ...timers, process: self.process, performance };
  globals.globalThis = globals.global = { ...globals, __proto__: globalThis };
  return require;
}

/** The program `node`. */
export function runScript(machine, self) {
  if (self.args[0] === "--version") return machine.printAndExit(self, process.version);
  const args = self.args.slice(self.args.findIndex((arg) => !arg.startsWith("--")));
  const require = nodeIn(machine, self, ["/usr/bin/node", ...args]);
  self.isScript = true;
  require(args[0]);
}
