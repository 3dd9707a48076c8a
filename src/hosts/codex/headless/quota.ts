// The quota for a run that waits for a usage limit.
import { activeLimitWait } from "../../../core/policy/state.ts";
import type { QuotaReader } from "../../../runtime/host.ts";
import type { ReadonlyTask } from "../../../runtime/session.ts";
import { unlessMissing } from "../../../store/files.ts";
import { followQuota } from "../session/quota.ts";
import { readSessionMeta } from "../transcript/peek.ts";

/** Follows the quota for a run of `program`. */
export const newQuotaReader = (task: ReadonlyTask, program: string, transcriptPath: string): QuotaReader =>
  followQuota({
    task,
    provider: () => unlessMissing(() => readSessionMeta(transcriptPath).provider, ""),
    resetsMs: () => [activeLimitWait(task.state)?.reset.atMs ?? null],
    binary: () => program,
  });
