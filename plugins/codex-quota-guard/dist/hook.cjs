"use strict";
if (!process.getBuiltinModule) return require("./old-node.cjs");
"use strict";

// src/core/time.ts
var SECOND_MS = 1e3;
var MINUTE_MS = 60 * SECOND_MS;
var HOUR_MS = 60 * MINUTE_MS;
var DAY_MS = 24 * HOUR_MS;

// src/core/windows.ts
function windowName(minutes) {
  if (minutes === 300 || minutes === 299) return "5-hour";
  if (minutes === 10080 || minutes === 10079) return "weekly";
  return null;
}

// src/core/guard.ts
var FRESH_MS = 7 * MINUTE_MS;
var SKEW_MS = 5 * MINUTE_MS;
var MAX_HOLD_MS = 10249 * MINUTE_MS;
var isFresh = (reading, nowMs) => nowMs - reading.atMs <= FRESH_MS && reading.atMs <= nowMs + MINUTE_MS;
function thresholdOf(window, settings) {
  if (window === "weekly") return settings["guard.weeklyThresholdPercent"];
  return window === "5-hour" ? settings["guard.thresholdPercent"] : null;
}
function guardedWindows(reading, settings, nowMs, sinceMs) {
  if (!reading || !isFresh(reading, nowMs)) return [];
  return reading.windows.flatMap(({ usedPercent, minutes, resetsAtMs }) => {
    const window = windowName(minutes);
    if (!window || thresholdOf(window, settings) === null || resetsAtMs === null || resetsAtMs <= sinceMs) return [];
    return resetsAtMs - nowMs > (minutes != null ? minutes : 0) * MINUTE_MS + SKEW_MS ? [] : [{ window, usedPercent, resetsAtMs }];
  });
}
function windowsToWrapUp(reading, settings, nowMs) {
  const percent = settings["guard.wrapUpPercent"];
  return guardedWindows(reading, settings, nowMs, nowMs).filter(
    ({ usedPercent }) => percent !== null && usedPercent >= percent
  );
}
function guardBlock(reading, settings, nowMs, sinceMs = nowMs) {
  var _a, _b;
  let block = null;
  for (const near of guardedWindows(reading, settings, nowMs, sinceMs)) {
    const untilMs = near.resetsAtMs + settings["guard.bufferSeconds"] * SECOND_MS;
    const isReached = near.usedPercent >= ((_a = thresholdOf(near.window, settings)) != null ? _a : 0);
    if (isReached && untilMs > ((_b = block == null ? void 0 : block.untilMs) != null ? _b : nowMs)) block = { ...near, untilMs };
  }
  return block;
}
var SLEEP_GAP_MS = 10 * SECOND_MS;

// src/guard/cancelled-turns.ts
var import_node_fs2 = require("fs");
var import_node_path2 = require("path");

// src/system/errors.ts
function errorCode(error) {
  return error instanceof Object && "code" in error && typeof error.code === "string" ? error.code : void 0;
}
function errorText(error) {
  return (error instanceof Error ? error.message : String(error)).replace(/\s+/g, " ").slice(0, 300);
}

// src/store/files.ts
var import_node_fs = require("fs");
var import_node_path = require("path");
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

// src/store/claims.ts
var fileNameOf = (turnId) => turnId.replace(/[^\w-]/g, "_").slice(0, 128);

// src/guard/cancelled-turns.ts
var KEEP_MS = 30 * DAY_MS;
var cancelledDir = (guard) => (0, import_node_path2.join)(guard.dataDir(), "cancelled");
var markPath = (guard, turnId) => (0, import_node_path2.join)(cancelledDir(guard), "claims", `${fileNameOf(turnId)}.json`);
var isCancelled = (guard, turnId) => (0, import_node_fs2.existsSync)(markPath(guard, turnId));

// src/guard/quick-settings.ts
var import_node_path4 = require("path");

// src/core/fields.ts
var fieldsOf = (value) => typeof value === "object" && value ? value : {};

// src/store/paths.ts
var import_node_path3 = require("path");
var homeDir = () => process.getBuiltinModule("node:os").homedir();
var settingsPath = () => (0, import_node_path3.resolve)(process.env.AUTO_CONTINUE_CONFIG || (0, import_node_path3.join)(homeDir(), ".config", "auto-continue", "config.json"));
var isSafeId = (id) => /^\w[\w-]{0,127}$/.test(id);
var isDisabled = () => process.env.AUTO_CONTINUE_DISABLE === "1";

