"use strict";
process.getBuiltinModule = require;

// src/entries/old-node.ts
var import_node_child_process = require("child_process");
var import_node_fs5 = require("fs");
var import_node_path7 = require("path");

// node_modules/fastest-levenshtein/esm/mod.js
var peq = new Uint32Array(65536);
var myers_32 = (a, b) => {
  const n = a.length;
  const m = b.length;
  const lst = 1 << n - 1;
  let pv = -1;
  let mv = 0;
  let sc = n;
  let i = n;
  while (i--) {
    peq[a.charCodeAt(i)] |= 1 << i;
  }
  for (i = 0; i < m; i++) {
    let eq = peq[b.charCodeAt(i)];
    const xv = eq | mv;
    eq |= (eq & pv) + pv ^ pv;
    mv |= ~(eq | pv);
    pv &= eq;
    if (mv & lst) {
      sc++;
    }
    if (pv & lst) {
      sc--;
    }
    mv = mv << 1 | 1;
    pv = pv << 1 | ~(xv | mv);
    mv &= xv;
  }
  i = n;
  while (i--) {
    peq[a.charCodeAt(i)] = 0;
  }
  return sc;
};
var myers_x = (b, a) => {
  const n = a.length;
  const m = b.length;
  const mhc = [];
  const phc = [];
  const hsize = Math.ceil(n / 32);
  const vsize = Math.ceil(m / 32);
  for (let i = 0; i < hsize; i++) {
    phc[i] = -1;
    mhc[i] = 0;
  }
  let j = 0;
  for (; j < vsize - 1; j++) {
    let mv2 = 0;
    let pv2 = -1;
    const start2 = j * 32;
    const vlen2 = Math.min(32, m) + start2;
    for (let k = start2; k < vlen2; k++) {
      peq[b.charCodeAt(k)] |= 1 << k;
    }
    for (let i = 0; i < n; i++) {
      const eq = peq[a.charCodeAt(i)];
      const pb = phc[i / 32 | 0] >>> i & 1;
      const mb = mhc[i / 32 | 0] >>> i & 1;
      const xv = eq | mv2;
      const xh = ((eq | mb) & pv2) + pv2 ^ pv2 | eq | mb;
      let ph = mv2 | ~(xh | pv2);
      let mh = pv2 & xh;
      if (ph >>> 31 ^ pb) {
        phc[i / 32 | 0] ^= 1 << i;
      }
      if (mh >>> 31 ^ mb) {
        mhc[i / 32 | 0] ^= 1 << i;
      }
      ph = ph << 1 | pb;
      mh = mh << 1 | mb;
      pv2 = mh | ~(xv | ph);
      mv2 = ph & xv;
    }
    for (let k = start2; k < vlen2; k++) {
      peq[b.charCodeAt(k)] = 0;
    }
  }
  let mv = 0;
  let pv = -1;
  const start = j * 32;
  const vlen = Math.min(32, m - start) + start;
  for (let k = start; k < vlen; k++) {
    peq[b.charCodeAt(k)] |= 1 << k;
  }
  let score = m;
  for (let i = 0; i < n; i++) {
    const eq = peq[a.charCodeAt(i)];
    const pb = phc[i / 32 | 0] >>> i & 1;
    const mb = mhc[i / 32 | 0] >>> i & 1;
    const xv = eq | mv;
    const xh = ((eq | mb) & pv) + pv ^ pv | eq | mb;
    let ph = mv | ~(xh | pv);
    let mh = pv & xh;
    score += ph >>> m - 1 & 1;
    score -= mh >>> m - 1 & 1;
    if (ph >>> 31 ^ pb) {
      phc[i / 32 | 0] ^= 1 << i;
    }
    if (mh >>> 31 ^ mb) {
      mhc[i / 32 | 0] ^= 1 << i;
    }
    ph = ph << 1 | pb;
    mh = mh << 1 | mb;
    pv = mh | ~(xv | ph);
    mv = ph & xv;
  }
  for (let k = start; k < vlen; k++) {
    peq[b.charCodeAt(k)] = 0;
  }
  return score;
};
var distance = (a, b) => {
  if (a.length < b.length) {
    const tmp = b;
    b = a;
    a = tmp;
  }
  if (b.length === 0) {
    return a.length;
  }
  if (a.length <= 32) {
    return myers_32(a, b);
  }
  return myers_x(a, b);
};

