// What is said about a waiting task: why it waits, until when, and whether it will be reopened.
import { agentDueAtMs, type Wait } from "../core/policy/state.ts";
import type { WindowName } from "../core/quota.ts";
import { clockText, durationText } from "./clock.ts";
import type { Language, Translated } from "./language.ts";

/** A window's name in a sentence. */
export const WINDOW_WORDS: Translated<Record<WindowName, string>> = {
  en: { "5-hour": "5-hour window", weekly: "weekly window" },
  "zh-CN": { "5-hour": "5 小时窗口", weekly: "每周窗口" },
};

const WAIT_EN = {
  limit: (agent: string, window: WindowName | null): string =>
    `${agent} ${window ? `${window === "weekly" ? "weekly" : "5h"} ` : ""}usage limit reached`,
  retry: (agent: string, transient: boolean): string => `${agent} ${transient ? "request failed" : "was rate limited"}`,
  retrying: "You asked for a retry",
  blocked: "A command in the chat ended the turn",
  refused: (cause: string): string => `Your retry was refused: ${cause}`,
  guard: "The quota guard holds this task",
  guardAhead: (at: string): string => `The quota guard will hold the task until ${at}.`,
  guardInPause: "Our continuation stays held until you end the pause.",
  used: (window: string, percent: number): string => `${window} ${percent}% used`,
  queueInPause: (at: string | null): string =>
    `The pause holds our continuation. Your own queued messages still run${at ? ` at ${at}` : ""}.`,
  headline: (cause: string, outlook: string): string => `${cause}. ${outlook}`,
  queueGoes: (at: string | null): string => (at ? `Your queue will pick up at ${at}.` : "Your queue picks up now."),
  taskGoes: (at: string | null): string => `The task continues ${at ? `at ${at}` : "now"}.`,
  probe: (at: string | null): string => `No reset time is known. The next try is ${at ? `at ${at}` : "now"}.`,
  holdOnly: (at: string | null): string =>
    `You cancelled our continuation. Your queued messages run ${at ? `at ${at}` : "now"}.`,
  heldBy: { pause: "The pause holds this task.", absence: "It will not continue by itself." },
  heldShort: { pause: "⏸ paused", absence: "⚠ will not resume" },
  due: (at: string): string => `due at ${at}`,
  queued: (count: number): string => `${count} ${count === 1 ? "message" : "messages"} waiting`,
  onItsOwn: "resumes on its own",
  short: (at: string | null): string => `⏸ resumes ${at ?? "now"}`,
  long: (at: string | null, left: string): string =>
    at ? `resumes automatically at ${at} (in ${left})` : "resumes now",
  credits: (count: number): string =>
    `You have ${count} banked reset ${count === 1 ? "credit" : "credits"}. We never spend one.`,
};

const WAIT_WORDS: Translated<typeof WAIT_EN> = {
  en: WAIT_EN,
  "zh-CN": {
    limit: (agent, window) => `${agent} 已达到${window ? (window === "weekly" ? "每周" : " 5 小时") : ""}用量上限`,
    retry: (agent, transient) => `${agent} ${transient ? "请求失败" : "被限流"}`,
    retrying: "你要求立即重试",
    blocked: "对话中的命令结束了回合",
    refused: (cause) => `你的重试被拒绝：${cause}`,
    guard: "额度守卫正在暂缓此任务",
    guardAhead: (at) => `额度守卫会将此任务暂缓至 ${at}。`,
    guardInPause: "在你结束暂停之前，我们的继续消息不会放行。",
    used: (window, percent) => `${window}已用 ${percent}%`,
    queueInPause: (at) => `暂停期间我们不会继续此任务。你自己排队的消息仍会${at ? `在 ${at} ` : ""}运行。`,
    headline: (cause, outlook) => `${cause}。${outlook}`,
    queueGoes: (at) => (at ? `队列将在 ${at} 继续。` : "队列现在继续。"),
    taskGoes: (at) => (at ? `任务将在 ${at} 继续。` : "任务现在继续。"),
    probe: (at) => `重置时间未知，${at ? `将在 ${at} ` : "现在"}再试。`,
    holdOnly: (at) => `你已取消自动继续。排队的消息${at ? `将在 ${at} ` : "现在"}运行。`,
    heldBy: { pause: "暂停期间此任务不会继续。", absence: "它不会自行继续。" },
    heldShort: { pause: "⏸ 已暂停", absence: "⚠ 不会继续" },
    due: (at) => `原定 ${at}`,
    queued: (count) => `${count} 条消息等待中`,
    onItsOwn: "将自动继续",
    short: (at) => (at ? `⏸ ${at} 继续` : "⏸ 现在继续"),
    long: (at, left) => (at ? `将在 ${at} 自动继续（还有 ${left}）` : "现在继续"),
    credits: (count) => `你有 ${count} 次额度重置机会，我们不会替你使用。`,
  },
};