// src/guard/quick-settings.ts
var copyPath = (guard) => (0, import_node_path4.join)(guard.dataDir(), "settings-cache.json");
var settingsStamp = () => `${settingsPath()}:${fileStamp(settingsPath())}`;
function quickSettings(guard) {
  const { version, stamp, threshold, weekly, buffer, wrapUp } = fieldsOf(readJson(copyPath(guard)));
  if (version !== 1 || stamp !== settingsStamp() || typeof threshold !== "number" || typeof buffer !== "number")
    return null;
  if (wrapUp === void 0) return null;
  return {
    "guard.thresholdPercent": threshold,
    "guard.weeklyThresholdPercent": typeof weekly === "number" ? weekly : null,
    "guard.bufferSeconds": buffer,
    "guard.wrapUpPercent": typeof wrapUp === "number" ? wrapUp : null
  };
}

// src/guard/window-marks.ts
var import_node_fs3 = require("fs");
var import_node_path5 = require("path");
var marksDir = (guard) => (0, import_node_path5.join)(guard.dataDir(), "wrap-ups");
var minuteOf = (atMs) => Math.round(atMs / MINUTE_MS);
var markPath2 = (guard, { window, resetsAtMs }, who, minutesOff = 0) => (0, import_node_path5.join)(marksDir(guard), `${minuteOf(resetsAtMs) + minutesOff}.${window}.${who}`);
var isWindowMarked = (guard, near, who) => [0, -1, 1].some((minutesOff) => (0, import_node_fs3.existsSync)(markPath2(guard, near, who, minutesOff)));

// src/store/inbox.ts
var import_node_path6 = require("path");
var posted = 0;
var messageAt = (path, body) => ({
  body,
  name: (0, import_node_path6.basename)(path),
  path,
  remove: () => removeFile(path)
});
var inboxDir = (taskDir) => (0, import_node_path6.join)(taskDir, "inbox");
function post(taskDir, message) {
  const dir = inboxDir(taskDir);
  const number = Math.max(Date.now(), ...listDir(dir).map((name) => Number.parseInt(name, 10) + 1 || 0));
  const path = (0, import_node_path6.join)(dir, `${number}-${process.pid}-${String(posted++).padStart(6, "0")}.json`);
  const body = { version: 1, atMs: Date.now(), ...message };
  writeJson(path, body);
  return messageAt(path, body);
}

// src/store/owner.ts
var import_node_path7 = require("path");

// src/system/process.ts
var import_node_fs4 = require("fs");
function isAlive(pid) {
  try {
    process.kill(pid, 0);
    return process.platform !== "linux" || !/\) Z [^)]*$/.test((0, import_node_fs4.readFileSync)(`/proc/${pid}/stat`, "utf8"));
  } catch (error) {
    return errorCode(error) === "EPERM";
  }
}

// src/store/owner.ts
var LOCK_STALE_MS = 2e4;
var lockPath = (dir) => (0, import_node_path7.join)(dir, "lock");
var ownerPath = (dir) => (0, import_node_path7.join)(dir, "owner.json");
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

// src/store/spawn-owner.ts
var import_node_fs6 = require("fs");
var import_node_path9 = require("path");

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
var import_node_fs5 = require("fs");
var import_node_path8 = require("path");
var MAX_LOG_BYTES = 256 * 1024;
var logPaths = (dir) => [
  (0, import_node_path8.join)(dir, "events.1.jsonl"),
  (0, import_node_path8.join)(dir, "events.jsonl")
];
function appendEvent(dir, entry, atMs = Date.now()) {
  const [previous, current] = logPaths(dir);
  try {
    makeDir(dir);
    const line = JSON.stringify({ version: 1, at: new Date(atMs).toISOString(), ...entry });
    (0, import_node_fs5.appendFileSync)(current, `${line}
`, { mode: FILE_MODE });
    if ((0, import_node_fs5.statSync)(current).size > MAX_LOG_BYTES) (0, import_node_fs5.renameSync)(current, previous);
  } catch {
  }
}

// src/store/spawn-owner.ts
var startingPath = (dir) => (0, import_node_path9.join)(dir, "starting.json");
var stderrPath = (dir) => (0, import_node_path9.join)(dir, "stderr.txt");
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
  const printed = unlessMissing(() => (0, import_node_fs6.readFileSync)(stderrPath(dir), "utf8"), "").trim();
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
  const stderr = (0, import_node_fs6.openSync)(stderrPath(dir), "w", FILE_MODE);
  try {
    writeJson(startingPath(dir), { version: 1, pid: detachNode(script, args, logFailure, stderr), build, atMs });
  } finally {
    (0, import_node_fs6.closeSync)(stderr);
  }
}