// src/core/time.ts
var SECOND_MS = 1e3;
var MINUTE_MS = 60 * SECOND_MS;
var HOUR_MS = 60 * MINUTE_MS;
var DAY_MS = 24 * HOUR_MS;

// src/core/push.ts
var HOSTS = {
  ntfy: /^ntfy\.sh$/,
  bark: /^api\.day\.app$/,
  serverchan: /^(sctapi\.ftqq\.com|\w+\.push\.ft07\.com)$/,
  feishu: /^open\.(feishu\.cn|larksuite\.com)$/,
  dingtalk: /^oapi\.dingtalk\.(com|io)$/,
  wecom: /^qyapi\.weixin\.qq\.com$/,
  telegram: /^api\.telegram\.org$/,
  slack: /^hooks\.slack(-gov)?\.com$/,
  discord: /^((ptb|canary)\.)?discord(app)?\.com$/,
  webhook: null
};
var PUSH_TYPES = Object.keys(HOSTS);
var serviceAt = (hostname) => PUSH_TYPES.find((type) => {
  var _a2;
  return (_a2 = HOSTS[type]) == null ? void 0 : _a2.test(hostname);
});
var PUSH_PAUSES_MS = [5, 10, 15, 30, 60, 120, 240, 420, 600, 600, 600, 900].map((s) => s * SECOND_MS);

// src/core/terminal-commands.json
var terminal_commands_default = {
  status: "--watch --all --short --json",
  report: "[task] --all --json",
  overnight: "[on|off]",
  retry: "[task] --all",
  cancel: "[task]",
  recover: "",
  pause: "",
  resume: "",
  logs: "[task] -f --follow --json",
  run: "<command...> --max-wait <duration> --each <file> --dry-run --out <folder> --keep-going --until <command> --rounds <count> --check-timeout <duration>",
  push: "[arguments...]",
  config: "<command>",
  "config show": "--json",
  "config get": "<key>",
  "config set": "<key> <value>",
  explain: "<transcript>",
  setup: "-y --yes",
  uninstall: "-y --yes --purge",
  doctor: "",
  dashboard: "--port <port>",
  bypass: "--off",
  guard: "<command>",
  "guard status": "--json",
  "guard poll": "--json",
  "guard start": "",
  "guard stop": "",
  "guard bypass": "--off",
  "guard wait": "",
  "guard install-hook": "",
  "guard uninstall-hook": "",
  help: "[command]"
};

