// Puts a task's logged events into words, for `logs`, `explain` and the dashboard's history.
import type { LogEntry } from "../core/policy/events.ts";
import { REASONS } from "../core/policy/state.ts";
import { clockText } from "./clock.ts";
import { type Language, sentences, type Translated } from "./language.ts";
import { describeReason } from "./reasons.ts";
import { describeFailure } from "./stops.ts";

type Words = Map<unknown, [en: string, zh: string]>;

const lookUp = (words: Words, code: unknown, language: Language): string | undefined =>
  words.get(code)?.[language === "en" ? 0 : 1];

/** What each logged event is called. */
const EVENT_WORDS = new Map<string, [en: string, zh: string]>([
  ["failed", ["A turn failed.", "回合失败。"]],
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
  ["resumed-by-user", ["Your retry started", "你的重试已开始"]],
  ["cancelled", ["Wait ended.", "等待已结束。"]],
  ["skipped", ["Left alone.", "未处理。"]],
  ["stopped", ["Not continued.", "未继续。"]],
  ["withdrawn", ["Withdrew our queued message", "已撤回我们排队的消息"]],
  ["holding", ["Holding a queued message", "暂缓一条排队的消息"]],
  ["set-aside", ["Set a queued message aside, to continue the task first", "已暂时取出排队的消息，先继续任务"]],
  ["user-turn", ["You sent a message", "你发送了新消息"]],
  ["user-run", ["You ran it again", "你再次运行了它"]],
  ["queued-turn", ["Your queued message started", "你排队的消息已开始"]],
  ["dismissed", ["You dismissed it", "你选择了不再提示"]],
  ["restored", ["Put a held message back in the queue", "已将暂缓的消息放回队列"]],
  ["goal-restarted", ["Restarted the goal", "已重启目标"]],
  ["kept-open", ["Keeping the task open, in case its terminal closes", "保持任务打开，以防终端关闭"]],
  ["reopened", ["Reopened the task in the background", "已在后台重新打开任务"]],
  ["not-reopened", ["The task was not reopened", "未重新打开任务"]],
  ["background-stopped", ["Stopped the background session", "已停止后台会话"]],
  ["waking", ["Asked Desktop to load the task", "已请求 Desktop 加载任务"]],
  ["watcher-started", ["Watching", "开始监视"]],
  ["watcher-ended", ["Stopped watching.", "停止监视。"]],
  ["user-retry", ["You asked for a retry", "你要求立即重试"]],
  ["user-undo", ["You undid the cancel", "你撤销了取消"]],
  ["approval", ["The task asked for an approval or an answer", "任务请求批准或提问"]],
  ["stalled", ["The model went silent", "模型没有响应"]],
  ["tool-stalled", ["A subagent or an MCP call went silent", "子代理或 MCP 调用没有响应"]],
  ["stall-ended", ["The model is no longer silent", "模型已恢复响应"]],
  ["interrupting", ["Interrupting the stalled turn", "正在中断卡住的回合"]],
  ["interrupt-failed", ["The stalled turn could not be interrupted", "无法中断卡住的回合"]],
  ["stall-left", ["You chose to leave the stalled turn alone", "你选择不中断卡住的回合"]],
  ["already-claimed", ["This turn was continued before, so nothing was sent", "此回合已继续过，未再发送"]],
  ["dropped", ["Dropped a continuation that was no longer wanted", "已丢弃不再需要的继续消息"]],
  ["left-alone", ["Left to the agent: no usage limit was found", "未发现用量上限，交由代理程序处理"]],
  ["gate-unanswered", ["The watcher did not say whether to hold a message", "监视进程未答复是否暂缓消息"]],
  ["goal-stopped-again", ["Put the goal back to stopped", "已将目标恢复为停止状态"]],
  ["goal-unread", ["The goal could not be read", "无法读取目标"]],
  ["wake-failed", ["Desktop could not be asked to load the task", "无法请求 Desktop 加载任务"]],
  ["watching", ["Ready to continue the task", "已准备好继续任务"]],
  ["start-failed", ["A watcher did not start", "监视进程未能启动"]],
  ["host-restarted", ["The agent was restarted", "代理程序已重启"]],
  ["host-unknown", ["The agent's process could not be identified", "无法识别代理程序的进程"]],
  ["run-exited", ["The command exited", "命令已退出"]],
  ["usage-read", ["Read the usage", "已读取用量"]],
  ["queue-read", ["Read the queued messages", "已读取排队的消息"]],
  ["quota-unread", ["The quota could not be read", "无法读取额度"]],
  ["line-skipped", ["Skipped a line of the transcript", "已跳过记录中的一行"]],
  ["transcript-truncated", ["The transcript became shorter", "记录被截短"]],
  ["state-unreadable", ["The stored state could not be read", "无法读取已保存的状态"]],
  ["settings-problem", ["A setting could not be used", "有设置无法使用"]],
  ["keep-awake-refused", ["The system refused to stay awake", "系统拒绝保持唤醒"]],
  ["notify-grouped", ["Not notified: grouped with other tasks", "未单独通知：已与其他任务合并"]],
  ["notify-failed", ["A notification could not be shown", "无法显示通知"]],
  ["push-sent", ["Pushed a notice", "已推送通知"]],
  ["push-failed", ["A push was not delivered", "推送未能送达"]],
  ["push-dropped", ["Dropped a push that was out of date", "已丢弃过时的推送"]],
  ["push-abandoned", ["Gave up on a push", "已放弃一条推送"]],
  ["approval-lost", ["Codex no longer runs our hooks", "Codex 不再运行我们的钩子"]],
  ["approval-regained", ["The hooks are approved again", "钩子已重新获得批准"]],
  ["approval-unknown", ["The hooks' approval could not be checked", "无法检查钩子是否已获批准"]],
  ["node-too-old", ["This Node is too old", "Node 版本过旧"]],
  ["prune-failed", ["Old tasks could not be deleted", "无法删除旧任务"]],
  ["hook-error", ["A hook failed", "钩子出错"]],
  ["error", ["Something went wrong", "出现错误"]],
  ["guard-waiting", ["The quota guard held the task", "额度守卫暂缓了任务"]],
  ["wrap-up", ["The model was told that the usage limit is near", "已提醒模型额度即将用完"]],
  ["guard-released", ["The quota guard let the task go", "额度守卫已放行任务"]],
  [
    "guard-cancelled",
    ["The quota guard dropped the continuation that you called off", "额度守卫已丢弃你取消的继续消息"],
  ],
  ["observer-started", ["Watching the quota", "开始观察额度"]],
  ["observer-ended", ["Stopped watching the quota", "停止观察额度"]],
]);

