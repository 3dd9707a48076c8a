import type { Host } from "../../runtime/host.ts";
import { talksToOpenAi } from "./config.ts";
import { isDesktopTask, warnOutsideWsl } from "./doctor/app.ts";
import { diagnosePlugins } from "./doctor/plugins.ts";
import { diagnoseRoutes } from "./doctor/routes.ts";
import { CODEX_GUARD } from "./guard/ability.ts";
import { HEADLESS_CODEX } from "./headless/transcript.ts";
import { codexHome } from "./info.ts";
import { codexMemoryOf } from "./memory.ts";
import { canStartWatcher } from "./task-files.ts";
import { CODEX_TASKS } from "./tasks.ts";
import { CODEX_TRANSCRIPT } from "./transcript/replay.ts";

/** Codex: Desktop and the CLI. */
export const CODEX_HOST: Host = {
  ...CODEX_TASKS,
  /** Other plugins answer chat commands too, and they ship no watcher for Codex. */
  get watcher() {
    return canStartWatcher() ? CODEX_TASKS.watcher : undefined;
  },
  diagnose: async (tasks, language) =>
    (await Promise.all([diagnosePlugins(tasks[0]?.record, language), diagnoseRoutes(tasks, language)])).flat(),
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
  headless: HEADLESS_CODEX,
  transcript: CODEX_TRANSCRIPT,
};
