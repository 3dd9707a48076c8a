import { pendingWait } from "../../../core/policy/state.ts";
import { CLAUDE_WORDS } from "../../../messages/claude.ts";
import { describeReason } from "../../../messages/reasons.ts";
import { describeWait } from "../../../messages/waits.ts";
import { type Command, post } from "../../../store/inbox.ts";
import { liveOwner } from "../../../store/owner.ts";
import { taskDir } from "../../../store/paths.ts";
import { isPaused } from "../../../store/pause.ts";
import { currentLanguage } from "../../../store/settings.ts";
import { readTaskRecord } from "../../../store/task-record.ts";
import { CLAUDE } from "../info.ts";
import type { Input } from "./input.ts";

/** Carries out `/auto-continue [status | retry | cancel]`, and returns the answer. */
export function answerCommand({ session_id, commandArgs }: Input): string {
  const language = currentLanguage();
  const words = CLAUDE_WORDS[language];
  const verb = commandArgs.trim().toLowerCase() || "status";
  if (verb !== "status" && verb !== "retry" && verb !== "cancel") return words.usage;

  const dir = taskDir(CLAUDE, session_id);
  const record = readTaskRecord(dir);
  const wait = record && pendingWait(record.policy);
  if (!wait) {
    const phase = record?.policy.phase;
    return [words.nothingWaiting, ...(phase?.type === "stopped" ? [describeReason(phase.reason, language)] : [])].join(
      " ",
    );
  }
  if (verb !== "cancel" && !liveOwner(dir)) return words.unwatched;
  if (verb === "status") {
    const { long, detail } = describeWait({ hostName: CLAUDE.name, wait, queued: record.queued }, Date.now(), language);
    return [long, isPaused() ? words.paused : detail].join("\n");
  }
  post<Command>(dir, { type: verb });
  return verb === "retry" ? words.retrying : words.cancelled;
}
