// Says why a task has stopped or stalled, and the one command with which the user can go on.

import type { DialogKind, Reason } from "../core/policy/state.ts";
import { MINUTE_MS } from "../core/time.ts";
import { clockText, durationText } from "./clock.ts";
import { type Language, sentences, type Translated } from "./language.ts";
import { describeReason, REASON_ROWS, textIn } from "./reasons.ts";
import { REPORT_WORDS } from "./report.ts";

/** The sentence for each known cause of a failure, by its code. */
const FAILURES: [code: RegExp, words: Translated<string>][] = [
  [
    /^(server_overloaded|\w+_unavailable|busy|server-full|http-529)$/,
    { en: "The model was at capacity.", "zh-CN": "模型容量已满。" },
  ],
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

const STOP_EN = {
  appClosed: (agent: string): string => `${agent} is closed.`,
  openApp: "Open it, and the task goes on.",
  notOpen: (agent: string): string => `The task is not open in ${agent}.`,
  goesOnOnceOpen: "It goes on once it is open again.",
  waitKept: "Open it before its wait is over, and the wait goes on.",
  needsVariables: (names: string[]): string => `It needs the same ${names.join(", ")}.`,
  toOpen: (command: string): string => `To open it: ${command}`,
  run: (first: string | undefined, command: string): string =>
    `${first ? `${first}, then run` : "To go on, run"}: ${command}`,
  afterRetries: (count: number): string => `Stopped after ${count} ${count === 1 ? "retry" : "retries"}.`,
  exitCode: (code: number): string => `Its exit code was ${code}.`,
  dialog: (agent: string, which: string): string =>
    `A dialog is open in ${agent}, and holds the continuation back: ${which}.`,
  dialogs: {
    permission: "a permission prompt",
    question: "a question for you",
    menu: "a menu, such as /model or the usage limit's options",
  },
  open: (agent: string, title?: string): string => `Open ${title ? `"${title}"` : "the task"} in ${agent}`,
  send: (first: string[], command: string, inTask: boolean, overnight: boolean): string =>
    `${first.length > 0 ? `${first.join(". ")}, then send` : "Send"} "${command}"${inTask ? " in the task" : ""} to ${overnight ? "keep trying" : "continue"}.`,
};

const STOP_WORDS: Translated<typeof STOP_EN> = {
  en: STOP_EN,
  "zh-CN": {
    afterRetries: (count) => `重试 ${count} 次后已停止。`,
    exitCode: (code) => `退出码为 ${code}。`,
    dialog: (agent, which) => `${agent} 中有对话框未关闭，挡住了继续：${which}。`,
    dialogs: { permission: "权限提示", question: "等你回答的提问", menu: "菜单，例如 /model 或用量上限的选项" },
    open: (agent, title) => `请在 ${agent} 中打开${title ? `“${title}”` : "该任务"}`,
    appClosed: (agent) => `${agent} 已关闭。`,
    openApp: "打开它，任务就会继续。",
    notOpen: (agent) => `该任务未在 ${agent} 中打开。`,
    goesOnOnceOpen: "重新打开后它就会继续。",
    waitKept: "在等待到期之前重新打开它，等待就会继续。",
    needsVariables: (names) => `它需要相同的 ${names.join("、")}。`,
    toOpen: (command) => `打开方式：${command}`,
    run: (first, command) => `${first ? `${first}，然后运行` : "如需继续，请运行"}：${command}`,
    send: (first, command, inTask, overnight) =>
      `${first.length > 0 ? `${first.join("。")}，然后` : ""}${inTask ? "在该任务中" : ""}发送 ${command} 即可${overnight ? "持续重试" : "继续"}。`,
  },
};

/** A stopped task and its circumstances. */
export interface StopFacts {
  reason: Reason;
  id?: string | undefined;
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
  /** Closing the task ended its wait, and opening it in time takes that up again. */
  waitKept?: boolean;
  /** The variables for want of which it cannot be reopened. */
  variables?: string[];
  /** The dialog that holds its continuation back, if the agent says which. */
  dialogKind?: DialogKind | undefined;
  /** The reader is in the task's own chat. */
  here?: boolean;
}

/** A command of ours that lets a task go on, and for which the dashboard has a button. */
export type Action = "retry" | "overnight" | "resume" | "bypass";

/** Why a task is not getting on, and what the user can do about that. */
export interface Advice {
  cause: string;
  /** The instruction that tells the user how to go on. */
  wayOn: string;
  /** What the user has to do first for a retry to work, apart from opening the task. Unset if a retry alone may do. */
  beforeRetry?: string | undefined;
  /** The one command that goes on, if there is one. */
  command?: string | undefined;
  /** Set if `command` is an `Action`. */
  action?: Action;
  /** The line for a terminal with which `wayOn` ends. */
  commandLine?: string | undefined;
}

/** The `action` and `command` of advice that ends in an action. */
export const withAction = (action: Action) => ({ action, command: `auto-continue ${action}` });

/** Describes a failure by the code of its cause. Undefined for an unknown code. */
export const describeFailure = (cause: string | undefined, language: Language): string | undefined =>
  FAILURES.find(([code]) => code.test(cause ?? ""))?.[1][language];

/** Says why a task is not reopened, and names the variables that are in the way. */
export function describeObstacle(reason: Reason, variables: string[], language: Language): string {
  const named = reason === "reopen-variable" && variables.length > 0 && STOP_WORDS[language].needsVariables(variables);
  return sentences(language, describeReason(reason, language), named);
}

/** Says why a task stopped, from its reason and, where the reason's row asks for it, its last failure. */
function causeOf(stop: StopFacts, language: Language): string {
  const { reason, hostName, retries, failure, exitCode, dialogKind, variables = [] } = stop;
  const words = STOP_WORDS[language];
  if (reason === "dialog" && dialogKind) return words.dialog(hostName, words.dialogs[dialogKind]);
  const named = describeFailure(failure, language);
  const general =
    reason === "max-attempts" && retries > 0
      ? words.afterRetries(retries)
      : describeObstacle(reason, variables, language);
  if (reason === "exited" && exitCode) return sentences(language, general, words.exitCode(exitCode));
  if (REASON_ROWS[reason].failure === "before") return sentences(language, named, general);
  return REASON_ROWS[reason].failure === "instead" ? (named ?? general) : general;
}

/** Adds a task's whole id to an instruction to open it. An agent takes no short one. */
export const withTaskId = (text: string, id: string | undefined, language: Language): string =>
  sentences(language, text, id && REPORT_WORDS[language].taskId(id));

/**
 * Adds to an instruction the line that opens a closed task or, if it has none, its `id`. That comes last, to be easy to
 * copy.
 */
export const withOpenCommand = (text: string, openCommand: string | undefined, language: Language, id?: string) => ({
  wayOn: openCommand
    ? sentences(language, text, STOP_WORDS[language].toOpen(openCommand))
    : withTaskId(text, id, language),
  commandLine: openCommand,
});

/** Says that a wait needs its app, or in a terminal its task, to be opened again. */
export function describeClosedApp(
  { hostName, openCommand }: Pick<StopFacts, "hostName" | "openCommand">,
  language: Language,
): Advice {
  const words = STOP_WORDS[language];
  if (!openCommand) return { cause: words.appClosed(hostName), wayOn: words.openApp };
  return { cause: words.notOpen(hostName), ...withOpenCommand(words.goesOnOnceOpen, openCommand, language) };
}

/** Says why a task has stopped, and how to go on. */
export function describeStop(stop: StopFacts, language: Language): Advice {
  const { reason, hostName, persistent, resumeCommand, here = false } = stop;
  const words = STOP_WORDS[language];
  const cause = causeOf(stop, language);
  const row = REASON_ROWS[reason];
  const other = row.insteadOfRetry && textIn(row.insteadOfRetry, language);
  const beforeRetry = row.beforeRetry && textIn(row.beforeRetry, language);
  const told = { cause, beforeRetry: beforeRetry ?? other };
  if (resumeCommand)
    return {
      ...told,
      wayOn: words.run(beforeRetry, resumeCommand),
      command: resumeCommand,
      commandLine: resumeCommand,
    };
  if (other) return { ...told, wayOn: other, command: row.command };

  const overnight = !persistent && !!row.overnight;
  const { action, command } = withAction(overnight ? "overnight" : "retry");
  const closed = !here && (stop.closed || row.closed);
  const first = [beforeRetry, closed && words.open(hostName, stop.title)].flatMap((step) => step || []);
  const send =
    closed && stop.waitKept && !beforeRetry ? words.waitKept : words.send(first, command, !here && !closed, overnight);
  const way = closed ? withOpenCommand(send, stop.openCommand, language, stop.id) : { wayOn: send };
  return { ...told, ...way, action, command };
}

const STALL_EN = {
  silent: (duration: string): string => `Nothing has come from the model for ${duration}.`,
  interrupting: "The turn is being interrupted, and is then continued.",
  interruptsAt: (at: string): string => `If it stays silent, the turn is interrupted and continued at ${at}.`,
  toRetry: (command: string): string => `To interrupt and continue it now, run "${command}" in a terminal.`,
  toPress: (button: string): string => `"${button}" interrupts the turn, and then continues it.`,
  byHand: (agent: string): string =>
    `We cannot interrupt this turn. If ${agent} shows no reply coming in, stop the turn there and tell it to continue.`,
  left: (task: string): string => `The stalled turn of ${task} will not be interrupted.`,
};

/** The words about a stalled turn. */
export const STALL_WORDS: Translated<typeof STALL_EN> = {
  en: STALL_EN,
  "zh-CN": {
    silent: (duration) => `模型已有 ${duration}没有任何响应。`,
    interrupting: "正在中断该回合，随后会继续。",
    interruptsAt: (at) => `如果仍无响应，将在 ${at} 中断该回合并继续。`,
    toRetry: (command) => `如需立即中断并继续，请在终端运行 ${command}。`,
    toPress: (button) => `“${button}”会中断该回合，然后让它继续。`,
    byHand: (agent) => `我们无法中断该回合。如果 ${agent} 中没有正在生成的回复，请在那里停止该回合，再让它继续。`,
    left: (task) => `不会中断 ${task} 卡住的回合。`,
  },
};

/** A stalled turn and what can be done about it. */
export interface StallFacts {
  hostName: string;
  sinceMs: number;
  interruptible: boolean;
  /** When we are going to interrupt it, if we are. */
  interruptAtMs: number | null;
}

/** Says how long a turn has been silent, and how it goes on. */
export function describeStall(
  { hostName, sinceMs, interruptible, interruptAtMs }: StallFacts,
  nowMs: number,
  language: Language,
  timeZone?: string,
): Advice {
  const words = STALL_WORDS[language];
  const silentMs = nowMs - sinceMs;
  const cause = words.silent(
    durationText(silentMs < MINUTE_MS ? silentMs : silentMs - (silentMs % MINUTE_MS), language),
  );
  if (!interruptible) return { cause, wayOn: words.byHand(hostName) };
  if (interruptAtMs !== null && interruptAtMs <= nowMs) return { cause, wayOn: words.interrupting };
  const plan = interruptAtMs !== null && words.interruptsAt(clockText(interruptAtMs, nowMs, language, false, timeZone));
  const retry = withAction("retry");
  // `toRetry` sends the user to a terminal, because text that is typed into a hung turn waits for the model.
  return { cause: sentences(language, cause, plan), wayOn: words.toRetry(retry.command), ...retry };
}
