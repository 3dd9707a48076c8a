// What we say about the set-up: the findings of `auto-continue doctor`, and the warning that Node is unusable.
import type { Translated } from "./language.ts";

const DOCTOR_EN = {
  fix: "Fix",
  summary: (problems: number): string => (problems === 0 ? "No problems found." : `Problems found: ${problems}.`),
  crashed: (detail: string): string => `A check could not run: ${detail}`,
  report: "Put this output in a bug report.",
  node: (version: string): string => `Node ${version} is on PATH.`,
  desktopNode: (version: string): string => `Hooks use Codex Desktop's own Node ${version}.`,
  badNode: (version: string | null): string =>
    version ? `Node ${version} on PATH is too old.` : "Hooks run `node`, and it is not on PATH.",
  installNode: "Install Node 20.19, or 22.3 or later, then restart the agent.",
  notifyOff: 'Notifications are off ("notify": false).',
  noNotifier: "The program that shows notifications was not found, so none will appear.",
  disabled: "AUTO_CONTINUE_DISABLE=1 turns everything off.",
  unsetDisabled: "Unset it, then restart the agent.",
  settingsOk: (path: string): string => `The settings (${path}) are in order.`,
  editSettings: (path: string): string => `Edit ${path}.`,
  unwritable: (dir: string, code: string): string => `${dir} cannot be written (${code}), so nothing is continued.`,
  makeWritable: "Free some disk space, or make the folder writable.",
  noCodex: "Codex was not found.",
  installCodex: "Install Codex Desktop or the Codex CLI, or put `codex` on PATH.",
  codex: (version: string): string => `Codex ${version}.`,
  codexTooOld: (version: string): string =>
    `Codex ${version} is too old: it records no error for a failed turn and has no message queue.`,
  updateCodex: (version: string): string => `Update Codex to ${version} or later.`,
  codexCannotHold: (version: string): string =>
    `Codex ${version} cannot tell queued from typed messages, so they are not held during a usage limit.`,
  badHome: "Codex's folder has % in its path, where hooks cannot run under cmd.",
  moveHome: "Set CODEX_HOME to a folder without it, and install the plugin again.",
  notInstalled: (plugin: string): string => `${plugin} is not installed, or is disabled.`,
  approved: (plugin: string): string => `${plugin} is installed and its hooks are approved.`,
  unapproved: (plugin: string, events: string): string =>
    `${plugin} has hooks that are not approved or are off: ${events}.`,
  install: {
    desktop: (plugin: string): string => `In Desktop, open Plugins and install or enable ${plugin}.`,
    cli: (plugin: string): string => `Run: codex plugin add ${plugin}@${plugin}`,
  },
  approve: {
    desktop: "Restart Codex Desktop, then open Settings → Hooks and choose Trust for each.",
    cli: 'Start Codex anew and choose "Trust all and continue", or approve them in /hooks.',
  },
  approvalLost: {
    title: "auto-continue needs your approval again",
    message: (steps: string): string =>
      `Codex no longer runs its hooks, as after a plugin upgrade. ${steps} A wait goes on if its task is open again before it is due.`,
  },
  outdated: (plugin: string, installed: string, ours: string): string =>
    `The installed ${plugin} is ${installed}, which is older than this command (${ours}).`,
  upgrade: "Run: auto-continue setup",
  projectSqliteHome: (path: string): string =>
    `${path} sets sqlite_home. We cannot reach Codex's queue there, so a task in that project may never be continued.`,
  moveSqliteHome: "Move that line to your own config.toml, with an absolute path, and restart Codex.",
  guardTwice: "The quota guard is installed both as a plugin and in hooks.json.",
  keepOneGuard: {
    desktop: "In Desktop, open Plugins and remove Quota Guard; the copy in hooks.json goes on.",
    cli: "Run: auto-continue guard uninstall-hook",
  },
  insideWsl:
    "Desktop runs Codex in WSL. Tasks are continued through Codex's queue, but only while Desktop has them loaded: its pipe and its wake link are out of reach. Node must be installed in WSL.",
  outsideWsl:
    'Desktop is set to run Codex in WSL, so its hooks run there and need Node there. Send "auto-continue doctor" in a task to check that side.',
  missesWsl:
    "This has no effect on Codex Desktop's tasks, because Desktop runs Codex in WSL. Send the same command in one of those tasks, or run it in WSL.",
  customBaseUrl: (agent: string): string =>
    `${agent} uses a custom base URL, and a long outage there stops a task. To keep trying: auto-continue overnight`,
  startFailed: (cause: string): string => `The last background process did not start: ${cause}`,
  startAgain:
    "Send another message. If this stays, install the plugin again, and check that no security software stops Node.",
  savedIn: (path: string): string => `Full report: ${path}`,
  watchers: (count: number): string => `Live watchers: ${count}.`,
  unwatched: (task: string): string => `Task ${task} has no watcher.`,
  route: (task: string, route: string): string => `Task ${task} would be continued by ${route}.`,
  routes: {
    socket: "the control socket",
    "pipe-native": "Desktop's own continue tool",
    pipe: "text over Desktop's pipe",
    queue: "Codex's queue",
  },
  noRoute: (task: string, detail: string): string => `Task ${task} has no route (${detail}).`,
  pipeWorks: "Desktop's pipe answers.",
  pipeFails: (detail: string): string =>
    `Desktop's pipe does not answer (${detail}). That is normal on macOS; the queue is used instead.`,
  pipeTextOff: (detail: string): string => `No text is sent over it: ${detail}.`,
};