// src/core/chat-grammar.ts
var commandOf = (verb, ...operands) => ({
  verb,
  operands,
  options: []
});
var OVERNIGHT = "(overnight|over night|\u901A\u5BB5|\u8FC7\u591C|\u6574\u591C|\u591C\u95F4)(\u6A21\u5F0F| mode)?";
var CONFIG = "(config|\u8BBE\u7F6E|\u914D\u7F6E)";
var SPELLINGS = [
  ["status|\u72B6\u6001|\u72C0\u614B|\u67E5\u770B\u72B6\u6001|\u8FDB\u5EA6", "status"],
  ["report|\u62A5\u544A|\u5831\u544A|\u6C47\u62A5", "report"],
  ["retry|\u91CD\u8BD5|\u91CD\u8A66|\u7ACB\u5373\u91CD\u8BD5", "retry"],
  ["(retry|\u91CD\u8BD5) ?(all|\u5168\u90E8|\u6240\u6709)|\u5168\u90E8\u91CD\u8BD5", "retry", "--all"],
  ["cancel|stop|\u53D6\u6D88|\u505C\u6B62|\u53D6\u6D88\u7B49\u5F85", "cancel"],
  ["pause|\u6682\u505C|\u66AB\u505C", "pause"],
  ["resume|\u6062\u590D|\u6062\u5FA9|\u7EE7\u7EED", "resume"],
  ["(guard )?bypass|\u8DF3\u8FC7|\u7ED5\u8FC7|\u653E\u884C", "bypass"],
  ["doctor|\u8BCA\u65AD|\u68C0\u67E5|\u81EA\u68C0", "doctor"],
  ["help|h|\u5E2E\u52A9|\u5E6B\u52A9", "help"],
  ["version|v", "help", "--version"],
  [`${OVERNIGHT}( ?(\u5F00|\u5F00\u542F|\u6253\u5F00))?|(\u5F00\u542F|\u6253\u5F00) ?${OVERNIGHT}`, "overnight"],
  [`${OVERNIGHT} ?-*(off|\u5173|\u5173\u95ED)|(\u5173\u95ED|\u53D6\u6D88) ?${OVERNIGHT}`, "overnight", "off"],
  [`${CONFIG} ?(get|\u67E5\u770B|\u8BFB\u53D6)`, "config get"],
  [`${CONFIG} ?(set|\u8BBE\u7F6E|\u4FEE\u6539)|\u8BBE\u7F6E(?= [a-z<])`, "config set"],
  [`${CONFIG}|settings|\u67E5\u770B\u8BBE\u7F6E`, "config show"],
  ["\u63A8\u9001", "push"],
  ["(push|\u63A8\u9001) ?\u6DFB\u52A0", "push", "add"],
  ["(push|\u63A8\u9001) ?(\u5217\u8868|\u67E5\u770B)", "push", "list"],
  ["(push|\u63A8\u9001) ?\u6D4B\u8BD5", "push", "test"],
  ["(push|\u63A8\u9001) ?(\u5220\u9664|\u79FB\u9664)", "push", "remove"]
];
var SENTENCE_WORD = /^(the|this|that|it|its|me|my|i|you|is|are|was|has|does|did|not|no|never|should|can|cannot|will|\w+n['’]t|to|with|for|from|and|then|but|or|if|when|why|what|how|again|please|nothing|everything|wrong|slow|stuck|broken?|fails?|(fail|work|hang|crash)(s|e[sd]|ing))$/;
var SENTENCE_SIGN = /[了吗呢啊么没啥,。]|不[了能行起生好对会工管要是]|如何|为何|失败|[无失]效|[报出]错|有问题|[之以然]后|帮我|[\d一两三几]次|[\u4e00-\u9fff]{13}/;
var CLOSING = /[\s.!?;,。！？；，…`*]{1,9}$/;
var SHELL_OPERATOR = /^(&&?|\|\|?|<|\d?>.*)$/;
var folded = (text) => text.replace(/[\uff01-\uff5e]/g, (char) => char.normalize("NFKC")).replace(/[\u2010-\u2015\u2212\u30fc]/g, "-").replace(/[^\S\n]/g, " ").replace(/[A-Z]/g, (char) => char.toLowerCase());
var unquoted = (text) => text.trim().replace(/^(["'`*_]{1,3})(.*)\1[.!?。！]?$|^[“‘„«「『《【(](.*)[”’“»」』》】)][.!?。！]?$/s, "$2$3").trim();
var splitWords = (line) => {
  var _a2;
  return (_a2 = line.replace(/(^|\s)# .*$/, "").match(/"[^"]*"(?!\S)|'[^']*'(?!\S)|[“「][^”」]*[”」]|\S+/g)) != null ? _a2 : [];
};
var isOption = (word) => /^--?[a-z-]/.test(folded(word));
var isPath = (word) => /[\\/]/.test(word);
function isSentenceWord(word) {
  const bare = folded(word).replace(CLOSING, "");
  return unquoted(word) === word && !isPath(word) && (SENTENCE_WORD.test(bare) || SENTENCE_SIGN.test(bare));
}
var resembles = (word, meant) => Math.abs(word.length - meant.length) <= 1 && (distance(word, meant) <= 1 || [...word].sort().join("") === [...meant].sort().join(""));
var resemblesPush = (word) => resembles(word, "push") || /^(push\W?)?ad+(push)?$|^推送(?![到至给])|添加(推送)?$/.test(word);
function holdsPushAddress(text) {
  var _a2;
  const line = folded(text);
  if ((_a2 = line.match(/(?<![\w.-])[\w.-]+(?=\/\S)/g)) == null ? void 0 : _a2.some(serviceAt)) return true;
  const start = line.search(/[a-z]{0,5}:\/\//);
  const before = splitWords(line.slice(0, start));
  if (start === -1) return false;
  if (before.some(isSentenceWord)) return before.length <= 4 && before.slice(0, 2).every(resemblesPush);
  return splitWords(line).length === 1 || /\s-+(type|secret)\b/.test(line) || before.slice(0, 3).some(resemblesPush);
}
function splitVerb(text, spellings) {
  var _a2, _b;
  const line = folded(text);
  let [found, length] = [null, 0];
  for (const [pattern, verb, argument = ""] of spellings) {
    const name = pattern.replace(/ (\?)?/g, (_, optional) => optional ? " *" : " +");
    const end = "(\u4E00\u4E0B|\u5427)?([:,]?(?=\\s)|(?=[.!?;,\u3002\u2026~_`*\"'\u201D\u300D]*$)|(?<=[^ -~])(?=[\\w<[]))";
    const match = (_b = (_a2 = new RegExp(`^(please |\u8BF7)?-* ?(${name})${end}`).exec(line)) == null ? void 0 : _a2[0]) != null ? _b : "";
    if (match.length <= length) continue;
    length = match.length;
    found = { verb, rest: `${argument} ${text.slice(length).replace(/^[.!?;,。！？；，…~_`*"'”」]+$/, "")}`.trimEnd() };
  }
  return found;
}
function readSetting(rest) {
  var _a2;
  const [, key = "", value = ""] = (_a2 = /^\s*([^\s=]*)\s*=?\s*(.*)$/s.exec(rest)) != null ? _a2 : [];
  const operands = [key, unquoted(value)].filter(Boolean);
  return [commandOf("config set", ...operands), isSentenceWord(key) || /^[^'[{].*\n/.test(value)];
}
function readPush(rest) {
  var _a2;
  const words = splitWords(rest.replace(/[.。!！]$/, ""));
  const operands = words.slice(0, [...words, "--"].findIndex(isOption));
  const fits = operands.length <= 1 || /^(add|remove)$/i.test((_a2 = operands[0]) != null ? _a2 : "");
  return [commandOf("push", ...words), !holdsPushAddress(`push ${rest}`) && (!fits || operands.some(isSentenceWord))];
}
function readArguments(verb, rest) {
  var _a2, _b, _c;
  if (verb === "config set") return readSetting(rest);
  if (verb === "push") return readPush(rest);
  const usage = terminal_commands_default[verb];
  const takesCommandLine = usage.includes("<command...>");
  const words = splitWords(rest.replace(CLOSING, "").replace(/[,，]? (please|now|一下|吧)$/i, ""));
  const [operands, options] = [[], []];
  for (let word = words.shift(); word !== void 0; word = words.shift()) {
    if (word === "--" && takesCommandLine || SHELL_OPERATOR.test(word) && !isSentenceWord((_a2 = words[0]) != null ? _a2 : "")) {
      options.push(word);
      break;
    }
    if (!isOption(word)) operands.push(word);
    else options.push(folded(word.replace(/^[—–]/, "--")).replace(/=.*/, ""));
    if (usage.includes(`${word} <`)) words.shift();
  }
  const isOnePath = [operands[0], operands[operands.length - 1]].every((word) => word && isPath(word));
  const joined = isOnePath ? [operands.join(" ")] : operands;
  const command = { verb, operands: joined.map(unquoted), options };
  if (takesCommandLine) return [command, !/^$|(^|[\\/])(codex|claude)(\.\w+)?$/.test((_b = operands[0]) != null ? _b : "")];
  const fits = joined.length <= operandCount(verb) || joined.length === 1 && /^[!-~]+$/.test((_c = joined[0]) != null ? _c : "");
  return [command, !fits || operands.some(isSentenceWord) || rest.includes("\n")];
}
var operandCount = (verb) => {
  var _a2, _b, _c;
  return (_c = (_b = (_a2 = terminal_commands_default[verb].split(/(?:^| )-/)[0]) == null ? void 0 : _a2.match(/\S+/g)) == null ? void 0 : _b.length) != null ? _c : 0;
};
var TERMINAL_VERBS = Object.keys(terminal_commands_default);
function readCommand(text) {
  const found = splitVerb(text, [...SPELLINGS, ...TERMINAL_VERBS.map((verb) => [verb, verb])]);
  return found && readArguments(found.verb, found.rest);
}
function readLeadingCommand(text) {
  const found = splitVerb(text, SPELLINGS);
  return found && /^(off|--all)?$/.test(found.rest) ? readArguments(found.verb, found.rest)[0] : null;
}
function isMistyped(text) {
  const [word = "", ...rest] = splitWords(folded(text).replace(CLOSING, ""));
  const isSlipFor = (verb) => resembles(word, verb) && !new RegExp(`^${verb}[sd\\W]?$`).test(word);
  return TERMINAL_VERBS.some(
    (verb) => {
      var _a2;
      return verb.length > 3 && isSlipFor(verb) && ((_a2 = readCommand([verb, ...rest].join(" "))) == null ? void 0 : _a2[1]) === false;
    }
  );
}
function loneWord(text) {
  const word = folded(text).replace(CLOSING, "");
  return /^([\w-]{1,40}|[^ -~]{1,2})$/.test(word) && !isSentenceWord(word) ? word : null;
}

// src/core/chat-command.ts
var HEAD_LENGTH = 200;
var MAX_LENGTH = 2e4;
var MAX_QUOTE_LENGTH = 2e3;
var CHINESE_NAME = "\u81EA\u52A8\u7EE7\u7EED";
var NAME_PART = /auto|contin|[ａＡ]|自动继续/i;
var NAME_REACH = 24;
var MAX_NAME_PARTS = 2e3;
var RELAYED = /^<(task-notification|codex_delegation)>/;
var SCRIPT_EXTENSION = /^\.(cjs|cmd)\b/;
var LEAD_IN = /^((ps )?[a-z]:\\[^>]*>|\S*[$%>❯] )?[\s/$"'`*_“「]*(please |请)?$/;
var SLASH = /[/／]/;
var INVISIBLE = /[\u200b-\u200f\u2060\ufeff\r]/g;
var unescaped = (text) => text.replace(/ \\\n/g, " ").replace(/(\b[a-z]:\\.*)|\\([-_*[\]()<>#&~.!+=|])/gi, "$1$2");
function asTyped(message) {
  const text = message.trim().slice(0, MAX_LENGTH).replace(INVISIBLE, "").replace(/^(?:```+|~~~+)(?:\w* *\n|(?:sh|bash|text) )(.*?)(?:```|~~~)?$/s, "$1");
  return unquoted(unquoted(unescaped(text)));
}
function splitAtName(text) {
  const head = folded(text.slice(0, HEAD_LENGTH));
  for (const { 1: name = "", index } of head.matchAll(
    /(?=((?<![a-z])[a-z]{3,5}[ _-]*[a-z]{6,9}(?![a-z])|自动继续))/g
  )) {
    const isOurs = name === CHINESE_NAME || distance(name.replace(/[ _-]/g, ""), "autocontinue") <= 2;
    if (isOurs && !/^also|[ds]$/.test(name))
      return {
        before: head.slice(0, index),
        name,
        after: text.slice(index + name.length).replace(SCRIPT_EXTENSION, "")
      };
  }
  return null;
}
function commandAfter(name, after, polite) {
  var _a2, _b, _c;
  const text = after.replace(/^[\s:：,，`*"'“「]+/, "");
  const [command, isSentence] = (_a2 = readCommand(text)) != null ? _a2 : [];
  const carriesOn = name === CHINESE_NAME ? /^(\s*[,，]|\s*继续|检查|\s*检查 \S)/.test(after) : /^[,，]/.test(after) && !!(command == null ? void 0 : command.operands.length);
  if (command && !isSentence && !carriesOn) return command;
  if (holdsPushAddress(text)) return commandOf("stray-address");
  if (command || polite || name === CHINESE_NAME || /^[\w.-]/.test(after)) return null;
  if (/^[\s?!。！？]*$/.test(text)) return commandOf("help");
  if (isMistyped(text)) return commandOf("unknown", (_c = (_b = folded(text).match(/[\w-]+/)) == null ? void 0 : _b[0]) != null ? _c : "");
  const word = /^auto[_-]?continue$/.test(name) && loneWord(text);
  return word ? commandOf("unknown", word) : null;
}
function commandIn(text) {
  const found = splitAtName(text);
  if (!found) return null;
  const { before, name, after } = found;
  if (LEAD_IN.test(before)) return commandAfter(name, after, /please|请/.test(before));
  const carriesOn = /继续|[,.;!。、]/.test(before);
  return /^[.!。！]*$/.test(after) && !carriesOn ? readLeadingCommand(before.trim()) : null;
}
function startsPushCommand(after) {
  const quote = after.slice(0, Math.max(HEAD_LENGTH, after.search(/\n|$/))).trim();
  if (!SLASH.test(quote)) return false;
  return folded(quote.slice(0, HEAD_LENGTH)).split(/\s+/, 3).some(resemblesPush) && holdsPushAddress(quote);
}
function quotesPushCommand(message) {
  if (!SLASH.test(message) || RELAYED.test(message)) return false;
  const text = unescaped(message.replace(INVISIBLE, ""));
  let [readTo, count] = [0, 0];
  for (const { index } of text.matchAll(new RegExp(NAME_PART, "gi"))) {
    if (++count > MAX_NAME_PARTS) break;
    const start = Math.max(readTo, index - NAME_REACH);
    const found = index >= readTo && splitAtName(text.slice(start, index + NAME_REACH));
    if (!found) continue;
    readTo = start + found.before.length + found.name.length;
    if (startsPushCommand(text.slice(readTo, readTo + MAX_QUOTE_LENGTH).replace(SCRIPT_EXTENSION, ""))) return true;
  }
  return false;
}
function wholeCommandOf(message) {
  if (!NAME_PART.test(message.trimStart().slice(0, HEAD_LENGTH))) return null;
  const text = asTyped(message);
  const lines = text.split("\n").filter((line) => !/^\s*(# .*)?$/.test(line));
  return lines.length > 1 && lines.every((line) => commandIn(unquoted(line))) ? commandOf("several") : commandIn(text);
}
function chatCommandOf(message) {
  if (!NAME_PART.test(message)) return null;
  const command = wholeCommandOf(message);
  if (command && ["push", "config set", "several"].includes(command.verb)) return command;
  return quotesPushCommand(message) ? commandOf("stray-address") : command;
}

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
var WAKE_LEAD_IN = `The ${PLUGIN} plugin sent a message:`;

// src/hosts/claude/info.ts
var claudeHome = () => (0, import_node_path.resolve)(process.env.CLAUDE_CONFIG_DIR || (0, import_node_path.join)(homeDir(), ".claude"));
var CLAUDE = {
  id: "claude",
  name: "Claude Code",
  dataDir: () => (0, import_node_path.join)(claudeHome(), "plugin-data", PLUGIN),
  keepTasksMs: 7 * DAY_MS
};

// src/hosts/codex/hooks/run.ts
var import_node_fs4 = require("fs");

// src/core/fields.ts
var fieldsOf = (value) => typeof value === "object" && value ? value : {};

// src/store/event-log.ts
var import_node_fs2 = require("fs");
var import_node_path2 = require("path");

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
function createExclusively(path, text) {
  try {
    (0, import_node_fs.writeFileSync)(path, text, { flag: "wx", mode: FILE_MODE });
    return true;
  } catch (error) {
    if (errorCode(error) === "EEXIST") return false;
    throw error;
  }
}

// src/store/event-log.ts
var MAX_LOG_BYTES = 256 * 1024;
var logPaths = (dir) => [
  (0, import_node_path2.join)(dir, "events.1.jsonl"),
  (0, import_node_path2.join)(dir, "events.jsonl")
];
function appendEvent(dir, entry, atMs = Date.now()) {
  const [previous, current] = logPaths(dir);
  try {
    makeDir(dir);
    const line = JSON.stringify({ version: 1, at: new Date(atMs).toISOString(), ...entry });
    (0, import_node_fs2.appendFileSync)(current, `${line}
`, { mode: FILE_MODE });
    if ((0, import_node_fs2.statSync)(current).size > MAX_LOG_BYTES) (0, import_node_fs2.renameSync)(current, previous);
  } catch {
  }
}

// src/system/app.ts
var import_node_path3 = require("path");
var siblingPath = (name) => (0, import_node_path3.join)(__dirname, name);
var appScript = () => siblingPath("app.cjs");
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

// src/hosts/codex/info.ts
var import_node_path4 = require("path");
var CODEX_PLUGIN = "codex-429-auto-continue";
var codexHome = () => (0, import_node_path4.resolve)(process.env.CODEX_HOME || (0, import_node_path4.join)(homeDir(), ".codex"));
var CODEX = {
  id: "codex",
  name: "Codex",
  dataDir: () => (0, import_node_path4.join)(codexHome(), "plugin-data", CODEX_PLUGIN),
  keepTasksMs: 14 * DAY_MS
};

// src/system/lines.ts
var import_node_fs3 = require("fs");
var MAX_LINE_BYTES = 8 * 1024 * 1024;
var CHUNK_BYTES = 64 * 1024;
var utf8 = new TextDecoder();
function readWindow(path, end, maxBytes) {
  const fd = (0, import_node_fs3.openSync)(path, "r");
  try {
    const { size } = (0, import_node_fs3.fstatSync)(fd);
    const buffer = Buffer.allocUnsafe(Math.min(size, end, maxBytes));
    const length = (0, import_node_fs3.readSync)(fd, buffer, 0, buffer.length, Math.min(size, end) - buffer.length);
    return { bytes: buffer.subarray(0, length), size };
  } finally {
    (0, import_node_fs3.closeSync)(fd);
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
var PROMPTLESS = /^(goal|auto_continue|app_tool_send_message|capacity_retry_\w+|resume_interrupted_task)$/;
function isSteered(tail, turnId) {
  const [started] = eventsFromEnd(tail, "task_started");
  if (started && started.payload.turn_id !== turnId) return false;
  if (PROMPTLESS.test(String(fieldsOf(started == null ? void 0 : started.payload.turn_attribution).turn_trigger))) return true;
  const setUpAt = tail.lastIndexOf('"type":"turn_context"');
  if (started && setUpAt < started.start) return false;
  const compactedAt = Math.max(tail.lastIndexOf('"ContextCompaction"'), tail.lastIndexOf('"context_compacted"'));
  const since = tail.subarray(Math.max(setUpAt, compactedAt) + 1);
  const has = (type) => !eventsFromEnd(since, type).next().done;
  return setUpAt === -1 ? tail.length === WINDOW_BYTES : ["item_completed", "user_message", "token_count"].some(has);
}
function isDesktop(transcriptPath) {
  if (process.env.CODEX_APP_TOOLS_PIPE_PATH || process.env.CODEX_MCP_NODE_PATH) return true;
  return !!transcriptPath && /desktop/i.test(unlessMissing(() => readSessionMeta(transcriptPath).originator, ""));
}

// src/hosts/codex/hooks/run.ts
function readHookInput() {
  const text = new TextDecoder().decode((0, import_node_fs4.readFileSync)(0));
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
var escaped = (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;
var hookOutput = (output) => JSON.stringify(output).replace(/[^ -~]/g, escaped);
var MAX_CHARACTERS = 2e3;
var PLAIN_VERBS = [
  "status",
  "overnight",
  "retry",
  "cancel",
  "pause",
  "resume",
  "bypass",
  "doctor",
  "help",
  "menu"
];
function handlingOf({ verb }, { transcriptPath, turnId, prompt }) {
  try {
    if (!transcriptPath || !isSteered(readTail(transcriptPath).bytes, turnId)) return "block";
  } catch {
    return "block";
  }
  return PLAIN_VERBS.includes(verb) && !prompt.includes("://") ? "pass" : "block-steered";
}
function tellDetached(notification, onError) {
  detachNode(appScript(), ["notify", JSON.stringify(notification)], onError);
}
function notifyOfChatAnswer(input, answer, onError) {
  if (!isDesktop(input.transcriptPath)) return;
  const message = [...answer].slice(0, MAX_CHARACTERS).join("");
  tellDetached({ event: "answer", title: "auto-continue", message, agent: CODEX.id, taskId: input.taskId }, onError);
}

// src/messages/doctor.ts
var describeUnusableNode = (found) => [
  `auto-continue is off: it needs Node 20.19, or 22.3 or later, and found ${found ? `Node ${found}` : "none"}. Install a current Node (or update Codex Desktop, which brings its own), then restart the agent.`,
  `auto-continue \u672A\u8FD0\u884C\uFF1A\u9700\u8981 Node 20.19\uFF0C\u6216 22.3 \u53CA\u4EE5\u4E0A\u7248\u672C\uFF0C\u4F46${found ? `\u627E\u5230\u7684\u662F Node ${found}` : "\u672A\u627E\u5230 Node"}\u3002\u8BF7\u5B89\u88C5\u65B0\u7248 Node\uFF08\u6216\u66F4\u65B0\u81EA\u5E26 Node \u7684 Codex Desktop\uFF09\uFF0C\u7136\u540E\u91CD\u542F\u4EE3\u7406\u3002`
].join("\n");

// src/store/claims.ts
var import_node_path5 = require("path");
var KEPT_CLAIMS = 16;
var fileNameOf = (turnId) => turnId.replace(/[^\w-]/g, "_").slice(0, 128);
var claimsDir = (taskDir) => (0, import_node_path5.join)(taskDir, "claims");
var claimPath = (taskDir, turnId) => (0, import_node_path5.join)(claimsDir(taskDir), `${fileNameOf(turnId)}.json`);
function claim(taskDir, turnId) {
  const dir = claimsDir(taskDir);
  makeDir(dir);
  const older = listDir(dir).map((name) => {
    var _a2, _b;
    return { name, atMs: (_b = (_a2 = statOf((0, import_node_path5.join)(dir, name))) == null ? void 0 : _a2.mtimeMs) != null ? _b : 0 };
  }).sort((a, b) => b.atMs - a.atMs);
  if (!createExclusively(claimPath(taskDir, turnId), '{"version":1}\n')) return false;
  for (const { name } of older.slice(KEPT_CLAIMS)) removeFile((0, import_node_path5.join)(dir, name));
  return true;
}

// src/system/environment.ts
var import_node_path6 = require("path");
var pathDirs = () => {
  var _a2;
  return ((_a2 = process.env.PATH) != null ? _a2 : "").split(import_node_path6.delimiter).map((dir) => dir.replace(/"/g, "")).filter(import_node_path6.isAbsolute);
};

// src/entries/old-node.ts
var MESSAGE = describeUnusableNode(process.versions.node);
function newerNode() {
  const onPath = pathDirs().map((dir) => (0, import_node_path7.join)(dir, process.platform === "win32" ? "node.exe" : "node"));
  const options = { encoding: "utf8", timeout: 5 * SECOND_MS, windowsHide: true };
  return [process.env.CODEX_MCP_NODE_PATH, ...onPath].find(
    (node2) => {
      var _a2;
      return node2 && node2 !== process.execPath && ((_a2 = (0, import_node_child_process.spawnSync)(node2, ["-p", "typeof process.getBuiltinModule"], options).stdout) == null ? void 0 : _a2.trim()) === "function";
    }
  );
}
function warnInHook(host) {
  const fail = (error) => appendEvent(host.dataDir(), { event: "hook-error", detail: errorText(error) });
  try {
    const input = readHookInput();
    if (input.event !== "UserPromptSubmit" || input.subagent) return;
    const command = chatCommandOf(input.prompt);
    if (command) {
      const passes = host === CODEX && handlingOf(command, input) === "pass";
      (0, import_node_fs5.writeSync)(1, hookOutput(passes ? { systemMessage: MESSAGE } : { decision: "block", reason: MESSAGE }));
      if (host === CODEX) notifyOfChatAnswer(input, MESSAGE, fail);
    } else if (claim((0, import_node_path7.join)(host.dataDir(), "old-node"), input.taskId)) {
      (0, import_node_fs5.writeSync)(1, hookOutput({ systemMessage: MESSAGE }));
      appendEvent(host.dataDir(), { event: "node-too-old", taskId: input.taskId, detail: process.versions.node });
    }
  } catch (error) {
    fail(error);
  }
}
var [, script = "", ...args] = process.argv;
var hookHost = { "hook.cjs": CODEX, "main.cjs": CLAUDE }[(0, import_node_path7.basename)(script)];
var node = newerNode();
var _a;
if (node) {
  process.exitCode = (_a = (0, import_node_child_process.spawnSync)(node, [script, ...args], { stdio: "inherit", windowsHide: !!hookHost }).status) != null ? _a : 1;
} else if (hookHost) {
  if (!isDisabled()) warnInHook(hookHost);
} else {
  (args[0] === "doctor" ? process.stdout : process.stderr).write(`${MESSAGE}
`);
  process.exitCode = 1;
}
