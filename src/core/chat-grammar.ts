// Reads the words that follow our name in a chat as the terminal would, and tells a command line from a sentence.
// `npm run docs:reference` writes terminal-commands.json from cli/program.ts, so a new command needs nothing here.
import { distance } from "fastest-levenshtein";
import { serviceAt } from "./push.ts";
import USAGES from "./terminal-commands.json";

/** A command of the CLI, such as `status` or `config set`. */
export type TerminalVerb = keyof typeof USAGES;

/** A command in a chat. */
export interface ChatCommand {
  /**
   * `menu` is the slash command with no arguments. The last three do nothing but show an error: a word that is no
   * command, a message that holds a push address but is no command, and several commands in one message.
   */
  verb: TerminalVerb | "menu" | "unknown" | "stray-address" | "several";
  /** The operands as they were typed. For `push`, which reads its own options, they include the options. */
  operands: string[];
  /** The options without their values, and the shell's operator if the line goes on after the command. */
  options: string[];
}

/** A command with no options. */
export const commandOf = (verb: ChatCommand["verb"], ...operands: string[]): ChatCommand => ({
  verb,
  operands,
  options: [],
});

const OVERNIGHT = "(overnight|over night|通宵|过夜|整夜|夜间)(模式| mode)?";
const CONFIG = "(config|设置|配置)";

/**
 * Other spellings of the commands, for the chat. If several match the start of a line, the longest match wins, and then
 * the first.
 */
const SPELLINGS: [pattern: string, verb: TerminalVerb, argument?: string][] = [
  ["status|状态|狀態|查看状态|进度", "status"],
  ["report|报告|報告|汇报", "report"],
  ["retry|重试|重試|立即重试", "retry"],
  ["(retry|重试) ?(all|全部|所有)|全部重试", "retry", "--all"],
  ["cancel|stop|取消|停止|取消等待", "cancel"],
  ["pause|暂停|暫停", "pause"],
  ["resume|恢复|恢復|继续", "resume"],
  ["(guard )?bypass|跳过|绕过|放行", "bypass"],
  ["doctor|诊断|检查|自检", "doctor"],
  ["help|h|帮助|幫助", "help"],
  ["version|v", "help", "--version"],
  [`${OVERNIGHT}( ?(开|开启|打开))?|(开启|打开) ?${OVERNIGHT}`, "overnight"],
  [`${OVERNIGHT} ?-*(off|关|关闭)|(关闭|取消) ?${OVERNIGHT}`, "overnight", "off"],
  [`${CONFIG} ?(get|查看|读取)`, "config get"],
  [`${CONFIG} ?(set|设置|修改)|设置(?= [a-z<])`, "config set"],
  [`${CONFIG}|settings|查看设置`, "config show"],
  ["推送", "push"],
  ["(push|推送) ?添加", "push", "add"],
  ["(push|推送) ?(列表|查看)", "push", "list"],
  ["(push|推送) ?测试", "push", "test"],
  ["(push|推送) ?(删除|移除)", "push", "remove"],
];

/**
 * Words which show that a line is a sentence and no command, as in "auto-continue retry failed". No task or file is
 * likely to have such a name.
 */
const SENTENCE_WORD =
  /^(the|this|that|it|its|me|my|i|you|is|are|was|has|does|did|not|no|never|should|can|cannot|will|\w+n['’]t|to|with|for|from|and|then|but|or|if|when|why|what|how|again|please|nothing|everything|wrong|slow|stuck|broken?|fails?|(fail|work|hang|crash)(s|e[sd]|ing))$/;
/** The same in Chinese, which has no spaces: particles, negations, questions and complaints, or a whole clause. */
const SENTENCE_SIGN =
  /[了吗呢啊么没啥,。]|不[了能行起生好对会工管要是]|如何|为何|失败|[无失]效|[报出]错|有问题|[之以然]后|帮我|[\d一两三几]次|[\u4e00-\u9fff]{13}/;
const CLOSING = /[\s.!?;,。！？；，…`*]{1,9}$/;
const SHELL_OPERATOR = /^(&&?|\|\|?|<|\d?>.*)$/;

/** Lower-case, half-width text with plain dashes and spaces. Every character keeps its index. */
export const folded = (text: string): string =>
  text
    .replace(/[\uff01-\uff5e]/g, (char) => char.normalize("NFKC"))
    .replace(/[\u2010-\u2015\u2212\u30fc]/g, "-")
    .replace(/[^\S\n]/g, " ")
    .replace(/[A-Z]/g, (char) => char.toLowerCase());

/** The text without the quotes, emphasis or code marks around it. */
export const unquoted = (text: string): string =>
  text
    .trim()
    .replace(/^(["'`*_]{1,3})(.*)\1[.!?。！]?$|^[“‘„«「『《【(](.*)[”’“»」』》】)][.!?。！]?$/s, "$2$3")
    .trim();

