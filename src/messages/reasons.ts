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
  "session-ended": ["The task was closed.", "任务已关闭。"],
  "host-gone": ["The agent is no longer running.", "代理程序已退出。"],
  "plugin-off": ["The plugin was disabled or removed.", "插件已停用或卸载。"],
  "retry-off": ["Retries are off (retry.maxAttempts).", "重试已关闭（retry.maxAttempts）。"],
  "resume-off": ["Resuming is off (limit.resume).", "用量上限后继续已关闭（limit.resume）。"],
  "not-429": [
    'This failure is retried only with retry.mode "persistent".',
    '只有 retry.mode 为 "persistent" 时才会重试此类错误。',
  ],
  permanent: ["Trying again would not cure this failure.", "此类错误重试也无法解决。"],
  "before-hook": ["The failure came while nothing was watching the task.", "错误发生时该任务未被监视。"],
  "max-attempts": ["Every allowed retry failed (retry.maxAttempts).", "重试次数已用完（retry.maxAttempts）。"],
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
  storage: [
    "The data folder is full or read-only, so nothing can be sent safely.",
    "数据目录已满或只读，无法安全地继续任务。",
  ],
  "held-message": [
    "A held message could not be put back in the queue. Its text is in the task's held folder.",
    "暂存的消息未能放回队列，其内容保存在该任务的 held 目录中。",
  ],
  credits: ["The account is out of credits. Add some, then continue.", "账户额度已用完，请充值后手动继续。"],
  billing: [
    "The billing quota is used up. Check your billing, then continue.",
    "计费配额已用完，请检查账单后手动继续。",
  ],
  "spend-cap": ["A spend cap was reached. Raise it, then continue.", "已达到支出上限，请调高后手动继续。"],
  plan: [
    "The account's plan does not include this. Upgrade it, then continue.",
    "当前套餐不含此用量，请升级后手动继续。",
  ],
  safety: [
    "The provider's safety system blocked the request. Change the request, then continue.",
    "请求被提供方的安全策略拦截，请修改后手动继续。",
  ],
  context: [
    "The conversation is too long for the model. Compact it, then continue.",
    "对话已超出模型的上下文长度，请压缩后手动继续。",
  ],
  "lifetime-cap": [
    "The key's total cap was reached. Raise it, then continue.",
    "已达到密钥的总额上限，请调高后手动继续。",
  ],
  "user-rule": ["One of your own rules says never to retry this failure.", "你自己的规则指定不重试此错误。"],
  "review-failed": ["The review failed. Start it again with /review.", "代码审查失败，请用 /review 重新开始。"],
  "compact-failed": ["The compaction failed. Start it again with /compact.", "压缩失败，请用 /compact 重新开始。"],
  "empty-reply": ["The model ended its turn with an empty reply.", "模型以空回复结束了回合。"],
  "still-limited": [
    "The usage limit did not lift within the time that it can last.",
    "用量上限在其最长持续时间内仍未解除。",
  ],
  unloaded: ["Desktop did not load the task. Open it there.", "Desktop 未加载该任务，请在 Desktop 中打开它。"],
  "held-attachment": [
    "A held message was put back in the queue without its attachments.",
    "暂存的消息已放回队列，但附件已丢失。",
  ],
  auth: ["The sign-in or key was refused. Sign in again, then continue.", "登录或密钥无效，请重新登录后手动继续。"],
};

/** Says in a sentence why a task was not continued. */
export const describeReason = (reason: Reason, language: Language): string => WORDS[reason][language === "en" ? 0 : 1];
