// One row for each reason why a task was not continued: its words, how the user can go on, and the exit code of `run`.
import type { Reason } from "../core/policy/state.ts";
import type { Language } from "./language.ts";

type Text = [en: string, zh: string];

/** What follows from a reason. A row with only a `cause` tells the user to retry. */
interface ReasonRow {
  cause: Text;
  /** The words for the last failure, if it has any, go before `cause` or take its place. */
  failure?: "before" | "instead";
  /** What the user has to do before a retry can work. */
  beforeRetry?: Text;
  /** What the user can do when a retry would not help. */
  insteadOfRetry?: Text;
  /** The command that `insteadOfRetry` names. */
  command?: string;
  /** Overnight mode would have kept the task going, so it is offered in place of a retry. */
  overnight?: true;
  /** The task is closed, whether or not its watcher has ended yet. */
  closed?: true;
  /** Time would have cleared the failure, so `run` exits with `TRY_LATER` in place of its command's own code. */
  tryLater?: true;
}

/** The row of each reason. */
export const REASON_ROWS: Record<Reason, ReasonRow> = {
  // The user, or the host, went on without us.
  "user-message": { cause: ["You sent a message.", "你发送了新消息。"] },
  "newer-turn": { cause: ["A newer turn started.", "已有新的回合开始。"] },
  interrupted: { cause: ["You interrupted the turn.", "你中断了回合。"], failure: "before" },
  cancelled: { cause: ["You cancelled the wait.", "你取消了等待。"], failure: "before" },
  paused: { cause: ["You paused auto-continue.", "你暂停了自动继续。"] },
  archived: { cause: ["The task was archived or deleted.", "任务已归档或删除。"] },
  edited: { cause: ["The task's history was edited.", "任务的历史记录已被修改。"] },
  "model-changed": { cause: ["The task has moved to another provider's model.", "任务已改用其他提供方的模型。"] },
  "session-ended": { cause: ["The task was closed while it waited.", "任务在等待期间被关闭。"], closed: true },
  "host-gone": { cause: ["The agent quit while the task waited.", "代理程序在任务等待期间退出。"], closed: true },
  "plugin-off": {
    cause: ["The plugin was disabled or removed.", "插件已停用或卸载。"],
    beforeRetry: ["Enable the plugin", "请启用插件"],
  },
  // The settings or the kind of failure rule it out.
  "retry-off": {
    cause: ["Retries are off (retry.maxAttempts).", "重试已关闭（retry.maxAttempts）。"],
    failure: "before",
    tryLater: true,
  },
  "resume-off": {
    cause: ["Resuming is off (limit.resume).", "用量上限后继续已关闭（limit.resume）。"],
    tryLater: true,
  },
  "not-429": {
    cause: ["The provider was busy, or the connection broke.", "提供方繁忙或连接中断。"],
    failure: "instead",
    overnight: true,
  },
  permanent: {
    cause: ["The request was refused in a way that waiting does not cure.", "请求被拒绝，等待无法解决此类错误。"],
    failure: "instead",
    beforeRetry: ["Fix what the error in the task says", "请按任务中的错误提示处理"],
  },
  "before-hook": { cause: ["The failure came while nothing was watching the task.", "错误发生时该任务未被监视。"] },
  "empty-reply": {
    cause: ["The turn ended with an empty reply, or with no final one.", "回合以空回复结束，或没有给出最终回复。"],
    overnight: true,
  },
  "sudden-refusal": {
    cause: [
      "The provider refused a request, although the model had just been answering.",
      "模型刚才还在正常回答，提供方却拒绝了请求。",
    ],
    overnight: true,
  },
  "cut-off": { cause: ["The agent quit or was killed in the middle of a turn.", "代理程序在回合中途退出或被终止。"] },
  // We gave up.
  "max-attempts": {
    cause: ["Stopped after the last allowed retry.", "重试次数已用完，已停止。"],
    failure: "before",
    overnight: true,
    tryLater: true,
  },
  "max-backoff": {
    cause: ["The next retry would come over 6 hours after the first failure.", "下次重试距首次失败将超过 6 小时。"],
    failure: "before",
    tryLater: true,
  },
  "max-resumes": {
    cause: ["It was resumed as often as allowed (limit.maxResumes).", "连续继续的次数已达上限（limit.maxResumes）。"],
    tryLater: true,
  },
  "no-reset": {
    cause: ["A usage limit was reached, and nothing says when it resets.", "已达到用量上限，但无法得知何时重置。"],
    overnight: true,
    tryLater: true,
  },
  "reset-too-far": {
    cause: ["The usage limit resets later than the longest allowed wait.", "重置时间超出了允许的最长等待时间。"],
    tryLater: true,
  },
  "limited-again": {
    cause: ["It was limited again, with no later reset.", "继续后再次受限，且没有更晚的重置时间。"],
    overnight: true,
    tryLater: true,
  },
  "still-limited": {
    cause: ["The usage limit did not lift within the time that it can last.", "用量上限在其最长持续时间内仍未解除。"],
    tryLater: true,
  },
  overdue: { cause: ["The time to continue passed too long ago.", "继续的时间已过去太久。"], tryLater: true },
  undelivered: { cause: ["The continuation could not be delivered.", "无法送达继续消息。"], tryLater: true },
  unconfirmed: {
    cause: ["No turn was seen to start, and we never send twice.", "未见回合开始；我们不会重复发送。"],
    beforeRetry: ["Check that the task has not gone on", "请确认任务确实没有继续"],
  },
  unloaded: { cause: ["Desktop did not load the task.", "Desktop 未加载该任务。"], closed: true },
  unwatchable: {
    cause: ["Its watcher kept ending, and is not started again.", "监视进程反复退出，已不再重新启动。"],
    beforeRetry: ['See "auto-continue doctor"', "请查看 auto-continue doctor"],
  },
  dialog: {
    cause: [
      "A dialog is open in the agent, and holds the continuation back.",
      "代理程序中有对话框未关闭，挡住了继续。",
    ],
    insteadOfRetry: ["Close the dialog, and the task goes on.", "关闭该对话框，任务就会继续。"],
  },
  storage: {
    cause: [
      "The data folder is full or read-only, so nothing can be sent safely.",
      "数据目录已满或只读，无法安全地继续任务。",
    ],
    insteadOfRetry: [
      'Free some space. "auto-continue doctor" names the folder.',
      "请腾出空间。auto-continue doctor 会指出是哪个目录。",
    ],
    command: "auto-continue doctor",
  },
  "held-message": {
    cause: ["A held message could not be put back in the queue.", "暂存的消息未能放回队列。"],
    insteadOfRetry: [
      "Send it again. Its text is in the task's held folder.",
      "请重新发送。其内容保存在该任务的 held 目录中。",
    ],
  },
  "held-attachment": {
    cause: ["Only the text of a held message could be put back in the queue.", "暂存的消息只有文字能放回队列。"],
    insteadOfRetry: [
      "If it had images or other attachments, send them again.",
      "如果它带有图片或其他附件，请重新发送。",
    ],
  },
  "held-unreadable": {
    cause: [
      "Our copy of a held message was damaged, so it could not be put back in the queue.",
      "暂存消息的副本已损坏，未能放回队列。",
    ],
    insteadOfRetry: ["Send it again.", "请重新发送。"],
  },
  "reopen-unknown": {
    cause: [
      "It was not reopened: it may have been started with a profile or options that cannot be restored.",
      "未重新打开任务：它启动时可能使用了无法还原的配置档或选项。",
    ],
    closed: true,
  },
  "reopen-changed": {
    cause: [
      "It was not reopened: its model, provider, folder or permissions would not be those of its last turn.",
      "未重新打开任务：其模型、提供方、目录或权限将与上一回合不同。",
    ],
    closed: true,
  },
  "reopen-variable": {
    cause: [
      "It was not reopened: it ran with a key, an address or a proxy that only its own shell had.",
      "未重新打开任务：它使用的密钥、地址或代理只存在于原来的 shell 中。",
    ],
    closed: true,
  },
  "reopen-folder": {
    cause: ["It was not reopened: its folder is gone.", "未重新打开任务：其目录已不存在。"],
    beforeRetry: ["Put the folder back", "请恢复该目录"],
    closed: true,
  },
  "reopen-failed": { cause: ["It could not be reopened in the background.", "无法在后台重新打开任务。"], closed: true },
  // A headless run ended.
  "max-wait": {
    cause: ["The wait would go past --max-wait.", "等待时间将超过 --max-wait。"],
    failure: "before",
    tryLater: true,
  },
  exited: {
    cause: [
      "The command ended with an error, and no failed request is on record.",
      "命令出错退出，但没有记录到失败的请求。",
    ],
  },
  terminated: {
    cause: ["The run was stopped by a signal, or its terminal was closed.", "运行被信号终止，或其终端已关闭。"],
  },
  "check-failed": {
    cause: ["The check still fails after the last round (--rounds).", "最后一轮（--rounds）之后检查仍未通过。"],
  },
  "check-unchanged": {
    cause: [
      "The check still fails, and the last round changed neither its output nor any file.",
      "检查仍未通过，且上一轮既没有改变它的输出，也没有改动任何文件。",
    ],
  },
  // A person is needed.
  credits: { cause: ["The account is out of credits.", "账户额度已用完。"], beforeRetry: ["Add credits", "请充值"] },
  billing: {
    cause: ["The billing quota is used up.", "计费配额已用完。"],
    beforeRetry: ["Check your billing", "请检查账单"],
  },
  "spend-cap": {
    cause: ["A spend cap was reached.", "已达到支出上限。"],
    beforeRetry: ["Raise the cap", "请调高上限"],
  },
  plan: {
    cause: ["The account's plan does not include this.", "当前套餐不含此用量。"],
    beforeRetry: ["Upgrade the plan", "请升级套餐"],
  },
  auth: {
    cause: ["The sign-in or key was refused.", "登录或密钥无效。"],
    beforeRetry: ["Sign in again", "请重新登录"],
  },
  safety: {
    cause: ["The provider's safety system blocked the request.", "请求被提供方的安全策略拦截。"],
    insteadOfRetry: ["Change the request and send it again.", "请修改请求后重新发送。"],
  },
  context: {
    cause: ["The conversation is too long for the model.", "对话已超出模型的上下文长度。"],
    insteadOfRetry: [
      'Send "/compact" in the task, then tell it to continue.',
      "请在任务中发送 /compact，然后让它继续。",
    ],
    command: "/compact",
  },
  "lifetime-cap": {
    cause: ["The key's total cap was reached.", "已达到密钥的总额上限。"],
    beforeRetry: ["Raise the cap", "请调高上限"],
  },
  "model-retired": {
    cause: ["The provider no longer offers this model.", "提供方已不再提供该模型。"],
    beforeRetry: ["Choose another model in the task", "请在任务中改用其他模型"],
  },
  "user-rule": { cause: ["One of your own rules says never to retry this failure.", "你自己的规则指定不重试此错误。"] },
  "review-failed": {
    cause: ["The review failed.", "代码审查失败。"],
    insteadOfRetry: ['Start it again with "/review".', "请用 /review 重新开始。"],
    command: "/review",
  },
  "compact-failed": {
    cause: ["The compaction failed.", "压缩失败。"],
    insteadOfRetry: ['Start it again with "/compact".', "请用 /compact 重新开始。"],
    command: "/compact",
  },
  "command-settings": {
    cause: [
      "The turn failed, and a continuation would lose the model and tools that its slash command or skill set.",
      "回合失败；继续会丢失斜杠命令或技能为它指定的模型和工具。",
    ],
    beforeRetry: [
      "Run the command again. Or accept the session's own model and tools",
      "请重新运行该命令；或接受会话自身的模型和工具",
    ],
  },
  "max-budget": {
    cause: ["The run has spent its budget (--max-budget-usd).", "本次运行的预算已用完（--max-budget-usd）。"],
    beforeRetry: ["Check the budget, which starts over", "请确认预算（将重新计算）"],
  },
  "error-as-reply": {
    cause: ["The last reply is the provider's error, not an answer.", "最后的回复是提供方的错误信息，而不是回答。"],
  },
  "tool-call-as-text": {
    cause: [
      "The last reply ends in a tool call that was printed as text, and never run.",
      "最后的回复以文本形式输出了工具调用，该调用并未执行。",
    ],
  },
  "subagent-died": {
    cause: [
      "A subagent died on a limit or an outage, so its part of the work may be missing.",
      "有子代理因限额或服务故障而中止，它负责的工作可能没有完成。",
    ],
  },
};

/** One of a row's texts in `language`. */
export const textIn = ([en, zh]: Text, language: Language): string => (language === "en" ? en : zh);

/** Says in a sentence why a task was not continued. */
export const describeReason = (reason: Reason, language: Language): string =>
  textIn(REASON_ROWS[reason].cause, language);
