import { existsSync } from "node:fs";
import { fieldsOf } from "../../core/fields.ts";
import { inFolder } from "../../core/terminal-text.ts";
import type { Host } from "../../runtime/host.ts";
import { isDesktopTask, warnOutsideWsl } from "./apps.ts";
import { talksToOpenAi } from "./config.ts";
import { CODEX_GUARD } from "./guard/ability.ts";
import { CODEX, codexHome } from "./info.ts";
import { codexMemoryOf } from "./memory.ts";
import { watchOpenTasks } from "./other-tasks.ts";
import { presenceOf } from "./presence.ts";
import { newQuotaReader } from "./quota.ts";
import { canStartWatcher, ensureWatcher } from "./task-files.ts";
import { readTitles } from "./title.ts";
import { findTranscripts } from "./transcript/find.ts";
import { CODEX_READER } from "./transcript/turns.ts";

/** Codex: Desktop and the CLI. */
export const CODEX_HOST: Host = {
  ...CODEX,
  titles: readTitles,
  openCommand: (record) =>
    codexMemoryOf(record)?.host.terminal
      ? inFolder(record.cwd, `codex resume ${record.id}`, process.platform === "win32")
      : undefined,
  reopening(record) {
    // This runs for every event, so it reads its two fields without checking the whole memory.
    const { host, launch } = fieldsOf(record.adapter);
    if (!fieldsOf(host).terminal) return undefined;
    if (!fieldsOf(launch).shared) return "reopen-unknown";
    return existsSync(record.cwd) ? "possible" : "reopen-folder";
  },
  presence: (record) => presenceOf(record).catch(() => "unknown"),
  /** Other plugins answer chat commands too, and they ship no watcher for Codex. */
  get watcher() {
    return canStartWatcher() ? { start: ensureWatcher, adoptOpenTasks: watchOpenTasks } : undefined;
  },
  // The checks are loaded only now, since every watcher and run holds this object.
  async diagnose(tasks, language) {
    const { diagnosePlugins, diagnoseRoutes } = await import("./doctor.ts");
    return (await Promise.all([diagnosePlugins(tasks[0]?.record, language), diagnoseRoutes(tasks, language)])).flat();
  },
  home: { variable: "CODEX_HOME", path: codexHome },
  outOfReach: warnOutsideWsl,
  usesRelay: () => !talksToOpenAi("openai", codexHome()),
  answersByNotification: isDesktopTask,
  quota: {
    // Any other limit is one model's own.
    readingsIn: (records) =>
      records.flatMap(
        (record) => codexMemoryOf(record)?.tracker.meters.filter(({ limitId }) => limitId === "codex") ?? [],
      ),
  },
  guard: CODEX_GUARD,
  run: { transcriptOf: (taskId) => findTranscripts([taskId]).get(taskId), newQuotaReader },
  transcript: CODEX_READER,
};
