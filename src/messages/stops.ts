// What a dead task says: the cause, and the one command that goes on.
import { REOPEN_OBSTACLES } from "../core/policy/reasons.ts";
import type { Reason } from "../core/policy/state.ts";
import { type Language, sentences, type Translated } from "./language.ts";
import { describeReason } from "./reasons.ts";

/** Persistent mode would have kept the task going after these. */
const CURED_BY_OVERNIGHT: Reason[] = [
  "not-429",
  "max-attempts",
  "no-reset",
  "limited-again",
  "empty-reply",
  "sudden-refusal",
];
/** After these the task is closed, whether or not its watcher has ended yet. */
const LEAVES_TASK_CLOSED: Reason[] = ["session-ended", "host-gone", "unloaded", ...REOPEN_OBSTACLES];

/** The words for these say why we did not go on, and nothing of what had failed. */
const SAYS_NO_CAUSE: Reason[] = ["max-attempts", "max-backoff", "max-wait", "cancelled", "interrupted", "retry-off"];

/** What the user has to do before a retry can work. */
const BEFORE_RETRY: Partial<Record<Reason, Translated<string>>> = {
  credits: { en: "Add credits", "zh-CN": "请充值" },
  billing: { en: "Check your billing", "zh-CN": "请检查账单" },
  "spend-cap": { en: "Raise the cap", "zh-CN": "请调高上限" },
  "lifetime-cap": { en: "Raise the cap", "zh-CN": "请调高上限" },
  plan: { en: "Upgrade the plan", "zh-CN": "请升级套餐" },
  auth: { en: "Sign in again", "zh-CN": "请重新登录" },
  "max-budget": { en: "Check the budget, which starts over", "zh-CN": "请确认预算（将重新计算）" },
  "command-settings": {
    en: "Run the command again. Or accept the session's own model and tools",
    "zh-CN": "请重新运行该命令；或接受会话自身的模型和工具",
  },
  permanent: { en: "Fix what the error in the task says", "zh-CN": "请按任务中的错误提示处理" },
  "reopen-folder": { en: "Put the folder back", "zh-CN": "请恢复该目录" },
  "plugin-off": { en: "Enable the plugin", "zh-CN": "请启用插件" },
  unwatchable: { en: 'See "auto-continue doctor"', "zh-CN": "请查看 auto-continue doctor" },
  unconfirmed: { en: "Check that the task has not gone on", "zh-CN": "请确认任务确实没有继续" },
};

/** The way on where a retry is none. */
const OTHER_WAYS: Partial<Record<Reason, Translated<string> & { command?: string }>> = {
  safety: { en: "Change the request and send it again.", "zh-CN": "请修改请求后重新发送。" },
  context: {
    command: "/compact",
    en: 'Send "/compact" in the task, then tell it to continue.',
    "zh-CN": "请在任务中发送 /compact，然后让它继续。",
  },
  "review-failed": { command: "/review", en: 'Start it again with "/review".', "zh-CN": "请用 /review 重新开始。" },
  "compact-failed": { command: "/compact", en: 'Start it again with "/compact".', "zh-CN": "请用 /compact 重新开始。" },
  storage: {
    command: "auto-continue doctor",
    en: 'Free some space. "auto-continue doctor" names the folder.',
    "zh-CN": "请腾出空间。auto-continue doctor 会指出是哪个目录。",
  },
  "held-message": {
    en: "Send it again. Its text is in the task's held folder.",
    "zh-CN": "请重新发送。其内容保存在该任务的 held 目录中。",
  },
  "held-unreadable": { en: "Send it again.", "zh-CN": "请重新发送。" },
  "held-attachment": {
    en: "If it had images or other attachments, send them again.",
    "zh-CN": "如果它带有图片或其他附件，请重新发送。",
  },
};