/** What `auto-continue doctor` says about this machine and Codex. */
export const DOCTOR_WORDS: Translated<typeof DOCTOR_EN> = {
  en: DOCTOR_EN,
  "zh-CN": {
    fix: "解决办法",
    summary: (problems) => (problems === 0 ? "未发现问题。" : `发现 ${problems} 个问题。`),
    crashed: (detail) => `有一项检查无法运行：${detail}`,
    report: "请把此输出附在问题报告中。",
    node: (version) => `PATH 中有 Node ${version}。`,
    desktopNode: (version) => `钩子使用 Codex Desktop 自带的 Node ${version}。`,
    badNode: (version) => (version ? `PATH 中的 Node ${version} 太旧。` : "钩子需要运行 node，但 PATH 中没有。"),
    installNode: "安装 Node 20.19，或 22.3 及以上版本，然后重启代理。",
    notifyOff: '通知已关闭（"notify": false）。',
    noNotifier: "未找到用于显示通知的程序，因此不会出现通知。",
    disabled: "AUTO_CONTINUE_DISABLE=1 关闭了所有功能。",
    unsetDisabled: "取消该环境变量，然后重启代理。",
    settingsOk: (path) => `设置（${path}）没有问题。`,
    editSettings: (path) => `编辑 ${path}。`,
    unwritable: (dir, code) => `无法写入 ${dir}（${code}），因此不会继续任何任务。`,
    makeWritable: "清理磁盘空间，或让该目录可写。",
    noCodex: "未找到 Codex。",
    installCodex: "安装 Codex Desktop 或 Codex CLI，或把 codex 加入 PATH。",
    codex: (version) => `Codex ${version}。`,
    codexTooOld: (version) => `Codex ${version} 太旧：它不记录失败回合的错误，也没有消息队列。`,
    updateCodex: (version) => `把 Codex 升级到 ${version} 或更高版本。`,
    codexCannotHold: (version) => `Codex ${version} 无法区分排队的消息和键入的消息，因此达到用量上限时不会暂缓它们。`,
    badHome: "Codex 目录的路径中含有 %，钩子在 cmd 下无法运行。",
    moveHome: "把 CODEX_HOME 设为不含该字符的目录，然后重新安装插件。",
    notInstalled: (plugin) => `${plugin} 未安装或已停用。`,
    approved: (plugin) => `${plugin} 已安装，钩子已批准。`,
    unapproved: (plugin, events) => `${plugin} 有未批准或已关闭的钩子：${events}。`,
    install: {
      desktop: (plugin) => `在 Desktop 中打开“插件”，安装或启用 ${plugin}。`,
      cli: (plugin) => `运行：codex plugin add ${plugin}@${plugin}`,
    },
    approve: {
      desktop: "重启 Codex Desktop，然后打开 设置 → 钩子，逐个选择“信任”。",
      cli: "重新启动 Codex 并选择“Trust all and continue”，或在 /hooks 中批准它们。",
    },
    approvalLost: {
      title: "auto-continue 需要你重新批准",
      message: (steps) =>
        `Codex 不再运行它的钩子（插件升级后会这样）。${steps}只要任务在到期前重新打开，等待就会继续。`,
    },
    outdated: (plugin, installed, ours) => `已安装的 ${plugin} 是 ${installed}，比此命令（${ours}）旧。`,
    upgrade: "运行：auto-continue setup",
    projectSqliteHome: (path) =>
      `${path} 设置了 sqlite_home。我们无法访问那里的 Codex 队列，该项目中的任务可能永远不会被继续。`,
    moveSqliteHome: "把这一行移到你自己的 config.toml 中（使用绝对路径），然后重启 Codex。",
    guardTwice: "额度守卫同时以插件和 hooks.json 两种方式安装。",
    keepOneGuard: {
      desktop: "在 Desktop 中打开“插件”并移除 Quota Guard；hooks.json 中的那份继续生效。",
      cli: "运行：auto-continue guard uninstall-hook",
    },
    insideWsl:
      "Desktop 在 WSL 中运行 Codex。任务通过 Codex 的队列继续，但仅限 Desktop 仍加载着它时：管道和唤醒链接都无法使用。WSL 中必须装有 Node。",
    outsideWsl:
      "Desktop 设为在 WSL 中运行 Codex，钩子在那里运行，也需要那里装有 Node。请在任务中发送 auto-continue doctor 检查那一侧。",
    missesWsl:
      "这对 Codex Desktop 的任务不起作用，因为 Desktop 在 WSL 中运行 Codex。请在其中一个任务里发送同一条命令，或在 WSL 中运行它。",
    customBaseUrl: (agent) =>
      `${agent} 使用自定义 base URL，较长的故障会让任务停下。要持续重试：auto-continue overnight`,
    startFailed: (cause) => `最近一个后台进程未能启动：${cause}`,
    startAgain: "再发送一条消息。若仍如此，请重新安装插件，并确认安全软件没有拦截 Node。",
    savedIn: (path) => `完整报告：${path}`,
    watchers: (count) => `运行中的监视进程：${count} 个。`,
    unwatched: (task) => `任务 ${task} 没有监视进程。`,
    route: (task, route) => `任务 ${task} 将通过${route}继续。`,
    routes: {
      socket: "控制套接字",
      "pipe-native": " Desktop 自带的继续工具",
      pipe: " Desktop 管道发送文字",
      queue: " Codex 的队列",
    },
    noRoute: (task, detail) => `任务 ${task} 没有可用的通道（${detail}）。`,
    pipeWorks: "Desktop 管道有响应。",
    pipeFails: (detail) => `Desktop 管道没有响应（${detail}）。这在 macOS 上是正常的，将改用队列。`,
    pipeTextOff: (detail) => `不会通过它发送文字：${detail}。`,
  },
};

