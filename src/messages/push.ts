// What is said about the channels that notices go to, and on the phone besides a notice's own text.
import type { ChannelFailure } from "../core/push.ts";
import type { Language, Translated } from "./language.ts";

const en = {
  failures: {
    refused: "the service refused it",
    redirect: "the address redirects, and redirects are not followed",
    unexpected: "the reply was not this service's",
    "too-large": "the reply was too large",
    timeout: "no reply in time",
    network: "the service could not be reached",
    proxy: "the proxy did not get through, or is not an HTTP proxy",
    program: "the program failed",
  },
  failure: (cause: string, detail: string): string => `${cause} (${detail})`,
  desktop: "this computer's desktop",
  command: "your notify command",
  separator: ", ",
  goTo: (channels: string): string => `Notices go to ${channels}.`,
  goNowhere: "Notices go nowhere: notify is off.",
  addPhone: '"auto-continue push add <url>" sends them to your phone.',
  failing: (channel: string, time: string, cause: string): string =>
    `The last notice to ${channel} failed at ${time}: ${cause}.`,
  testAgain: '"auto-continue push test" tries it again.',
  orTurnOff: 'On a machine with no desktop, run "auto-continue config set notify false".',
  notPrivate: (path: string): string => `${path} holds push addresses, and other users can read it.`,
  makePrivate: (path: string): string => `Run: chmod 600 ${path}`,
  test: { title: "auto-continue test", message: "This is a test. Notices about your tasks will arrive here." },
  added: (type: string): string => `Added ${type}.`,
  updated: (type: string): string => `Updated ${type}.`,
  testDelivered: "A test message was delivered.",
  testFailed: (cause: string, number: number): string =>
    `The test message was not delivered: ${cause}. "auto-continue push test" tries again, and "auto-continue push remove ${number}" removes it.`,
  delivered: (channel: string): string => `✓ Delivered to ${channel}.`,
  notDelivered: (channel: string, cause: string): string => `✗ Not delivered to ${channel}: ${cause}.`,
  notAdded: (cause: string): string => `Nothing was added: ${cause}.`,
  removed: (channel: string): string => `Removed ${channel}.`,
  noSuchEntry: 'There is no such address. "auto-continue push list" shows their numbers.',
  none: 'No push address is set. "auto-continue push add <url>" adds one.',
  fixFirst: (cause: string): string => `Nothing was changed. Fix the settings file first: ${cause}`,
  usage: [
    "auto-continue push add <url> [--type <type>] [--secret <secret>] [--proxy <url>] [--events <a,b>] [--details]",
    "auto-continue push add <ntfy url> [--buttons] [--alarm]",
    "auto-continue push list",
    "auto-continue push test",
    "auto-continue push remove <number>",
    "Paste the address as ntfy, Bark, ServerChan, Feishu, DingTalk, WeCom, Telegram, Slack or Discord gave it.",
  ],
};

/** What is said about the ways to reach the user. */
export const PUSH_WORDS: Translated<typeof en> = {
  en,
  "zh-CN": {
    failures: {
      refused: "服务拒绝了请求",
      redirect: "该地址发生了重定向，而我们不跟随重定向",
      unexpected: "收到的不是该服务的回复",
      "too-large": "回复过大",
      timeout: "等待回复超时",
      network: "无法连接到服务",
      proxy: "代理未能连通，或不是 HTTP 代理",
      program: "程序运行失败",
    },
    failure: (cause, detail) => `${cause}（${detail}）`,
    desktop: "本机桌面",
    command: "你的 notify 命令",
    separator: "、",
    goTo: (channels) => `通知将发往：${channels}。`,
    goNowhere: "不会发出任何通知：notify 已关闭。",
    addPhone: "auto-continue push add <地址> 可将通知推送到手机。",
    failing: (channel, time, cause) => `上一条通知未能送达（${channel}，${time}）：${cause}。`,
    testAgain: "auto-continue push test 可再试一次。",
    orTurnOff: "如果本机没有桌面，请运行 auto-continue config set notify false。",
    notPrivate: (path) => `${path} 中有推送地址，而其他用户可以读取它。`,
    makePrivate: (path) => `请运行：chmod 600 ${path}`,
    test: { title: "auto-continue 测试", message: "这是一条测试消息。任务的通知会发到这里。" },
    added: (type) => `已添加 ${type}。`,
    updated: (type) => `已更新 ${type}。`,
    testDelivered: "测试消息已送达。",
    testFailed: (cause, number) =>
      `测试消息未能送达：${cause}。auto-continue push test 可再试一次，auto-continue push remove ${number} 可将其删除。`,
    delivered: (channel) => `✓ 已送达：${channel}。`,
    notDelivered: (channel, cause) => `✗ 未能送达（${channel}）：${cause}。`,
    notAdded: (cause) => `未添加：${cause}。`,
    removed: (channel) => `已删除 ${channel}。`,
    noSuchEntry: "没有这个地址。auto-continue push list 可查看编号。",
    none: "尚未设置推送地址。auto-continue push add <地址> 可添加一个。",
    fixFirst: (cause) => `未做任何修改。请先修好设置文件：${cause}`,
    usage: [
      "auto-continue push add <地址> [--type <类型>] [--secret <密钥>] [--proxy <代理>] [--events <a,b>] [--details]（推送 添加）",
      "auto-continue push add <ntfy 地址> [--buttons] [--alarm]",
      "auto-continue push list（推送 列表）",
      "auto-continue push test（推送 测试）",
      "auto-continue push remove <编号>（推送 删除）",
      "请原样粘贴 ntfy、Bark、Server酱、飞书、钉钉、企业微信、Telegram、Slack 或 Discord 给出的地址。",
    ],
  },
};

/** Why a channel did not deliver. */
export const describeChannelFailure = ({ kind, detail }: ChannelFailure, language: Language): string =>
  PUSH_WORDS[language].failure(PUSH_WORDS[language].failures[kind], detail);

const PHONE_EN = {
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
export const PHONE_WORDS: Translated<typeof PHONE_EN> = {
  en: PHONE_EN,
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
