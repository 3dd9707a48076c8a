"use strict";
if (!process.getBuiltinModule) return require("./old-node.cjs");
"use strict";

// src/hosts/codex/hooks/handle.ts
var import_node_fs10 = require("fs");

// src/core/fields.ts
var fieldsOf = (value) => typeof value === "object" && value ? value : {};

// src/store/files.ts
var import_node_fs = require("fs");
var import_node_path = require("path");

// src/system/errors.ts
function errorCode(error) {
  return error instanceof Object && "code" in error && typeof error.code === "string" ? error.code : void 0;
}
function errorText(error) {
  return (error instanceof Error ? error.message : String(error)).replace(/\s+/g, " ").slice(0, 300);
}

// src/store/files.ts
var FILE_MODE = 384;
var RENAME_ATTEMPTS = 40;
var RENAME_PAUSE_MS = 25;
function makeDir(dir) {
  (0, import_node_fs.mkdirSync)(dir, { recursive: true, mode: 448 });
}
function unlessMissing(operation, absent) {
  try {
    return operation();
  } catch (error) {
    if (errorCode(error) === "ENOENT" || errorCode(error) === "ENOTDIR") return absent;
    throw error;
  }
}
var listDir = (dir) => unlessMissing(() => (0, import_node_fs.readdirSync)(dir), []);
var statOf = (path) => unlessMissing(() => (0, import_node_fs.statSync)(path, { throwIfNoEntry: false }), void 0);
function fileStamp(path) {
  const stats = statOf(path);
  return stats ? `${stats.mtimeMs}:${stats.size}` : null;
}
var removeFile = (path) => unlessMissing(() => (0, import_node_fs.unlinkSync)(path), void 0);
function replace(from, to) {
  var _a;
  for (let attempt = 1; ; attempt++) {
    try {
      (0, import_node_fs.renameSync)(from, to);
      return;
    } catch (error) {
      const busy = process.platform === "win32" && ["EPERM", "EACCES", "EBUSY"].includes((_a = errorCode(error)) != null ? _a : "");
      if (!busy || attempt === RENAME_ATTEMPTS) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RENAME_PAUSE_MS);
    }
  }
}
function writeAtomically(path, text) {
  const temporary = `${path}.${process.pid}.tmp`;
  makeDir((0, import_node_path.dirname)(path));
  try {
    (0, import_node_fs.writeFileSync)(temporary, text, { mode: FILE_MODE });
    replace(temporary, path);
  } catch (error) {
    removeFile(temporary);
    throw error;
  }
}
function writeJson(path, value) {
  writeAtomically(path, `${JSON.stringify(value)}
`);
}
function readJson(path) {
  const text = unlessMissing(() => (0, import_node_fs.readFileSync)(path, "utf8"), void 0);
  try {
    return text === void 0 ? void 0 : JSON.parse(text);
  } catch {
    return null;
  }
}

// src/store/inbox.ts
var import_node_path2 = require("path");
var posted = 0;
var messageAt = (path, body) => ({
  body,
  name: (0, import_node_path2.basename)(path),
  path,
  remove: () => removeFile(path)
});
var inboxDir = (taskDir2) => (0, import_node_path2.join)(taskDir2, "inbox");
function post(taskDir2, message) {
  const dir = inboxDir(taskDir2);
  const number = Math.max(Date.now(), ...listDir(dir).map((name) => Number.parseInt(name, 10) + 1 || 0));
  const path = (0, import_node_path2.join)(dir, `${number}-${process.pid}-${String(posted++).padStart(6, "0")}.json`);
  const body = { version: 1, atMs: Date.now(), ...message };
  writeJson(path, body);
  return messageAt(path, body);
}

// src/store/owner.ts
var import_node_path3 = require("path");

// src/system/process.ts
var import_node_fs2 = require("fs");
function isAlive(pid) {
  try {
    process.kill(pid, 0);
    return process.platform !== "linux" || !/\) Z [^)]*$/.test((0, import_node_fs2.readFileSync)(`/proc/${pid}/stat`, "utf8"));
  } catch (error) {
    return errorCode(error) === "EPERM";
  }
}

