import type { Translated } from "./language.ts";

const en = {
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

/** What the Claude Code plugin says in the conversation and in `auto-continue doctor`. */
export const CLAUDE_WORDS: Translated<typeof en> = {
  en,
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
