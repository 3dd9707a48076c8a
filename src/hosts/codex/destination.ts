import type { Settings } from "../../core/settings/schema.ts";
import { unlessMissing } from "../../store/files.ts";
import type { TaskRecord } from "../../store/tasks.ts";
import type { Destination } from "./delivery/route.ts";
import type { CodexMemory } from "./memory.ts";
import { readSessionMeta } from "./transcript/peek.ts";

/** What decides a stored task's route. */
export function destinationOf({ id, cwd, policy }: TaskRecord, memory: CodexMemory, settings: Settings): Destination {
  const { transcriptPath, tracker, host, failedCompactionId, finishFirstTurnId } = memory;
  const provider =
    tracker.provider ?? (transcriptPath && unlessMissing(() => readSessionMeta(transcriptPath).provider, ""));
  return {
    taskId: id,
    cwd,
    provider: provider ?? "",
    host,
    desktopPipe: settings.desktopPipe,
    failedCompactionId,
    finishFirst: tracker.unseenMessage || finishFirstTurnId === policy.lastFailedTurnId,
  };
}
