// A file system in memory whose times come from the fake clock. It has the calls that the bundles make, and no more.
import { EventEmitter } from "node:events";
import { constants } from "node:fs";
import { posix } from "node:path";

const { basename, dirname, resolve } = posix;
const EMPTY = Buffer.alloc(0);
const ASYNC_CALLS = ["stat", "lstat", "mkdir", "rmdir", "rm", "utimes", "readdir", "realpath", "readFile", "rename"];

/** Throws as `node:fs` does, but with no stack trace, which would be most of the cost of a missing file. */
function fail(code, path) {
  throw Object.assign(Object.create(Error.prototype), { code, path, message: `${code}: ${path}` });
}

class Stats {
  constructor({ names, bytes, mtimeMs, ino }, name = undefined) {
    this.name = name;
    this.ino = ino;
    this.size = bytes.length;
    this.mode = names ? 0o40700 : 0o100700;
    this.mtimeMs = mtimeMs;
    this.mtime = new Date(mtimeMs);
  }
  isDirectory = () => this.mode === 0o40700;
  isFile = () => !this.isDirectory();
  isSymbolicLink = () => false;
}

/** Makes a disk. `fs` stands for `node:fs`. */
export function createDisk(now) {
  const nodes = new Map([["/", { names: new Set(), bytes: EMPTY, mtimeMs: 0, ino: 0 }]]);
  const [files, watchers] = [new Map(), new Set()];
  let [count, lastMs] = [2, 0];
  const full = (path) => (nodes.has(path) ? path : resolve("/", path));
  const get = (path) => files.get(path)?.node ?? nodes.get(full(path)) ?? fail("ENOENT", path);

  function changed(path, node) {
    // Two writes at one time of the fake clock must still have different stamps.
    lastMs = Math.max(now(), lastMs + 0.001);
    node.mtimeMs = lastMs;
    for (const { watched, listener } of watchers)
      if (watched === path || watched === dirname(path)) queueMicrotask(() => listener("change", basename(path)));
  }
  function link(path, node) {
    (get(dirname(path)).names ?? fail("ENOTDIR", path)).add(basename(path));
    nodes.set(path, node);
    changed(path, node);
    return node;
  }
  function unlink(path) {
    const node = get(path);
    for (const name of node.names ?? []) unlink(`${path}/${name}`);
    get(dirname(path)).names.delete(basename(path));
    nodes.delete(path);
    changed(path, node);
  }
  function open(path, flag) {
    const node = nodes.get(path);
    if (node && flag.includes("x")) fail("EEXIST", path);
    if (!node) return flag.startsWith("r") ? fail("ENOENT", path) : link(path, { bytes: EMPTY, ino: count++ });
    if (flag.startsWith("w")) node.bytes = EMPTY;
    return node;
  }
  function write(target, data, flag) {
    const path = files.get(target)?.path ?? full(target);
    const node = files.get(target)?.node ?? open(path, flag);
    node.bytes = node.bytes.length ? Buffer.concat([node.bytes, Buffer.from(data)]) : Buffer.from(data);
    changed(path, node);
  }

  const fs = {
    constants,
    existsSync: (path) => nodes.has(full(path)),
    accessSync: (path) => void get(path),
    realpathSync: (path) => get(path) && full(path),
    readlinkSync: (path) => get(path).bytes.toString(),
    statSync: (path, options) =>
      options?.throwIfNoEntry === false && !fs.existsSync(path) ? undefined : new Stats(get(path)),
    lstatSync: (path, options) => fs.statSync(path, options),
    fstatSync: (fd) => new Stats(get(fd)),
    utimesSync: (path, _, time) => void Object.assign(get(path), { mtimeMs: Number(time) }),
    readdirSync: (path, options) =>
      [...(get(path).names ?? fail("ENOTDIR", path))]
        .sort()
        .map((name) => (options?.withFileTypes ? new Stats(get(`${path}/${name}`), name) : name)),
    mkdirSync(path, options) {
      if (fs.existsSync(path)) return options?.recursive ? undefined : fail("EEXIST", path);
      if (options?.recursive) fs.mkdirSync(dirname(full(path)), options);
      link(full(path), { names: new Set(), bytes: EMPTY, ino: count++ });
    },
    mkdtempSync: (prefix) => [`${prefix}${count++}`].find((path) => !fs.mkdirSync(path)),
    rmSync: (path, options) => void ((!options?.force || fs.existsSync(path)) && unlink(full(path))),
    unlinkSync: (path) => unlink(full(path)),
    rmdirSync: (path) => (get(path).names.size > 0 ? fail("ENOTEMPTY", path) : unlink(full(path))),
    renameSync(from, to) {
      link(full(to), { ...get(from) });
      unlink(full(from));
    },
    readFileSync: (path, options) => (options ? get(path).bytes.toString() : get(path).bytes),
    writeFileSync: (path, data, options) => write(path, data, options?.flag ?? "w"),
    appendFileSync: (path, data) => write(path, data, "a"),
    writeSync: (fd, data) => write(fd, data, "a"),
    openSync(path, flag = "r") {
      files.set(++count, { path: full(path), node: open(full(path), flag) });
      return count;
    },
    closeSync: (fd) => void files.delete(fd),
    readSync(fd, buffer, offset, length, position) {
      const { bytes } = get(fd);
      return position >= bytes.length ? 0 : bytes.copy(buffer, offset, position, position + length);
    },
    watch(watched, _, listener) {
      const watcher = { watched, listener };
      watchers.add(watcher);
      return Object.assign(new EventEmitter(), { close: () => watchers.delete(watcher) });
    },
  };
  return {
    fs,
    read: (path) => fs.readFileSync(path, "utf8"),
    /** The lines of every file with this name. */
    linesOf: (name) =>
      [...nodes].flatMap(([path, { bytes }]) => (basename(path) === name ? bytes.toString().trim().split("\n") : [])),
    /** Writes a file, and makes its folder. */
    put(path, text = "") {
      fs.mkdirSync(dirname(path), { recursive: true });
      fs.writeFileSync(path, text);
    },
  };
}

/** Adds the forms with callbacks and with promises to a set of synchronous calls. */
export function withAsyncCalls(fs) {
  fs.promises = {};
  for (const name of ASYNC_CALLS) {
    fs.promises[name] = async (...args) => fs[`${name}Sync`](...args);
    fs[name] = (...args) => {
      const done = args.pop();
      fs.promises[name](...args).then((result) => done(null, result), done);
    };
  }
  return fs;
}