/** A waiting task in each of the forms that the views use. */
export interface WaitWords {
  headline: string;
  detail: string;
  /** Null once the wait is due, and whenever it will not end by itself. */
  timeLeft: string | null;
  short: string;
  long: string;
  /** Null without banked reset credits. */
  credits: string | null;
}

/** A wait and its circumstances. */
interface WaitFacts {
  hostName: string;
  wait: Wait;
  /** How many of the user's messages wait with it. */
  queued: number;
  /**
   * What keeps the wait from ending at its deadline. If this is set, the words do not promise that the task resumes.
   */
  heldBy?: "pause" | "absence" | undefined;
  /** Until when the quota guard will hold the continuation, if it will. */
  guardUntilMs?: number | undefined;
}

/** Puts a wait into words. */
export function describeWait(
  { hostName, wait, queued, heldBy, guardUntilMs }: WaitFacts,
  nowMs: number,
  language: Language,
  timeZone?: string,
): WaitWords {
  const words = WAIT_WORDS[language];
  const limit = wait.type === "limit" ? wait : null;
  const window = limit?.reset.window ?? null;
  const cause = (named: WindowName | null): string => {
    if (wait.forced) return wait.blocked ? words.blocked : words.retrying;
    const failure = wait.type === "limit" ? words.limit(hostName, named) : words.retry(hostName, wait.transient);
    return wait.afterUserRetry ? words.refused(failure) : failure;
  };
  const dueAtMs = guardUntilMs ?? agentDueAtMs(wait, nowMs) ?? wait.dueAtMs;
  const due = clockText(dueAtMs, nowMs, language, false, timeZone);
  const at = nowMs >= dueAtMs || (limit?.released && !guardUntilMs) ? null : due;
  const left = durationText(dueAtMs - nowMs, language);
  const guarded = guardUntilMs ? words.guardAhead(due) : undefined;
  const held = heldBy ? (heldBy === "pause" && queued > 0 ? words.queueInPause(at) : words.heldBy[heldBy]) : guarded;
  const details = [
    window && WINDOW_WORDS[language][window],
    queued > 0 && words.queued(queued),
    heldBy && words.due(due),
  ];
  // `caveat` replaces "resumes at…" for a wait that is held, cancelled or only a probe, where that would be untrue.
  const caveat = held ?? (limit?.holdOnly ? words.holdOnly(at) : limit?.probe && !wait.forced ? words.probe(at) : null);
  return {
    headline: words.headline(cause(null), caveat ?? words[queued > 0 && !wait.forced ? "queueGoes" : "taskGoes"](at)),
    detail: details.filter(Boolean).join(" · ") || words.onItsOwn,
    timeLeft: heldBy ? null : at && left,
    short: heldBy ? words.heldShort[heldBy] : words.short(at),
    long: caveat ? words.headline(cause(window), caveat) : `${cause(window)} · ${words.long(at, left)}`,
    credits: limit?.resetCredits ? words.credits(limit.resetCredits) : null,
  };
}

/**
 * The quota guard's hold on a task. `paused` says that the turn is our continuation, which a pause keeps held past the
 * reset.
 */
export interface GuardWaitFacts {
  untilMs: number;
  window?: WindowName | undefined;
  usedPercent?: number | undefined;
  paused: boolean;
}

/** Puts the quota guard's hold on a task into words. */
export function describeGuardWait(
  { untilMs, window, usedPercent, paused }: GuardWaitFacts,
  nowMs: number,
  language: Language,
  timeZone?: string,
): WaitWords {
  const words = WAIT_WORDS[language];
  const at = nowMs >= untilMs ? null : clockText(untilMs, nowMs, language, false, timeZone);
  const left = durationText(untilMs - nowMs, language);
  const headline = words.headline(words.guard, paused ? words.guardInPause : words.taskGoes(at));
  return {
    headline,
    detail:
      window && usedPercent ? words.used(WINDOW_WORDS[language][window], Math.round(usedPercent)) : words.onItsOwn,
    timeLeft: paused ? null : at && left,
    short: paused ? words.heldShort.pause : words.short(at),
    long: paused ? headline : `${words.guard} · ${words.long(at, left)}`,
    credits: null,
  };
}

const REOPEN_EN = {
  willReopen: "It is closed, and will be reopened in the background.",
  reopening: (task: string): string => `Reopening ${task} in the background.`,
  nothingToRecover: "Every wait has a watcher. There was nothing to take up.",
  takenUp: "Taken up.",
  stays: "The wait stays.",
  ended: "Not continued.",
};

/** What is said about tasks that go on without their terminal, and what `recover` says. */
export const REOPEN_WORDS: Translated<typeof REOPEN_EN> = {
  en: REOPEN_EN,
  "zh-CN": {
    willReopen: "它已关闭，届时会在后台重新打开。",
    reopening: (task) => `正在后台重新打开 ${task}。`,
    nothingToRecover: "每个等待都有监视进程，无需接管。",
    takenUp: "已接管。",
    stays: "等待保留。",
    ended: "未继续。",
  },
};
