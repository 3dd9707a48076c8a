import { existsSync } from "node:fs";
import type { RegisteredHost } from "../../runtime/host.ts";
import { CODEX } from "./info.ts";
import { ensureWatcher, watcherScript } from "./task-files.ts";
import { watchOpenTasks } from "./watcher/other-tasks.ts";

/** The guard plugin answers chat commands too, and ships no watcher. */
const hasWatcher = (): boolean => existsSync(watcherScript());

/** Codex in the registry. Its diagnosis covers the guard as well, so it is with the `doctor` command. */
export const REGISTERED_CODEX: RegisteredHost = {
  ...CODEX,
  startWatcher(id) {
    if (hasWatcher()) ensureWatcher(id);
    return hasWatcher();
  },
  watchOpenTasks: () => (hasWatcher() ? watchOpenTasks() : []),
};