// src/store/owner.ts
var LOCK_STALE_MS = 2e4;
var lockPath = (dir) => (0, import_node_path3.join)(dir, "lock");
var ownerPath = (dir) => (0, import_node_path3.join)(dir, "owner.json");
function readOwner(dir) {
  const { pid, token, build, platform } = Object(readJson(ownerPath(dir)));
  const valid = typeof pid === "number" && pid > 0 && typeof token === "string" && typeof build === "string";
  return valid ? { version: 1, pid, token, build, platform: String(platform != null ? platform : process.platform) } : null;
}
function liveOwner(dir) {
  const lock = statOf(lockPath(dir));
  if (!lock || Date.now() - lock.mtimeMs > LOCK_STALE_MS) return null;
  const owner = readOwner(dir);
  return owner && (owner.platform !== process.platform || isAlive(owner.pid)) ? owner : null;
}

// src/store/runs.ts
var RUN_ENV = "AUTO_CONTINUE_RUN";

// src/hosts/codex/task-files.ts
var import_node_path12 = require("path");

// src/store/claims.ts
var import_node_fs3 = require("fs");
var import_node_path4 = require("path");
var KEPT_CLAIMS = 16;
var fileNameOf = (turnId) => turnId.replace(/[^\w-]/g, "_").slice(0, 128);
var claimsDir = (taskDir2) => (0, import_node_path4.join)(taskDir2, "claims");
var claimPath = (taskDir2, turnId) => (0, import_node_path4.join)(claimsDir(taskDir2), `${fileNameOf(turnId)}.json`);
function claim(taskDir2, turnId) {
  const dir = claimsDir(taskDir2);
  makeDir(dir);
  const older = listDir(dir).map((name) => {
    var _a, _b;
    return { name, atMs: (_b = (_a = statOf((0, import_node_path4.join)(dir, name))) == null ? void 0 : _a.mtimeMs) != null ? _b : 0 };
  }).sort((a, b) => b.atMs - a.atMs);
  try {
    (0, import_node_fs3.writeFileSync)(claimPath(taskDir2, turnId), '{"version":1}\n', { flag: "wx", mode: FILE_MODE });
  } catch (error) {
    if (errorCode(error) === "EEXIST") return false;
    throw error;
  }
  for (const { name } of older.slice(KEPT_CLAIMS)) removeFile((0, import_node_path4.join)(dir, name));
  return true;
}

// src/store/paths.ts
var import_node_path5 = require("path");
var homeDir = () => process.getBuiltinModule("node:os").homedir();
var tasksDir = (host) => (0, import_node_path5.join)(host.dataDir(), "tasks");
var isSafeId = (id) => /^\w[\w-]{0,127}$/.test(id);
function taskDir(host, id) {
  if (!isSafeId(id)) throw new Error(`Not a task id: ${JSON.stringify(id.slice(0, 60))}`);
  return (0, import_node_path5.join)(tasksDir(host), id);
}
var isDisabled = () => process.env.AUTO_CONTINUE_DISABLE === "1";

// src/store/spawn-owner.ts
var import_node_fs5 = require("fs");
var import_node_path7 = require("path");

// src/core/time.ts
var SECOND_MS = 1e3;
var MINUTE_MS = 60 * SECOND_MS;
var HOUR_MS = 60 * MINUTE_MS;
var DAY_MS = 24 * HOUR_MS;

// src/system/detach.ts
var SMALL_NODE = ["--max-semi-space-size=1", "--optimize-for-size", "--no-opt", "--no-sparkplug", "--v8-pool-size=1"];
var SMALL_HEAP = { MALLOC_TRIM_THRESHOLD_: "65536" };
var helperEnv = () => ({
  ...process.env,
  NODE_OPTIONS: "",
  MALLOC_TRIM_THRESHOLD_: void 0
});
function detachNode(script, args, onError, stderr = "ignore") {
  const { spawn } = process.getBuiltinModule("node:child_process");
  const child = spawn(process.execPath, [...SMALL_NODE, script, ...args], {
    cwd: process.getBuiltinModule("node:os").homedir(),
    detached: true,
    env: { ...helperEnv(), ...SMALL_HEAP },
    stdio: ["ignore", "ignore", stderr],
    windowsHide: true
  });
  child.on("error", onError).unref();
  return child.pid;
}

