"use strict";
if (!process.getBuiltinModule) return require("./old-node.cjs");

// src/hosts/claude/hooks/idle.ts
var import_node_fs2 = require("fs");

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

// src/core/failures/durations.ts
var AMOUNT = String.raw`\d{1,9}(?:\.\d{1,9})?|\b(?:an?|one|two|three|four|five|six|seven|ten)(?=[ -])|[一二两三四五六七八九十]{1,3}|半`;
var UNIT = "ms|milliseconds?|d(?:ays?)?|h(?:(?:ou)?rs?)?|m(?:in(?:ute)?s?)?|s(?:ec(?:ond)?s?)?|\u6BEB\u79D2|\u5929|\u4E2A?\u5C0F\u65F6|\u5206\u949F?|\u79D2\u949F?";
var PART = String.raw`(${AMOUNT}) ?(${UNIT})(?![a-z])(?:\(s\))?,? ?(?:and )?`;
var DURATION = `(?<duration>(?:${PART}){1,5})`;
var GOES_ON = `(?:try(?:ing)?(?: your request)? again|retry(?:ing)?|reset(?:s|ting)?|available(?: again)?|(?:re)?opens?|(?:refresh|renew|resume|recover|replenish|refill|restore|unlock|lift)(?:e?[sd])?|back|continue|again)`;
var ROUGHLY = "(?:about |approx(?:imately|\\.)? |around |roughly |at least |~ ?)?";
var HINTS = [
  // "try again in 1m26.4s", "Your quota will reset after 2h3m", "please wait 30 seconds", `"retryDelay": "23s"`
  `(?:${GOES_ON}[ _-](?:in|after)|wait(?: for)?|retry_?delay|cool(?:ing)? ?down(?: for| ends in)?)[":= ]+${ROUGHLY}${DURATION}`,
  // "2 hours until reset", "(2h remaining)"
  String.raw`(?<![\w.])${DURATION}(?:remaining|left|(?:until|till|to|before) (?:the |it |your )?(?:next )?(?:reset|refresh))`,
  // "请在 2 小时 30 分钟后重试", "将于 45 分钟后自动恢复"
  String.raw`(?<![\d.])${DURATION}[之以]?后.{0,4}?(?:重试|再试|尝试|重置|恢复|刷新|解除|可用|继续)`,
  // "请等待 30 秒", "距离重置还有 2 小时"
  `(?:\u7B49\u5F85|\u7A0D\u7B49|(?:\u91CD\u7F6E|\u6062\u590D|\u5237\u65B0|\u51B7\u5374)(?:\u65F6\u95F4)?(?:\u8FD8\u6709|\u8FD8\u5269|\u8FD8\u9700|\u5269\u4F59|\u5012\u8BA1\u65F6))[:\u7EA6 ]*${DURATION}`,
  // "resets in 02:15:30"
  String.raw`${GOES_ON} in (?<clock>\d{1,3}:\d\d:\d\d)`,
  // `"resets_in_seconds": 392723`, "Retry-After: 120"
  String.raw`(?:(?:resets?|retry)(?:_in|_after)?_seconds|retry[_-]?after)"? ?[:=] ?"?(?<seconds>\d{1,8})(?![\d:/-])`
];
var ENGLISH_NUMBERS = ["", "one", "two", "three", "four", "five", "six", "seven", "", "", "ten"];
var chineseDigit = (digit) => "\u4E00\u4E8C\u4E09\u56DB\u4E94\u516D\u4E03\u516B\u4E5D".indexOf(digit.replace("\u4E24", "\u4E8C")) + 1;
function amountOf(text) {
  if (/^\d/.test(text)) return Number(text);
  if (/^[a-z]/i.test(text)) return Math.max(1, ENGLISH_NUMBERS.indexOf(text.toLowerCase()));
  if (text === "\u534A") return 0.5;
  const [tens = "", ones] = text.split("\u5341");
  return ones === void 0 ? chineseDigit(tens) : 10 * chineseDigit(tens || "\u4E00") + (ones ? chineseDigit(ones) : 0);
}
var COUNTED_PERIOD = String.raw`(?<![\w.-])(${AMOUNT})[ -]?(?:(h|hrs?|hours?|个?小时)|(d|days?|天|日(?!期)))(?![a-z\d])`;
var NAMED_PERIODS = [
  [
    /\bmonthly|(per|this|the|current|a) month\b|month allocated|billing (cycle|period)|[每本当]个?月|月度?(限|额|配|用量|费用|消费)|计费周期/i,
    31 * DAY_MS
  ],
  [/\bweekly|(per|this|the|current|a) week\b|week allocated|[每本当]周|周(限|额|配|用量|费用|消费)/i, 7 * DAY_MS],
  [/\bdaily|(per|the|a) day\b|\btoday|\b[rt]pd\b|[每今当本单][日天]|日(限|额|配|用量|费用|消费)/i, DAY_MS],
  // Alibaba's "hour allocated quota" and Claude's "session limit" are both five-hour windows.
  [/hour allocated|\bsession (usage )?(limit|quota)/i, 5 * HOUR_MS],
  [/\bhourly|(per|this) hour\b|每小时/i, HOUR_MS]
];
function periodMs(text) {
  const counted = [...text.replace(/月 ?\d\d? ?日/g, "").matchAll(new RegExp(COUNTED_PERIOD, "gi"))].map(
    ([, amount = "", hours]) => amountOf(amount) * (hours ? HOUR_MS : DAY_MS)
  );
  const named = NAMED_PERIODS.filter(([pattern]) => pattern.test(text)).map(([, lengthMs]) => lengthMs);
  const longestMs = Math.max(0, ...counted, ...named);
  return longestMs >= HOUR_MS ? longestMs : null;
}

