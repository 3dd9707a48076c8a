import { HOUR_MS } from "../core/time.ts";
import type { Translated } from "./language.ts";

const hours = (durationMs: number): string => (durationMs / HOUR_MS).toFixed(1);

function twelveHourClock(atMs: number): string {
  const date = new Date(atMs);
  const minutes = String(date.getMinutes()).padStart(2, "0");
  return `${date.getHours() % 12 || 12}:${minutes} ${date.getHours() < 12 ? "AM" : "PM"}`;
}

/** A time in the future. `clock` is `atMs` on a 24-hour clock, and `left` is the time until then. */
interface Moment {
  atMs: number;
  clock: string;
  left: string;
}

const en = {
  loaded: "usage-limit-resume is on: it resumes this session when every Codex account has hit its limit.",
  badVariable: (name: string, min: number, fallback: number): string =>
    `${name} must be a whole number of at least ${min}; using ${fallback}.`,

  resume: ({ atMs, left }: Moment): string => `⏳ Codex resume in ${left} @ ${twelveHourClock(atMs)}`,
  recheck: ({ clock, left }: Moment): string => `⏳ recheck in ${left} @ ${clock}`,
  creditCount: (count: number): string => `${count} credit(s)`,
  ready: "✓ Codex ready",
  manual: (weekly: boolean, waitMs: number): string =>
    `⚠️ ${weekly ? "weekly" : "usage"} cap ${hours(waitMs)}h — manual`,
  paused: "⏸ auto-continue is paused",
  elsewhere: "⏳ Codex resume is armed in another omp",

  armed: (at: string): string => `Every Codex account is exhausted. This session resumes at ${at}.`,
  armedToRecheck: (at: string): string =>
    `Codex usage is not open yet, and its reset is unknown. Checking again at ${at}.`,
  howTo: "/auto-continue retry goes now; /auto-continue cancel, or a message, ends the wait.",
  credits: "Banked reset credits, which we never spend:",
  credit: (account: string, expires: string | null): string =>
    `${account}: ${expires ? `expires ${expires}` : "expiry unknown"}`,
  refused: (at: string): string =>
    `No Codex account opens before ${at}, which is beyond the longest wait (OMP_RESUME_MAX_WAIT_MS). Continue by hand, or send "auto-continue retry" to wait all the same.`,
  gaveUp: 'It was resumed as often as allowed (OMP_RESUME_MAX_ATTEMPTS). Send "auto-continue retry" to continue.',
  unconfirmed: "omp usage could not confirm that every Codex account is exhausted, so no reset is waited for.",
  ended: (why: string): string => `No automatic resume. ${why}`,
  broken: (cause: string): string => `usage-limit-resume failed, and may not resume this session: ${cause}`,
  analysis: (accounts: number, blocked: number, earliest: string | null, credits: number): string =>
    `usage-limit-resume: accounts ${accounts}, blocked ${blocked}, earliest usable ${earliest ?? "unknown"}, credits ${credits}`,

  command: "Show, retry or cancel a wait, or keep going overnight: status | overnight | retry | cancel | help",

  doctor: {
    notOnPath: "omp has a folder here, but the omp command did not run, so it was not checked.",
    version: (found: string): string => `omp ${found}`,
    untested: (found: string, tested: string): string => `omp ${found}; the extension was tested with ${tested}.`,
    unanswered: "omp did not list its plugins, so the extension was not checked.",
    notInstalled: "omp-usage-limit-resume is not installed in omp.",
    installed: "omp-usage-limit-resume is installed in omp.",
    disabled: "omp-usage-limit-resume is disabled in omp.",
    enable: "Run: omp plugin enable omp-usage-limit-resume",
    twice: "omp-usage-limit-resume is both linked and copied. Only the first to load acts.",
    dialog: "With a banked reset credit, omp opens a dialog that stalls an unattended run.",
    noDialog: "Run: omp config set codexResets.autoRedeem no",
    fixVariable: "Correct or unset the variable, then restart omp.",
  },
};

/** All that the omp extension and its part of `doctor` say. */
export const OMP_WORDS: Translated<typeof en> = {
  en,
  "zh-CN": {
    loaded: "usage-limit-resume 已启用：所有 Codex 账户都达到用量上限时，会在重置后自动继续本会话。",
    badVariable: (name, min, fallback) => `${name} 必须是不小于 ${min} 的整数，现使用 ${fallback}。`,

    resume: ({ clock, left }) => `⏳ Codex ${left}后继续 @ ${clock}`,
    recheck: ({ clock, left }) => `⏳ ${left}后重新检查 @ ${clock}`,
    creditCount: (count) => `${count} 次重置机会`,
    ready: "✓ Codex 已可用",
    manual: (weekly, waitMs) => `⚠️ ${weekly ? "每周" : "用量"}上限 ${hours(waitMs)} 小时 — 请手动处理`,
    paused: "⏸ 自动继续已暂停",
    elsewhere: "⏳ 另一个 omp 正在等待继续本会话",

    armed: (at) => `所有 Codex 账户的用量都已用完。本会话将在 ${at} 继续。`,
    armedToRecheck: (at) => `Codex 用量尚未恢复，重置时间未知。将在 ${at} 重新检查。`,
    howTo: "/auto-continue retry 可立即重试；/auto-continue cancel 或发送消息可结束等待。",
    credits: "已存的额度重置机会（我们不会替你使用）：",
    credit: (account, expires) => `${account}：${expires ? `${expires} 到期` : "到期时间未知"}`,
    refused: (at) =>
      `${at} 之前没有可用的 Codex 账户，已超出最长等待时间（OMP_RESUME_MAX_WAIT_MS）。请手动继续，或发送 auto-continue retry 仍然等待。`,
    gaveUp: "连续继续的次数已达上限（OMP_RESUME_MAX_ATTEMPTS）。发送 auto-continue retry 即可继续。",
    unconfirmed: "omp usage 无法确认所有 Codex 账户都已用完，因此不会等待重置。",
    ended: (why) => `不会自动继续。${why}`,
    broken: (cause) => `usage-limit-resume 出错，可能无法继续本会话：${cause}`,
    analysis: (accounts, blocked, earliest, credits) =>
      `usage-limit-resume：账户 ${accounts}，受限 ${blocked}，最早可用 ${earliest ?? "未知"}，重置机会 ${credits}`,

    command: "查看、重试或取消等待，或开启通宵模式：status | overnight | retry | cancel | help",

    doctor: {
      notOnPath: "找到了 omp 的文件夹，但 omp 命令无法运行，因此未作检查。",
      version: (found) => `omp ${found}`,
      untested: (found, tested) => `omp ${found}；本扩展测试过的版本是 ${tested}。`,
      unanswered: "omp 未能列出插件，因此未检查本扩展。",
      notInstalled: "omp 中未安装 omp-usage-limit-resume。",
      installed: "omp 中已安装 omp-usage-limit-resume。",
      disabled: "omp-usage-limit-resume 在 omp 中已停用。",
      enable: "请运行：omp plugin enable omp-usage-limit-resume",
      twice: "omp-usage-limit-resume 既被链接又被复制，只有先加载的一份生效。",
      dialog: "有已存的额度重置机会时，omp 会弹出对话框，使无人值守的任务停住。",
      noDialog: "请运行：omp config set codexResets.autoRedeem no",
      fixVariable: "请更正或删除该环境变量，然后重启 omp。",
    },
  },
};