const NIGHT_EN = {
  unprotected: "Overnight mode is on, but some tasks are not protected.",
  stopsIfClosed: (tasks: string[], why: string): string =>
    `${tasks.join(", ")} would not survive a closed terminal or a reboot: ${why}. /new and /clear close a task too.`,
  changeSetting: 'Change that with "auto-continue config set".',
  settingOff: "resumeClosed is off",
  turnOnSetting: "Run: auto-continue config set resumeClosed true",
  neverReopened: (agent: string): string => `we cannot reopen a task of ${agent}`,
  notRestorable: "how it was started cannot be restored, as with -c, a profile or a deleted folder",
  keepOpen: "Leave it open, in tmux if you are on ssh.",
  stopsAtReboot: (tasks: string[], why: string): string => `${tasks.join(", ")} would not survive a reboot: ${why}.`,
  needsVariables: (names: string[]): string => `it needs ${names.join(", ")} from its shell`,
  giveVariables: 'Set the same for "auto-continue recover" at login, or move it to the agent\'s config.',
  noLoginEntry: 'there is no login entry that runs "auto-continue recover"',
  addLoginEntry: 'Add one with "auto-continue setup", unless you have scheduled it yourself.',
};

/** What `overnight` says of the night, besides the findings of `doctor`. */
export const NIGHT_WORDS: Translated<typeof NIGHT_EN> = {
  en: NIGHT_EN,
  "zh-CN": {
    unprotected: "通宵模式已开启，但有些任务没有受到保护。",
    stopsIfClosed: (tasks, why) =>
      `终端关闭或电脑重启后，${tasks.join("、")} 将无法继续：${why}。/new 和 /clear 也会关闭任务。`,
    changeSetting: "可用 auto-continue config set 修改。",
    settingOff: "resumeClosed 未开启",
    turnOnSetting: "运行：auto-continue config set resumeClosed true",
    neverReopened: (agent) => `我们无法重新打开 ${agent} 的任务`,
    notRestorable: "它的启动方式无法还原（如使用了 -c、配置档，或目录已删除）",
    keepOpen: "请保持它打开；通过 ssh 使用时请放在 tmux 中。",
    stopsAtReboot: (tasks, why) => `电脑重启后，${tasks.join("、")} 将无法继续：${why}。`,
    needsVariables: (names) => `它需要所在 shell 中的 ${names.join("、")}`,
    giveVariables: "请为登录时运行的 auto-continue recover 设置相同的值，或把它移到代理的配置中。",
    noLoginEntry: "没有运行 auto-continue recover 的登录项",
    addLoginEntry: "请用 auto-continue setup 添加；若你已自行安排运行，则可忽略。",
  },
};