const MILESTONES = [
  "failed",
  "armed",
  "moved",
  "reopened",
  "resumed",
  "cancelled",
  "skipped",
  "stopped",
  "holding",
  "set-aside",
  "restored",
  "withdrawn",
  "user-retry",
  "user-undo",
  "user-turn",
  "user-run",
  "queued-turn",
  "dismissed",
  "approval",
  "stalled",
  "tool-stalled",
  "stall-ended",
  "interrupting",
  "interrupt-failed",
  "wrap-up",
  "guard-waiting",
  "guard-released",
  "guard-cancelled",
];

/** Whether an event matters to someone who only wants to know what became of a task. */
export const isMilestone = ({ event }: LogEntry): boolean => MILESTONES.includes(event);

/** Every event in `EVENT_WORDS`. The manual's table of events is generated from these. */
export const wordedEvents = (): string[] => [...EVENT_WORDS.keys()];

/** What an event is called, without its details. One that a later version has logged keeps its logged name. */
export const eventName = (event: string, language: Language): string => lookUp(EVENT_WORDS, event, language) ?? event;

/** A logged event as a line for `logs` and `explain`. Its codes are in `logs --json`. */
export function describeEvent(entry: LogEntry, loggedAtMs: number, language: Language): string {
  const { event, dueAt, forced } = entry;
  const name = eventName(event === "resumed" && forced ? "resumed-by-user" : event, language);
  const dueAtMs = event === "armed" || event === "moved" ? Date.parse(String(dueAt)) : Number.NaN;
  const details = technicalDetails(entry, language);
  return [
    sentences(language, name, eventCause(entry, language)),
    dueAtMs > 0 && clockText(dueAtMs, loggedAtMs, language, true),
    details.length > 0 && `(${details.join(": ")})`,
  ]
    .filter(Boolean)
    .join(" ");
}