// src/hosts/codex/info.ts
var import_node_path10 = require("path");
var CODEX_PLUGIN = "codex-429-auto-continue";
var GUARD_PLUGIN = "codex-quota-guard";
var codexHome = () => (0, import_node_path10.resolve)(process.env.CODEX_HOME || (0, import_node_path10.join)(homeDir(), ".codex"));
var guardDir = () => (0, import_node_path10.join)(codexHome(), "plugin-data", GUARD_PLUGIN);
var CODEX = {
  id: "codex",
  name: "Codex",
  dataDir: () => (0, import_node_path10.join)(codexHome(), "plugin-data", CODEX_PLUGIN),
  keepTasksMs: 14 * DAY_MS,
  guardStatePath: () => (0, import_node_path10.join)(guardDir(), "state.json")
};

// src/hosts/codex/hooks/run.ts
var import_node_fs10 = require("fs");
var import_node_path13 = require("path");

// src/hosts/codex/sqlite-variable.ts
var import_node_fs7 = require("fs");
var import_node_path11 = require("path");
var sqliteVariable = () => {
  var _a;
  return ((_a = process.env.CODEX_SQLITE_HOME) == null ? void 0 : _a.trim()) || void 0;
};
function anchorSqliteVariable(taskFolder) {
  const written = sqliteVariable();
  const dir = written && (0, import_node_path11.resolve)(taskFolder, written);
  if (dir && (0, import_node_fs7.existsSync)(dir)) process.env.CODEX_SQLITE_HOME = dir;
}

// src/hosts/codex/hooks/chat-answer.ts
var import_node_path12 = require("path");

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
var import_node_fs8 = require("fs");
function readWindow(path, end, maxBytes) {
  const fd = (0, import_node_fs8.openSync)(path, "r");
  try {
    const { size } = (0, import_node_fs8.fstatSync)(fd);
    const buffer = Buffer.allocUnsafe(Math.min(size, end, maxBytes));
    const length = (0, import_node_fs8.readSync)(fd, buffer, 0, buffer.length, Math.min(size, end) - buffer.length);
    return { bytes: buffer.subarray(0, length), size };
  } finally {
    (0, import_node_fs8.closeSync)(fd);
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
  detachNode((0, import_node_path12.join)(__dirname, "answer-notifier.cjs"), [input.taskId, message], onError);
}

// src/hosts/codex/hooks/input.ts
var import_node_fs9 = require("fs");
function readHookInput() {
  const text = new TextDecoder().decode((0, import_node_fs9.readFileSync)(0));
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
var siblingPath = (name) => (0, import_node_path13.join)(__dirname, name);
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
    (0, import_node_fs10.writeSync)(1, outputFor(answer, input.event));
    if (typeof answer === "string") notifyOfChatAnswer(input, answer, fail);
  } catch (error) {
    fail(error);
  }
}

// src/hosts/codex/hooks/chat-command.ts
var answerChatCommand = (command, taskId) => loadSibling("chat.cjs").answerInChat(command, taskId, CODEX.id);

// src/hosts/codex/guard/paths.ts
var GUARDED_CODEX = { agent: CODEX, dataDir: guardDir, polled: true };

// src/store/quota.ts
var import_node_path14 = require("path");

// src/core/quota.ts
var RECENT_EVERY_MS = 2 * MINUTE_MS;
var PACE_NEEDS = { readings: 3, spanMs: 5 * MINUTE_MS, points: 2 };
var PACE_LASTS_MS = 15 * MINUTE_MS;
var numberOf = (value) => typeof value === "number" && Math.abs(value) < 1e14 ? value : null;
function windowsOf(stored) {
  return (Array.isArray(stored) ? stored : []).map(fieldsOf).flatMap((window) => {
    const usedPercent = numberOf(window.usedPercent);
    return usedPercent === null ? [] : [{ usedPercent, minutes: numberOf(window.minutes), resetsAtMs: numberOf(window.resetsAtMs) }];
  });
}
function meterOf(stored) {
  const atMs = numberOf(fieldsOf(stored).atMs);
  return atMs === null ? null : { atMs, windows: windowsOf(fieldsOf(stored).windows) };
}
function parseQuota(json) {
  var _a;
  const { version, triedAtMs, reading, recent, server } = fieldsOf(json);
  if (version !== 1 || typeof triedAtMs !== "number") return null;
  const [meter, { allowed, resetCredits }] = [meterOf(reading), fieldsOf(reading)];
  return {
    version,
    triedAtMs,
    reading: meter && {
      ...meter,
      allowed: typeof allowed === "boolean" ? allowed : null,
      resetCredits: (_a = numberOf(resetCredits)) != null ? _a : 0
    },
    ...Array.isArray(recent) && { recent: recent.flatMap((each) => {
      var _a2;
      return (_a2 = meterOf(each)) != null ? _a2 : [];
    }) },
    ...typeof server === "string" && { server }
  };
}
var newestOf = (readings) => {
  var _a;
  return (_a = readings.flatMap((reading) => (reading == null ? void 0 : reading.windows.length) ? [reading] : []).sort((a, b) => b.atMs - a.atMs)[0]) != null ? _a : null;
};

