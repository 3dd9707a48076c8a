// What is said about the settings: their mistakes, and the answers of `config` and `overnight`.
import type { SettingWords } from "../core/settings/checks.ts";
import type { SettingsProblem } from "../core/settings/file.ts";
import type { Language, Translated } from "./language.ts";

const quoted = (options: readonly unknown[]): string[] => options.map((option) => JSON.stringify(option));
const series = (items: string[], comma: string, last: string): string =>
  [items.slice(0, -1).join(comma), items.at(-1)].filter(Boolean).join(last);

/** What can be wrong with a setting or with its file. */
export const SETTING_WORDS: Translated<SettingWords> = {
  en: {
    number: (min, max) => `a number from ${min} to ${max}`,
    numberOrNull: (min, max) => `a number from ${min} to ${max}, or null`,
    wholeNumber: (min, max) => `a whole number from ${min} to ${max}`,
    oneOf: (options) => series(quoted(options), ", ", " or "),
    text: (maxLength) => `text of 1 to ${maxLength} characters`,
    boolean: "true or false",
    notifier: 'true, false or a command such as ["node", "notify.js"]',
    httpStatus: 'an HTTP status from 400 to 599, or "stream"',
    object: (example) => `a JSON object such as ${example}`,
    list: (example) => `a list such as [${example}]`,
    group: (example) => `a group of settings such as ${example}`,
    atMost: (count) => `at most ${count} entries`,
    expected: (what) => `expected ${what}`,
    mustBe: (field, what) => `"${field}" must be ${what}`,
    notAField: (name, fields) =>
      `${JSON.stringify(name)} is not a field; expected ${series(quoted(fields), ", ", " or ")}`,
    needsStatusOrText: 'it needs a "status", a "text" or both',
    inRule: (number, cause) => `rule ${number}: ${cause}`,
    inEntry: (number, cause) => `entry ${number}: ${cause}`,
    listOf: (what) => `a list of ${what}`,
    address: (maxLength) => `a whole address that starts with https:// or http://, of at most ${maxLength} characters`,
    secret: "1 to 500 ASCII characters with no space",
    proxy: "an HTTP proxy such as http://127.0.0.1:7890",
    needsType: (types) => `the address does not tell which service it is, so give a type (--type): ${types}`,
    takesNoSecret: (type) => `${type} takes no secret; only feishu, dingtalk and ntfy do`,
    needsNtfy: "buttons and the alarm work only on ntfy",
    needsChatId: "Telegram needs the chat too, as in https://api.telegram.org/bot<token>/sendMessage?chat_id=<id>",
    needsPath: "the address lacks its topic or key",
    restApply: "the rest apply",
    using: (value) => `using ${value}`,
    unknown: "unknown setting",
    didYouMean: (key) => `did you mean ${key}?`,
    notJson: (code, line) => `not valid JSON: ${code} at line ${line}`,
    backslashes: String.raw`in JSON a backslash starts an escape, so write a path as "C:\\Users\\me" or "C:/Users/me"`,
    tooLarge: "the file is larger than 64 KiB",
    encoding: "the file is not UTF-8 (save it again as UTF-8, not as ANSI or GBK)",
    unreadable: (error) => `the file cannot be read (${error})`,
    paused: "auto-continue is paused until this is fixed, and waits are kept",
    join: (...parts) => parts.filter(Boolean).join("; "),
  },
  "zh-CN": {
    number: (min, max) => `${min} 到 ${max} 之间的数字`,
    numberOrNull: (min, max) => `${min} 到 ${max} 之间的数字，或 null`,
    wholeNumber: (min, max) => `${min} 到 ${max} 之间的整数`,
    oneOf: (options) => series(quoted(options), "、", " 或 "),
    text: (maxLength) => `1 到 ${maxLength} 个字符的文本`,
    boolean: "true 或 false",
    notifier: 'true、false 或一条命令，如 ["node", "notify.js"]',
    httpStatus: '400 到 599 之间的 HTTP 状态码，或 "stream"',
    object: (example) => `JSON 对象，如 ${example}`,
    list: (example) => `列表，如 [${example}]`,
    group: (example) => `一组设置，如 ${example}`,
    atMost: (count) => `最多 ${count} 项`,
    expected: (what) => `应为 ${what}`,
    mustBe: (field, what) => `"${field}" 应为 ${what}`,
    notAField: (name, fields) => `没有 ${JSON.stringify(name)} 这个字段，应为 ${series(quoted(fields), "、", " 或 ")}`,
    needsStatusOrText: '需要 "status"、"text" 或两者',
    inRule: (number, cause) => `第 ${number} 条规则：${cause}`,
    inEntry: (number, cause) => `第 ${number} 项：${cause}`,
    listOf: (what) => `由 ${what} 组成的列表`,
    address: (maxLength) => `以 https:// 或 http:// 开头的完整地址，最长 ${maxLength} 个字符`,
    secret: "1 到 500 个 ASCII 字符，不含空格",
    proxy: "HTTP 代理，如 http://127.0.0.1:7890",
    needsType: (types) => `无法从地址判断是哪种服务，请指定类型（--type）：${types}`,
    takesNoSecret: (type) => `${type} 不使用密钥，只有 feishu、dingtalk 和 ntfy 使用`,
    needsNtfy: "按钮和警报只支持 ntfy",
    needsChatId: "Telegram 还需要对话 ID，如 https://api.telegram.org/bot<token>/sendMessage?chat_id=<id>",
    needsPath: "地址中缺少主题或密钥",
    restApply: "其余各项照常生效",
    using: (value) => `现使用 ${value}`,
    unknown: "未知的设置",
    didYouMean: (key) => `是不是 ${key}？`,
    notJson: (code, line) => `不是有效的 JSON：第 ${line} 行有错（${code}）`,
    backslashes: String.raw`JSON 中的反斜杠表示转义，路径请写成 "C:\\Users\\me" 或 "C:/Users/me"`,
    tooLarge: "文件超过 64 KiB",
    encoding: "文件不是 UTF-8 编码（请另存为 UTF-8，不要用 ANSI 或 GBK）",
    unreadable: (error) => `无法读取文件（${error}）`,
    paused: "修好之前自动继续处于暂停状态，等待会保留",
    join: (...parts) => parts.filter(Boolean).join("；"),
  },
};