/**
 * Why a watcher ended. These replace `describeReason`, whose words imply a lost wait, since a watcher also ends when a
 * finished task is closed.
 */
const WATCHER_ENDINGS: Words = new Map([
  ["session-ended", ["The task was closed.", "任务已关闭。"]],
  ["host-gone", ["The agent quit.", "代理程序已退出。"]],
  ["run-ended", ["The run is over.", "运行已结束。"]],
  ["idle", ["There was nothing left to watch.", "已没有需要监视的内容。"]],
  ["replaced", ["Another watcher took over.", "已由另一个监视进程接手。"]],
  ["recorded", ["The task's state is up to date.", "任务状态已更新。"]],
  ["sent", ["The continuation has been sent.", "继续消息已发送。"]],
  ["state-lost", ["Its stored state was lost.", "已保存的状态丢失。"]],
  ["crashed", ["The watcher crashed.", "监视进程崩溃。"]],
]);

/**
 * Words that replace `describeReason` for these reasons. Its words describe the failure, which the log's previous line
 * has done already.
 */
const AFTER_FAILURE: Words = new Map([
  ["not-429", ["Only overnight mode retries such a failure.", "只有通宵模式才会重试此类错误。"]],
  ["permanent", ["Waiting does not cure such a failure.", "等待无法解决此类错误。"]],
  ["empty-reply", ["Only overnight mode retries that, and only once.", "只有通宵模式才会重试，且只重试一次。"]],
  ["no-reset", ["Nothing says when the limit resets.", "无法得知上限何时重置。"]],
]);

/** How a continuation was delivered. */
const ROUTES: Words = new Map([
  ["pipe-native", ["through Desktop's own continue tool", "通过 Desktop 自带的继续工具"]],
  ["pipe", ["through Desktop", "通过 Desktop"]],
  ["socket", ["through the control socket", "通过控制套接字"]],
  ["queue", ["through the task's queue", "通过任务队列"]],
  ["run", ["by resuming the command", "通过重新运行命令"]],
  ["extension", ["through the extension", "通过扩展"]],
  ["module", ["through the plugin's module", "通过插件模块"]],
  ["rewake", ["through a hook", "通过钩子"]],
  ["follow", ["by following the turn", "通过跟踪回合"]],
  ["record", ["by reading the transcript", "通过读取对话记录"]],
]);

/**
 * Describes the failure of a `failed` event. Undefined if its cause is unknown, or is named by the `stopped` event that
 * follows.
 */
function failureCause({ kind, cause }: LogEntry, language: Language): string | undefined {
  if (kind === "empty-reply" || cause === "empty-reply") return describeReason("empty-reply", language);
  const named = describeFailure(String(cause ?? kind), language);
  return named ?? (kind === "transient" ? describeReason("not-429", language) : undefined);
}

/** Why an event came about, in a sentence. */
function eventCause(entry: LogEntry, language: Language): string | undefined {
  if (entry.event === "failed") return failureCause(entry, language);
  const own = lookUp(entry.event === "watcher-ended" ? WATCHER_ENDINGS : AFTER_FAILURE, entry.reason, language);
  const reason = REASONS.find((known) => known === entry.reason);
  return own ?? (reason && describeReason(reason, language));
}

/** What helps to diagnose an event: the provider's status or unknown code, the route, a setting, the system's own text. */
function technicalDetails(entry: LogEntry, language: Language): unknown[] {
  const { event, kind, cause, reason, route, key, detail } = entry;
  const status = event === "failed" && /^http-(\d+)$/.exec(String(cause ?? kind))?.[1];
  const unworded = !eventCause(entry, language) && (kind === "permanent" ? cause : reason);
  return [status ? `HTTP ${status}` : unworded, lookUp(ROUTES, route, language) ?? route, key, detail].filter(Boolean);
}

const HISTORY_EN = {
  sentence: (words: string): string => (words.endsWith(".") ? words : `${words}.`),
  due: (at: string): string => `Set to continue at ${at}.`,
  retried: (count: number, lastAt: string): string =>
    count === 1 ? "Retried automatically once." : `Retried automatically ${count} times, last at ${lastAt}.`,
  resumed: "The task was continued automatically.",
  finished: "The task finished.",
};

