import type { Reason } from "../core/policy/state.ts";
import type { Language } from "./language.ts";

const WORDS: Record<Reason, [en: string, zh: string]> = {
  "user-message": ["You sent a message.", "你发送了新消息。"],
  "newer-turn": ["A newer turn started.", "已有新的回合开始。"],
  interrupted: ["You interrupted the turn.", "你中断了回合。"],
  cancelled: ["You cancelled the wait.", "你取消了等待。"],
  paused: ["You paused auto-continue.", "你暂停了自动继续。"],
  archived: ["The task was archived or deleted.", "任务已归档或删除。"],
  edited: ["The task's history was edited.", "任务的历史记录已被修改。"],
  "model-changed": ["The task has moved to another provider's model.", "任务已改用其他提供方的模型。"],
  "session-ended": ["The task was closed while it waited.", "任务在等待期间被关闭。"],
  "host-gone": ["The agent quit while the task waited.", "代理程序在任务等待期间退出。"],
  "plugin-off": ["The plugin was disabled or removed.", "插件已停用或卸载。"],
  "retry-off": ["Retries are off (retry.maxAttempts).", "重试已关闭（retry.maxAttempts）。"],
  "resume-off": ["Resuming is off (limit.resume).", "用量上限后继续已关闭（limit.resume）。"],
  "not-429": ["The provider was busy, or the connection broke.", "提供方繁忙或连接中断。"],
  permanent: ["The request was refused in a way that waiting does not cure.", "请求被拒绝，等待无法解决此类错误。"],
  "before-hook": ["The failure came while nothing was watching the task.", "错误发生时该任务未被监视。"],
  "max-attempts": ["Stopped after the last allowed retry.", "重试次数已用完，已停止。"],
  "max-wait": ["The wait would go past --max-wait.", "等待时间将超过 --max-wait。"],
  exited: [
    "The command ended with an error, and no failed request is on record.",
    "命令出错退出，但没有记录到失败的请求。",
  ],
  terminated: ["The run was stopped by a signal, or its terminal was closed.", "运行被信号终止，或其终端已关闭。"],
  "max-backoff": [
    "The next retry would come over 6 hours after the first failure.",
    "下次重试距首次失败将超过 6 小时。",
  ],
  "max-resumes": [
    "It was resumed as often as allowed (limit.maxResumes).",
    "连续继续的次数已达上限（limit.maxResumes）。",
  ],
  "no-reset": ["A usage limit was reached, and nothing says when it resets.", "已达到用量上限，但无法得知何时重置。"],
  "reset-too-far": [
    "The usage limit resets later than the longest allowed wait.",
    "重置时间超出了允许的最长等待时间。",
  ],
  "limited-again": ["It was limited again, with no later reset.", "继续后再次受限，且没有更晚的重置时间。"],
  overdue: ["The time to continue passed too long ago.", "继续的时间已过去太久。"],
  undelivered: ["The continuation could not be delivered.", "无法送达继续消息。"],
  unconfirmed: ["No turn was seen to start, and we never send twice.", "未见回合开始；我们不会重复发送。"],
  unwatchable: ["Its watcher kept ending, and is not started again.", "监视进程反复退出，已不再重新启动。"],
  "held-unreadable": [
    "Our copy of a held message was damaged, so it could not be put back in the queue.",
    "暂存消息的副本已损坏，未能放回队列。",
  ],
  storage: [
    "The data folder is full or read-only, so nothing can be sent safely.",
    "数据目录已满或只读，无法安全地继续任务。",
  ],
  "held-message": ["A held message could not be put back in the queue.", "暂存的消息未能放回队列。"],
  credits: ["The account is out of credits.", "账户额度已用完。"],
  billing: ["The billing quota is used up.", "计费配额已用完。"],
  "spend-cap": ["A spend cap was reached.", "已达到支出上限。"],
  plan: ["The account's plan does not include this.", "当前套餐不含此用量。"],
  safety: ["The provider's safety system blocked the request.", "请求被提供方的安全策略拦截。"],
  context: ["The conversation is too long for the model.", "对话已超出模型的上下文长度。"],
  "lifetime-cap": ["The key's total cap was reached.", "已达到密钥的总额上限。"],
  "user-rule": ["One of your own rules says never to retry this failure.", "你自己的规则指定不重试此错误。"],
  "review-failed": ["The review failed.", "代码审查失败。"],
  "compact-failed": ["The compaction failed.", "压缩失败。"],
  "command-settings": [
    "The turn failed, and a continuation would lose the model and tools that its slash command or skill set.",
    "回合失败；继续会丢失斜杠命令或技能为它指定的模型和工具。",
  ],
  "max-budget": ["The run has spent its budget (--max-budget-usd).", "本次运行的预算已用完（--max-budget-usd）。"],
  "empty-reply": ["The model ended its turn with an empty reply.", "模型以空回复结束了回合。"],
  "sudden-refusal": [
    "The provider refused a request, although the model had just been answering.",
    "模型刚才还在正常回答，提供方却拒绝了请求。",
  ],
  "cut-off": ["The agent quit or was killed in the middle of a turn.", "代理程序在回合中途退出或被终止。"],
  "error-as-reply": [
    "The last reply is the provider's error, not an answer.",
    "最后的回复是提供方的错误信息，而不是回答。",
  ],
  "tool-call-as-text": [
    "The last reply ends in a tool call that was printed as text, and never run.",
    "最后的回复以文本形式输出了工具调用，该调用并未执行。",
  ],
  "subagent-died": [
    "A subagent died on a limit or an outage, so its part of the work may be missing.",
    "有子代理因限额或服务故障而中止，它负责的工作可能没有完成。",
  ],
  "still-limited": [
    "The usage limit did not lift within the time that it can last.",
    "用量上限在其最长持续时间内仍未解除。",
  ],
  "reopen-unknown": [
    "It was not reopened: it may have been started with a profile or options that cannot be restored.",
    "未重新打开任务：它启动时可能使用了无法还原的配置档或选项。",
  ],
  "reopen-changed": [
    "It was not reopened: its model, provider, folder or permissions would not be those of its last turn.",
    "未重新打开任务：其模型、提供方、目录或权限将与上一回合不同。",
  ],
  "reopen-variable": [
    "It was not reopened: it ran with a key, an address or a proxy that only its own shell had.",
    "未重新打开任务：它使用的密钥、地址或代理只存在于原来的 shell 中。",
  ],
  "reopen-folder": ["It was not reopened: its folder is gone.", "未重新打开任务：其目录已不存在。"],
  "reopen-failed": ["It could not be reopened in the background.", "无法在后台重新打开任务。"],
  unloaded: ["Desktop did not load the task.", "Desktop 未加载该任务。"],
  "held-attachment": [
    "Only the text of a held message could be put back in the queue.",
    "暂存的消息只有文字能放回队列。",
  ],
  auth: ["The sign-in or key was refused.", "登录或密钥无效。"],
};

/** Says in a sentence why a task was not continued. */
export const describeReason = (reason: Reason, language: Language): string => WORDS[reason][language === "en" ? 0 : 1];
