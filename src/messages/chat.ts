// What we add to a task's conversation: answers about chat commands, notes on held messages, and instructions for the
// model.
import type { Language, Translated } from "./language.ts";

const en = {
  help: [
    "auto-continue status: what happened, and what is waiting",
    "auto-continue report [task]: each task's time, files and last reply",
    "auto-continue overnight [on|off]: keep retrying for hours, and keep the computer awake",
    "auto-continue retry [task|all]: continue now, also after a give-up",
    "auto-continue cancel [task]: end the wait",
    "auto-continue pause, auto-continue resume: hold every task, or let them go on",
    "auto-continue bypass [--off]: lift the quota guard until the reset",
    "auto-continue push [add <url>|list|test|remove <number>]: send notices to your phone",
    "auto-continue config [get <key>|set <key> <value>]: show or change the settings",
    "auto-continue doctor: check the set-up",
  ],
  unknown: (word: string): string => `"${word}" is not a command, and nothing was sent to the model.`,
  didYouMean: (verb: string): string => `Did you mean "auto-continue ${verb}"?`,
  inTerminal: (verb: string): string =>
    `"auto-continue ${verb}" runs in a terminal, not in the chat. If the command is missing there, run "npm install -g ." in this project's folder.`,
  usage: (usage: string): string => `Nothing was done, and nothing was sent to the model. Usage: ${usage}`,
  strayAddress:
    'This message seems to hold a push address, which is a secret, so it was not sent to the model. To add the address, send "auto-continue push add <url>". To ask the model, leave the address out.',
  several: "Nothing was done, and nothing was sent to the model. Send one command in each message.",
};

/** What the chat says about its own commands. */
export const CHAT_WORDS: Translated<typeof en> = {
  en,
  "zh-CN": {
    help: [
      "auto-continue status（状态）：发生了什么，哪些任务在等待",
      "auto-continue report [任务]（报告）：每个任务的用时、改动的文件和最后的回复",
      "auto-continue overnight [on|off]（通宵）：持续重试数小时，并保持电脑唤醒",
      "auto-continue retry [任务|all]（重试）：立即继续，已放弃的任务也可以",
      "auto-continue cancel [任务]（取消）：结束等待",
      "auto-continue pause（暂停）、auto-continue resume（恢复）：暂停或恢复所有任务",
      "auto-continue bypass [--off]（跳过）：在重置前跳过额度守卫",
      "auto-continue push [add <地址>|list|test|remove <编号>]（推送）：将通知推送到手机",
      "auto-continue config [get <键>|set <键> <值>]（设置）：查看或修改设置",
      "auto-continue doctor（诊断）：检查安装",
    ],
    unknown: (word) => `“${word}”不是命令，也没有发送给模型。`,
    didYouMean: (verb) => `你是想发送 auto-continue ${verb} 吗？`,
    inTerminal: (verb) =>
      `auto-continue ${verb} 需在终端中运行，不能在对话中使用。如果终端中没有该命令，请在本项目的目录中运行 npm install -g . 安装。`,
    usage: (usage) => `未做任何操作，也没有发送给模型。用法：${usage}`,
    strayAddress:
      "这条消息似乎含有推送地址。地址属于机密，因此没有发送给模型。如需添加，请发送 auto-continue push add <地址>；如需询问模型，请去掉地址。",
    several: "未做任何操作，也没有发送给模型。每条消息请只发送一个命令。",
  },
};

/**
 * What the model is told after a chat command that was typed into a running Codex turn. It leaves out the command's
 * answer, which can name other tasks.
 */
export const COMMAND_NOTE =
  "The user message just above is a command for the auto-continue plugin, which has already carried it out and " +
  "answered the user. It is not addressed to you: do not run it, reply to it or stop because of it. Carry on with " +
  "your work exactly as before.";

/** Added to the answer to a command that had to be kept from the model in a running Codex turn. */
export const TURN_GOES_ON: Translated<string> = {
  en: "This was kept from the model. If Codex ends the turn for that, the work is continued in a few seconds.",
  "zh-CN": "这条命令没有发给模型。如果 Codex 因此结束了回合，工作会在几秒后继续。",
};

/** What the chat shows about a queued message that we held. */
export const HELD_WORDS: Translated<Record<"putBack" | "lost" | "setAside" | "startedAgain", string>> = {
  en: {
    putBack: "auto-continue: the held message goes back to Codex's queue, and runs after your next turn.",
    lost: "auto-continue: our copy of the held message is damaged, so it cannot go back to the queue. Send it again.",
    setAside:
      "auto-continue is continuing the unfinished work first. This message keeps its place, and runs after that.",
    startedAgain: "auto-continue is starting this message again, because the usage limit had already stopped its turn.",
  },
  "zh-CN": {
    putBack: "auto-continue：暂存的消息将放回 Codex 的队列，并在你的下一回合结束后运行。",
    lost: "auto-continue：暂存消息的副本已损坏，无法放回队列。请重新发送。",
    setAside: "auto-continue 正在先继续未完成的工作。此消息保留原有顺序，随后运行。",
    startedAgain: "该消息的回合此前已因用量上限而中止，auto-continue 正在重新发起它。",
  },
};

const FINISH_FIRST: Translated<string> = {
  en:
    "The previous turn was cut off by a provider error before its work was done. This message was queued " +
    "earlier, expecting that work to be complete. Finish the interrupted work first, then act on this message.",
  "zh-CN":
    "上一回合因提供方错误而中断，工作尚未完成。这条消息是事先排队的，其前提是那项工作已经完成。" +
    "请先完成被中断的工作，再处理这条消息。",
};

const THEN_IN_ORDER: Translated<string> = {
  en:
    "A provider error cut the work off before it was done, and the messages that the user had queued behind it have " +
    "had no answer. Finish the interrupted work first, then act on each of those messages, in order.",
  "zh-CN":
    "工作因提供方错误而中断，尚未完成，用户排在其后的消息也都没有得到答复。" +
    "请先完成被中断的工作，再按顺序逐条处理这些消息。",
};

/** What a continuation tells the model when queued messages have failed too, and are in the conversation unanswered. */
export const describeUnansweredMessages = (language: Language): string => THEN_IN_ORDER[language];

/** What the model is told when a queued message starts straight after a turn that failed, or that we interrupted. */
export const describeUnfinishedWork = (language: Language): string => FINISH_FIRST[language];
