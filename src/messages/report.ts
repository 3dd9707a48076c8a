// The words of `report`, and those about a backlog and the tasks that a list leaves out.
import type { Translated } from "./language.ts";

const en = {
  report: "Report",
  finishedAt: (at: string): string => `Finished at ${at}.`,
  worked: (time: string): string => `worked ${time}`,
  waited: {
    limit: (time: string): string => `waited ${time} for the usage limit`,
    retry: (time: string): string => `waited ${time} after errors`,
  },
  clauses: (parts: string[]): string => `${parts.join(", ").replace(/^./, (first) => first.toUpperCase())}.`,
  changed: (count: number, complete: boolean, names: string[]): string =>
    `Changed ${complete ? "" : "at least "}${count} ${count === 1 ? "file" : "files"}: ${names.join(", ")}`,
  aboutFiles:
    "Files are those that the agent's own edit tools touched. Commands and subagents may have changed others.",
  quote: (reply: string): string => `"${reply}"`,
  taskId: (id: string): string => `Task id: ${id}`,
  nothing: "No task has done anything in the last 24 hours.",
  backlog: (finished: number, total: number, stopped: number): string =>
    `${finished} of ${total} prompts finished in the last 24 hours${stopped > 0 ? `, and ${stopped} stopped` : ""}.`,
  toListPrompts: (command: string): string => `To see each: ${command}`,
  more: (count: number, command: string): string => `And ${count} more. To see all: ${command}`,
  inTerminal: 'For the replies and the files, run "auto-continue report" in a terminal.',
};

export const REPORT_WORDS: Translated<typeof en> = {
  en,
  "zh-CN": {
    report: "报告",
    finishedAt: (at) => `已于 ${at} 完成。`,
    worked: (time) => `工作 ${time}`,
    waited: { limit: (time) => `因用量上限等待 ${time}`, retry: (time) => `因出错等待 ${time}` },
    clauses: (parts) => `${parts.join("，")}。`,
    changed: (count, complete, names) => `${complete ? "" : "至少"}修改了 ${count} 个文件：${names.join("、")}`,
    aboutFiles: "所列文件仅为代理自己的编辑工具改动过的。命令和子代理可能还改动了其他文件。",
    quote: (reply) => `“${reply}”`,
    taskId: (id) => `任务编号：${id}`,
    nothing: "过去 24 小时内没有任务运行过。",
    backlog: (finished, total, stopped) =>
      `共 ${total} 条提示词，过去 24 小时内完成 ${finished} 条${stopped > 0 ? `，${stopped} 条已停止` : ""}。`,
    toListPrompts: (command) => `逐条查看：${command}`,
    more: (count, command) => `另有 ${count} 个。查看全部：${command}`,
    inTerminal: "如需查看回复和文件，请在终端运行 auto-continue report。",
  },
};
