// What is said on the phone besides a notice's own text, and what `push add` says of buttons and the alarm.
import type { Translated } from "./language.ts";

const en = {
  heldUp: (count: number): string => `${count} notices were held up`,
  seeAll: '"auto-continue status" lists every task.',
  labels: { retry: "Retry", overnight: "Keep trying", cancel: "Cancel" },
  tapped: (label: string): string => `You tapped ${label}`,
  spent: "Nothing was done: that notice's buttons were already used, have expired, or the task has moved on.",
  otherHome: "Nothing was done: the task is stored under another home folder. Go on at the computer.",
  tapFailed: 'The command did not run to its end. On the computer, "auto-continue status" shows where the task stands.',
  silentTitle: "No sign of life",
  silent: (machine: string, count: number): string =>
    `${machine} has gone silent, with ${count} ${count === 1 ? "task" : "tasks"} unfinished. It may be off, asleep or offline.`,
  backTitle: "Back again",
  back: (machine: string): string => `${machine} is back. "auto-continue status" shows where its tasks stand.`,
  detailsOn: "Pushes to it have the task's title, and the question or command that waits.",
  buttonsOn: "Notices have buttons. Whoever can read this topic can press them, so keep its name long and private.",
  buttonsRefused: (cause: string, topics: string): string =>
    `The buttons do not work yet: ${cause}. They carry no secret, so everyone must be able to write to the reply topic, and your user to read it. On the server, run: ntfy access everyone "${topics}" write-only, and: ntfy access <user> "${topics}" read-write`,
  alarmOn: "In overnight mode, you hear within 30 minutes if this computer goes silent while a task runs or waits.",
  cannotWithdraw:
    "this server cannot withdraw a message, so every alarm would go off; update ntfy, or leave out --alarm",
};

/** The words for the phone. */
export const PHONE_WORDS: Translated<typeof en> = {
  en,
  "zh-CN": {
    heldUp: (count) => `${count} 条通知未能及时送达`,
    seeAll: "auto-continue status 可查看全部任务。",
    labels: { retry: "重试", overnight: "持续重试", cancel: "取消" },
    tapped: (label) => `你点了“${label}”`,
    spent: "未执行任何操作：该通知的按钮已用过、已过期，或任务状态已改变。",
    otherHome: "未执行任何操作：该任务存放在另一个主目录下，请在电脑上继续。",
    tapFailed: "命令未能执行完毕。可在电脑上运行 auto-continue status 查看任务状态。",
    silentTitle: "电脑失联",
    silent: (machine, count) => `${machine} 已失联，还有 ${count} 个任务未完成。它可能已关机、休眠或断网。`,
    backTitle: "电脑已恢复",
    back: (machine) => `${machine} 已恢复。auto-continue status 可查看各任务的状态。`,
    detailsOn: "发往该地址的推送会包含任务标题，以及正在等待的问题或命令。",
    buttonsOn: "通知会带有按钮。能读取该主题的人都能按下它们，所以主题名要足够长，并且不要外传。",
    buttonsRefused: (cause, topics) =>
      `按钮暂时无法使用：${cause}。按钮不含密钥，所以回复主题必须允许任何人写入，并允许你的用户读取。请在服务器上运行 ntfy access everyone "${topics}" write-only 和 ntfy access <用户> "${topics}" read-write`,
    alarmOn: "通宵模式下，如果有任务在运行或等待时本机失联，你会在 30 分钟内收到通知。",
    cannotWithdraw: "该服务器无法撤回消息，每次警报都会误报；请升级 ntfy，或去掉 --alarm",
  },
};