const SYSTEM_EN = {
  constrained:
    'PowerShell is in Constrained Language Mode here, so we can neither show a Windows notification nor keep the computer awake. Look at "auto-continue status", and turn off sleep in the power settings.',
  noPowerShell: (cause: string): string =>
    `Windows PowerShell does not run (${cause}). We need it to show notifications, to keep the computer awake and to find Codex's process.`,
  scriptEditor:
    'macOS can drop our notifications until Script Editor has shown one. If none appear, open Script Editor, run display notification "test" there, and allow its notifications.',
  staysAwake: "The system accepts our request to stay awake.",
  noAnswer: "The system was slow to answer our request to stay awake. If it refuses, you are told when a task runs.",
  refused: (cause: string): string => `The system refuses to stay awake (${cause}), so sleep can stop your tasks.`,
  turnOffSleep: "Turn off sleep in its power settings for the night.",
  onBattery: "On battery, Windows can sleep all the same. Keep the computer plugged in, with its lid open.",
  maySuspend:
    "This desktop may suspend when idle in spite of our request, since we let its screen lock. Turn off automatic suspend in its settings.",
};

/** What `auto-continue doctor` says about notifications and sleep on this kind of system. */
export const SYSTEM_WORDS: Translated<typeof SYSTEM_EN> = {
  en: SYSTEM_EN,
  "zh-CN": {
    constrained:
      "这台电脑的 PowerShell 处于受限语言模式，因此我们无法显示 Windows 通知，也无法让电脑保持唤醒。请通过 auto-continue status 查看任务，并在电源设置中关闭休眠。",
    noPowerShell: (cause) => `Windows PowerShell 无法运行（${cause}）。显示通知、保持唤醒和查找 Codex 进程都需要它。`,
    scriptEditor:
      '在“脚本编辑器”显示过通知之前，macOS 可能会丢弃我们的通知。如果看不到通知，请打开“脚本编辑器”，运行 display notification "test"，并允许它发送通知。',
    staysAwake: "系统接受了保持唤醒的请求。",
    noAnswer: "系统未及时答复保持唤醒的请求。如果它拒绝，任务运行时会通知你。",
    refused: (cause) => `系统拒绝保持唤醒（${cause}），电脑休眠会中断任务。`,
    turnOffSleep: "请在电源设置中关闭今晚的休眠。",
    onBattery: "使用电池时，Windows 仍可能休眠。请接通电源，并且不要合上盖子。",
    maySuspend: "为了不妨碍锁屏，我们的请求可能拦不住此桌面在空闲时挂起。请在其设置中关闭自动挂起。",
  },
};

/**
 * Says that Node is missing or too old. `found` is the version that there is. The text is in both languages at once,
 * since the `language` setting cannot be read without a usable Node.
 */
export const describeUnusableNode = (found: string | null): string =>
  [
    `auto-continue is off: it needs Node 20.19, or 22.3 or later, and found ${found ? `Node ${found}` : "none"}. Install a current Node (or update Codex Desktop, which brings its own), then restart the agent.`,
    `auto-continue 未运行：需要 Node 20.19，或 22.3 及以上版本，但${found ? `找到的是 Node ${found}` : "未找到 Node"}。请安装新版 Node（或更新自带 Node 的 Codex Desktop），然后重启代理。`,
  ].join("\n");