// src/store/quota.ts
var quotaPath = (host) => (0, import_node_path14.join)(host.dataDir(), "quota.json");
var readStoredQuota = (host) => parseQuota(readJson(quotaPath(host)));
function observedReading(host) {
  const { version, updatedAt, windows } = fieldsOf(host.guardStatePath && readJson(host.guardStatePath()));
  const atMs = Date.parse(String(updatedAt));
  return version === 1 && atMs > 0 ? { atMs, windows: windowsOf(windows) } : null;
}
var latestQuota = (host, meters = []) => {
  var _a;
  return newestOf([(_a = readStoredQuota(host)) == null ? void 0 : _a.reading, observedReading(host), ...meters]);
};

// src/hosts/codex/transcript/meters.ts
var MAX_EPOCH_SECONDS = 1e11;
function toWindow(usedPercent, minutes, resetsAtSeconds) {
  if (typeof usedPercent !== "number") return [];
  const dated = typeof resetsAtSeconds === "number" && resetsAtSeconds > 0 && resetsAtSeconds < MAX_EPOCH_SECONDS;
  return [
    {
      usedPercent,
      minutes: typeof minutes === "number" ? minutes : null,
      resetsAtMs: dated ? resetsAtSeconds * SECOND_MS : null
    }
  ];
}
function toMeter(rateLimits, atMs) {
  const { limit_id: limitId, primary, secondary } = fieldsOf(rateLimits);
  const windows = [primary, secondary].map(fieldsOf).flatMap((window) => toWindow(window.used_percent, window.window_minutes, window.resets_at));
  return windows.length > 0 ? { limitId: typeof limitId === "string" ? limitId : "codex", atMs, windows } : null;
}

// src/hosts/codex/guard/reading.ts
var MAX_METERS = 6;
function transcriptReading(path) {
  const tail = unlessMissing(() => readTail(path), null);
  if (!tail) return null;
  let seen = 0;
  for (const { timestamp, payload } of eventsFromEnd(tail.bytes, "token_count")) {
    const meter = toMeter(payload.rate_limits, Date.parse(String(timestamp)));
    if ((meter == null ? void 0 : meter.limitId) === "codex" && meter.atMs > 0) return meter;
    if (++seen === MAX_METERS) break;
  }
  return null;
}
var latestReading = (transcriptPath) => latestQuota(CODEX, transcriptPath === null ? [] : [transcriptReading(transcriptPath)]);

// src/hosts/codex/guard/hook.ts
var lazyHandlers = () => loadSibling("enforce.cjs");
function ensureObserver({ event }) {
  const dir = guardDir();
  if (event === "SessionStart" || !liveOwner(dir))
    post(dir, { type: "hook", parentPid: process.ppid });
  ensureOwner(dir, siblingPath("observer.cjs"), []);
}
function mayAct({ transcriptPath, taskId }) {
  const reading = latestReading(transcriptPath);
  if (!reading || !isFresh(reading, Date.now())) return false;
  const settings = quickSettings(GUARDED_CODEX);
  if (!settings || guardBlock(reading, settings, Date.now())) return true;
  return windowsToWrapUp(reading, settings, Date.now()).some((near) => !isWindowMarked(GUARDED_CODEX, near, taskId));
}
function handleGuardHook(input) {
  const command = input.subagent ? null : chatCommandOf(input.prompt);
  if (command) return lazyHandlers().mainPluginAnswers() ? null : answerChatCommand(command, input.taskId);
  if (process.env.QUOTA_SENTRY_DISABLE === "1") return null;
  if (["SessionStart", "UserPromptSubmit", "Interrupt"].includes(input.event)) ensureObserver(input);
  const guarded = input.event === "UserPromptSubmit" || input.event === "PreToolUse";
  return guarded && (mayAct(input) || isCancelled(GUARDED_CODEX, input.turnId)) ? lazyHandlers().enforce(input) : null;
}

// src/entries/codex-guard-hook.ts
void runHook(guardDir, handleGuardHook);
