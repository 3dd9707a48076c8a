import type { Translated } from "./language.ts";

const en = {
  builtInRule: (name: string): string => `by the rule "${name}"`,
  userRule: (number: number, rule: string): string => `by your rule ${number} in retry.rules: ${rule}`,
  addRule: "No rule knows a failure above. If it passes by itself, add a rule of your own to retry.rules.",
  notAFile: (path: string): string => `${path} is not a file.`,
  notATranscript: (path: string): string =>
    `${path} is not a Codex transcript, nor one of Claude Code: no line is a record in UTF-8 JSON.`,
};

/** What `explain` says of rules and files. */
export const EXPLAIN_WORDS: Translated<typeof en> = {
  en,
  "zh-CN": {
    builtInRule: (name) => `依据规则“${name}”`,
    userRule: (number, rule) => `依据你在 retry.rules 中的第 ${number} 条规则：${rule}`,
    addRule: "上面有错误未被任何规则识别。如果它会自行恢复，可以在 retry.rules 中添加你自己的规则。",
    notAFile: (path) => `${path} 不是文件。`,
    notATranscript: (path) => `${path} 不是 Codex 或 Claude Code 的会话记录：没有一行是 UTF-8 JSON 记录。`,
  },
};