const HISTORY_WORDS: Translated<typeof HISTORY_EN> = {
  en: HISTORY_EN,
  "zh-CN": {
    sentence: (words) => (words.endsWith("。") ? words : `${words}。`),
    due: (at) => `定于 ${at} 继续。`,
    retried: (count, lastAt) => (count === 1 ? "已自动重试 1 次。" : `已自动重试 ${count} 次，最后一次在 ${lastAt}。`),
    resumed: "任务已自动继续。",
    finished: "任务已完成。",
  },
};

/** One line of a task's history on the dashboard. */
export type HistoryStep = { atMs: number } & (
  | { type: "event"; entry: LogEntry }
  /** A chain of failures that were each retried. `failures` has one `failed` event for each different cause. */
  | { type: "retries"; count: number; lastAtMs: number; failures: LogEntry[] }
  | { type: "finished" }
);

/** Puts a time into words, as seen from the moment of reading. */
export type TimeText = (atMs: number) => string;

function eventSentence(entry: LogEntry, timeText: TimeText, language: Language): string {
  const words = HISTORY_WORDS[language];
  const { event } = entry;
  const dueAtMs = Date.parse(String(entry.dueAt));
  if ((event === "armed" || event === "moved") && dueAtMs > 0) return words.due(timeText(dueAtMs));
  if (event === "resumed") return entry.forced ? words.sentence(eventName("resumed-by-user", language)) : words.resumed;
  if (entry.reason === "cancelled") return describeReason("cancelled", language);
  return sentences(language, words.sentence(eventName(event, language)), eventCause(entry, language));
}

/** Describes a line of the dashboard's history in whole sentences, with none of the log's codes. */
export function describeStep(step: HistoryStep, timeText: TimeText, language: Language): string {
  const words = HISTORY_WORDS[language];
  if (step.type === "event") return eventSentence(step.entry, timeText, language);
  if (step.type === "finished") return words.finished;
  const causes = new Set(step.failures.map((entry) => failureCause(entry, language)));
  return sentences(language, ...causes, words.retried(step.count, timeText(step.lastAtMs)));
}

const EXPLAIN_EN = {
  builtInRule: (name: string): string => `by the rule "${name}"`,
  userRule: (number: number, rule: string): string => `by your rule ${number} in retry.rules: ${rule}`,
  addRule: "No rule knows a failure above. If it passes by itself, add a rule of your own to retry.rules.",
  noFailure: "No turn failed in this transcript, so nothing would be done.",
  unwatched: "This is a subagent or a codex exec run, which gets no watcher. Nothing would be done.",
  skipped: (count: number): string => `Lines skipped as broken or longer than 8 MiB: ${count}.`,
  footer: "This was a replay under your current settings, with no live quota read. Nothing was sent.",
  notAFile: (path: string): string => `${path} is not a file.`,
  notATranscript: (path: string): string =>
    `${path} is not a Codex transcript, nor one of Claude Code: no line is a record in UTF-8 JSON.`,
};

/** What `explain` says besides the events. */
export const EXPLAIN_WORDS: Translated<typeof EXPLAIN_EN> = {
  en: EXPLAIN_EN,
  "zh-CN": {
    builtInRule: (name) => `依据规则“${name}”`,
    userRule: (number, rule) => `依据你在 retry.rules 中的第 ${number} 条规则：${rule}`,
    addRule: "上面有错误未被任何规则识别。如果它会自行恢复，可以在 retry.rules 中添加你自己的规则。",
    noFailure: "这份记录中没有失败的回合，因此不会做任何事。",
    unwatched: "这是子代理或 codex exec 的记录，不会被监视，因此不会做任何事。",
    skipped: (count) => `已跳过 ${count} 行损坏或超过 8 MiB 的内容。`,
    footer: "以上是按当前设置进行的回放，未读取实时额度，也没有发送任何内容。",
    notAFile: (path) => `${path} 不是文件。`,
    notATranscript: (path) => `${path} 不是 Codex 或 Claude Code 的会话记录：没有一行是 UTF-8 JSON 记录。`,
  },
};