// src/store/event-log.ts
var import_node_fs4 = require("fs");
var import_node_path6 = require("path");
var MAX_LOG_BYTES = 256 * 1024;
var logPaths = (dir) => [
  (0, import_node_path6.join)(dir, "events.1.jsonl"),
  (0, import_node_path6.join)(dir, "events.jsonl")
];
function appendEvent(dir, entry, atMs = Date.now()) {
  const [previous, current] = logPaths(dir);
  try {
    makeDir(dir);
    const line = JSON.stringify({ version: 1, at: new Date(atMs).toISOString(), ...entry });
    (0, import_node_fs4.appendFileSync)(current, `${line}
`, { mode: FILE_MODE });
    if ((0, import_node_fs4.statSync)(current).size > MAX_LOG_BYTES) (0, import_node_fs4.renameSync)(current, previous);
  } catch {
  }
}

// src/store/spawn-owner.ts
var startingPath = (dir) => (0, import_node_path7.join)(dir, "starting.json");
var stderrPath = (dir) => (0, import_node_path7.join)(dir, "stderr.txt");
var buildOf = (script) => `${script}:${fileStamp(script)}`;
function isStarting(dir, ourBuild) {
  const { pid, atMs, build } = Object(readJson(startingPath(dir)));
  const recent = Math.abs(Date.now() - Number(atMs)) < LOCK_STALE_MS;
  return recent && build === (ourBuild != null ? ourBuild : build) && typeof pid === "number" && isAlive(pid);
}
function failedStart(dir) {
  var _a, _b, _c, _d;
  const { pid, atMs } = Object(readJson(startingPath(dir)));
  if (typeof atMs !== "number" || typeof pid === "number" && isAlive(pid) || liveOwner(dir)) return null;
  if (((_b = (_a = statOf(ownerPath(dir))) == null ? void 0 : _a.mtimeMs) != null ? _b : 0) > atMs - SECOND_MS) return null;
  const printed = unlessMissing(() => (0, import_node_fs5.readFileSync)(stderrPath(dir), "utf8"), "").trim();
  return { atMs, cause: errorText((_d = (_c = /^\w*Error\b.*/m.exec(printed)) == null ? void 0 : _c[0]) != null ? _d : printed || "it ended without a word") };
}
function ensureOwner(dir, script, args) {
  var _a;
  const build = buildOf(script);
  if (((_a = liveOwner(dir)) == null ? void 0 : _a.build) === build || isStarting(dir, build)) return;
  const logFailure = (cause) => appendEvent(dir, { event: "start-failed", detail: errorText(cause) });
  const previous = failedStart(dir);
  if (previous) logFailure(previous.cause);
  makeDir(dir);
  const atMs = Date.now();
  const stderr = (0, import_node_fs5.openSync)(stderrPath(dir), "w", FILE_MODE);
  try {
    writeJson(startingPath(dir), { version: 1, pid: detachNode(script, args, logFailure, stderr), build, atMs });
  } finally {
    (0, import_node_fs5.closeSync)(stderr);
  }
}

// src/hosts/codex/hooks/run.ts
var import_node_fs9 = require("fs");
var import_node_path10 = require("path");

// src/hosts/codex/sqlite-variable.ts
var import_node_fs6 = require("fs");
var import_node_path8 = require("path");
var sqliteVariable = () => {
  var _a;
  return ((_a = process.env.CODEX_SQLITE_HOME) == null ? void 0 : _a.trim()) || void 0;
};
function anchorSqliteVariable(taskFolder) {
  const written = sqliteVariable();
  const dir = written && (0, import_node_path8.resolve)(taskFolder, written);
  if (dir && (0, import_node_fs6.existsSync)(dir)) process.env.CODEX_SQLITE_HOME = dir;
}

// src/hosts/codex/hooks/chat-answer.ts
var import_node_path9 = require("path");

