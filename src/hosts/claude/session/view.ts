import { agentDueAtMs, isHeldByPause, pendingWait } from "../../../core/policy/state.ts";
import { CLAUDE_WORDS } from "../../../messages/claude.ts";
import { describeReason } from "../../../messages/reasons.ts";
import { describeWait } from "../../../messages/waits.ts";
import { describeStopInChat } from "../../../runtime/announce.ts";
import { isPaused } from "../../../store/pause.ts";
import { currentLanguage, describeSettingsPause } from "../../../store/settings.ts";
import type { View } from "../module/protocol.ts";
import type { ClaudeTask } from "./follow.ts";

function statusLine({ state, record, host, clock }: ClaudeTask, cannotStore: boolean): string | null {
  const wait = pendingWait(state);
  if (!wait) return null;
  const language = currentLanguage();
  const words = CLAUDE_WORDS[language];
  if (cannotStore) return `⚠ ${describeReason("storage", language)}`;
  if (isHeldByPause(wait, isPaused()) && agentDueAtMs(wait, clock.now()) === null)
    return describeSettingsPause(language) ?? words.paused;
  return `${describeWait({ hostName: host.name, wait, queued: record.queued }, clock.now(), language).short} · ${words.howTo}`;
}

/** A task as the module is to show it. */
export function viewOf(task: ClaudeTask, cannotStore: boolean): View {
  const { phase } = task.state;
  const { failedAtMs, armedForMs } = task.memory;
  const stop =
    phase.type === "stopped" ? { atMs: phase.atMs, text: describeStopInChat(task, phase.reason) } : undefined;
  return { type: "view", status: statusLine(task, cannotStore), failedAtMs, armed: armedForMs === failedAtMs, stop };
}
