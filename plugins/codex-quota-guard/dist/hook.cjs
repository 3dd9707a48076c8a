"use strict";
if (!process.getBuiltinModule) return require("./old-node.cjs");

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
  var _a;
  return (_a = HOSTS[type]) == null ? void 0 : _a.test(hostname);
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
  var _a;
  return (_a = line.replace(/(^|\s)# .*$/, "").match(/"[^"]*"(?!\S)|'[^']*'(?!\S)|[“「][^”」]*[”」]|\S+/g)) != null ? _a : [];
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
  var _a;
  const line = folded(text);
  if ((_a = line.match(/(?<![\w.-])[\w.-]+(?=\/\S)/g)) == null ? void 0 : _a.some(serviceAt)) return true;
  const start = line.search(/[a-z]{0,5}:\/\//);
  const before = splitWords(line.slice(0, start));
  if (start === -1) return false;
  if (before.some(isSentenceWord)) return before.length <= 4 && before.slice(0, 2).every(resemblesPush);
  return splitWords(line).length === 1 || /\s-+(type|secret)\b/.test(line) || before.slice(0, 3).some(resemblesPush);
}
function splitVerb(text, spellings) {
  var _a, _b;
  const line = folded(text);
  let [found, length] = [null, 0];
  for (const [pattern, verb, argument = ""] of spellings) {
    const name = pattern.replace(/ (\?)?/g, (_, optional) => optional ? " *" : " +");
    const end = "(\u4E00\u4E0B|\u5427)?([:,]?(?=\\s)|(?=[.!?;,\u3002\u2026~_`*\"'\u201D\u300D]*$)|(?<=[^ -~])(?=[\\w<[]))";
    const match = (_b = (_a = new RegExp(`^(please |\u8BF7)?-* ?(${name})${end}`).exec(line)) == null ? void 0 : _a[0]) != null ? _b : "";
    if (match.length <= length) continue;
    length = match.length;
    found = { verb, rest: `${argument} ${text.slice(length).replace(/^[.!?;,。！？；，…~_`*"'”」]+$/, "")}`.trimEnd() };
  }
  return found;
}
function readSetting(rest) {
  var _a;
  const [, key = "", value = ""] = (_a = /^\s*([^\s=]*)\s*=?\s*(.*)$/s.exec(rest)) != null ? _a : [];
  const operands = [key, unquoted(value)].filter(Boolean);
  return [commandOf("config set", ...operands), isSentenceWord(key) || /^[^'[{].*\n/.test(value)];
}
function readPush(rest) {
  var _a;
  const words = splitWords(rest.replace(/[.。!！]$/, ""));
  const operands = words.slice(0, [...words, "--"].findIndex(isOption));
  const fits = operands.length <= 1 || /^(add|remove)$/i.test((_a = operands[0]) != null ? _a : "");
  return [commandOf("push", ...words), !holdsPushAddress(`push ${rest}`) && (!fits || operands.some(isSentenceWord))];
}
function readArguments(verb, rest) {
  var _a, _b, _c;
  if (verb === "config set") return readSetting(rest);
  if (verb === "push") return readPush(rest);
  const usage = terminal_commands_default[verb];
  const takesCommandLine = usage.includes("<command...>");
  const words = splitWords(rest.replace(CLOSING, "").replace(/[,，]? (please|now|一下|吧)$/i, ""));
  const [operands, options] = [[], []];
  for (let word = words.shift(); word !== void 0; word = words.shift()) {
    if (word === "--" && takesCommandLine || SHELL_OPERATOR.test(word) && !isSentenceWord((_a = words[0]) != null ? _a : "")) {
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
  var _a, _b, _c;
  return (_c = (_b = (_a = terminal_commands_default[verb].split(/(?:^| )-/)[0]) == null ? void 0 : _a.match(/\S+/g)) == null ? void 0 : _b.length) != null ? _c : 0;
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
      var _a;
      return verb.length > 3 && isSlipFor(verb) && ((_a = readCommand([verb, ...rest].join(" "))) == null ? void 0 : _a[1]) === false;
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
  var _a, _b, _c;
  const text = after.replace(/^[\s:：,，`*"'“「]+/, "");
  const [command, isSentence] = (_a = readCommand(text)) != null ? _a : [];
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

// src/store/paths.ts
var import_node_path2 = require("path");
var homeDir = () => process.getBuiltinModule("node:os").homedir();
var settingsPath = () => (0, import_node_path2.resolve)(process.env.AUTO_CONTINUE_CONFIG || (0, import_node_path2.join)(homeDir(), ".config", "auto-continue", "config.json"));
var isSafeId = (id) => /^\w[\w-]{0,127}$/.test(id);
var isDisabled = () => process.env.AUTO_CONTINUE_DISABLE === "1";

// src/store/event-log.ts
var import_node_fs2 = require("fs");
var import_node_path3 = require("path");
var MAX_LOG_BYTES = 256 * 1024;
var logPaths = (dir) => [
  (0, import_node_path3.join)(dir, "events.1.jsonl"),
  (0, import_node_path3.join)(dir, "events.jsonl")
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
var import_node_fs3 = require("fs");
var import_node_path4 = require("path");
var siblingPath = (name) => (0, import_node_path4.join)(__dirname, name);
var appScript = () => siblingPath("app.cjs");
var loadApp = () => require(appScript());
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
function isAlive(pid) {
  try {
    process.kill(pid, 0);
    return process.platform !== "linux" || !/\) Z [^)]*$/.test((0, import_node_fs3.readFileSync)(`/proc/${pid}/stat`, "utf8"));
  } catch (error) {
    return errorCode(error) === "EPERM";
  }
}

// src/core/quota.ts
function windowName(minutes) {
  if (minutes === 300 || minutes === 299) return "5-hour";
  if (minutes === 10080 || minutes === 10079) return "weekly";
  return null;
}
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

// src/guard/hook-files.ts
var import_node_fs4 = require("fs");
var import_node_path5 = require("path");

// src/store/claims.ts
var fileNameOf = (turnId) => turnId.replace(/[^\w-]/g, "_").slice(0, 128);

// src/guard/hook-files.ts
var KEEP_CANCELLED_MS = 30 * DAY_MS;
var cancelledDir = (guard) => (0, import_node_path5.join)(guard.dataDir(), "cancelled");
var cancelMarkPath = (guard, turnId) => (0, import_node_path5.join)(cancelledDir(guard), "claims", `${fileNameOf(turnId)}.json`);
var isCancelled = (guard, turnId) => (0, import_node_fs4.existsSync)(cancelMarkPath(guard, turnId));
var windowMarksDir = (guard) => (0, import_node_path5.join)(guard.dataDir(), "wrap-ups");
var minuteOf = (atMs) => Math.round(atMs / MINUTE_MS);
var windowMarkPath = (guard, { window, resetsAtMs }, who, minutesOff = 0) => (0, import_node_path5.join)(windowMarksDir(guard), `${minuteOf(resetsAtMs) + minutesOff}.${window}.${who}`);
var isWindowMarked = (guard, near, who) => [0, -1, 1].some((minutesOff) => (0, import_node_fs4.existsSync)(windowMarkPath(guard, near, who, minutesOff)));
var copyPath = (guard) => (0, import_node_path5.join)(guard.dataDir(), "settings-cache.json");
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
var import_node_fs5 = require("fs");
var import_node_path7 = require("path");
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

// src/store/quota.ts
var import_node_path8 = require("path");
var quotaPath = (host) => (0, import_node_path8.join)(host.dataDir(), "quota.json");
var readStoredQuota = (host) => parseQuota(readJson(quotaPath(host)));
var latestQuota = (host, meters = []) => {
  var _a;
  return newestOf([(_a = readStoredQuota(host)) == null ? void 0 : _a.reading, ...meters]);
};

// src/hosts/codex/info.ts
var import_node_fs6 = require("fs");
var import_node_path9 = require("path");
var CODEX_PLUGIN = "codex-429-auto-continue";
var GUARD_PLUGIN = "codex-quota-guard";
var codexHome = () => (0, import_node_path9.resolve)(process.env.CODEX_HOME || (0, import_node_path9.join)(homeDir(), ".codex"));
var guardDir = () => (0, import_node_path9.join)(codexHome(), "plugin-data", GUARD_PLUGIN);
var CODEX = {
  id: "codex",
  name: "Codex",
  dataDir: () => (0, import_node_path9.join)(codexHome(), "plugin-data", CODEX_PLUGIN),
  keepTasksMs: 14 * DAY_MS
};
var GUARDED_CODEX = { agent: CODEX, dataDir: guardDir, polled: true };
var sqliteVariable = () => {
  var _a;
  return ((_a = process.env.CODEX_SQLITE_HOME) == null ? void 0 : _a.trim()) || void 0;
};
function anchorSqliteVariable(taskFolder) {
  const written = sqliteVariable();
  const dir = written && (0, import_node_path9.resolve)(taskFolder, written);
  if (dir && (0, import_node_fs6.existsSync)(dir)) process.env.CODEX_SQLITE_HOME = dir;
}

// src/system/lines.ts
var import_node_fs7 = require("fs");
var MAX_LINE_BYTES = 8 * 1024 * 1024;
var CHUNK_BYTES = 64 * 1024;
var utf8 = new TextDecoder();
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
function isDesktop(transcriptPath) {
  if (process.env.CODEX_APP_TOOLS_PIPE_PATH || process.env.CODEX_MCP_NODE_PATH) return true;
  return !!transcriptPath && /desktop/i.test(unlessMissing(() => readSessionMeta(transcriptPath).originator, ""));
}

// src/hosts/codex/guard/hook.ts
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
var lazyHandlers = () => loadApp().lazyHandlers();
function ensureObserver({ event }) {
  const dir = guardDir();
  if (event === "SessionStart" || !liveOwner(dir))
    post(dir, { type: "hook", parentPid: process.ppid });
  ensureOwner(dir, appScript(), ["observe"]);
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
  if (command) return lazyHandlers().answerIfAlone(command, input);
  if (process.env.QUOTA_SENTRY_DISABLE === "1") return null;
  if (["SessionStart", "UserPromptSubmit", "Interrupt"].includes(input.event)) ensureObserver(input);
  const guarded = input.event === "UserPromptSubmit" || input.event === "PreToolUse";
  return guarded && (mayAct(input) || isCancelled(GUARDED_CODEX, input.turnId)) ? lazyHandlers().enforce(input) : null;
}

// src/hosts/codex/hooks/run.ts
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
var escaped = (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;
var hookOutput = (output) => JSON.stringify(output).replace(/[^ -~]/g, escaped);
var MAX_CHARACTERS = 2e3;
function tellDetached(notification, onError) {
  detachNode(appScript(), ["notify", JSON.stringify(notification)], onError);
}
function notifyOfChatAnswer(input, answer, onError) {
  if (!isDesktop(input.transcriptPath)) return;
  const message = [...answer].slice(0, MAX_CHARACTERS).join("");
  tellDetached({ event: "answer", title: "auto-continue", message, agent: CODEX.id, taskId: input.taskId }, onError);
}
function outputFor(answer, hookEventName) {
  if (typeof answer === "string") return hookOutput({ decision: "block", reason: answer });
  const { warning, context } = answer;
  const hookSpecificOutput = context ? { hookEventName, additionalContext: context } : void 0;
  return hookOutput({ systemMessage: warning, hookSpecificOutput });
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
    (0, import_node_fs8.writeSync)(1, outputFor(answer, input.event));
    const shown = typeof answer === "string" ? answer : answer.warning;
    if (shown && chatCommandOf(input.prompt)) notifyOfChatAnswer(input, shown, fail);
  } catch (error) {
    fail(error);
  }
}

// src/entries/hooks.ts
var codexGuardHook = () => void runHook(guardDir, handleGuardHook);

// generated:codexGuardHook
module.exports = codexGuardHook();