/** Splits a line as a shell does, but keeps the quotes and drops a comment. */
const splitWords = (line: string): string[] =>
  line.replace(/(^|\s)# .*$/, "").match(/"[^"]*"(?!\S)|'[^']*'(?!\S)|[“「][^”」]*[”」]|\S+/g) ?? [];

const isOption = (word: string): boolean => /^--?[a-z-]/.test(folded(word));
const isPath = (word: string): boolean => /[\\/]/.test(word);

function isSentenceWord(word: string): boolean {
  const bare = folded(word).replace(CLOSING, "");
  return unquoted(word) === word && !isPath(word) && (SENTENCE_WORD.test(bare) || SENTENCE_SIGN.test(bare));
}

/** Whether `word` is `meant` with its letters out of order, or with one of them wrong. */
const resembles = (word: string, meant: string): boolean =>
  Math.abs(word.length - meant.length) <= 1 &&
  (distance(word, meant) <= 1 || [...word].sort().join("") === [...meant].sort().join(""));

/** Whether a word is `push` or `add`, or a typo for either. */
export const resemblesPush = (word: string): boolean =>
  resembles(word, "push") || /^(push\W?)?ad+(push)?$|^推送(?![到至给])|添加(推送)?$/.test(word);

/**
 * Whether the words after our name hold a push address: one of a known service, or any URL that the user is trying to
 * add.
 */
export function holdsPushAddress(text: string): boolean {
  const line = folded(text);
  if (line.match(/(?<![\w.-])[\w.-]+(?=\/\S)/g)?.some(serviceAt)) return true;
  const start = line.search(/[a-z]{0,5}:\/\//);
  const before = splitWords(line.slice(0, start));
  if (start === -1) return false;
  // In a sentence, require both `push` and `add` before the URL. One alone is ordinary prose, as in "push to
  // https://…".
  if (before.some(isSentenceWord)) return before.length <= 4 && before.slice(0, 2).every(resemblesPush);
  return splitWords(line).length === 1 || /\s-+(type|secret)\b/.test(line) || before.slice(0, 3).some(resemblesPush);
}

/** The command that `text` begins with, and the rest of the text with any argument that the spelling stands for. */
function splitVerb(text: string, spellings: typeof SPELLINGS): { verb: TerminalVerb; rest: string } | null {
  const line = folded(text);
  let [found, length]: [ReturnType<typeof splitVerb>, number] = [null, 0];
  for (const [pattern, verb, argument = ""] of spellings) {
    const name = pattern.replace(/ (\?)?/g, (_, optional) => (optional ? " *" : " +"));
    const end = "(一下|吧)?([:,]?(?=\\s)|(?=[.!?;,。…~_`*\"'”」]*$)|(?<=[^ -~])(?=[\\w<[]))";
    const match = new RegExp(`^(please |请)?-* ?(${name})${end}`).exec(line)?.[0] ?? "";
    if (match.length <= length) continue;
    length = match.length;
    found = { verb, rest: `${argument} ${text.slice(length).replace(/^[.!?;,。！？；，…~_`*"'”」]+$/, "")}`.trimEnd() };
  }
  return found;
}

/**
 * Reads the arguments of `config set`. The value is the rest of the message as it was typed, and is one line unless it
 * is JSON.
 */
function readSetting(rest: string): [ChatCommand, isSentence: boolean] {
  const [, key = "", value = ""] = /^\s*([^\s=]*)\s*=?\s*(.*)$/s.exec(rest) ?? [];
  const operands = [key, unquoted(value)].filter(Boolean);
  return [commandOf("config set", ...operands), isSentenceWord(key) || /^[^'[{].*\n/.test(value)];
}

/**
 * Reads the arguments of `push`. Only the words before its options are checked for a sentence, because a secret can
 * look like any word.
 */
function readPush(rest: string): [ChatCommand, isSentence: boolean] {
  const words = splitWords(rest.replace(/[.。!！]$/, ""));
  const operands = words.slice(0, [...words, "--"].findIndex(isOption));
  const fits = operands.length <= 1 || /^(add|remove)$/i.test(operands[0] ?? "");
  return [commandOf("push", ...words), !holdsPushAddress(`push ${rest}`) && (!fits || operands.some(isSentenceWord))];
}

/** Sorts a command's words into options and operands, by its usage. */
function readArguments(verb: TerminalVerb, rest: string): [ChatCommand, isSentence: boolean] {
  if (verb === "config set") return readSetting(rest);
  if (verb === "push") return readPush(rest);
  const usage = USAGES[verb];
  const takesCommandLine = usage.includes("<command...>");
  const words = splitWords(rest.replace(CLOSING, "").replace(/[,，]? (please|now|一下|吧)$/i, ""));
  const [operands, options]: [string[], string[]] = [[], []];
  for (let word = words.shift(); word !== undefined; word = words.shift()) {
    if ((word === "--" && takesCommandLine) || (SHELL_OPERATOR.test(word) && !isSentenceWord(words[0] ?? ""))) {
      options.push(word);
      break;
    }
    if (!isOption(word)) operands.push(word);
    else options.push(folded(word.replace(/^[—–]/, "--")).replace(/=.*/, ""));
    if (usage.includes(`${word} <`)) words.shift();
  }
  // Join the operands if they begin and end like a path, since users leave a path with spaces unquoted.
  const isOnePath = [operands[0], operands[operands.length - 1]].every((word) => word && isPath(word));
  const joined = isOnePath ? [operands.join(" ")] : operands;
  const command = { verb, operands: joined.map(unquoted), options };
  // Count `run` as a command only if nothing, or an agent's program, follows it. Anything else is a sentence such as
  // "run tests".
  if (takesCommandLine) return [command, !/^$|(^|[\\/])(codex|claude)(\.\w+)?$/.test(operands[0] ?? "")];
  // Allow one English word too many, as in "auto-continue pause api", which is a mistake in a command. More than that
  // is a sentence.
  const fits = joined.length <= operandCount(verb) || (joined.length === 1 && /^[!-~]+$/.test(joined[0] ?? ""));
  return [command, !fits || operands.some(isSentenceWord) || rest.includes("\n")];
}

/** A command's usage line: its operands, and then its options. */
export const usageOf = (verb: TerminalVerb): string => USAGES[verb];

/** How many operands a command takes at most, if none of them repeats. */
export const operandCount = (verb: TerminalVerb): number =>
  USAGES[verb].split(/(?:^| )-/)[0]?.match(/\S+/g)?.length ?? 0;

export const TERMINAL_VERBS = Object.keys(USAGES) as TerminalVerb[];

/** The command in the words after our name, and whether they read as a sentence. Null if they begin with no command. */
export function readCommand(text: string): [ChatCommand, isSentence: boolean] | null {
  const found = splitVerb(text, [...SPELLINGS, ...TERMINAL_VERBS.map((verb): (typeof SPELLINGS)[0] => [verb, verb])]);
  return found && readArguments(found.verb, found.rest);
}

/** The command in the words before our name, as in "stop auto-continue". "Explain auto-continue" is for the model. */
export function readLeadingCommand(text: string): ChatCommand | null {
  const found = splitVerb(text, SPELLINGS);
  return found && /^(off|--all)?$/.test(found.rest) ? readArguments(found.verb, found.rest)[0] : null;
}

/**
 * Whether the words after our name would be a command but for a typo in the first. "Runs" and "paused" are not typos.
 */
export function isMistyped(text: string): boolean {
  const [word = "", ...rest] = splitWords(folded(text).replace(CLOSING, ""));
  const isSlipFor = (verb: string): boolean => resembles(word, verb) && !new RegExp(`^${verb}[sd\\W]?$`).test(word);
  return TERMINAL_VERBS.some(
    (verb) => verb.length > 3 && isSlipFor(verb) && readCommand([verb, ...rest].join(" "))?.[1] === false,
  );
}

/** The text as one word that could be meant for a command, or null. In Chinese, over two characters are a sentence. */
export function loneWord(text: string): string | null {
  const word = folded(text).replace(CLOSING, "");
  return /^([\w-]{1,40}|[^ -~]{1,2})$/.test(word) && !isSentenceWord(word) ? word : null;
}
