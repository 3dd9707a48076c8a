// The dashboard's own words. The page's script bundles this file, so it imports nothing but types.
import type { Translated } from "./language.ts";

const en = {
  pause: "Pause",
  resume: "Resume",
  overnight: "Overnight mode",
  retry: "Retry now",
  waitForReset: "Continue after the reset",
  cancel: "Cancel",
  dismiss: "Dismiss",
  undo: "Undo",
  keepTrying: "Keep trying",
  bypass: "Bypass",
  endBypass: "End bypass",
  cancelled: "Cancelled",
  dismissed: "Dismissed",
  askOvernightOff: (count: number): string =>
    `Turning overnight mode off ends the ${count === 1 ? "wait of 1 task" : `waits of ${count} tasks`}. Turn it off?`,
  tasks: "Tasks",
  earlier: (count: number): string => `${count} earlier ${count === 1 ? "line is" : "lines are"} left out.`,
  zone: (name: string): string => `Times are in ${name}.`,

  toKeepTrying: '"Keep trying" turns on overnight mode, for every task, and continues this one.',
  toBypass: '"Bypass" lets every task go on now, which may spend paid credits.',
  toResume: '"Resume", at the top of the page, lets every task go on.',
  thenPress: (first: string, button: string): string => `${first}, then press "${button}".`,
  limitHolds: "The usage limit still holds.",
  openFirst: (agent: string): string => `If the task is closed, open it in ${agent} first.`,
  toOpen: "To open it:",
  paused: "Paused: we continue nothing until you press Resume.",
  maySleep: 'The system refuses to stay awake, so sleep can stop your tasks. "auto-continue status" says why.',
  overnightOn: "Outages are retried for hours, and the computer is asked to stay awake.",

  staleShort: "⚠ Not live",
  staleSince: (at: string): string => `⚠ Not live since ${at}`,
  offline:
    'The dashboard is not answering. Check the tunnel, or run "auto-continue dashboard" again and open its new link.',
  unanswered: "No answer came. See where the task stands before you try again.",
  tooLate: "The page was out of date, so nothing was done. Try again.",

  oldLink:
    'This link is old or incomplete. Run "auto-continue dashboard" on the computer, and open the new link that it prints.',
  notLoopback: "The dashboard answers only at 127.0.0.1 or localhost. From another device, use an SSH tunnel.",
  otherSite: "The dashboard answers only to its own page.",
  notFound: "There is no such page.",
  failed: (cause: string): string => `That did not work: ${cause}`,
  portInUse: (port: number): string => `Port ${port} is in use. Choose another with --port.`,
};

/** What the dashboard says around the task view's words. */
export const DASHBOARD_WORDS: Translated<typeof en> = {
  en,
  "zh-CN": {
    pause: "暂停",
    resume: "恢复",
    overnight: "通宵模式",
    retry: "立即重试",
    waitForReset: "重置后继续",
    cancel: "取消",
    dismiss: "不再提示",
    undo: "撤销",
    keepTrying: "持续重试",
    bypass: "跳过守卫",
    endBypass: "恢复守卫",
    cancelled: "已取消",
    dismissed: "已不再提示",
    askOvernightOff: (count) => `关闭通宵模式会结束 ${count} 个任务的等待。确定关闭吗？`,
    tasks: "任务",
    earlier: (count) => `更早的 ${count} 条未显示。`,
    zone: (name) => `时间均为${name}。`,

    toKeepTrying: "“持续重试”会为所有任务开启通宵模式，并继续此任务。",
    toBypass: "“跳过守卫”会让所有任务立即继续，可能消耗付费额度。",
    toResume: "页面顶部的“恢复”会让所有任务继续。",
    thenPress: (first, button) => `${first}，然后按“${button}”。`,
    limitHolds: "用量上限尚未解除。",
    openFirst: (agent) => `如果任务已关闭，请先在 ${agent} 中打开它。`,
    toOpen: "打开方式：",
    paused: "已暂停：按下“恢复”之前我们不会继续任何任务。",
    maySleep: "系统拒绝保持唤醒，电脑休眠会中断任务。运行 auto-continue status 可查看原因。",
    overnightOn: "服务中断时会持续重试数小时，并请求电脑保持唤醒。",

    staleShort: "⚠ 已停止更新",
    staleSince: (at) => `⚠ 自 ${at} 起已停止更新`,
    offline: "面板没有响应。请检查隧道，或重新运行 auto-continue dashboard 并打开新的链接。",
    unanswered: "没有收到答复。请先确认任务的状态，再决定是否重试。",
    tooLate: "页面内容已过时，因此未做任何操作。请再试一次。",

    oldLink: "此链接已失效或不完整。请在电脑上运行 auto-continue dashboard，并打开它给出的新链接。",
    notLoopback: "面板只接受本机地址（127.0.0.1）的访问。其他设备请通过隧道连接。",
    otherSite: "面板只接受来自其自身页面的请求。",
    notFound: "没有这个页面。",
    // The system's own text is English.
    failed: () => "操作未成功。原因已显示在运行面板的终端中。",
    portInUse: (port) => `端口 ${port} 已被占用。请用 --port 另选一个。`,
  },
};