// src/core/chat-command.ts
var MAX_LENGTH = 200;
var MAX_LENGTH_WITH_VALUE = 2e4;
var OVERNIGHT = "(overnight|over night|\u901A\u5BB5|\u8FC7\u591C|\u6574\u591C|\u591C\u95F4)(\u6A21\u5F0F| mode)?";
var SPELLINGS = [
  ["status|\u72B6\u6001|\u72C0\u614B|\u67E5\u770B\u72B6\u6001|\u8FDB\u5EA6", { verb: "status" }],
  ["retry|\u91CD\u8BD5|\u91CD\u8A66|\u7ACB\u5373\u91CD\u8BD5", { verb: "retry" }],
  ["(retry|\u91CD\u8BD5) ?(all|\u5168\u90E8|\u6240\u6709)|\u5168\u90E8\u91CD\u8BD5", { verb: "retry-all" }],
  ["cancel|stop|\u53D6\u6D88|\u505C\u6B62|\u53D6\u6D88\u7B49\u5F85", { verb: "cancel" }],
  ["pause|\u6682\u505C|\u66AB\u505C", { verb: "pause" }],
  ["resume|\u6062\u590D|\u6062\u5FA9|\u7EE7\u7EED", { verb: "resume" }],
  ["(guard )?bypass|\u8DF3\u8FC7|\u7ED5\u8FC7|\u653E\u884C", { verb: "bypass" }],
  ["doctor|\u8BCA\u65AD|\u68C0\u67E5|\u81EA\u68C0", { verb: "doctor" }],
  ["config( show)?|settings|\u8BBE\u7F6E|\u914D\u7F6E|\u67E5\u770B\u8BBE\u7F6E", { verb: "config", action: "show" }],
  ["help|h|\u5E2E\u52A9|\u5E6B\u52A9", { verb: "help" }],
  [`${OVERNIGHT} ?(on|\u5F00|\u5F00\u542F|\u6253\u5F00)?|(\u5F00\u542F|\u6253\u5F00) ?${OVERNIGHT}`, { verb: "overnight", on: true }],
  [`${OVERNIGHT} ?(off|\u5173|\u5173\u95ED)|(\u5173\u95ED|\u53D6\u6D88) ?${OVERNIGHT}`, { verb: "overnight", on: false }]
];
function plainWords(text) {
  return text.normalize("NFKC").toLowerCase().replace(/[\u200b-\u200f\u2060\ufeff\\]/g, "").replace(/[\u2010-\u2015\u2212\u30fc]/g, "-").replace(/[\s"'`*“”‘’„«»「」『』《》【】()<>[\]:,、]+/g, " ").replace(/^[ /$_]+|[ .!?;~_。]+$/g, "").replace(/(^| )-+ ?/g, "$1");
}
function knownCommand(words) {
  var _a, _b;
  const bare = words.replace(/^(please |请)| (please|now)$|(一下|吧)$/g, "");
  return (_b = (_a = SPELLINGS.find(([pattern]) => new RegExp(`^(${pattern})$`).test(bare))) == null ? void 0 : _a[1]) != null ? _b : null;
}
function commandWithTask(words, taskPattern) {
  var _a;
  const [first = "", ...rest] = words.split(" ");
  const [verb, task] = [(_a = knownCommand(first)) == null ? void 0 : _a.verb, rest.join(" ")];
  return (verb === "retry" || verb === "cancel") && taskPattern.test(task) ? { verb, task } : null;
}
var NAMED = /^[/$`"“*\s]*(?:please |请)?(?:auto[ _-]*continue|自动继续)[\s:：]*(.*)$/is;
var CONFIG = /^(?:(?:config|设置|配置)\s*(?:(get|查看|读取)|set|设置|修改)|设置)(?:\s+([\w.-]+)(?:(?:\s*=\s*|\s+)(.*|[[{][\s\S]*))?)?$/i;
var PUSH = /^(?:push\b|推送)\s*(\w*|列表|查看|测试|(?:remove|删除|移除)\s*\S+|(?:add\s|添加).*|.*:\/\/.*?)[.。!！]?$/is;
var unquoted = (text) => text.trim().replace(/^(["'`]+)(.*)\1$|^[“「](.*)[”」]$/s, "$2$3").trim();
var asTyped = (text) => unquoted(text.slice(0, MAX_LENGTH_WITH_VALUE)).replace(/\\([-_*[\]()<>#&~.!+=|])/g, "$1");
function commandWithValue(text) {
  var _a, _b, _c;
  const push = (_a = PUSH.exec(text)) == null ? void 0 : _a[1];
  if (push !== void 0) return { verb: "push", args: (_b = push.match(/^(添加|删除|移除)|\S+/g)) != null ? _b : [] };
  const [config, get, key, value] = (_c = CONFIG.exec(text)) != null ? _c : [];
  if (!config || config === "\u8BBE\u7F6E" || get && value) return null;
  return { verb: "config", action: get ? "get" : "set", key, value: value && unquoted(value) };
}
var TASK_WORD = /^(?!(fail|work|hang|crash)(s|e[sd])?$|broken?$)[\w.-]+$/;
var ONE_WORD = /^([\w-]+|[^ -~]{1,2})$/;
function chatCommandOf(message) {
  var _a, _b, _c, _d;
  const text = message.trim();
  if (!/auto|[ａＡ]|自动继续/i.test(text.slice(0, MAX_LENGTH))) return null;
  const withValue = commandWithValue((_b = (_a = NAMED.exec(asTyped(text))) == null ? void 0 : _a[1]) != null ? _b : "");
  if (withValue || text.length > MAX_LENGTH) return withValue;
  const [, before = "", name, after = ""] = (_c = /^(.*?) ?(auto[ _-]*continue|自动继续)(.*)$/.exec(plainWords(text))) != null ? _c : [];
  if (!name) return null;
  const words = after.trim();
  if (before && before !== "please" && before !== "\u8BF7") return words ? null : knownCommand(before);
  const known = (_d = knownCommand(words)) != null ? _d : commandWithTask(words, TASK_WORD);
  if (known || before || name === "\u81EA\u52A8\u7EE7\u7EED" || /^[\w-]/.test(after)) return known;
  if (!words) return { verb: "help" };
  return ONE_WORD.test(words) ? { verb: "unknown", word: words } : null;
}

// src/system/file-ends.ts
var import_node_fs7 = require("fs");
function readWindow(path, end, maxBytes) {
  const fd = (0, import_node_fs7.openSync)(path, "r");
  try {
    const { size } = (0, import_node_fs7.fstatSync)(fd);
    const buffer = Buffer.allocUnsafe(Math.min(size, end, maxBytes));
    const length = (0, import_node_fs7.readSync)(fd, buffer, 0, buffer.length, Math.min(size, end) - buffer.length);
    return { bytes: buffer.subarray(0, length), size };
  } finally {
    (0, import_node_fs7.closeSync)(fd);
  }
}

// src/hosts/codex/transcript/peek.ts
var WINDOW_BYTES = 256 * 1024;
var NEWLINE = 10;
function parseFields(bytes) {
  try {
    return fieldsOf(JSON.parse(new TextDecoder().decode(bytes)));
  } catch {
    return {};
  }
}
var readTail = (path) => readWindow(path, Number.POSITIVE_INFINITY, WINDOW_BYTES);
function* eventsFromEnd(tail, type) {
  for (let at = tail.lastIndexOf(`"${type}"`); at !== -1; ) {
    const start = tail.lastIndexOf(NEWLINE, at) + 1;
    const end = tail.indexOf(NEWLINE, at);
    const record = end === -1 ? {} : parseFields(tail.subarray(start, end));
    const payload = fieldsOf(record.payload);
    if (record.type === "event_msg" && payload.type === type) yield { start, timestamp: record.timestamp, payload };
    at = start === 0 ? -1 : tail.lastIndexOf(`"${type}"`, start - 1);
  }
}
function readSessionMeta(path) {
  const { bytes } = readWindow(path, WINDOW_BYTES, WINDOW_BYTES);
  const payload = fieldsOf(parseFields(bytes.subarray(0, bytes.indexOf(NEWLINE))).payload);
  const text = (value) => typeof value === "string" ? value : "";
  return {
    interactive: payload.source !== "exec" && !("subagent" in fieldsOf(payload.source)),
    originator: text(payload.originator),
    provider: text(payload.model_provider),
    cwd: text(payload.cwd),
    version: text(payload.cli_version)
  };
}

// src/hosts/codex/desktop/detect.ts
function isDesktop(transcriptPath) {
  if (process.env.CODEX_APP_TOOLS_PIPE_PATH || process.env.CODEX_MCP_NODE_PATH) return true;
  return !!transcriptPath && /desktop/i.test(unlessMissing(() => readSessionMeta(transcriptPath).originator, ""));
}

// src/hosts/codex/hooks/chat-answer.ts
var MAX_CHARACTERS = 2e3;
function notifyOfChatAnswer(input, answer, onError) {
  if (!chatCommandOf(input.prompt) || !isDesktop(input.transcriptPath)) return;
  const message = [...answer].slice(0, MAX_CHARACTERS).join("");
  detachNode((0, import_node_path9.join)(__dirname, "answer-notifier.cjs"), [input.taskId, message], onError);
}

// src/hosts/codex/hooks/input.ts
var import_node_fs8 = require("fs");
function readHookInput() {
  const text = new TextDecoder().decode((0, import_node_fs8.readFileSync)(0));
  let json;
  try {
    json = JSON.parse(text);
  } catch {
    throw new Error("The hook's input is not JSON");
  }
  const fields = fieldsOf(json);
  const field = (name) => typeof fields[name] === "string" ? fields[name] : "";
  if (!isSafeId(field("session_id"))) throw new Error("The hook's input has no usable session_id");
  return {
    event: field("hook_event_name"),
    taskId: field("session_id"),
    transcriptPath: field("transcript_path") || null,
    subagent: field("agent_id") !== "",
    cwd: field("cwd"),
    turnId: field("turn_id"),
    prompt: field("prompt")
  };
}

// src/hosts/codex/hooks/output.ts
var escaped = (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;
var hookOutput = (output) => JSON.stringify(output).replace(/[^ -~]/g, escaped);

// src/hosts/codex/hooks/run.ts
var siblingPath = (name) => (0, import_node_path10.join)(__dirname, name);
var loadSibling = (name) => require(siblingPath(name));
function outputFor(answer, hookEventName) {
  if (typeof answer === "string") return hookOutput({ decision: "block", reason: answer });
  if ("warning" in answer) return hookOutput({ systemMessage: answer.warning });
  return hookOutput({ hookSpecificOutput: { hookEventName, additionalContext: answer.context } });
}
async function runHook(logDir, handle) {
  if (isDisabled()) return;
  const fail = (error) => appendEvent(logDir(), { event: "hook-error", detail: errorText(error) });
  process.on("uncaughtException", (error) => {
    fail(error);
    process.exit(0);
  });
  try {
    const input = readHookInput();
    anchorSqliteVariable(input.cwd);
    const answer = await handle(input);
    if (answer === null) return;
    (0, import_node_fs9.writeSync)(1, outputFor(answer, input.event));
    if (typeof answer === "string") notifyOfChatAnswer(input, answer, fail);
  } catch (error) {
    fail(error);
  }
}

// src/hosts/codex/info.ts
var import_node_path11 = require("path");
var CODEX_PLUGIN = "codex-429-auto-continue";
var GUARD_PLUGIN = "codex-quota-guard";
var codexHome = () => (0, import_node_path11.resolve)(process.env.CODEX_HOME || (0, import_node_path11.join)(homeDir(), ".codex"));
var guardDir = () => (0, import_node_path11.join)(codexHome(), "plugin-data", GUARD_PLUGIN);
var CODEX = {
  id: "codex",
  name: "Codex",
  dataDir: () => (0, import_node_path11.join)(codexHome(), "plugin-data", CODEX_PLUGIN),
  keepTasksMs: 14 * DAY_MS,
  guardStatePath: () => (0, import_node_path11.join)(guardDir(), "state.json")
};

// src/hosts/codex/task-files.ts
var codexTaskDir = (taskId) => taskDir(CODEX, taskId);
var outboxPath = (taskId) => (0, import_node_path12.join)(codexTaskDir(taskId), "queued.json");
var heldDir = (taskId) => (0, import_node_path12.join)(codexTaskDir(taskId), "held");
var heldPath = (taskId, turnId) => (0, import_node_path12.join)(heldDir(taskId), `${encodeURIComponent(turnId)}.json`);
var watcherScript = () => siblingPath("watcher.cjs");
var ensureWatcher = (taskId) => ensureOwner(codexTaskDir(taskId), watcherScript(), [taskId]);
var chatDir = (taskId) => (0, import_node_path12.join)(codexTaskDir(taskId), "chat");
var markChatTurn = (taskId, turnId) => claim(chatDir(taskId), turnId);

// src/hosts/codex/transcript/find.ts
var import_node_path13 = require("path");
var ROLLOUT = /^rollout-\d{4}-\d\d-\d\dT\d\d-\d\d-\d\d-([^_]+)(?:_.+)?\.jsonl$/;
var fileName = (path) => {
  var _a;
  return (_a = path.split(/[\\/]/).at(-1)) != null ? _a : "";
};
function* newestFirst(dir, depth) {
  for (const name of listDir(dir).sort().reverse()) {
    if (depth === 0) yield [dir, name];
    else yield* newestFirst((0, import_node_path13.join)(dir, name), depth - 1);
  }
}
function findTranscripts(ids) {
  var _a;
  const found = /* @__PURE__ */ new Map();
  if (ids.length === 0) return found;
  for (const [dir, name] of newestFirst((0, import_node_path13.join)(codexHome(), "sessions"), 3)) {
    const id = (_a = ROLLOUT.exec(name)) == null ? void 0 : _a[1];
    if (id && ids.includes(id) && !found.has(id)) found.set(id, (0, import_node_path13.join)(dir, name));
    if (found.size === ids.length) break;
  }
  return found;
}
var isOthersTranscript = (path, id) => {
  var _a, _b;
  return ((_b = (_a = ROLLOUT.exec(fileName(path))) == null ? void 0 : _a[1]) != null ? _b : id) !== id;
};

// src/hosts/codex/transcript/queued-turn.ts
var TERMINAL_TRIGGER = "user";
var isTabQueued = (trigger, startedAtMs, lastEndAtMs) => trigger === TERMINAL_TRIGGER && Math.abs(startedAtMs - lastEndAtMs) < SECOND_MS;

// src/hosts/codex/hooks/chat-command.ts
var answerChatCommand = (command, taskId) => loadSibling("chat.cjs").answerInChat(command, taskId, CODEX.id);

// src/hosts/codex/hooks/handle.ts
var lazyHandlers = () => loadSibling("lazy-handlers.cjs");
function watch({ taskId, transcriptPath, cwd, event }) {
  const sinceMs = Date.now();
  const tail = transcriptPath && unlessMissing(() => readTail(transcriptPath), null);
  const dir = codexTaskDir(taskId);
  if (!tail || !(0, import_node_fs10.existsSync)(dir) && !readSessionMeta(transcriptPath).interactive) return null;
  post(dir, {
    type: "hook",
    transcriptPath,
    size: tail.size,
    sinceMs,
    cwd,
    prompt: event === "UserPromptSubmit",
    parentPid: process.ppid,
    pipePath: process.env.CODEX_APP_TOOLS_PIPE_PATH || null
  });
  ensureWatcher(taskId);
  return tail.bytes;
}
function isFromQueue(tail, turnId) {
  const [started] = eventsFromEnd(tail, "task_started");
  if ((started == null ? void 0 : started.payload.turn_id) !== turnId) return false;
  const trigger = fieldsOf(started.payload.turn_attribution).turn_trigger;
  if (trigger !== TERMINAL_TRIGGER) return trigger === "queue";
  const [ended] = eventsFromEnd(tail, "task_complete");
  return isTabQueued(trigger, Date.parse(String(started.timestamp)), Date.parse(String(ended == null ? void 0 : ended.timestamp)));
}
function startSession(input) {
  try {
    watch(input);
    return null;
  } catch (error) {
    lazyHandlers().reportUnwatched(error, input);
    throw error;
  }
}
function submitPrompt(input) {
  const command = chatCommandOf(input.prompt);
  if (command) {
    try {
      if (watch(input)) markChatTurn(input.taskId, input.turnId);
    } catch {
    }
    return answerChatCommand(command, input.taskId);
  }
  const tail = watch(input);
  if (!tail) return null;
  const fromQueue = isFromQueue(tail, input.turnId);
  if (!fromQueue && !(0, import_node_fs10.existsSync)(outboxPath(input.taskId))) return null;
  return lazyHandlers().decidePrompt(input, fromQueue);
}
function handleHook(input) {
  var _a;
  const { event, taskId, turnId, transcriptPath } = input;
  if (input.subagent || process.env[RUN_ENV]) return null;
  if (event === "SessionStart" || event === "UserPromptSubmit") {
    if (transcriptPath && isOthersTranscript(transcriptPath, taskId)) {
      watch({ ...input, transcriptPath: (_a = findTranscripts([taskId]).get(taskId)) != null ? _a : null });
      return null;
    }
    return event === "SessionStart" ? startSession(input) : submitPrompt(input);
  }
  const dir = codexTaskDir(taskId);
  if (!(0, import_node_fs10.existsSync)(dir)) return null;
  const wasHeld = event === "Interrupt" && (0, import_node_fs10.existsSync)(heldPath(taskId, turnId));
  if (event === "SessionEnd") post(dir, { type: "session-end", sinceMs: Date.now() });
  if (event === "PermissionRequest") post(dir, { type: "approval", turnId, sinceMs: Date.now() });
  if (event !== "SessionEnd" || !liveOwner(dir)) ensureWatcher(taskId);
  return wasHeld ? lazyHandlers().explainInterrupt(input) : null;
}

// src/entries/codex-hook.ts
void runHook(() => CODEX.dataDir(), handleHook);
