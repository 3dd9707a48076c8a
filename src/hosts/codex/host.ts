// The `Host` for Codex: what the commands, views and runtime can ask of it, such as its tasks' titles.

import { existsSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { fieldsOf } from "../../core/fields.ts";
import { inFolder } from "../../core/terminal-text.ts";
import type { Host } from "../../runtime/host.ts";
import { unlessMissing } from "../../store/files.ts";
import { resumeCommandOf, transcriptPathOf } from "../../store/runs.ts";
import type { TaskRecord } from "../../store/tasks.ts";
import { findInLines, firstLines, linesFromEnd } from "../../system/lines.ts";
import { isDesktopTask, warnOutsideWsl } from "./apps.ts";
import { talksToOpenAi } from "./config.ts";
import { CODEX_GUARD } from "./guard/ability.ts";
import { CODEX, codexHome } from "./info.ts";
import { type CodexMemory, codexMemoryOf } from "./memory.ts";
import { presenceOf, watchOpenTasks } from "./presence.ts";
import { hasEnded } from "./process.ts";
import { accountMeters, newQuotaReader, spendsAccount } from "./quota.ts";
import { variablesUnlike } from "./reopen/launch.ts";
import { canStartWatcher, ensureWatcher } from "./task-files.ts";
import { findTranscripts } from "./transcript/peek.ts";
import { CODEX_ACTIVITY, parseRecord } from "./transcript/records.ts";
import { CODEX_READER } from "./transcript/turns.ts";

/** How much of the end of Codex's index is read: about 7,000 names. */
const INDEX_BYTES = 1024 * 1024;
/** How much of a transcript is searched for the first prompt, which comes after Codex's instructions. */
const HEAD_BYTES = 256 * 1024;

const PromptSchema = v.object({
  payload: v.union([
    v.pipe(
      v.object({ message: v.string() }),
      v.transform(({ message }) => message),
    ),
    v.pipe(
      v.object({ item: v.object({ content: v.array(v.object({ text: v.optional(v.string(), "") })) }) }),
      v.transform(({ item }) => item.content.map(({ text }) => text).join(" ")),
    ),
  ]),
});

function firstPrompt(record: TaskRecord): string | undefined {
  const path = transcriptPathOf(record);
  const lines = path ? unlessMissing(() => firstLines(path, HEAD_BYTES), []) : [];
  const line = lines.find((each) => parseRecord(each)?.type === "user-message");
  // Keep only what follows the heading, because Desktop and the editors put attached files ahead of the user's text.
  return findInLines(line ? [line] : [], "", PromptSchema)
    ?.payload.split("## My request for Codex:")
    .at(-1);
}

/** Each task's name in Codex's index, where the last entry counts, or else its first prompt. */
export function readTitles(records: TaskRecord[]): Map<string, string> {
  const index = unlessMissing(() => [...linesFromEnd(join(codexHome(), "session_index.jsonl"), INDEX_BYTES)], []);
  const nameOf = (id: string): string | undefined =>
    findInLines(index, id, v.object({ id: v.literal(id), thread_name: v.string() }))?.thread_name;
  return new Map(records.map((record) => [record.id, nameOf(record.id) || firstPrompt(record) || ""]));
}

const TurnFolderSchema = v.object({ type: v.literal("turn_context"), payload: v.object({ cwd: v.string() }) });

/** Codex: Desktop and the CLI. */
export const CODEX_HOST: Host = {
  ...CODEX,
  titles: readTitles,
  activity: CODEX_ACTIVITY,
  openCommand: (record) =>
    codexMemoryOf(record)?.host.terminal || resumeCommandOf(record) !== undefined
      ? inFolder(record.cwd, `codex resume ${record.id}`, process.platform === "win32")
      : undefined,
  reopening(record) {
    // Read the two fields without validating the whole memory, because this runs for every event.
    const { host, launch } = fieldsOf(record.adapter);
    if (!fieldsOf(host).terminal) return undefined;
    const { shared, terminal } = fieldsOf(launch);
    if (!shared || fieldsOf(terminal).needs === "unknown") return "reopen-unknown";
    return existsSync(record.cwd) ? "possible" : "reopen-folder";
  },
  differingVariables({ adapter }, atLogin) {
    const { host, launch }: Partial<CodexMemory> = fieldsOf(adapter);
    if (!host || !launch?.variables) return [];
    // Return none while the server that ran the task still runs, since it has kept them.
    return atLogin ? Object.keys(launch.variables) : hasEnded(host) ? variablesUnlike(launch) : [];
  },
  presence: (record) => presenceOf(record).catch(() => "unknown"),
  /** Undefined in the other plugins, which also answer chat commands but ship no watcher for Codex. */
  get watcher() {
    return canStartWatcher() ? { start: ensureWatcher, adoptOpenTasks: watchOpenTasks } : undefined;
  },
  // Import the checks on demand, so that watchers and runs, which all hold this object, do not load them.
  async diagnose(tasks, language) {
    const { diagnosePlugins, diagnoseRoutes } = await import("./doctor.ts");
    return (await Promise.all([diagnosePlugins(tasks[0]?.record, language), diagnoseRoutes(tasks, language)])).flat();
  },
  home: { variable: "CODEX_HOME", path: codexHome },
  outOfReach: warnOutsideWsl,
  usesRelay: () => !talksToOpenAi("openai", codexHome()),
  answersByNotification: isDesktopTask,
  quota: { readingsIn: accountMeters, covers: (record) => spendsAccount()(record) },
  guard: CODEX_GUARD,
  run: {
    transcriptOf: (taskId) => findTranscripts([taskId]).get(taskId),
    folderIn: (path) => findInLines(linesFromEnd(path), '"turn_context"', TurnFolderSchema)?.payload.cwd,
    newQuotaReader,
  },
  transcript: CODEX_READER,
};
