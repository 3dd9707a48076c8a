import { existsSync } from "node:fs";
import { fieldsOf } from "../../core/fields.ts";
import { inFolder } from "../../core/shell-quote.ts";
import type { Host, NamingHost } from "../../runtime/host.ts";
import { CODEX } from "./info.ts";
import { codexMemoryOf } from "./memory.ts";
import { watchOpenTasks } from "./other-tasks.ts";
import { presenceOf } from "./presence.ts";
import { ensureWatcher } from "./task-files.ts";
import { readTitles } from "./title.ts";

const openCommand: NamingHost["openCommand"] = (record) =>
  codexMemoryOf(record)?.host.terminal
    ? inFolder(record.cwd, `codex resume ${record.id}`, process.platform === "win32")
    : undefined;

const reopen: Host["reopen"] = {
  check(record) {
    // This runs for every event, so it reads its two fields without checking the whole memory.
    const { host, launch } = fieldsOf(record.adapter);
    if (!fieldsOf(host).terminal) return undefined;
    if (!fieldsOf(launch).shared) return "reopen-unknown";
    return existsSync(record.cwd) ? "possible" : "reopen-folder";
  },
};

/** The part of Codex's descriptor that its watchers and their supervisor need. The whole of it is in host.ts. */
export const CODEX_TASKS: Host = {
  ...CODEX,
  titles: readTitles,
  openCommand,
  reopen,
  presence: (record) => presenceOf(record).catch(() => "unknown"),
  watcher: { start: ensureWatcher, adoptOpenTasks: watchOpenTasks },
};