// src/core/failures/rules.ts
var MAX_TEXT_LENGTH = 4e3;
var LINK = /https?:\/\/[\w./?=&#%:-]+/g;
var plainText = (text) => text.slice(0, MAX_TEXT_LENGTH).replace(/\\+u([\da-f]{4})/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16))).replace(/\\+"/g, '"').normalize("NFKC").replaceAll("\u2019", "'").replace(/(?:\s|\\+n)+/g, " ");
var normalizeWords = (text) => text.replace(LINK, "").replace(/([a-z])([A-Z][a-z])/g, "$1 $2").replace(/_|(?<=per)-|-(?=per\b)/g, " ").toLowerCase();
var says = (words, ...patterns) => new RegExp(patterns.join("|").replaceAll(" \u2026 ", "[^.;\u3002]{0,40}?")).test(words);
var ALLOWANCE = String.raw`limit|quota|\bcaps?\b|budget|allowance|usage|credit|window|requests|messages|prompts|tokens|限|额度|配额|用量|次数|预算|积分`;
var SPENT = String.raw`exceed|reach|\bhit\b|exhaust|used (up|all|them)|too many|100 ?%|\b(?<all>\d+) ?/ ?\k<all>\b|deplet|\b(ran|run|are|is|'re) out|spent|consumed|\bover\b|insufficient|not enough|no .{0,20}(left|remaining)|达|超|[用耗][完尽光满]|已满|不足|触发|受限`;
var RESETS = String.raw`\bresets?\b|refresh|renews\b|replenish|refill|next (cycle|period|window)|rolling|\bwindow\b|tomorrow|重置|恢复|刷新|下个?一?个?周期|窗口|明[天日]`;
var FUNDS = "(balance|credits?|funds|wallet|points)";
var SERVER = String.raw`(\b(upstream|workers?|servers?|nodes?|pools?|instances?|backends?|gateway|cluster|replicas?|engine)\b|上游|节点|服务器|实例|集群|资源池)`;
var OF_THE_USER = String.raw`\b(your?|key|account|user|plan|quota|budget|usage|spend\w*|cost|credits?|balance)\b|[$¥]|费用|消费|额度|配额|余额|预算|用量|密钥|令牌|用户|账[户号]|您|你`;
var ENTITLEMENT = "(extra usage|usage credits|subscription|entitlement|add-?on|(paid|pro|max|team|premium|enterprise) (plan|tier|account)|upgrade)";
var isSpent = (words) => says(words, ALLOWANCE) && says(words, SPENT);
var sentencesOf = (words) => words.split(/[.!?] |[;。!\n]|", ?"/);
var isPerMinute = (words) => says(
  words,
  String.raw`per (min|sec)|\b([rt]pm|[qrt]ps|qpm)\b|/ ?min|\d[ -]?(s|secs?|seconds?|min|minutes?)\b|每分钟|每秒|分钟内|秒内`
);
var TEXT_RULES = [
  {
    name: "safety-block",
    kind: "safety",
    examples: ["Your request was flagged by our content policy.", "\u8F93\u5165\u5185\u5BB9\u53EF\u80FD\u5305\u542B\u654F\u611F\u4FE1\u606F\uFF0C\u5DF2\u88AB\u62E6\u622A\u3002"],
    matches: ({ words }) => says(
      words,
      "content (management |safety )?(polic|filter|moderation|exists risk)|(?<![\\w-])cyber|misuse|jailbreak|content \u2026 (not allowed|not permitted|disallowed|prohibited|blocked)",
      "(violat|breach|against) \u2026 (polic|terms|guidelines)|(policy|terms) violation|fair us(e|age) polic",
      "(suspicious|abusive|unusual|malicious) (activity|behaviou?r|use)|flagged (as|by|for)|(was|been) flagged",
      "safety (system|polic|filter|reason|check|review|violation|block|concern|guideline|classifier)",
      "(block|reject|refus) \u2026 (safety|moderation|guardrail|risk control)|considered high risk|data inspection failed",
      "(inappropriate|prohibited|unsafe|harmful|sensitive) (content|word|information|material)|(input|output) (new )?sensitive",
      "\u654F\u611F(\u8BCD|\u5185\u5BB9|\u4FE1\u606F|\u8BDD\u9898)|\u8FDD\u89C4|\u8FDD\u7981|\u4E0D\u5B89\u5168|\u4E0D\u5408\u89C4|\u4E0D\u5F53\u5185\u5BB9|\u98CE\u63A7|\u5185\u5BB9(\u5BA1[\u6838\u67E5\u8BA1]|\u5B89\u5168|\u8FC7\u6EE4)|\u5B89\u5168(\u7B56\u7565|\u5BA1[\u6838\u67E5]|\u62E6\u622A|\u68C0[\u67E5\u6D4B]|\u7CFB\u7EDF)|\u8FDD\u53CD \u2026 (\u653F\u7B56|\u7B56\u7565|\u89C4\u5B9A|\u89C4\u5219|\u6761\u6B3E|\u534F\u8BAE|\u89C4\u8303)|(\u53EF\u7591|\u5F02\u5E38)(\u6D3B\u52A8|\u884C\u4E3A)|\u6EE5\u7528"
    )
  },
  {
    name: "context-full",
    kind: "context",
    examples: ["Your input exceeds the context window of this model.", "\u8F93\u5165\u8D85\u51FA\u4E86\u6A21\u578B\u7684\u6700\u5927\u4E0A\u4E0B\u6587\u957F\u5EA6\u3002"],
    matches: ({ words, hint }) => says(
      words,
      "(exceed|maximum|max |larger|longer|beyond|fit |out of room) \u2026 context (window|length|size|limit)|maximum context",
      "context (window|length|size|limit) \u2026 (exceed|full|reached|too |overflow)|context (is )?(full|overflow|too l)",
      "(prompt|input|conversation|messages?|request)( length)? (is |are |was )?too (long|large)",
      "\u4E0A\u4E0B\u6587 \u2026 (\u8D85|\u8FC7\u957F|\u592A\u957F|\u5DF2\u6EE1|\u4E0A\u9650)|\u8D85[\u51FA\u8FC7] \u2026 (\u4E0A\u4E0B\u6587|\u6700\u5927(\u8F93\u5165|\u957F\u5EA6))|(\u8F93\u5165|\u63D0\u793A\u8BCD|prompt|\u5BF9\u8BDD|\u6D88\u606F|\u8BF7\u6C42)(\u5185\u5BB9|\u957F\u5EA6|\u6587\u672C)? ?(\u8FC7\u957F|\u592A\u957F|\u8D85\u957F)|(\u8F93\u5165|prompt) ?(\u957F\u5EA6|tokens?) ?\u6570?\u8D85"
    ) || // Accept these vaguer wordings only with no wait or period, since a limit on tokens per minute or day is worded
    // much the same.
    !hint && !isPerMinute(words) && periodMs(words) === null && says(
      words,
      "(input|prompt) (token count|tokens?|length) \u2026 exceed|exceeded model token limit|range of input length",
      "(token limit|too many tokens) \u2026 (model|context)|token limit exceeded \u2026 model|exceed \u2026 model's (token |input )?(limit|max)|tokens? ?\u6570?\u91CF?\u8D85[\u51FA\u8FC7] ?\u6A21\u578B",
      "reduce the length|too many (input|prompt) tokens|exceeds? (the )?(model's )?max(imum)? (input|prompt|message|length)"
    )
  },
  {
    name: "too-large",
    kind: "context",
    examples: ["Request body too large.", "\u8BF7\u6C42\u4F53\u8FC7\u5927\u3002"],
    matches: ({ words, status, hint }) => !hint && !isPerMinute(words) && (status === 413 || says(
      words,
      "(payload|entity|body)( size)? (is |was )?too (large|big)|(payload|request|body)( body| size)* exceed \u2026 (size|bytes|[\\d ][km]i?b\\b)",
      "(\u8BF7\u6C42\u4F53|\u8BF7\u6C42\u5305|\u62A5\u6587|\u8BF7\u6C42\u6570\u636E) ?(\u5927\u5C0F|\u4F53\u79EF)? ?(\u8FC7\u5927|\u592A\u5927|\u8D85)"
    ))
  },
  {
    name: "never-resets",
    kind: "lifetime-cap",
    examples: ["This key has reached its lifetime spending cap.", "\u8BE5\u5BC6\u94A5\u7684\u989D\u5EA6\u5DF2\u7528\u5B8C\uFF0C\u4E14\u4E0D\u4F1A\u91CD\u7F6E\u3002"],
    matches: ({ words }) => isSpent(words) && says(
      words,
      "life ?time|all[ -]time|(not|never|n't) (be )?(reset|renew)(?! \u2026 (until|till|before))|\u7EC8\u8EAB|\u6C38\u4E45|\u4E0D\u4F1A?(\u81EA\u52A8|\u518D)?(\u91CD\u7F6E|\u6062\u590D)"
    )
  },
  {
    name: "concurrency",
    kind: "transient",
    examples: ["You've reached your concurrent request limit.", "\u5F53\u524D\u5E76\u53D1\u6570\u8FC7\u9AD8\uFF0C\u8BF7\u7A0D\u540E\u518D\u8BD5\u3002"],
    matches: ({ words }) => says(
      words,
      "(concurren|simultaneous|parallel (request|session|connection|stream)) \u2026 (limit|exceed|reached|quota|slot|cap\\b|too high|full)",
      "(too many|max|limit|exceed|at most|only (\\d|one)) \u2026 (concurren(?!cy issue)|simultaneous|in parallel|parallel (request|session|connection|stream)|at (once|a time|the same time))",
      "in[ -]?flight|(too many|max(imum)?( number of)?) (active|pending|ongoing|open|outstanding|running) (request|session|connection|stream)",
      "(ongoing|previous|pending|running|another|other|active) requests? \u2026 (finish|complete|in progress|still running)",
      "requests? (still )?in progress|already have \u2026 (open|active|running)|wait for \u2026 to (finish|complete)|queue is full|slots? \u2026 (busy|in use|full|taken)",
      "\u6B63\u5728\u5904\u7406\u4E2D|(\u4F1A\u8BDD|\u8FDE\u63A5)\u6570 \u2026 (\u4E0A\u9650|\u8D85|\u8FC7\u591A)|\u961F\u5217\u5DF2\u6EE1|\u5E76\u53D1|\u540C\u65F6(\u8FDB\u884C|\u5728\u7EBF|\u5904\u7406|\u53D1\u8D77|\u8BF7\u6C42)|(\u8FDB\u884C|\u5904\u7406)\u4E2D\u7684\u8BF7\u6C42|\u5728\u9014\u8BF7\u6C42|\u4E0A\u4E00\u4E2A\u8BF7\u6C42"
    )
  },
  {
    name: "named-window",
    kind: "window",
    examples: ["You've reached your 5-hour usage limit. Purchase extra usage to go on.", "\u5DF2\u8FBE\u5230\u6BCF\u65E5\u8D39\u7528\u9650\u5236 ($50)"],
    matches: ({ words }) => sentencesOf(words).map(
      (sentence) => sentence.replace(
        /[,:-] ?(please |请)?(upgrade|subscribe|buy|purchase|top up|升级|购买|订阅|开通|充值).*/,
        ""
      )
    ).some((sentence) => isSpent(sentence) && periodMs(sentence) !== null)
  },
  {
    name: "server-full",
    kind: "transient",
    examples: ["Upstream worker is full: total request limit reached (8)", "\u4E0A\u6E38\u8282\u70B9\u5DF2\u6EE1\uFF0C\u603B\u8BF7\u6C42\u91CF\u5DF2\u8FBE\u4E0A\u9650"],
    // Do not match a text about the user's key or money. That is a cap on the user, which a relay may pass on even with
    // a 5xx.
    matches: ({ words, serverError, dated, hint }) => !dated && hint !== "long" && !says(words, OF_THE_USER) && (says(
      words,
      `${SERVER} \u2026 (full|saturated|busy|(at|over|out of|no) (\\w+ )?capacity)\\b|${SERVER} \u2026 (\u5DF2\u6EE1|\u6EE1\u8F7D)`,
      `(${SERVER}|total|max) \u2026 (requests?|connections?|jobs?|tasks?|slots?|streams?) \u2026 ${SERVER}`,
      `${SERVER} \u2026 (requests?|connections?|jobs?|tasks?|slots?|streams?|capacity) (limit|cap)|${SERVER} \u2026 (\u8BF7\u6C42|\u8FDE\u63A5|\u4EFB\u52A1)[\u6570\u91CF]? \u2026 \u4E0A\u9650`
    ) || serverError && isSpent(words) && says(words, "(total|cumulative) (\\w+ ){0,2}(limit|cap)|\u603B.{0,4}[\u6570\u91CF]"))
  },
  {
    name: "total-cap",
    kind: "lifetime-cap",
    examples: ["Key limit exceeded (total limit).", "\u5DF2\u8FBE\u5230\u603B\u8D39\u7528\u9650\u5236 ($500)"],
    matches: ({ words, dated, hint }) => !dated && !hint && isSpent(words) && !isPerMinute(words) && !says(words, RESETS) && says(
      words,
      "(total|cumulative) (\\w+ ){0,2}(limit|quota|cap|budget|allowance)|\u603B(\u8D39\u7528|\u6D88\u8D39|\u989D\u5EA6|\u914D\u989D|\u9650\u989D|\u7528\u91CF|\u9884\u7B97|\u91CF)|\u7D2F\u8BA1"
    )
  },
  {
    name: "reset-time",
    kind: "window",
    examples: ["Out of credits until 2027-01-05T03:00:00Z.", "\u989D\u5EA6\u5DF2\u7528\u5B8C\uFF0C\u5C06\u4E8E 2027\u5E741\u67085\u65E5 11:00 \u6062\u590D\u3002"],
    matches: ({ words, dated, hint }) => !isPerMinute(words) && says(words, ALLOWANCE, "cool(ing)? ?down|\u51B7\u5374") && (dated || hint === "long" && says(words, RESETS, "(limit|quota) (\\w+ ){0,2}(reached|exceeded|exhausted)"))
  },
  {
    name: "empty-balance",
    kind: "credits",
    examples: ["Insufficient balance or no resource package. Please recharge.", "\u7528\u6237\u989D\u5EA6\u4E0D\u8DB3, \u5269\u4F59\u989D\u5EA6: \xA5-0.01"],
    matches: ({ words }) => says(
      words,
      `(insufficient|not enough|n't have enough|not have enough|out of|\\bno|negative|zero|requires more) (\\w+ ){0,2}${FUNDS}\\b`,
      `\\b${FUNDS} (\\w+ ){0,3}(insufficient|too low|not enough|not sufficient|exhausted|depleted|used up|empty|negative|zero|run out|ran out|expired)|${FUNDS}.{0,20}(cannot|can't|does not|doesn't) cover`,
      `\\bbalance( is|:) [$\xA5]?(-\\d|0(\\.0+)?(?![.\\d]*\\d))|used (up )?all \u2026 ${FUNDS}|arrear|overdue|pre-?consume`,
      "insufficient (user|token|account) quota|(user|token|key) quota (is |has been )?(not enough|exhausted|used up)",
      "(out of|\\bno( more| remaining)?|used (up )?all( of)?( your)?) extra usage|extra usage \u2026 (exhausted|used up|depleted|run out)|\u989D\u5916\u7528\u91CF \u2026 [\u7528\u8017][\u5B8C\u5C3D\u5149]",
      "(\u4F59\u989D|\u79EF\u5206|\u70B9\u6570|\u8D44\u6E90\u5305) \u2026 (\u4E0D\u8DB3|\u4E0D\u591F|[\u7528\u8017][\u5B8C\u5C3D\u5149]|\u4E3A ?[0\u96F6\u8D1F])|\u6B20\u8D39|\u9884\u6263\u8D39|\u65E0\u53EF\u7528(\u8D44\u6E90\u5305|\u4F59\u989D|\u989D\u5EA6)"
    ) || says(words, "\u989D\u5EA6\u5DF2?\u7ECF?(\u4E0D\u8DB3|[\u7528\u8017][\u5B8C\u5C3D\u5149])|please (recharge|top[ -]up)|\u8BF7.{0,2}\u5145\u503C") && !says(words, RESETS) && !isPerMinute(words)
  },
  {
    name: "plan-ended",
    kind: "plan",
    examples: ["Your subscription has expired.", "\u60A8\u7684\u5957\u9910\u5DF2\u5230\u671F\uFF0C\u8BF7\u7EED\u8BA2\u3002"],
    matches: ({ words }) => says(
      words,
      "(subscription|plan|package|trial) (has |is )?(expired|ended|inactive)|no active (subscription|plan)|(\u5957\u9910|\u8BA2\u9605|\u4F1A\u5458) \u2026 [\u5230\u8FC7]\u671F(?!\u65F6\u95F4)"
    )
  },
  {
    name: "per-minute",
    kind: "transient",
    examples: ["Quota exceeded for requests per minute.", "\u60A8\u5DF2\u8FBE\u5230\u8BF7\u6C42\u6570\u9650\u5236\uFF1A1\u5206\u949F\u5185\u6700\u591A\u8BF7\u6C4210\u6B21"],
    matches: ({ words, hint }) => isPerMinute(words) && isSpent(words) && hint !== "long"
  },
  {
    name: "window",
    kind: "window",
    examples: ["Token Plan usage limit reached.", "\u5F53\u524D\u7A97\u53E3\u989D\u5EA6\u5DF2\u7528\u5B8C\uFF0C\u8BF7\u7B49\u5F85\u91CD\u7F6E\u3002"],
    matches: ({ words, hint }) => hint !== "short" && isSpent(words) && (says(words, "usage (limit|cap)|(\u4F7F\u7528|\u7528\u91CF)(\u4E0A\u9650|\u9650[\u5236\u989D])") || says(words, "quota|budget|allowance|cost|credits|^(?!.*(\\brate|too many)).*limit|\u989D|\u7528\u91CF") && says(words, RESETS) || says(words, "monthly request count"))
  },
  {
    name: "not-in-plan",
    kind: "plan",
    examples: ["Extra usage is required for long context requests.", "\u5F53\u524D\u5957\u9910\u4E0D\u652F\u6301\u8BE5\u6A21\u578B\uFF0C\u8BF7\u5347\u7EA7\u5957\u9910\u3002"],
    // Do not match a text that also reads as a rate limit, since many of those end with an offer to upgrade.
    matches: ({ words, hint }) => !hint && !says(
      words,
      "too many|higher|increase|raise|rate limit(ed| (exceeded|reached|hit))|try again|retry|\u9891\u7E41|\u9650\u6D41|\u91CD\u8BD5|\u518D\u8BD5"
    ) && says(
      words,
      `${ENTITLEMENT} (\\w+ ){0,2}(required|needed)|(requires?|needs?|must (enable|have|buy|purchase)) (\\w+ ){0,3}${ENTITLEMENT}`,
      "(not|n't) (yet )?(available|included|enabled|supported|allowed|covered) (on|in|for|with|under|by) \u2026 (plan|tier|subscription)",
      "(plan|tier|subscription) (does not|doesn't) (\\w+ ){0,2}(include|support|allow|cover|have access)|not entitled",
      "only (available|enabled) (on|to|for|with) \u2026 (plan|tier|subscri|paid|paying|pro\\b)|upgrade \u2026 to (use|access|unlock|enable)",
      "(must|need to|not) (be )?an? (named|licen[sc]ed) user|(no|not have an?|n't have an?|without an?) (valid |active |assigned )?(seat|licen[sc]e)\\b",
      "(\u5957\u9910|\u8BA2\u9605|\u4F1A\u5458|\u7B49\u7EA7) \u2026 (\u4E0D\u652F\u6301|\u4E0D\u5305[\u542B\u62EC]|\u672A\u5305\u542B|\u65E0\u6743|\u65E0\u6CD5\u4F7F\u7528)|[\u672A\u9700]\u8981?\u5148?(\u5F00\u901A|\u8BA2\u9605)|\u4EC5(\u9650|\u5BF9|\u4F9B) \u2026 (\u4F1A\u5458|\u4ED8\u8D39|\u8BA2\u9605|\u5957\u9910)"
    )
  },
  {
    name: "throttled-quota",
    kind: "transient",
    examples: ["Throttling.AllocationQuota: You exceeded your current quota.", "\u914D\u989D\u4E0D\u8DB3\uFF0C\u5DF2\u89E6\u53D1\u9650\u6D41\u3002"],
    // This comes before `billing-quota`, since some providers copy OpenAI's billing sentence for their limit on tokens
    // per minute.
    matches: ({ words, links, hint }) => hint !== "long" && says(words, "quota|\u914D\u989D") && says(words, SPENT) && !says(words, "\\bfree\\b|\u514D\u8D39") && (says(words, "throttl|allocat(ed|ion) quota|\u9650\u6D41") || /(token|rate)[-_]?limit|throttl|\b[rt]pm\b/.test(links))
  },
  {
    name: "budget",
    kind: "spend-cap",
    examples: ["Budget has been exceeded! Current cost: 26.07, Max budget: 25", "\u5DF2\u8FBE\u5230\u6D88\u8D39\u4E0A\u9650\u3002"],
    matches: ({ words, hint }) => !hint && says(words, SPENT) && says(
      words,
      "(?<!thinking |retry |token |reasoning )budget(?! tokens)|(spend(ing)?|cost|credit|hard) (limit|cap)|max(imum)? spend|\u9884\u7B97|(\u6D88\u8D39|\u8D39\u7528|\u652F\u51FA)(\u4E0A\u9650|\u9650[\u5236\u989D])"
    )
  },
  {
    name: "billing-quota",
    kind: "billing",
    examples: ["You exceeded your current quota, please check your plan and billing details.", "\u60A8\u7684\u8D26\u6237\u914D\u989D\u5DF2\u7528\u5C3D\u3002"],
    // Do not match a text with a wait, since Gemini uses the same words, plus a wait, for its per-minute limit.
    matches: ({ words, hint }) => !hint && says(
      words,
      "exceeded your current quota|insufficient quota|(your|free) \u2026 quota \u2026 (exhausted|used up)|\u914D\u989D\u5DF2?(\u4E0D\u8DB3|[\u7528\u8017][\u5B8C\u5C3D])"
    )
  },
  {
    name: "account-closed",
    kind: "auth",
    examples: ["Your account has been suspended.", "\u7528\u6237\u5DF2\u88AB\u5C01\u7981"],
    matches: ({ words }) => says(
      words,
      "your (account|organization|api key) \u2026 (suspended|banned|deactivated|disabled|revoked)|(\u7528\u6237|\u60A8\u7684\u8D26[\u6237\u53F7]|\u4EE4\u724C)\u5DF2?\u88AB?(\u5C01\u7981|\u7981\u7528|\u505C\u7528|\u51BB\u7ED3)"
    )
  },
  {
    name: "key-revoked",
    kind: "auth",
    examples: ["This API key has been revoked.", "\u8BE5\u5BC6\u94A5\u5DF2\u88AB\u540A\u9500\u3002"],
    // Do not match a 5xx or a text about the relay's own keys, since it can have another one for the next request.
    matches: ({ words, serverError }) => !serverError && !says(words, "upstream|channel|\u4E0A\u6E38|\u6E20\u9053") && says(
      words,
      "\\b(key|token|credentials?) (has |have |was |were |is |been )*(revoked|deleted|disabled|deactivated|expired|invalidated|no longer valid)",
      "(revoked|expired|deleted|disabled) (api |access |oauth )?(key|token)\\b",
      "(\u5BC6\u94A5|\u4EE4\u724C|key) ?\u5DF2?\u7ECF?\u88AB?(\u540A\u9500|\u64A4\u9500|\u5220\u9664|\u7981\u7528|\u505C\u7528|\u8FC7\u671F|\u5931\u6548)"
    )
  },
  {
    name: "model-retired",
    kind: "model-retired",
    examples: ["The model m has been retired.", "\u6A21\u578B m \u5DF2\u4E0B\u7EBF\u3002"],
    matches: ({ words }) => !says(words, "temporar|\u6682\u65F6|\u4E34\u65F6|param|\u53C2\u6570") && says(
      words,
      "\\bmodel\\b.{0,60}((has been|was|is( now)?) (retired|deprecated|decommissioned|discontinued|sunset|shut down)|no longer (available|supported|offered|served)|reached \u2026 end[ -]of[ -]life)",
      "\u6A21\u578B.{0,40}(\u5DF2\u7ECF?|\u6C38\u4E45)(\u4E0B\u7EBF|\u4E0B\u67B6|\u505C\u7528|\u9000\u5F79|\u5F03\u7528|\u5E9F\u5F03|\u505C\u6B62\u670D\u52A1)"
    )
  },
  {
    name: "busy",
    kind: "transient",
    examples: ["No deployments available, try again in 20 seconds.", "\u5F53\u524D\u5206\u7EC4\u4E0A\u6E38\u8D1F\u8F7D\u5DF2\u9971\u548C\uFF0C\u8BF7\u7A0D\u540E\u518D\u8BD5"],
    matches: ({ words, hint }) => says(
      words,
      // Skip "429 Too Many Requests", which is a quoted status line and not the provider's own explanation.
      "rate[ -]?limit|(?<!429 )too many requests|throttl|too frequent|overloaded|at capacity|(server|service|system) is (too )?busy|cool(ing)? ?down",
      "no (\\w+ )?(deployments?|auth|accounts?) (is |are )?available|no available accounts?",
      "\u901F\u7387\u9650\u5236|\u9650\u6D41|\u9891\u7387|\u9891\u7E41|\u8D1F\u8F7D \u2026 (\u9971\u548C|\u8FC7\u9AD8)|\u7E41\u5FD9|\u8FC7\u8F7D|\u8BBF\u95EE\u91CF\u8FC7\u5927|\u51B7\u5374"
    ) || hint !== null && says(words, ALLOWANCE)
  },
  {
    name: "network",
    kind: "transient",
    examples: ["Network error, please try again later.", "\u7F51\u7EDC\u9519\u8BEF\uFF0C\u8BF7\u7A0D\u540E\u91CD\u8BD5"],
    matches: ({ words }) => says(
      words,
      "network (error|failure|issue|problem|timeout)|connection (error|reset|refused|closed|lost|aborted)|(connection|request|upstream) timed out",
      "\\b(econnreset|econnrefused|etimedout)\\b|socket hang up|unexpected eof|i/o timeout|(context )?deadline exceeded",
      "\u7F51\u7EDC(\u9519\u8BEF|\u5F02\u5E38|\u6CE2\u52A8|\u6545\u969C|\u8D85\u65F6|\u4E0D\u7A33\u5B9A)|\u8FDE\u63A5(\u5931\u8D25|\u8D85\u65F6|\u4E2D\u65AD|\u5F02\u5E38|\u88AB?\u91CD\u7F6E)|\u8BF7\u6C42\u8D85\u65F6"
    )
  }
];

// src/core/failures/endings.ts
var MAX_ERROR_LENGTH = 600;
var MAX_BARE_ERROR_LENGTH = 160;
var LEAD_IN_LENGTH = 200;
var ERROR_LABEL = /^[^\p{L}\d"'`>#{[【]{0,4}([[【][^\]】]{0,20}(error|错误|失败)[^\]】]{0,20}[\]】]|(\w+ ){0,2}\w*(error|failed)( code)?( ?\(?\d{3}\)?)? ?[:-]|.{0,6}(错误|失败|异常|出错) ?:|(http |status )?[45]\d\d( ?[:-]| [a-z ]{1,24}($|[:.]))|\{ ?("type": ?"error", ?)?"error": ?[{"])/iu;
var ASKS_TO_RETRY = /(retry|try again)( again)?( later| shortly| in \d+ ?\w+)\W*$|请?(稍后|稍候)再?(重试|再试|尝试|试)\W*$/;
var NAMES_PROVIDER = /upstream|bad gateway|gateway time-?out|service (temporarily )?unavailable|internal server error|上游|渠道|服务暂?时?不可用|网关/;
var TALKS_ABOUT_IT = /`|\bi\b|\b(means?|because|caused|fixed|fix|happens|occurs|indicates|handled?|returns?|returned by|comes? from|shown|tests?|logs?|line \d|now|should)\b|\.[a-z]{1,4}:\d|我(?!们)|是因为|是由于|表示|意思|意味|原因是|修复|测试|日志|现在/;
function isProviderError(reply) {
  if (reply.length > MAX_ERROR_LENGTH) return false;
  const text = plainText(reply);
  const words = normalizeWords(text);
  if (TALKS_ABOUT_IT.test(words)) return false;
  const isLabelled = ERROR_LABEL.test(text);
  if (!isLabelled && !(text.length <= MAX_BARE_ERROR_LENGTH && ASKS_TO_RETRY.test(words) && !/["“:]/.test(text)))
    return false;
  const error = { words, links: "", dated: false, hint: null, status: null, serverError: false };
  return NAMES_PROVIDER.test(words) || isLabelled && ASKS_TO_RETRY.test(words) || // Skip the rule for network errors, which a reply can just as well quote from the user's own program.
  TEXT_RULES.some(({ name, matches }) => name !== "network" && matches(error));
}
var TOOL_CALLS = [
  [
    /<(\w+:|\|DSML\|)?(function_calls?|tool_calls?|tool_use|invoke|function)[\s=>]/,
    /<\/(\w+:|\|DSML\|)?(function_calls?|tool_calls?|tool_use|invoke|function)>$/
  ],
  [/<\|tool[_▁]calls?[_▁](section_)?begin\|>/, /<\|tool[_▁]calls?[_▁](section_)?end\|>$/],
  [/\bto=(functions|multi_tool_use|container)\.\w+|\[TOOL_CALLS\]/, /([}\]]|<\|call\|>|\*\*\* End Patch)$/],
  [
    /^\{\s*"(name|tool|recipient_name)":\s*"(functions\.)?(exec_command|shell|shell_command|apply_patch|bash|read|edit|write|grep|glob)",\s*"(arguments|parameters|input)":/im,
    /}$/
  ]
];
var INTRODUCES_EXAMPLE = /example|e\.g\.|for instance|such as|like (this|so)|looks? like|syntax|format|sample|template|(is|are) written|would (be|emit|send|write)|例如|示例|例子|比如|格式|语法|写法|样子|形如|模板/i;
function endsInToolCall(reply) {
  const text = reply.normalize("NFKC");
  return TOOL_CALLS.some(([opens, ends]) => {
    const start = ends.test(text.slice(-LEAD_IN_LENGTH)) ? text.search(opens) : -1;
    if (start === -1) return false;
    const before = text.slice(0, start);
    const isInCodeBlock = before.split("```").length % 2 === 0;
    const isQuoted = /^( {4}|\t|>)|`$/.test(before.slice(before.lastIndexOf("\n") + 1));
    return !isInCodeBlock && !isQuoted && !INTRODUCES_EXAMPLE.test(before.slice(-LEAD_IN_LENGTH));
  });
}
var falseEnding = (cause) => ({ type: "needs-person", cause });
function failureInReply(text) {
  const reply = text.trim();
  if (isProviderError(reply)) return falseEnding("error-as-reply");
  return endsInToolCall(reply) ? falseEnding("tool-call-as-text") : null;
}

// src/core/fields.ts
var fieldsOf = (value) => typeof value === "object" && value ? value : {};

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
function readJson(path) {
  const text = unlessMissing(() => (0, import_node_fs.readFileSync)(path, "utf8"), void 0);
  try {
    return text === void 0 ? void 0 : JSON.parse(text);
  } catch {
    return null;
  }
}

// src/store/paths.ts
var import_node_path = require("path");
var homeDir = () => process.getBuiltinModule("node:os").homedir();
var tasksDir = (host) => (0, import_node_path.join)(host.dataDir(), "tasks");
var isSafeId = (id) => /^\w[\w-]{0,127}$/.test(id);
function taskDir(host, id) {
  if (!isSafeId(id)) throw new Error(`Not a task id: ${JSON.stringify(id.slice(0, 60))}`);
  return (0, import_node_path.join)(tasksDir(host), id);
}
var recordPath = (taskDir2) => (0, import_node_path.join)(taskDir2, "state.json");
var isDisabled = () => process.env.AUTO_CONTINUE_DISABLE === "1";

// src/store/runs.ts
var RUN_ENV = "AUTO_CONTINUE_RUN";

// src/hosts/claude/info.ts
var import_node_path2 = require("path");

// src/hosts/claude/names.ts
var PLUGIN = "claude-auto-continue";
var PLUGIN_ID = `${PLUGIN}@codex-429-auto-continue`;
var GUARD_PLUGIN = "auto-continue-guard";
var GUARD_PLUGIN_ID = `${GUARD_PLUGIN}@codex-429-auto-continue`;
var FOLLOWED_ENV = "AUTO_CONTINUE_FOLLOWED_SESSION";
var WAKE_LEAD_IN = `The ${PLUGIN} plugin sent a message:`;
var BUILT_IN = /^[^\n"“]{1,120}\. Continue the task you were working on when the (usage )?limit was reached;[^\n]*$/;
function recognise(text) {
  if (text.startsWith("<task-notification>") && text.includes(WAKE_LEAD_IN)) return "ours";
  return BUILT_IN.test(text) ? "built-in" : void 0;
}

// src/hosts/claude/info.ts
var claudeHome = () => (0, import_node_path2.resolve)(process.env.CLAUDE_CONFIG_DIR || (0, import_node_path2.join)(homeDir(), ".claude"));
var subagentsDir = (transcript) => (0, import_node_path2.join)(transcript.replace(/\.jsonl$/, ""), "subagents");
var CLAUDE = {
  id: "claude",
  name: "Claude Code",
  dataDir: () => (0, import_node_path2.join)(claudeHome(), "plugin-data", PLUGIN),
  keepTasksMs: 7 * DAY_MS
};

// src/hosts/claude/hooks/idle.ts
var isHeadless = () => {
  var _a;
  return !!(((_a = process.env.CLAUDE_CODE_ENTRYPOINT) == null ? void 0 : _a.startsWith("sdk")) || process.env[RUN_ENV]);
};
function isPlainPrompt({ session_id: id, prompt }) {
  if (typeof id !== "string" || !isSafeId(id) || typeof prompt !== "string") return false;
  if (process.env[FOLLOWED_ENV] !== id || recognise(prompt) || chatCommandOf(prompt)) return false;
  const { policy } = fieldsOf(readJson(recordPath(taskDir(CLAUDE, id))));
  return fieldsOf(fieldsOf(policy).phase).type !== "stopped";
}
function isPlainEnding({ agent_id, last_assistant_message: reply, transcript_path: path }) {
  if (agent_id || !reply || typeof reply !== "string" || typeof path !== "string") return false;
  return !failureInReply(reply) && !(0, import_node_fs2.existsSync)(subagentsDir(path));
}
function hasNothingToDo(job, json) {
  if (isHeadless()) return job !== "meter-place";
  let input;
  try {
    input = fieldsOf(JSON.parse(json));
  } catch {
    return false;
  }
  if (input.hook_event_name === "UserPromptSubmit") return isPlainPrompt(input);
  return input.hook_event_name === "Stop" && isPlainEnding(input);
}

// src/hosts/claude/hooks/script.ts
var import_node_fs4 = require("fs");

// src/store/event-log.ts
var import_node_fs3 = require("fs");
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
    (0, import_node_fs3.appendFileSync)(current, `${line}
