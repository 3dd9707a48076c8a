// What Claude Code's two plugins say, in the conversation and in `auto-continue doctor`.
import type { Translated } from "./language.ts";

const CLAUDE_EN = {
  commandDescription: "Show, retry or cancel a wait, or keep going overnight",
  howTo: "/auto-continue retry · /auto-continue cancel",
  menuHint: "Waiting for the reset. /rate-limit-options shows your other options.",
  answered: "auto-continue has answered, so the model was not asked.",
  paused: '⏸ paused until "auto-continue resume"',
  unwatched: 'auto-continue cannot watch this task, so it will not continue by itself. Send "auto-continue doctor".',
  alreadyContinued: "auto-continue has already continued this task.",
  waitCancelled: "You cancelled the wait with auto-continue.",
  staleContinuation: "auto-continue withdrew a continuation that is no longer wanted.",
  doctor: {
    notInstalled: (install: string): string => `Claude Code: the plugin is not installed. To add it: ${install}`,
    installed: (version: string): string => `Claude Code: plugin ${version} is installed.`,
    filesMissing: "Claude Code: the plugin's files are missing.",
    disabled: "Claude Code: the plugin is disabled in your user settings.",
    hooksOff: "Claude Code: disableAllHooks is on, so the plugin cannot run.",
    hooksOffFix: 'Remove "disableAllHooks" from Claude Code\'s settings.json.',
    run: (command: string): string => `Run: ${command}`,
    version: (version: string): string => `Claude Code ${version} can load the plugin's module.`,
    tooOld: (version: string, needed: string): string =>
      `Claude Code ${version} cannot load the plugin's module, which needs ${needed} or later.`,
    versionUnknown: 'Claude Code: "claude --version" gave no answer, so its version is not checked.',
  },
};

/** The words of the main plugin. */
export const CLAUDE_WORDS: Translated<typeof CLAUDE_EN> = {
  en: CLAUDE_EN,
  "zh-CN": {
    commandDescription: "查看、重试或取消等待，或开启通宵模式",
    howTo: "/auto-continue retry 立即重试 · /auto-continue cancel 取消",
    menuHint: "正在等待重置。输入 /rate-limit-options 可查看其他选项。",
    answered: "auto-continue 已作答，未向模型发送。",
    paused: "⏸ 已暂停，运行 auto-continue resume 可恢复",
    unwatched: "auto-continue 无法监视此任务，它不会自行继续。请发送 auto-continue doctor 查看原因。",
    alreadyContinued: "auto-continue 已经继续过此任务。",
    waitCancelled: "你已通过 auto-continue 取消了等待。",
    staleContinuation: "auto-continue 撤回了一条已不再需要的继续消息。",
    doctor: {
      notInstalled: (install) => `Claude Code：插件未安装。安装命令：${install}`,
      installed: (version) => `Claude Code：已安装插件 ${version}。`,
      filesMissing: "Claude Code：插件文件缺失。",
      disabled: "Claude Code：插件已在用户设置中停用。",
      hooksOff: "Claude Code：disableAllHooks 已开启，插件无法运行。",
      hooksOffFix: '请从 Claude Code 的 settings.json 中删除 "disableAllHooks"。',
      run: (command) => `请运行：${command}`,
      version: (version) => `Claude Code ${version} 可以加载插件的模块。`,
      tooOld: (version, needed) => `Claude Code ${version} 无法加载插件的模块，需要 ${needed} 或更高版本。`,
      versionUnknown: "Claude Code：claude --version 没有响应，未检查其版本。",
    },
  },
};

const CLAUDE_GUARD_EN = {
  commandDescription: "Show the quota, or bypass the quota guard",
  toBypass: "/auto-continue bypass goes on now · Esc stops the turn",
  toResume: "/auto-continue resume ends the pause · Esc stops the turn",
  doctor: {
    installed: (version: string): string => `Claude Code: the quota guard ${version} is installed.`,
    filesMissing: "Claude Code: the quota guard's files are missing.",
    disabled: "Claude Code: the quota guard is disabled in your user settings, so it holds nothing.",
    modulesOff: "Claude Code: the last session did not load the quota guard's module, so the guard holds nothing.",
    modulesOffFix:
      'Run "claude update" and start a new session. If this stays, Anthropic has switched modules off for you.',
    noReading:
      "Claude Code: the quota guard has no reading, so it holds nothing. A subscription's next reply brings one. An API key has none.",
    oldReading: (at: string): string =>
      `Claude Code: the quota guard's reading from ${at} is too old to begin a hold. The next reply renews it.`,
    reading: (at: string): string => `Claude Code: the quota guard has a reading from ${at}.`,
  },
};

/** The words of the quota guard. */
export const CLAUDE_GUARD_WORDS: Translated<typeof CLAUDE_GUARD_EN> = {
  en: CLAUDE_GUARD_EN,
  "zh-CN": {
    commandDescription: "查看额度，或跳过额度守卫",
    toBypass: "/auto-continue bypass 立即继续 · Esc 停止本回合",
    toResume: "/auto-continue resume 结束暂停 · Esc 停止本回合",
    doctor: {
      installed: (version) => `Claude Code：已安装额度守卫 ${version}。`,
      filesMissing: "Claude Code：额度守卫的文件缺失。",
      disabled: "Claude Code：额度守卫已在用户设置中停用，不会暂缓任何任务。",
      modulesOff: "Claude Code：上一个会话没有加载额度守卫的模块，守卫不会暂缓任何任务。",
      modulesOffFix: "请运行 claude update 并开始新会话。若仍如此，说明 Anthropic 已为你关闭了模块功能。",
      noReading:
        "Claude Code：额度守卫还没有读数，不会暂缓任何任务。订阅账号的下一条回复会带来读数；API 密钥没有读数。",
      oldReading: (at) => `Claude Code：额度守卫 ${at} 的读数已过时，不会据此开始暂缓。下一条回复会更新读数。`,
      reading: (at) => `Claude Code：额度守卫已有 ${at} 的读数。`,
    },
  },
};
