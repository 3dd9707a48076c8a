// What the quota guard says, on every host.
import type { Block, NearWindow } from "../core/guard.ts";
import { clockText, durationText } from "./clock.ts";
import type { Language, Translated } from "./language.ts";
import { WINDOW_WORDS } from "./waits.ts";

const en = {
  title: (agent: string): string => `${agent} is waiting for its quota`,
  blocked: (window: string, percent: number, at: string, left: string): string =>
    `The ${window} is ${percent}% used. Waiting until ${at} (in ${left}).`,
  howTo: 'To go on now, send "auto-continue bypass" in another task, or run "auto-continue guard bypass".',
  wrapUpTitle: (agent: string): string => `${agent} is nearing its usage limit`,
  wrapUp: (window: string, percent: number, at: string): string =>
    `The ${window} is ${percent}% used, and resets at ${at}. Running tasks are asked to leave their work in a sound state, and carry on.`,
  pace: (at: string): string => `at this pace, out at ${at}`,
  named: (text: string): string => `Quota guard: ${text}`,
  ofAgent: (agent: string, text: string): string => `${agent}: ${text}`,
  cancelledPrompt: "You called off this automatic continuation, so it did not run.",
  cancelledTool: "The user cancelled this automatic continuation. Call no more tools, and end your turn now.",
  holding: (count: number, at: string): string => `Holding ${count} ${count === 1 ? "task" : "tasks"} until ${at}.`,
  open: "Open: nothing waits.",
  unknown: "No fresh reading: nothing waits.",
  inactive: 'The guard is not running, so nothing waits. "auto-continue doctor" says why.',
  off: "Turned off: nothing waits.",
  bypassed: (at: string): string => `Bypassed until ${at}.`,
  bypassEnded: "The guard is on again.",
  observer: (running: boolean): string => `The observer is ${running ? "running" : "not running"}.`,
  lastError: (detail: string): string => `The last read failed: ${detail}`,
  installed: (path: string): string => `The guard's hooks are in ${path}. Approve them with /hooks in Codex.`,
  uninstalled: (path: string): string => `The guard's hooks are not in ${path}.`,
};

export const GUARD_WORDS: Translated<typeof en> = {
  en,
  "zh-CN": {
    title: (agent) => `${agent} 正在等待额度重置`,
    blocked: (window, percent, at, left) => `${window}已用 ${percent}%，等待至 ${at}（还有 ${left}）。`,
    howTo: "如需立即继续，请在另一个任务中发送 auto-continue bypass，或运行 auto-continue guard bypass。",
    wrapUpTitle: (agent) => `${agent} 的额度即将用完`,
    wrapUp: (window, percent, at) =>
      `${window}已用 ${percent}%，将于 ${at} 重置。正在运行的任务会被提醒先把手头的工作收拾妥当，再继续。`,
    pace: (at) => `照此速度将于 ${at} 用完`,
    named: (text) => `额度守卫：${text}`,
    ofAgent: (agent, text) => `${agent}：${text}`,
    cancelledPrompt: "你已取消这次自动继续，因此它没有运行。",
    cancelledTool: "用户已取消这次自动继续。不要再调用任何工具，立即结束本回合。",
    holding: (count, at) => `正暂缓 ${count} 个任务，直到 ${at}。`,
    open: "额度充足，无需等待。",
    unknown: "没有最新读数，不会等待。",
    inactive: "守卫未运行，不会等待。运行 auto-continue doctor 可查看原因。",
    off: "已关闭，不会等待。",
    bypassed: (at) => `已跳过守卫，直到 ${at}。`,
    bypassEnded: "守卫已恢复。",
    observer: (running) => `观察进程${running ? "正在运行" : "未运行"}。`,
    lastError: (detail) => `上次读取失败：${detail}`,
    installed: (path) => `守卫的钩子已写入 ${path}。请在 Codex 中用 /hooks 批准。`,
    uninstalled: (path) => `${path} 中已没有守卫的钩子。`,
  },
};

/** Says why the guard waits, and for how long. */
export function describeBlock(
  { window, usedPercent, untilMs }: Block,
  nowMs: number,
  language: Language,
  timeZone?: string,
): string {
  const [at, left] = [clockText(untilMs, nowMs, language, false, timeZone), durationText(untilMs - nowMs, language)];
  return GUARD_WORDS[language].blocked(WINDOW_WORDS[language][window], Math.round(usedPercent), at, left);
}

/** Tells the user why running tasks are asked to wrap up. */
export function describeWrapUp(
  { window, usedPercent, resetsAtMs }: NearWindow,
  nowMs: number,
  language: Language,
): string {
  const at = clockText(resetsAtMs, nowMs, language);
  return GUARD_WORDS[language].wrapUp(WINDOW_WORDS[language][window], Math.round(usedPercent), at);
}