/** What lies behind a failure that we left alone or could not wait for, by the code of its cause. */
const FAILURES: [code: RegExp, words: Translated<string>][] = [
  [/^(server_overloaded|busy|server-full|http-529)$/, { en: "The model was at capacity.", "zh-CN": "模型容量已满。" }],
  [/^usage-limit$/, { en: "A usage limit was reached.", "zh-CN": "已达到用量上限。" }],
  [
    /^blocked$/,
    {
      en: "Codex ended the turn because we kept a command from the model.",
      "zh-CN": "我们没有把一条命令发给模型，Codex 因此结束了回合。",
    },
  ],
  [
    /^stalled$/,
    { en: "The model was silent, so we interrupted the turn.", "zh-CN": "模型没有响应，因此我们中断了回合。" },
  ],
  [
    /^malformed-reply$/,
    { en: "The provider's reply was empty or malformed.", "zh-CN": "提供方返回了空的或格式错误的回复。" },
  ],
  [
    /^output-limit$/,
    { en: "The reply reached the provider's limit on its length.", "zh-CN": "回复达到了提供方的长度上限。" },
  ],
  [/^stream-cut$/, { en: "The reply was cut off.", "zh-CN": "回复中途断开。" }],
  [/^(connection|http-408)$/, { en: "The connection to the provider failed.", "zh-CN": "与提供方的连接失败。" }],
  [/^(internal_server_error|http-5\d\d)$/, { en: "The provider had a server error.", "zh-CN": "提供方服务器出错。" }],
  [
    /^(rate_limit_exceeded|concurrency|per-minute|throttled-quota|http-429)$/,
    { en: "The provider limited the rate of requests.", "zh-CN": "提供方限制了请求频率。" },
  ],
  [
    /^(model_not_found|http-404)$/,
    { en: "The provider does not know the model or the address.", "zh-CN": "提供方找不到该模型或地址。" },
  ],
  [/^http-403$/, { en: "The provider denied access.", "zh-CN": "提供方拒绝访问。" }],
];

const en = {
  appClosed: (agent: string): string => `${agent} is closed.`,
  openApp: "Open it, and the task goes on.",
  notOpen: (agent: string): string => `The task is not open in ${agent}.`,
  goesOnOnceOpen: "It goes on once it is open again.",
  toOpen: (command: string): string => `To open it: ${command}`,
  run: (first: string | undefined, command: string): string =>
    `${first ? `${first}, then run` : "To go on, run"}: ${command}`,
  afterRetries: (count: number): string => `Stopped after ${count} ${count === 1 ? "retry" : "retries"}.`,
  exitCode: (code: number): string => `Its exit code was ${code}.`,
  open: (agent: string, title?: string): string => `Open ${title ? `"${title}"` : "the task"} in ${agent}`,
  send: (first: string[], command: string, inTask: boolean, overnight: boolean): string =>
    `${first.length > 0 ? `${first.join(". ")}, then send` : "Send"} "${command}"${inTask ? " in the task" : ""} to ${overnight ? "keep trying" : "continue"}.`,
};

const WORDS: Translated<typeof en> = {
  en,
  "zh-CN": {
    afterRetries: (count) => `重试 ${count} 次后已停止。`,
    exitCode: (code) => `退出码为 ${code}。`,
    open: (agent, title) => `请在 ${agent} 中打开${title ? `“${title}”` : "该任务"}`,
    appClosed: (agent) => `${agent} 已关闭。`,
    openApp: "打开它，任务就会继续。",
    notOpen: (agent) => `该任务未在 ${agent} 中打开。`,
    goesOnOnceOpen: "重新打开后它就会继续。",
    toOpen: (command) => `打开方式：${command}`,
    run: (first, command) => `${first ? `${first}，然后运行` : "如需继续，请运行"}：${command}`,
    send: (first, command, inTask, overnight) =>
      `${first.length > 0 ? `${first.join("。")}，然后` : ""}${inTask ? "在该任务中" : ""}发送 ${command} 即可${overnight ? "持续重试" : "继续"}。`,
  },
};

