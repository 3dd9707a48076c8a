/**
 * What is said when no Node can run us, and `found` is the version that there is. It is in both languages at once, since
 * the settings cannot be read without Node.
 */
export const describeUnusableNode = (found: string | null): string =>
  [
    `auto-continue is off: it needs Node 20.19, or 22.3 or later, and found ${found ? `Node ${found}` : "none"}. Install a current Node (or update Codex Desktop, which brings its own), then restart the agent.`,
    `auto-continue 未运行：需要 Node 20.19，或 22.3 及以上版本，但${found ? `找到的是 Node ${found}` : "未找到 Node"}。请安装新版 Node（或更新自带 Node 的 Codex Desktop），然后重启代理。`,
  ].join("\n");
