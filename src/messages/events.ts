import type { LogEntry } from "../core/policy/events.ts";
import { REASONS } from "../core/policy/state.ts";
import { clockText } from "./clock.ts";
import type { Language } from "./language.ts";
import { describeReason } from "./reasons.ts";

const WORDS = new Map<string, [en: string, zh: string]>([
  ["failed", ["A turn failed", "回合失败"]],
  ["armed", ["Waiting until", "等待至"]],
  ["moved", ["Now waiting until", "改为等待至"]],
  ["released", ["The wait is over", "等待结束"]],
  ["claimed", ["Continuing the task", "开始继续任务"]],
  ["sent", ["Sent", "已发送"]],
  ["send-unavailable", ["Route not used", "未使用此通道"]],
  ["send-refused", ["Refused, nothing sent", "被拒绝，未发送"]],
  ["send-unknown", ["Sent, with no clear answer", "已发送，结果未知"]],
  ["send-called-off", ["Called off before sending", "发送前已中止"]],
  ["postponed", ["Postponed", "已推迟"]],
  ["resumed", ["The task is running again", "任务已重新运行"]],
  ["cancelled", ["Wait ended.", "等待已取消。"]],
  ["skipped", ["Left alone.", "未处理。"]],
  ["stopped", ["Not continued.", "未继续。"]],
  ["withdrawn", ["Withdrew our queued message", "已撤回我们排队的消息"]],
  ["holding", ["Holding a queued message", "暂缓一条排队的消息"]],
  ["restored", ["Put a held message back in the queue", "已将暂缓的消息放回队列"]],
  ["goal-restarted", ["Restarted the goal", "已重启目标"]],
  ["waking", ["Asked Desktop to load the task", "已请求 Desktop 加载任务"]],
  ["watcher-started", ["Watching", "开始监视"]],
  ["watcher-ended", ["Stopped watching.", "停止监视。"]],
]);

const MILESTONES = [
  "failed",
  "armed",
  "moved",
  "resumed",
  "cancelled",
  "skipped",
  "stopped",
  "holding",
  "restored",
  "withdrawn",
];

/** Whether an event matters to someone who only wants to know what became of a task. */
export const isMilestone = ({ event }: LogEntry): boolean => MILESTONES.includes(event);

/** A logged event as a line for people. Codes and technical detail stay as they were logged. */
export function describeEvent(entry: LogEntry, loggedAtMs: number, language: Language): string {
  const { event, dueAt, reason, kind, cause, route, key, detail } = entry;
  const known = REASONS.find((candidate) => candidate === reason);
  const dueAtMs = event === "armed" || event === "moved" ? Date.parse(String(dueAt)) : Number.NaN;
  const codes = [event === "failed" && (cause ?? kind), !known && reason, route, key, detail].filter(Boolean);
  return [
    WORDS.get(event)?.[language === "en" ? 0 : 1] ?? event,
    dueAtMs > 0 && clockText(dueAtMs, loggedAtMs, language, true),
    known && describeReason(known, language),
    codes.length > 0 && `(${codes.join(": ")})`,
  ]
    .filter(Boolean)
    .join(" ");
}