`, { mode: FILE_MODE });
    if ((0, import_node_fs3.statSync)(current).size > MAX_LOG_BYTES) (0, import_node_fs3.renameSync)(current, previous);
  } catch {
  }
}

// src/system/app.ts
var import_node_path4 = require("path");
var siblingPath = (name) => (0, import_node_path4.join)(__dirname, name);
var appScript = () => siblingPath("app.cjs");
var loadApp = () => require(appScript());

// src/hosts/claude/hooks/script.ts
async function runScript(plugin, hasNothingToDo2, loadJobs = loadApp) {
  const [, , job = "", argument] = process.argv;
  try {
    const json = argument != null ? argument : new TextDecoder().decode((0, import_node_fs4.readFileSync)(0));
    if (isDisabled() || (hasNothingToDo2 == null ? void 0 : hasNothingToDo2(job, json))) return;
    process.stdout.on("error", () => {
    });
    await loadJobs().runJob(job, json);
  } catch (error) {
    appendEvent(plugin.dataDir(), { event: "error", job, detail: errorText(error) });
    if (job === "watch") process.exitCode = 1;
  }
}

// src/entries/hooks.ts
var claudeMain = () => void runScript(CLAUDE, hasNothingToDo);

// generated:claudeMain
module.exports = claudeMain();