/** What is wrong in the settings file, without the text at fault. */
export const describeProblem = ({ cause }: SettingsProblem, language: Language): string =>
  cause(SETTING_WORDS[language]);

const CONFIG_EN = {
  pausedTitle: "auto-continue is paused: the settings have a mistake",
  toFix: 'Fix the settings file to let it go on. "auto-continue config" shows the mistake.',
  notASetting: (key: string): string => `${key} is not a setting.`,
  didYouMean: (key: string): string => `Did you mean ${key}?`,
  seeAll: 'See "auto-continue config".',
  found: (text: string): string => ` (found ${text})`,
  refused: (key: string, cause: string, value: string | null): string =>
    `${key}: ${cause}${value ? `, got ${value}` : ""}.`,
  lostQuotes: (path: string): string => `If the shell removed the double quotes, write each as \\" or edit ${path}`,
  unchanged: (path: string, cause: string): string => `${path} was left unchanged: ${cause}`,
  overridden: (key: string): string => `another entry there overrides ${key}. Edit the file by hand.`,
  notInChat: (key: string, path: string): string =>
    `${key} names a program, so it is not shown or changed in the chat. Use "auto-continue config" in a terminal, or edit ${path}`,
  usage: 'Send "auto-continue config", "auto-continue config get <key>" or "auto-continue config set <key> <value>".',
};

/** What `config` says. */
export const CONFIG_WORDS: Translated<typeof CONFIG_EN> = {
  en: CONFIG_EN,
  "zh-CN": {
    pausedTitle: "自动继续已暂停：设置有误",
    toFix: "修好设置文件即可继续。auto-continue config 会指出错误所在。",
    notASetting: (key) => `没有 ${key} 这项设置。`,
    didYouMean: (key) => `是不是 ${key}？`,
    seeAll: "auto-continue config 可列出所有设置。",
    found: (text) => `（实际为 ${text}）`,
    refused: (key, cause, value) => `${key}：${cause}${value ? `，实际为 ${value}` : ""}。`,
    lostQuotes: (path) => `如果双引号被 shell 去掉了，请把每个写成 \\"，或直接编辑 ${path}`,
    unchanged: (path, cause) => `${path} 未被修改：${cause}`,
    overridden: (key) => `文件中的另一项覆盖了 ${key}，请手动编辑。`,
    notInChat: (key, path) =>
      `${key} 指定要运行的程序，不能在对话中查看或修改。请在终端运行 auto-continue config，或编辑 ${path}`,
    usage: "请发送 auto-continue config、auto-continue config get <键> 或 auto-continue config set <键> <值>。",
  },
};

const OVERNIGHT_EN = {
  on: "Overnight mode is on, for every task.",
  persistent:
    '- Outages, a busy model and cut streams are retried for up to 6 hours without progress (retry.mode "persistent").',
  awake: "- The computer stays awake while a task runs, or has a wait due within 12 hours (keepAwake).",
  risks: "What can still stop the night: a closed lid, an approval prompt, or quitting the agent.",
  undo: '"auto-continue overnight off" turns it off again.',
  reset: (settings: string): string =>
    `Overnight mode is off. You had set both of its settings by hand, and they are now at their defaults: ${settings}.`,
  waitsEnded: (tasks: string[]): string =>
    `That ends the wait of ${tasks.join(", ")}. "auto-continue retry" continues such a task by hand.`,
  restored: (settings: string): string => `Overnight mode is off. Your settings are back: ${settings}.`,
  unchanged: (settings: string): string => `Overnight mode was not on, so nothing has changed: ${settings}.`,
  stillStopped: (count: number): string =>
    `${count === 1 ? "This task had" : "These tasks had"} already stopped. "auto-continue retry <task>" continues one, and "auto-continue retry --all" every one:`,
};

/** What `overnight` says. */
export const OVERNIGHT_WORDS: Translated<typeof OVERNIGHT_EN> = {
  en: OVERNIGHT_EN,
  "zh-CN": {
    on: "通宵模式已开启，对所有任务生效。",
    persistent: '- 服务中断、模型繁忙和断流都会重试，无进展时最长 6 小时（retry.mode "persistent"）。',
    awake: "- 任务运行时，或有等待将在 12 小时内到期时，电脑保持唤醒（keepAwake）。",
    risks: "仍可能中断任务的情况：合上笔记本盖子、批准提示、退出代理程序。",
    undo: "auto-continue overnight off 可将其关闭。",
    reset: (settings) => `通宵模式已关闭。它的两项设置原是你手动设定的，现已改为默认值：${settings}。`,
    waitsEnded: (tasks) => `以下任务的等待因此结束：${tasks.join("、")}。可用 auto-continue retry 手动继续。`,
    restored: (settings) => `通宵模式已关闭，设置已恢复：${settings}。`,
    unchanged: (settings) => `通宵模式本来就没有开启，设置未变：${settings}。`,
    stillStopped: () =>
      "以下任务此前已停止。auto-continue retry <任务> 可继续其中一个，auto-continue retry --all 可全部继续：",
  },
};
