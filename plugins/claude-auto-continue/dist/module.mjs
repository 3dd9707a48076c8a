"use strict";

// src/core/time.ts
var SECOND_MS = 1e3;
var MINUTE_MS = 60 * SECOND_MS;
var HOUR_MS = 60 * MINUTE_MS;
var DAY_MS = 24 * HOUR_MS;

// node_modules/valibot/dist/index.mjs
var store$4;
var DEFAULT_CONFIG = {
  lang: void 0,
  message: void 0,
  abortEarly: void 0,
  abortPipeEarly: void 0
};
// @__NO_SIDE_EFFECTS__
function getGlobalConfig(config$1) {
  if (!config$1 && !store$4) return DEFAULT_CONFIG;
  return {
    lang: config$1?.lang ?? store$4?.lang,
    message: config$1?.message,
    abortEarly: config$1?.abortEarly ?? store$4?.abortEarly,
    abortPipeEarly: config$1?.abortPipeEarly ?? store$4?.abortPipeEarly
  };
}
var store$3;
// @__NO_SIDE_EFFECTS__
function getGlobalMessage(lang) {
  return store$3?.get(lang);
}
var store$2;
// @__NO_SIDE_EFFECTS__
function getSchemaMessage(lang) {
  return store$2?.get(lang);
}
var store$1;
// @__NO_SIDE_EFFECTS__
function getSpecificMessage(reference, lang) {
  return store$1?.get(reference)?.get(lang);
}
// @__NO_SIDE_EFFECTS__
function _stringify(input) {
  const type = typeof input;
  if (type === "string") return `"${input}"`;
  if (type === "number" || type === "bigint" || type === "boolean") return `${input}`;
  if (type === "object" || type === "function") return (input && Object.getPrototypeOf(input)?.constructor?.name) ?? "null";
  return type;
}
function _addIssue(context, label, dataset, config$1, other) {
  const input = other && "input" in other ? other.input : dataset.value;
  const expected = other?.expected ?? context.expects ?? null;
  const received = other?.received ?? /* @__PURE__ */ _stringify(input);
  const issue = {
    kind: context.kind,
    type: context.type,
    input,
    expected,
    received,
    message: `Invalid ${label}: ${expected ? `Expected ${expected} but r` : "R"}eceived ${received}`,
    requirement: context.requirement,
    path: other?.path,
    issues: other?.issues,
    lang: config$1.lang,
    abortEarly: config$1.abortEarly,
    abortPipeEarly: config$1.abortPipeEarly
  };
  const isSchema = context.kind === "schema";
  const message$1 = other?.message ?? context.message ?? /* @__PURE__ */ getSpecificMessage(context.reference, issue.lang) ?? (isSchema ? /* @__PURE__ */ getSchemaMessage(issue.lang) : null) ?? config$1.message ?? /* @__PURE__ */ getGlobalMessage(issue.lang);
  if (message$1 !== void 0) issue.message = typeof message$1 === "function" ? message$1(issue) : message$1;
  if (isSchema) dataset.typed = false;
  if (dataset.issues) dataset.issues.push(issue);
  else dataset.issues = [issue];
}
// @__NO_SIDE_EFFECTS__
function _isSameValueZero(value1, value2) {
  return value1 === value2 || Number.isNaN(value1) && Number.isNaN(value2);
}
// @__NO_SIDE_EFFECTS__
function _joinExpects(values$1, separator) {
  const list = [...new Set(values$1)];
  if (list.length > 1) return `(${list.join(` ${separator} `)})`;
  return list[0] ?? "never";
}
function _standardSchema(schema) {
  schema["~standard"] = {
    version: 1,
    vendor: "valibot",
    validate: (value$1) => schema["~run"]({ value: value$1 }, /* @__PURE__ */ getGlobalConfig())
  };
  return schema;
}
var EMOJI_REGEX = new RegExp("^(?:[\\u{1F1E6}-\\u{1F1FF}]{2}|\\u{1F3F4}[\\u{E0061}-\\u{E007A}]{2}[\\u{E0030}-\\u{E0039}\\u{E0061}-\\u{E007A}]{1,3}\\u{E007F}|(?:\\p{Emoji}\\uFE0F\\u20E3?|\\p{Emoji_Modifier_Base}\\p{Emoji_Modifier}?|(?![\\p{Emoji_Modifier_Base}\\u{1F1E6}-\\u{1F1FF}])\\p{Emoji_Presentation})(?:\\u200D(?:\\p{Emoji}\\uFE0F\\u20E3?|\\p{Emoji_Modifier_Base}\\p{Emoji_Modifier}?|(?![\\p{Emoji_Modifier_Base}\\u{1F1E6}-\\u{1F1FF}])\\p{Emoji_Presentation}))*)+$", "u");
// @__NO_SIDE_EFFECTS__
function parseJson(config$1, message$1) {
  return {
    kind: "transformation",
    type: "parse_json",
    reference: parseJson,
    config: config$1,
    message: message$1,
    async: false,
    "~run"(dataset, config$2) {
      try {
        dataset.value = JSON.parse(dataset.value, this.config?.reviver);
      } catch (error) {
        if (error instanceof Error) {
          _addIssue(this, "JSON", dataset, config$2, { received: `"${error.message}"` });
          dataset.typed = false;
        } else throw error;
      }
      return dataset;
    }
  };
}
var ABORT_EARLY_CONFIG = { abortEarly: true };
// @__NO_SIDE_EFFECTS__
function getFallback(schema, dataset, config$1) {
  return typeof schema.fallback === "function" ? schema.fallback(dataset, config$1) : schema.fallback;
}
// @__NO_SIDE_EFFECTS__
function getDefault(schema, dataset, config$1) {
  return typeof schema.default === "function" ? schema.default(dataset, config$1) : schema.default;
}
// @__NO_SIDE_EFFECTS__
function boolean(message$1) {
  return _standardSchema({
    kind: "schema",
    type: "boolean",
    reference: boolean,
    expects: "boolean",
    async: false,
    message: message$1,
    "~run"(dataset, config$1) {
      if (typeof dataset.value === "boolean") dataset.typed = true;
      else _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function literal(literal_, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "literal",
    reference: literal,
    expects: /* @__PURE__ */ _stringify(literal_),
    async: false,
    literal: literal_,
    message: message$1,
    "~run"(dataset, config$1) {
      if (/* @__PURE__ */ _isSameValueZero(dataset.value, this.literal)) dataset.typed = true;
      else _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function nullable(wrapped, default_) {
  return _standardSchema({
    kind: "schema",
    type: "nullable",
    reference: nullable,
    expects: `(${wrapped.expects} | null)`,
    async: false,
    wrapped,
    default: default_,
    "~run"(dataset, config$1) {
      if (dataset.value === null) {
        if (this.default !== void 0) dataset.value = /* @__PURE__ */ getDefault(this, dataset, config$1);
        if (dataset.value === null) {
          dataset.typed = true;
          return dataset;
        }
      }
      return this.wrapped["~run"](dataset, config$1);
    }
  });
}
// @__NO_SIDE_EFFECTS__
function number(message$1) {
  return _standardSchema({
    kind: "schema",
    type: "number",
    reference: number,
    expects: "number",
    async: false,
    message: message$1,
    "~run"(dataset, config$1) {
      if (typeof dataset.value === "number" && !isNaN(dataset.value)) dataset.typed = true;
      else _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function object(entries$1, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "object",
    reference: object,
    expects: "Object",
    async: false,
    entries: entries$1,
    message: message$1,
    "~run"(dataset, config$1) {
      const input = dataset.value;
      if (input && typeof input === "object") {
        dataset.typed = true;
        dataset.value = {};
        for (const key in this.entries) {
          const valueSchema = this.entries[key];
          const isKeyPresent = key in input;
          if (isKeyPresent || (valueSchema.type === "exact_optional" || valueSchema.type === "optional" || valueSchema.type === "nullish") && valueSchema.default !== void 0) {
            const value$1 = isKeyPresent ? input[key] : /* @__PURE__ */ getDefault(valueSchema);
            const valueDataset = valueSchema["~run"]({ value: value$1 }, config$1);
            if (valueDataset.issues) {
              const pathItem = {
                type: "object",
                origin: "value",
                input,
                key,
                value: value$1
              };
              for (const issue of valueDataset.issues) {
                if (issue.path) issue.path.unshift(pathItem);
                else issue.path = [pathItem];
                dataset.issues?.push(issue);
              }
              if (!dataset.issues) dataset.issues = valueDataset.issues;
              if (config$1.abortEarly) {
                dataset.typed = false;
                break;
              }
            }
            if (!valueDataset.typed) dataset.typed = false;
            dataset.value[key] = valueDataset.value;
          } else if (valueSchema.fallback !== void 0) dataset.value[key] = /* @__PURE__ */ getFallback(valueSchema);
          else if (valueSchema.type !== "exact_optional" && valueSchema.type !== "optional" && valueSchema.type !== "nullish") {
            _addIssue(this, "key", dataset, config$1, {
              input: void 0,
              expected: `"${key}"`,
              path: [{
                type: "object",
                origin: "key",
                input,
                key,
                value: input[key]
              }]
            });
            if (config$1.abortEarly) break;
          }
        }
      } else _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function optional(wrapped, default_) {
  return _standardSchema({
    kind: "schema",
    type: "optional",
    reference: optional,
    expects: `(${wrapped.expects} | undefined)`,
    async: false,
    wrapped,
    default: default_,
    "~run"(dataset, config$1) {
      if (dataset.value === void 0) {
        if (this.default !== void 0) dataset.value = /* @__PURE__ */ getDefault(this, dataset, config$1);
        if (dataset.value === void 0) {
          dataset.typed = true;
          return dataset;
        }
      }
      return this.wrapped["~run"](dataset, config$1);
    }
  });
}
// @__NO_SIDE_EFFECTS__
function string(message$1) {
  return _standardSchema({
    kind: "schema",
    type: "string",
    reference: string,
    expects: "string",
    async: false,
    message: message$1,
    "~run"(dataset, config$1) {
      if (typeof dataset.value === "string") dataset.typed = true;
      else _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function variant(key, options, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "variant",
    reference: variant,
    expects: "Object",
    async: false,
    key,
    options,
    message: message$1,
    "~run"(dataset, config$1) {
      const input = dataset.value;
      if (input && typeof input === "object") {
        let outputDataset;
        let maxDiscriminatorPriority = 0;
        let invalidDiscriminatorKey = this.key;
        let expectedDiscriminators = [];
        const parseOptions = (variant$1, allKeys) => {
          for (const schema of variant$1.options) {
            if (schema.type === "variant") parseOptions(schema, new Set(allKeys).add(schema.key));
            else {
              let keysAreValid = true;
              let currentPriority = 0;
              for (const currentKey of allKeys) {
                const discriminatorSchema = schema.entries[currentKey];
                if (currentKey in input ? discriminatorSchema["~run"]({
                  typed: false,
                  value: input[currentKey]
                }, ABORT_EARLY_CONFIG).issues : discriminatorSchema.type !== "exact_optional" && discriminatorSchema.type !== "optional" && discriminatorSchema.type !== "nullish") {
                  keysAreValid = false;
                  if (invalidDiscriminatorKey !== currentKey && (maxDiscriminatorPriority < currentPriority || maxDiscriminatorPriority === currentPriority && currentKey in input && !(invalidDiscriminatorKey in input))) {
                    maxDiscriminatorPriority = currentPriority;
                    invalidDiscriminatorKey = currentKey;
                    expectedDiscriminators = [];
                  }
                  if (invalidDiscriminatorKey === currentKey) expectedDiscriminators.push(schema.entries[currentKey].expects);
                  break;
                }
                currentPriority++;
              }
              if (keysAreValid) {
                const optionDataset = schema["~run"]({ value: input }, config$1);
                if (!outputDataset || !outputDataset.typed && optionDataset.typed) outputDataset = optionDataset;
              }
            }
            if (outputDataset && !outputDataset.issues) break;
          }
        };
        parseOptions(this, /* @__PURE__ */ new Set([this.key]));
        if (outputDataset) return outputDataset;
        _addIssue(this, "type", dataset, config$1, {
          input: input[invalidDiscriminatorKey],
          expected: /* @__PURE__ */ _joinExpects(expectedDiscriminators, "|"),
          path: [{
            type: "object",
            origin: "value",
            input,
            key: invalidDiscriminatorKey,
            value: input[invalidDiscriminatorKey]
          }]
        });
      } else _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function pipe(...pipe$1) {
  return _standardSchema({
    ...pipe$1[0],
    pipe: pipe$1,
    "~run"(dataset, config$1) {
      for (const item of pipe$1) if (item.kind !== "metadata") {
        if (dataset.issues && (item.kind === "schema" || item.kind === "transformation")) {
          dataset.typed = false;
          break;
        }
        if (!dataset.issues || !config$1.abortEarly && !config$1.abortPipeEarly) dataset = item["~run"](dataset, config$1);
      }
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function safeParse(schema, input, config$1) {
  const dataset = schema["~run"]({ value: input }, /* @__PURE__ */ getGlobalConfig(config$1));
  return {
    typed: dataset.typed,
    success: !dataset.issues,
    output: dataset.value,
    issues: dataset.issues
  };
}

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
var serviceAt = (hostname) => PUSH_TYPES.find((type) => HOSTS[type]?.test(hostname));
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
var splitWords = (line) => line.replace(/(^|\s)# .*$/, "").match(/"[^"]*"(?!\S)|'[^']*'(?!\S)|[“「][^”」]*[”」]|\S+/g) ?? [];
var isOption = (word) => /^--?[a-z-]/.test(folded(word));
var isPath = (word) => /[\\/]/.test(word);
function isSentenceWord(word) {
  const bare = folded(word).replace(CLOSING, "");
  return unquoted(word) === word && !isPath(word) && (SENTENCE_WORD.test(bare) || SENTENCE_SIGN.test(bare));
}
var resembles = (word, meant) => Math.abs(word.length - meant.length) <= 1 && (distance(word, meant) <= 1 || [...word].sort().join("") === [...meant].sort().join(""));
var resemblesPush = (word) => resembles(word, "push") || /^(push\W?)?ad+(push)?$|^推送(?![到至给])|添加(推送)?$/.test(word);
function holdsPushAddress(text) {
  const line = folded(text);
  if (line.match(/(?<![\w.-])[\w.-]+(?=\/\S)/g)?.some(serviceAt)) return true;
  const start = line.search(/[a-z]{0,5}:\/\//);
  const before = splitWords(line.slice(0, start));
  if (start === -1) return false;
  if (before.some(isSentenceWord)) return before.length <= 4 && before.slice(0, 2).every(resemblesPush);
  return splitWords(line).length === 1 || /\s-+(type|secret)\b/.test(line) || before.slice(0, 3).some(resemblesPush);
}
function splitVerb(text, spellings) {
  const line = folded(text);
  let [found, length] = [null, 0];
  for (const [pattern, verb, argument = ""] of spellings) {
    const name = pattern.replace(/ (\?)?/g, (_, optional2) => optional2 ? " *" : " +");
    const end = "(\u4E00\u4E0B|\u5427)?([:,]?(?=\\s)|(?=[.!?;,\u3002\u2026~_`*\"'\u201D\u300D]*$)|(?<=[^ -~])(?=[\\w<[]))";
    const match = new RegExp(`^(please |\u8BF7)?-* ?(${name})${end}`).exec(line)?.[0] ?? "";
    if (match.length <= length) continue;
    length = match.length;
    found = { verb, rest: `${argument} ${text.slice(length).replace(/^[.!?;,。！？；，…~_`*"'”」]+$/, "")}`.trimEnd() };
  }
  return found;
}
function readSetting(rest) {
  const [, key = "", value = ""] = /^\s*([^\s=]*)\s*=?\s*(.*)$/s.exec(rest) ?? [];
  const operands = [key, unquoted(value)].filter(Boolean);
  return [commandOf("config set", ...operands), isSentenceWord(key) || /^[^'[{].*\n/.test(value)];
}
function readPush(rest) {
  const words = splitWords(rest.replace(/[.。!！]$/, ""));
  const operands = words.slice(0, [...words, "--"].findIndex(isOption));
  const fits = operands.length <= 1 || /^(add|remove)$/i.test(operands[0] ?? "");
  return [commandOf("push", ...words), !holdsPushAddress(`push ${rest}`) && (!fits || operands.some(isSentenceWord))];
}
function readArguments(verb, rest) {
  if (verb === "config set") return readSetting(rest);
  if (verb === "push") return readPush(rest);
  const usage = terminal_commands_default[verb];
  const takesCommandLine = usage.includes("<command...>");
  const words = splitWords(rest.replace(CLOSING, "").replace(/[,，]? (please|now|一下|吧)$/i, ""));
  const [operands, options] = [[], []];
  for (let word = words.shift(); word !== void 0; word = words.shift()) {
    if (word === "--" && takesCommandLine || SHELL_OPERATOR.test(word) && !isSentenceWord(words[0] ?? "")) {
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
  if (takesCommandLine) return [command, !/^$|(^|[\\/])(codex|claude)(\.\w+)?$/.test(operands[0] ?? "")];
  const fits = joined.length <= operandCount(verb) || joined.length === 1 && /^[!-~]+$/.test(joined[0] ?? "");
  return [command, !fits || operands.some(isSentenceWord) || rest.includes("\n")];
}
var operandCount = (verb) => terminal_commands_default[verb].split(/(?:^| )-/)[0]?.match(/\S+/g)?.length ?? 0;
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
    (verb) => verb.length > 3 && isSlipFor(verb) && readCommand([verb, ...rest].join(" "))?.[1] === false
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
  const text = after.replace(/^[\s:：,，`*"'“「]+/, "");
  const [command, isSentence] = readCommand(text) ?? [];
  const carriesOn = name === CHINESE_NAME ? /^(\s*[,，]|\s*继续|检查|\s*检查 \S)/.test(after) : /^[,，]/.test(after) && !!command?.operands.length;
  if (command && !isSentence && !carriesOn) return command;
  if (holdsPushAddress(text)) return commandOf("stray-address");
  if (command || polite || name === CHINESE_NAME || /^[\w.-]/.test(after)) return null;
  if (/^[\s?!。！？]*$/.test(text)) return commandOf("help");
  if (isMistyped(text)) return commandOf("unknown", folded(text).match(/[\w-]+/)?.[0] ?? "");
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

// src/hosts/claude/names.ts
var PLUGIN = "claude-auto-continue";
var PLUGIN_ID = `${PLUGIN}@codex-429-auto-continue`;
var SCRIPT = "dist/main.cjs";
var GUARD_PLUGIN = "auto-continue-guard";
var GUARD_PLUGIN_ID = `${GUARD_PLUGIN}@codex-429-auto-continue`;
var WAKE_LEAD_IN = `The ${PLUGIN} plugin sent a message:`;

// src/hosts/claude/module/jobs.ts
var HelloSchema = object({
  type: literal("hello"),
  tasksDir: string(),
  commandDescription: string(),
  menuHint: string(),
  answered: string(),
  unwatched: string(),
  staleContinuation: string(),
  unfinishedWork: string()
});
var ViewSchema = object({
  type: literal("view"),
  /** The line under the prompt. Null when nothing waits. */
  status: nullable(string()),
  /** The last failure that has been decided on, and whether it armed a wait. */
  failedAtMs: number(),
  armed: optional(boolean()),
  /** Why the task is dead, if it is. */
  stop: optional(object({ atMs: number(), text: string() }))
});
var ModuleMessageSchema = variant("type", [
  HelloSchema,
  ViewSchema,
  object({ type: literal("send"), text: string() }),
  object({ type: literal("interrupt") })
]);
var STREAMED_FILE = "streamed";
var session = {
  /** Null while the plugin is switched off, or Node cannot be run. */
  hello: null,
  isTurnRunning: false,
  isDialogOpen: false,
  /** When we ended a stalled turn, until the next prompt. */
  interruptedAtMs: 0
};
async function sessionInput($) {
  const [session_id, info, cwd] = await Promise.all([$.session.id(), $.session.info(), $.session.cwd()]);
  return { session_id, transcript_path: info.transcriptPath, cwd };
}
async function runJob($, job, input) {
  try {
    const { stdout } = await $.process.run(["node", `${$.plugin.root}/${SCRIPT}`, job], {
      stdin: JSON.stringify(input)
    });
    return stdout;
  } catch (error) {
    $.ui.log(`${job} could not run: ${error}`, { to: "debug" });
    return "";
  }
}
function parseLine(schema, line) {
  const result = safeParse(pipe(string(), parseJson(), schema), line);
  return result.success ? result.output : null;
}
var parseMessage = (line) => parseLine(ModuleMessageSchema, line);
async function streamJob($, job, input, onLine) {
  try {
    const output = $.process.spawn({ argv: ["node", `${$.plugin.root}/${SCRIPT}`, job], input: JSON.stringify(input) });
    for (let partial = ""; ; ) {
      const piece = await output.next();
      if (piece.done) return piece.value.code === 0;
      if (piece.value.stream !== "stdout") continue;
      const lines = (partial + piece.value.text).split("\n");
      partial = lines.pop() ?? "";
      for (const line of lines) onLine(line);
    }
  } catch (error) {
    $.ui.log(`${job} could not run: ${error}`, { to: "debug" });
    return false;
  }
}
function runWatcher($, input, onMessage) {
  return streamJob($, "watch", input, (line) => {
    const message = parseMessage(line);
    if (message) onMessage(message);
  });
}
var DRAFT_POLL_MS = 50;
var DRAFT_POLLS = 40;
async function clearDraft($, dropped) {
  for (let poll = 0; poll < DRAFT_POLLS; poll++) {
    await $.clock.sleep(DRAFT_POLL_MS);
    if ((await $.prompt.read()).text.trim() === dropped.trim()) return void await $.prompt.fill({ text: "" });
  }
}
function logLines($, answer) {
  for (const line of answer.split("\n")) $.ui.log(line);
}
async function registerCommand($, description, argumentHint) {
  await $.command.register({ name: "auto-continue", description, argumentHint, immediate: true });
}
async function answerSlashCommand($, commandArgs) {
  const answer = await runJob($, "command", { ...await sessionInput($), commandArgs });
  if (!session.isTurnRunning) return { text: answer, isTextDisplayOnly: true };
  logLines($, answer);
  return {};
}
var isTypedCommand = ({ origin, command, text }) => origin?.kind === "composer" && !command && chatCommandOf(text) !== null;
async function answerTypedCommand($, prompt) {
  logLines($, await runJob($, "command", { ...await sessionInput($), prompt }));
  clearDraft($, prompt).catch(() => {
  });
}

// src/core/fields.ts
var fieldsOf = (value) => typeof value === "object" && value ? value : {};

// src/core/quota.ts
var RECENT_MS = HOUR_MS;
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
  const { version, triedAtMs, reading, recent, server } = fieldsOf(json);
  if (version !== 1 || typeof triedAtMs !== "number") return null;
  const [meter, { allowed, resetCredits }] = [meterOf(reading), fieldsOf(reading)];
  return {
    version,
    triedAtMs,
    reading: meter && {
      ...meter,
      allowed: typeof allowed === "boolean" ? allowed : null,
      resetCredits: numberOf(resetCredits) ?? 0
    },
    ...Array.isArray(recent) && { recent: recent.flatMap((each) => meterOf(each) ?? []) },
    ...typeof server === "string" && { server }
  };
}
function withReading(stored, reading, server) {
  const { atMs, windows } = reading;
  const recent = (stored?.recent ?? []).filter((each) => each.atMs <= atMs && atMs - each.atMs <= RECENT_MS);
  if (atMs - (recent.at(-1)?.atMs ?? 0) >= RECENT_EVERY_MS) recent.push({ atMs, windows });
  return { version: 1, triedAtMs: atMs, reading, recent, server };
}

// src/hosts/claude/module/meter.ts
var MeterPlaceSchema = object({ path: string(), server: string() });
var WINDOW_MINUTES = { five_hour: 300, seven_day: 10080 };
var RENEW_MS = 30 * SECOND_MS;
var storedAtMs = 0;
var lastMeter = null;
var writes = Promise.resolve();
function readStore($, { path }) {
  return $.fs.read(path).then((text) => parseQuota(JSON.parse(text))).catch(() => null);
}
function changeStore($, findPlace2, change) {
  writes = writes.then(async () => {
    const place2 = await findPlace2();
    if (!place2) return;
    const temporary = `${place2.path}.${Math.random().toString(36).slice(2)}.tmp`;
    await $.fs.write(temporary, JSON.stringify(change(await readStore($, place2), place2.server)));
    await $.fs.rename(temporary, place2.path).catch(() => $.fs.remove(temporary));
  }).catch((error) => $.ui.log(`could not store the quota: ${error}`, { to: "debug" }));
  $.session.waitUntil(writes);
}
async function noteMeter($, step, findPlace2) {
  try {
    const windows = (await $.session.usage()).rateLimits.flatMap(({ kind, percentUsed, resetsAt = "" }) => {
      const minutes = WINDOW_MINUTES[kind];
      return minutes ? [{ usedPercent: percentUsed, minutes, resetsAtMs: Date.parse(resetsAt) || null }] : [];
    });
    const known = JSON.stringify(lastMeter?.windows ?? []);
    if (!step.usage && windows.every((window) => known.includes(JSON.stringify(window)))) return;
    const reading = { atMs: Date.now(), allowed: null, windows, resetCredits: 0 };
    lastMeter = reading;
    const isStored = known === JSON.stringify(windows) && Math.abs(reading.atMs - storedAtMs) < RENEW_MS;
    if (windows.length === 0 || isStored) return;
    storedAtMs = reading.atMs;
    changeStore($, findPlace2, (stored, server) => withReading(stored, reading, server));
  } catch (error) {
    $.ui.log(`could not read the quota: ${error}`, { to: "debug" });
  }
}
var place;
function findPlace($) {
  place ??= $.session.id().then((session_id) => runJob($, "meter-place", { session_id })).then((line) => parseLine(MeterPlaceSchema, line));
  return place;
}

// src/hosts/claude/module/watchers.ts
var promptsOnTheWay = 0;
var moves = 0;
async function carryPrompt(stage) {
  promptsOnTheWay++;
  moves++;
  try {
    return await stage();
  } finally {
    promptsOnTheWay--;
  }
}
var isCarryingPrompt = () => promptsOnTheWay > 0;
function noteTurnStarted() {
  session.isTurnRunning = true;
  moves++;
}
function watchStillness() {
  const wasStill = !session.isTurnRunning && promptsOnTheWay === 0;
  const movesBefore = moves;
  return () => wasStill && moves === movesBefore;
}
async function leaveMessage($, sessionId, body) {
  if (!session.hello) return;
  const atMs = Date.now();
  const path = `${session.hello.tasksDir}/${sessionId}/inbox/${atMs}-module.json`;
  try {
    await $.fs.write(path, JSON.stringify({ version: 1, atMs, ...body }));
  } catch (error) {
    $.ui.log(`could not leave a message: ${error}`, { to: "debug" });
  }
}
var NOTE_EVERY_MS = SECOND_MS;
var requestingTurnId;
var notedAtMs = 0;
var isJustNoted = () => Math.abs(Date.now() - notedAtMs) < NOTE_EVERY_MS;
async function noteStreaming($) {
  notedAtMs = Date.now();
  if (session.hello) await $.fs.write(`${session.hello.tasksDir}/${await $.session.id()}/${STREAMED_FILE}`, "");
}
async function* watchRequest($, { turnId, agentId }, reply) {
  if (!agentId) [requestingTurnId, notedAtMs] = [turnId, Date.now()];
  try {
    for await (const piece of reply) {
      if (piece.kind !== "engine" && !isJustNoted()) noteStreaming($).catch(() => {
      });
      yield piece;
    }
  } finally {
    if (!agentId && requestingTurnId === turnId) requestingTurnId = void 0;
  }
}
async function interruptTurn($, sessionId) {
  if (await $.session.id() !== sessionId || !requestingTurnId || isJustNoted()) return;
  session.interruptedAtMs = Date.now();
  await $.turn.abort({ turnId: requestingTurnId });
  await leaveMessage($, sessionId, { type: "interrupted" });
}
var ANSWER_MS = 5 * SECOND_MS;
var STAMP_SKEW_MS = SECOND_MS;
var POLL_MS = 100;
var FOLLOW_POLL_MS = 2 * SECOND_MS;
var WATCHER_STARTS = 4;
var HEALTHY_RUN_MS = 10 * SECOND_MS;
var BlockSchema = pipe(string(), parseJson(), object({ reason: string() }));
var view = null;
var watchers = 0;
var shownStopAtMs = 0;
var deliveries = 0;
var openHooks = 0;
var submitted = null;
var isWatching = () => watchers > 0;
async function finishHook(rest) {
  openHooks++;
  try {
    return await rest();
  } finally {
    openHooks--;
  }
}
async function refusalOf($, continuation) {
  const block = safeParse(BlockSchema, await runJob($, "gate", { session_id: await $.session.id(), continuation }));
  return block.success ? block.output.reason : null;
}
async function deliver($, sessionId, text) {
  const delivery = ++deliveries;
  while (session.isDialogOpen || openHooks > 0) await $.clock.sleep(POLL_MS);
  const hasStoodStill = watchStillness();
  const refusal = await refusalOf($, "ours");
  if (refusal) return $.ui.log(refusal);
  if (await $.session.id() !== sessionId || !hasStoodStill() || delivery !== deliveries) return;
  submitted = { text, hasStoodStill };
  await $.prompt.submit({ text });
}
async function recheckContinuation($, prompt) {
  if (!session.hello || submitted?.text.trim() !== prompt.trim() || isCarryingPrompt()) return null;
  const { hasStoodStill } = submitted;
  submitted = null;
  return hasStoodStill() ? refusalOf($, "ours") : session.hello.staleContinuation;
}
async function show($, sessionId, next) {
  view = next;
  $.ui.status(next.status ?? void 0);
  const { stop } = next;
  if (!stop || stop.atMs === shownStopAtMs || await $.session.id() !== sessionId) return;
  if (stop.atMs !== shownStopAtMs) $.ui.log(stop.text);
  shownStopAtMs = stop.atMs;
}
async function obey($, sessionId, message) {
  try {
    if (message.type === "view") await show($, sessionId, message);
    if (message.type === "send") await deliver($, sessionId, message.text);
    if (message.type === "interrupt") await interruptTurn($, sessionId);
  } catch (error) {
    $.ui.log(`could not ${message.type}: ${error}`, { to: "debug" });
  }
}
async function keepWatching($, input, failedAtMs) {
  if (!session.hello) return;
  watchers++;
  const askedAtMs = Date.now();
  let endedWell = false;
  for (let start = 1; start <= WATCHER_STARTS && !endedWell; start++) {
    if (start > 1) await $.clock.sleep((start - 1) * SECOND_MS);
    const startedAtMs = Date.now();
    const job = { ...input, askedAtMs, failedAtMs, restarted: start > 1 };
    endedWell = await runWatcher($, job, (message) => void obey($, input.session_id, message));
    if (Date.now() - startedAtMs > HEALTHY_RUN_MS) start = 1;
  }
  if (--watchers > 0) return;
  if (!endedWell) $.ui.log(session.hello.unwatched);
  view = null;
  $.ui.status(void 0);
}
async function followTurn($, isRunning) {
  const turnAtMs = Date.now();
  while (isWatching() && isRunning()) await $.clock.sleep(FOLLOW_POLL_MS);
  if (isRunning()) await keepWatching($, { ...await sessionInput($), turnAtMs });
}
async function waitFor($, isDone) {
  const untilMs = Date.now() + ANSWER_MS;
  while (!isDone() && isWatching() && Date.now() < untilMs) await $.clock.sleep(POLL_MS);
}
async function ensureWatching($) {
  if (!isWatching()) void keepWatching($, await sessionInput($));
  await waitFor($, () => view !== null);
}
async function viewAfter($, failedAtMs) {
  const isDecided = () => (view?.failedAtMs ?? 0) >= failedAtMs - STAMP_SKEW_MS;
  await waitFor($, isDecided);
  return isDecided() ? view : null;
}

// src/hosts/claude/module/register.ts
var MENU_MS = 5 * SECOND_MS;
var ARGUMENT_HINT = "[status | overnight | retry | cancel | pause | resume | help]";
var menusDue = [];
var hasQueuedMessage = false;
var overtakenAtMs = 0;
var runningTurnId = "";
async function overtakesContinuation($, origin) {
  const [failedAtMs, interruptedAtMs] = [overtakenAtMs, session.interruptedAtMs];
  overtakenAtMs = session.interruptedAtMs = 0;
  if (Date.now() < interruptedAtMs + MENU_MS) return origin === "composer" ? hasQueuedMessage : origin !== "plugin";
  return Date.now() < failedAtMs + MENU_MS && ((await viewAfter($, failedAtMs))?.armed ?? true);
}
function register(on) {
  on("session.start", async ($, event, next) => {
    const input = await sessionInput($);
    const hello = parseMessage(await runJob($, "hello", input));
    if (hello?.type === "hello") {
      session.hello = hello;
      await registerCommand($, hello.commandDescription, ARGUMENT_HINT);
      void keepWatching($, input);
    }
    return next(event);
  });
  on("classic.SessionStart", ($, event, next) => {
    const { session_id, transcript_path, cwd, source } = event;
    if (source !== "resume") return next(event);
    void keepWatching($, { session_id, transcript_path, cwd });
    return finishHook(() => next(event));
  });
  on("classic.StopFailure", ($, event, next) => {
    const { session_id, transcript_path, cwd, agent_id } = event;
    if (agent_id) return next(event);
    const failedAtMs = Date.now();
    menusDue = [...menusDue.filter((atMs) => failedAtMs < atMs + MENU_MS), failedAtMs];
    overtakenAtMs = hasQueuedMessage ? failedAtMs : 0;
    void keepWatching($, { session_id, transcript_path, cwd }, failedAtMs);
    return finishHook(() => next(event));
  });
  on("turn.start", ($, event, next) => {
    if (!event.agentId) {
      noteTurnStarted();
      hasQueuedMessage = false;
      runningTurnId = event.turnId;
      followTurn($, () => session.isTurnRunning && runningTurnId === event.turnId).catch(() => {
      });
    }
    return next(event);
  });
  on("turn.step", async function* ($, event, next) {
    const reply = next(event);
    yield* watchRequest($, event, reply);
    await noteMeter($, await reply.result, () => findPlace($));
  });
  on("turn.complete", async ($, event, next) => {
    if (event.agentId) return next(event);
    session.isTurnRunning = false;
    if (event.reason === "answer" && !event.answer.trim()) void keepWatching($, await sessionInput($), Date.now());
    return next(event);
  });
  on("session.state", (_, event, next) => {
    session.isDialogOpen = event.status === "waiting";
    return next(event);
  });
  on("prompt.submit", async ($, event, next) => {
    const kind = event.origin?.kind;
    if (session.hello && isTypedCommand(event)) {
      await ensureWatching($);
      await answerTypedCommand($, event.text);
      return { drop: session.hello.answered };
    }
    if (kind === "composer" && event.turnId) hasQueuedMessage = true;
    const isBuiltIn = kind === "auto-continuation" && /limit/i.test(event.text);
    const refusal = isBuiltIn ? await refusalOf($, "built-in") : null;
    if (refusal) return { drop: refusal };
    if (session.hello) await $.env.set("AUTO_CONTINUE_FOLLOWED_SESSION", await $.session.id());
    return event.command ? next(event) : carryPrompt(() => next(event));
  });
  on("classic.UserPromptSubmit", async ($, event, next) => {
    const refusal = await recheckContinuation($, event.prompt);
    return refusal ? { block: refusal, suppressOriginalPrompt: true } : next(event);
  });
  on("session.append", { door: "prompt" }, ($, event, next) => {
    if (event.agentId) return next(event);
    return carryPrompt(async () => {
      const text = session.hello?.unfinishedWork;
      if (text && await overtakesContinuation($, event.origin?.kind))
        await $.session.append({ message: { type: "user", content: [{ type: "text", text }] } });
      return next(event);
    });
  });
  on("command.run", { command: "rate-limit-options" }, async ($, event, next) => {
    const failedAtMs = menusDue.at(-1) ?? 0;
    menusDue.shift();
    if (!session.hello || Date.now() > failedAtMs + MENU_MS) return next(event);
    const view2 = await viewAfter($, failedAtMs);
    if (view2 ? !view2.status : !isWatching()) return next(event);
    $.ui.log(session.hello.menuHint);
    return {};
  });
  on("command.run", { command: "auto-continue" }, async ($, event) => {
    await ensureWatching($);
    return answerSlashCommand($, event.args);
  });
  on("session.load", async ($, event, next) => {
    if (event.id && event.messages) await runJob($, "end", { session_id: event.id, endReason: "edited" });
    return next(event);
  });
  on("session.end", async ($, event, next) => {
    const endReason = event.reason === "unload" ? "plugin-off" : "session-ended";
    if (isWatching())
      await leaveMessage($, event.sessionId, {
        type: "ended",
        reason: endReason,
        terminalLost: event.reason === "other"
      });
    if (event.reason === "unload") await runJob($, "end", { session_id: event.sessionId, endReason });
    return next(event);
  });
}
export {
  register
};
