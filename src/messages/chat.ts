import type { Translated } from "./language.ts";

const en = {
  help: [
    "auto-continue status: what happened, and what is waiting",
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
