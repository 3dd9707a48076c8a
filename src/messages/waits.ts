import type { Wait } from "../core/policy/state.ts";
import type { WindowName } from "../core/windows.ts";
import { clockText, durationText } from "./clock.ts";
import type { Language, Translated } from "./language.ts";

/** A window's name in a sentence. */
export const WINDOW_WORDS: Translated<Record<WindowName, string>> = {
  en: { "5-hour": "5-hour window", weekly: "weekly window" },
  "zh-CN": { "5-hour": "5 小时窗口", weekly: "每周窗口" },
};

const en = {
  limit: (agent: string, window: WindowName | null): string =>
    `${agent} ${window ? `${window === "weekly" ? "weekly" : "5h"} ` : ""}usage limit reached`,
  retry: (agent: string, transient: boolean): string => `${agent} ${transient ? "request failed" : "was rate limited"}`,
  headline: (cause: string, at: string | null): string =>
    `${cause}. ${at ? `Your queue will pick up at ${at}.` : "Your queue picks up now."}`,
  queued: (count: number): string => `${count} ${count === 1 ? "message" : "messages"} waiting`,
  onItsOwn: "resumes on its own",
  short: (at: string | null): string => `⏸ resumes ${at ?? "now"}`,
  long: (at: string | null, left: string): string =>
    at ? `resumes automatically at ${at} (in ${left})` : "resumes now",
  credits: (count: number): string =>
    `You have ${count} banked reset ${count === 1 ? "credit" : "credits"}. We never spend one.`,
};

const WORDS: Translated<typeof en> = {
  en,
  "zh-CN": {
    limit: (agent, window) => `${agent} 已达到${window ? (window === "weekly" ? "每周" : " 5 小时") : ""}用量上限`,
    retry: (agent, transient) => `${agent} ${transient ? "请求失败" : "被限流"}`,
    headline: (cause, at) => `${cause}。${at ? `队列将在 ${at} 继续。` : "队列现在继续。"}`,
    queued: (count) => `${count} 条消息等待中`,
    onItsOwn: "将自动继续",
    short: (at) => (at ? `⏸ ${at} 继续` : "⏸ 现在继续"),
    long: (at, left) => (at ? `将在 ${at} 自动继续（还有 ${left}）` : "现在继续"),
    credits: (count) => `你有 ${count} 次额度重置机会，我们不会替你使用。`,
  },
};

/** A paused task in each of the forms that the views use. */
export interface WaitWords {
  headline: string;
  detail: string;
  /** Null once the wait is due. */
  timeLeft: string | null;
  short: string;
  long: string;
  /** Null without banked reset credits. */
  credits: string | null;
}

/** Puts a wait into words. `queued` counts the user's messages that wait with it. */
export function describeWait(
  { hostName, wait, queued }: { hostName: string; wait: Wait; queued: number },
  nowMs: number,
  language: Language,
): WaitWords {
  const words = WORDS[language];
  const limit = wait.type === "limit" ? wait : null;
  const window = limit?.reset.window ?? null;
  const cause = (named: WindowName | null): string =>
    wait.type === "limit" ? words.limit(hostName, named) : words.retry(hostName, wait.transient);
  const at = nowMs >= wait.dueAtMs || limit?.released ? null : clockText(wait.dueAtMs, nowMs, language);
  const left = durationText(wait.dueAtMs - nowMs, language);
  const details = [window && WINDOW_WORDS[language][window], queued > 0 && words.queued(queued)].filter(Boolean);
  return {
    headline: words.headline(cause(null), at),
    detail: details.join(" · ") || words.onItsOwn,
    timeLeft: at && left,
    short: words.short(at),
    long: `${cause(window)} · ${words.long(at, left)}`,
    credits: limit?.resetCredits ? words.credits(limit.resetCredits) : null,
  };
}