/** A dead task and its circumstances. */
export interface StopFacts {
  reason: Reason;
  hostName: string;
  /** How many retries the chain had. */
  retries: number;
  /** The code of the last failure's cause. */
  failure?: string | undefined;
  persistent: boolean;
  /** For a headless run, the command line that resumes it. */
  resumeCommand?: string | undefined;
  /** For a headless run, the code with which its agent failed. */
  exitCode?: number | undefined;
  /** For a task in a terminal, the line that opens it. */
  openCommand?: string | undefined;
  /** Names the task that is to be opened. */
  title?: string | undefined;
  /** Nothing watches the task, so it may have to be opened first. */
  closed?: boolean;
  /** The reader is in the task's own chat. */
  here?: boolean;
}

/** A stop in words. `command` is null where no command goes on. */
export interface StopWords {
  cause: string;
  wayOn: string;
  /** What the user has to do first for a retry to work, apart from opening the task. Null if a retry alone may do. */
  beforeRetry: string | null;
  command: string | null;
}

/** The command that turns persistent mode on, and revives the task that it is sent in. */
export const OVERNIGHT_COMMAND = "auto-continue overnight";

/** What lies behind a failure, by the code of its cause. */
export const describeFailure = (cause: string | undefined, language: Language): string | undefined =>
  FAILURES.find(([code]) => code.test(cause ?? ""))?.[1][language];

function causeOf({ reason, retries, failure, exitCode }: StopFacts, language: Language): string {
  const named = describeFailure(failure, language);
  const general =
    reason === "max-attempts" && retries > 0 ? WORDS[language].afterRetries(retries) : describeReason(reason, language);
  if (reason === "exited" && exitCode) return sentences(language, general, WORDS[language].exitCode(exitCode));
  if (SAYS_NO_CAUSE.includes(reason)) return sentences(language, named, general);
  return reason === "not-429" || reason === "permanent" ? (named ?? general) : general;
}

/** Adds to an instruction the line that opens a closed task, if it has one. The line comes last, to be easy to copy. */
export const withOpenCommand = (text: string, openCommand: string | undefined, language: Language): string =>
  sentences(language, text, openCommand && WORDS[language].toOpen(openCommand));

/** Says that a wait needs its app, or in a terminal its task, to be opened again. */
export function describeClosedApp(
  { hostName, openCommand }: Pick<StopFacts, "hostName" | "openCommand">,
  language: Language,
): Pick<StopWords, "cause" | "wayOn"> {
  const words = WORDS[language];
  if (!openCommand) return { cause: words.appClosed(hostName), wayOn: words.openApp };
  return { cause: words.notOpen(hostName), wayOn: withOpenCommand(words.goesOnOnceOpen, openCommand, language) };
}

/** Says why a task is dead, and how to go on. */
export function describeStop(stop: StopFacts, language: Language): StopWords {
  const { reason, hostName, persistent, resumeCommand, here = false } = stop;
  const words = WORDS[language];
  const cause = causeOf(stop, language);
  const other = OTHER_WAYS[reason];
  const beforeRetry = BEFORE_RETRY[reason]?.[language];
  const told = { cause, beforeRetry: beforeRetry ?? other?.[language] ?? null };
  if (resumeCommand) return { ...told, wayOn: words.run(beforeRetry, resumeCommand), command: resumeCommand };
  if (other) return { ...told, wayOn: other[language], command: other.command ?? null };

  const overnight = !persistent && CURED_BY_OVERNIGHT.includes(reason);
  const command = overnight ? OVERNIGHT_COMMAND : "auto-continue retry";
  const closed = !here && (stop.closed || LEAVES_TASK_CLOSED.includes(reason));
  const first = [beforeRetry, closed && words.open(hostName, stop.title)].flatMap((step) => step || []);
  const send = words.send(first, command, !here && !closed, overnight);
  return { ...told, wayOn: withOpenCommand(send, closed ? stop.openCommand : undefined, language), command };
}
