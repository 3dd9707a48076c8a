import { pendingWait } from "../../../core/policy/state.ts";
import { CLAUDE_WORDS } from "../../../messages/claude.ts";
import { describeReason } from "../../../messages/reasons.ts";
import { describeWait } from "../../../messages/waits.ts";
import type { Task } from "../../../runtime/task.ts";
import { verdictInChat } from "../../../runtime/verdict-in-chat.ts";
import { isPaused } from "../../../store/pause.ts";
import { currentLanguage } from "../../../store/settings.ts";
import type { View } from "../module/protocol.ts";
import type { ClaudeTaskState } from "../task-state.ts";

function statusLine({ state, record, host, clock }: Task, cannotStore: boolean): string | null {
  const wait = pendingWait(state);
  if (!wait) return null;
  const language = currentLanguage();
  const words = CLAUDE_WORDS[language];
  if (cannotStore) return `⚠ ${describeReason("storage", language)}`;
  if (isPaused() && !wait.forced) return words.paused;
  return `${describeWait({ hostName: host.name, wait, queued: record.queued }, clock.now(), language).short} · ${words.howTo}`;
}

/** A task as the module is to show it. */
export function viewOf(task: Task<ClaudeTaskState>, cannotStore: boolean): View {
  const { phase } = task.state;
  const { failedAtMs, armedForMs } = task.hostState;
  const verdict = phase.type === "stopped" ? { atMs: phase.atMs, text: verdictInChat(task, phase.reason) } : undefined;
  return { type: "view", status: statusLine(task, cannotStore), failedAtMs, armed: armedForMs === failedAtMs, verdict };
}
