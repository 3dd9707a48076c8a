"use strict";

// src/system/old-node-shim.ts
var _a;
(_a = process.getBuiltinModule) != null ? _a : process.getBuiltinModule = require;

// src/entries/old-node.ts
var import_node_child_process = require("child_process");
var import_node_fs6 = require("fs");
var import_node_path7 = require("path");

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
  var _a3, _b;
  const bare = words.replace(/^(please |请)| (please|now)$|(一下|吧)$/g, "");
  return (_b = (_a3 = SPELLINGS.find(([pattern]) => new RegExp(`^(${pattern})$`).test(bare))) == null ? void 0 : _a3[1]) != null ? _b : null;
}
function commandWithTask(words, taskPattern) {
  var _a3;
  const [first = "", ...rest] = words.split(" ");
  const [verb, task] = [(_a3 = knownCommand(first)) == null ? void 0 : _a3.verb, rest.join(" ")];
  return (verb === "retry" || verb === "cancel") && taskPattern.test(task) ? { verb, task } : null;
}
var NAMED = /^[/$`"“*\s]*(?:please |请)?(?:auto[ _-]*continue|自动继续)[\s:：]*(.*)$/is;
var CONFIG = /^(?:(?:config|设置|配置)\s*(?:(get|查看|读取)|set|设置|修改)|设置)(?:\s+([\w.-]+)(?:(?:\s*=\s*|\s+)(.*|[[{][\s\S]*))?)?$/i;
var PUSH = /^(?:push\b|推送)\s*(\w*|列表|查看|测试|(?:remove|删除|移除)\s*\S+|(?:add\s|添加).*|.*:\/\/.*?)[.。!！]?$/is;
var unquoted = (text) => text.trim().replace(/^(["'`]+)(.*)\1$|^[“「](.*)[”」]$/s, "$2$3").trim();
var asTyped = (text) => unquoted(text.slice(0, MAX_LENGTH_WITH_VALUE)).replace(/\\([-_*[\]()<>#&~.!+=|])/g, "$1");
function commandWithValue(text) {
  var _a3, _b, _c;
  const push = (_a3 = PUSH.exec(text)) == null ? void 0 : _a3[1];
  if (push !== void 0) return { verb: "push", args: (_b = push.match(/^(添加|删除|移除)|\S+/g)) != null ? _b : [] };
  const [config, get, key, value] = (_c = CONFIG.exec(text)) != null ? _c : [];
  if (!config || config === "\u8BBE\u7F6E" || get && value) return null;
  return { verb: "config", action: get ? "get" : "set", key, value: value && unquoted(value) };
}
var TASK_WORD = /^(?!(fail|work|hang|crash)(s|e[sd])?$|broken?$)[\w.-]+$/;
var ONE_WORD = /^([\w-]+|[^ -~]{1,2})$/;
function chatCommandOf(message) {
  var _a3, _b, _c, _d;
  const text = message.trim();
  if (!/auto|[ａＡ]|自动继续/i.test(text.slice(0, MAX_LENGTH))) return null;
  const withValue = commandWithValue((_b = (_a3 = NAMED.exec(asTyped(text))) == null ? void 0 : _a3[1]) != null ? _b : "");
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

// src/core/time.ts
var SECOND_MS = 1e3;
var MINUTE_MS = 60 * SECOND_MS;
var HOUR_MS = 60 * MINUTE_MS;
var DAY_MS = 24 * HOUR_MS;

// src/hosts/claude/info.ts
var import_node_path = require("path");

// src/store/paths.ts
var homeDir = () => process.getBuiltinModule("node:os").homedir();
var isSafeId = (id) => /^\w[\w-]{0,127}$/.test(id);
var isDisabled = () => process.env.AUTO_CONTINUE_DISABLE === "1";

// src/hosts/claude/names.ts
var PLUGIN = "claude-auto-continue";
var PLUGIN_ID = `${PLUGIN}@codex-429-auto-continue`;
var GUARD_PLUGIN = "auto-continue-guard";
var GUARD_PLUGIN_ID = `${GUARD_PLUGIN}@codex-429-auto-continue`;

// src/hosts/claude/info.ts
var claudeHome = () => (0, import_node_path.resolve)(process.env.CLAUDE_CONFIG_DIR || (0, import_node_path.join)(homeDir(), ".claude"));
var CLAUDE = {
  id: "claude",
  name: "Claude Code",
  dataDir: () => (0, import_node_path.join)(claudeHome(), "plugin-data", PLUGIN),
  keepTasksMs: 7 * DAY_MS
};

// src/hosts/codex/hooks/chat-answer.ts
var import_node_path2 = require("path");

// src/system/detach.ts
var SMALL_NODE = ["--max-semi-space-size=1", "--optimize-for-size", "--no-opt", "--no-sparkplug", "--v8-pool-size=1"];
var SMALL_HEAP = { MALLOC_TRIM_THRESHOLD_: "65536" };
var helperEnv = () => ({
  ...process.env,
  NODE_OPTIONS: "",
  MALLOC_TRIM_THRESHOLD_: void 0
});
function detachNode(script2, args2, onError, stderr = "ignore") {
  const { spawn } = process.getBuiltinModule("node:child_process");
  const child = spawn(process.execPath, [...SMALL_NODE, script2, ...args2], {
    cwd: process.getBuiltinModule("node:os").homedir(),
    detached: true,
    env: { ...helperEnv(), ...SMALL_HEAP },
    stdio: ["ignore", "ignore", stderr],
    windowsHide: true
  });
  child.on("error", onError).unref();
  return child.pid;
}

// src/store/files.ts
var import_node_fs = require("fs");

// src/system/errors.ts
function errorCode(error) {
  return error instanceof Object && "code" in error && typeof error.code === "string" ? error.code : void 0;
}
function errorText(error) {
  return (error instanceof Error ? error.message : String(error)).replace(/\s+/g, " ").slice(0, 300);
}

// src/store/files.ts
var FILE_MODE = 384;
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
var removeFile = (path) => unlessMissing(() => (0, import_node_fs.unlinkSync)(path), void 0);

// src/core/fields.ts
var fieldsOf = (value) => typeof value === "object" && value ? value : {};

// src/system/file-ends.ts
var import_node_fs2 = require("fs");
function readWindow(path, end, maxBytes) {
  const fd = (0, import_node_fs2.openSync)(path, "r");
  try {
    const { size } = (0, import_node_fs2.fstatSync)(fd);
    const buffer = Buffer.allocUnsafe(Math.min(size, end, maxBytes));
    const length = (0, import_node_fs2.readSync)(fd, buffer, 0, buffer.length, Math.min(size, end) - buffer.length);
    return { bytes: buffer.subarray(0, length), size };
  } finally {
    (0, import_node_fs2.closeSync)(fd);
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
  detachNode((0, import_node_path2.join)(__dirname, "answer-notifier.cjs"), [input.taskId, message], onError);
}

// src/hosts/codex/hooks/input.ts
var import_node_fs3 = require("fs");
function readHookInput() {
  const text = new TextDecoder().decode((0, import_node_fs3.readFileSync)(0));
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

// src/hosts/codex/info.ts
var import_node_path3 = require("path");
var CODEX_PLUGIN = "codex-429-auto-continue";
var GUARD_PLUGIN2 = "codex-quota-guard";
var codexHome = () => (0, import_node_path3.resolve)(process.env.CODEX_HOME || (0, import_node_path3.join)(homeDir(), ".codex"));
var guardDir = () => (0, import_node_path3.join)(codexHome(), "plugin-data", GUARD_PLUGIN2);
var CODEX = {
  id: "codex",
  name: "Codex",
  dataDir: () => (0, import_node_path3.join)(codexHome(), "plugin-data", CODEX_PLUGIN),
  keepTasksMs: 14 * DAY_MS,
  guardStatePath: () => (0, import_node_path3.join)(guardDir(), "state.json")
};

// src/messages/node.ts
var describeUnusableNode = (found) => [
  `auto-continue is off: it needs Node 20.19, or 22.3 or later, and found ${found ? `Node ${found}` : "none"}. Install a current Node (or update Codex Desktop, which brings its own), then restart the agent.`,
  `auto-continue \u672A\u8FD0\u884C\uFF1A\u9700\u8981 Node 20.19\uFF0C\u6216 22.3 \u53CA\u4EE5\u4E0A\u7248\u672C\uFF0C\u4F46${found ? `\u627E\u5230\u7684\u662F Node ${found}` : "\u672A\u627E\u5230 Node"}\u3002\u8BF7\u5B89\u88C5\u65B0\u7248 Node\uFF08\u6216\u66F4\u65B0\u81EA\u5E26 Node \u7684 Codex Desktop\uFF09\uFF0C\u7136\u540E\u91CD\u542F\u4EE3\u7406\u3002`
].join("\n");

// src/store/claims.ts
var import_node_fs4 = require("fs");
var import_node_path4 = require("path");
var KEPT_CLAIMS = 16;
var fileNameOf = (turnId) => turnId.replace(/[^\w-]/g, "_").slice(0, 128);
var claimsDir = (taskDir) => (0, import_node_path4.join)(taskDir, "claims");
var claimPath = (taskDir, turnId) => (0, import_node_path4.join)(claimsDir(taskDir), `${fileNameOf(turnId)}.json`);
function claim(taskDir, turnId) {
  const dir = claimsDir(taskDir);
  makeDir(dir);
  const older = listDir(dir).map((name) => {
    var _a3, _b;
    return { name, atMs: (_b = (_a3 = statOf((0, import_node_path4.join)(dir, name))) == null ? void 0 : _a3.mtimeMs) != null ? _b : 0 };
  }).sort((a, b) => b.atMs - a.atMs);
  try {
    (0, import_node_fs4.writeFileSync)(claimPath(taskDir, turnId), '{"version":1}\n', { flag: "wx", mode: FILE_MODE });
  } catch (error) {
    if (errorCode(error) === "EEXIST") return false;
    throw error;
  }
  for (const { name } of older.slice(KEPT_CLAIMS)) removeFile((0, import_node_path4.join)(dir, name));
  return true;
}

// src/store/event-log.ts
var import_node_fs5 = require("fs");
var import_node_path5 = require("path");
var MAX_LOG_BYTES = 256 * 1024;
var logPaths = (dir) => [
  (0, import_node_path5.join)(dir, "events.1.jsonl"),
  (0, import_node_path5.join)(dir, "events.jsonl")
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

// src/system/search-path.ts
var import_node_path6 = require("path");
var pathDirs = () => {
  var _a3;
  return ((_a3 = process.env.PATH) != null ? _a3 : "").split(import_node_path6.delimiter).map((dir) => dir.replace(/"/g, "")).filter(import_node_path6.isAbsolute);
};

// src/entries/old-node.ts
var MESSAGE = describeUnusableNode(process.versions.node);
function newerNode() {
  const onPath = pathDirs().map((dir) => (0, import_node_path7.join)(dir, process.platform === "win32" ? "node.exe" : "node"));
  const options = { encoding: "utf8", timeout: 5 * SECOND_MS, windowsHide: true };
  return [process.env.CODEX_MCP_NODE_PATH, ...onPath].find(
    (node2) => {
      var _a3;
      return node2 && node2 !== process.execPath && ((_a3 = (0, import_node_child_process.spawnSync)(node2, ["-p", "typeof process.getBuiltinModule"], options).stdout) == null ? void 0 : _a3.trim()) === "function";
    }
  );
}
function warnInHook(host) {
  const fail = (error) => appendEvent(host.dataDir(), { event: "hook-error", detail: errorText(error) });
  try {
    const input = readHookInput();
    if (input.event !== "UserPromptSubmit" || input.subagent) return;
    if (chatCommandOf(input.prompt)) {
      (0, import_node_fs6.writeSync)(1, hookOutput({ decision: "block", reason: MESSAGE }));
      if (host === CODEX) notifyOfChatAnswer(input, MESSAGE, fail);
    } else if (claim((0, import_node_path7.join)(host.dataDir(), "old-node"), input.taskId)) {
      (0, import_node_fs6.writeSync)(1, hookOutput({ systemMessage: MESSAGE }));
      appendEvent(host.dataDir(), { event: "node-too-old", taskId: input.taskId, detail: process.versions.node });
    }
  } catch (error) {
    fail(error);
  }
}
var [, script = "", ...args] = process.argv;
var hookHost = { "hook.cjs": CODEX, "main.cjs": CLAUDE }[(0, import_node_path7.basename)(script)];
var node = newerNode();
var _a2;
if (node) {
  process.exitCode = (_a2 = (0, import_node_child_process.spawnSync)(node, [script, ...args], { stdio: "inherit", windowsHide: !!hookHost }).status) != null ? _a2 : 1;
} else if (hookHost) {
  if (!isDisabled()) warnInHook(hookHost);
} else {
  (args[0] === "doctor" ? process.stdout : process.stderr).write(`${MESSAGE}
`);
  process.exitCode = 1;
}
