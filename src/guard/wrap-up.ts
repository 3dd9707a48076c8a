// Asks the model to tidy up when a usage window is nearly spent: once for each task and window.
import { type GuardReading, windowsToWrapUp } from "../core/guard.ts";
import type { LogEntry } from "../core/policy/events.ts";
import { describeWrapUp, GUARD_WORDS } from "../messages/guard.ts";
import { blockFor, isGuardDisabled } from "../runtime/guard-block.ts";
import type { GuardedAgent } from "../runtime/host.ts";
import { tell } from "../runtime/tell.ts";
import { appendEvent } from "../store/event-log.ts";
import { isPaused } from "../store/pause.ts";
import { currentLanguage, loadSettings } from "../store/settings.ts";
import { markWindow, USER } from "./hook-files.ts";

/**
 * Returns the wrap-up text to add to a running turn's context now, or null. A turn that is about to be held gets none,
 * because it would read the text only after the reset. A caller that exits before a notifier could finish passes its
 * own `send` to notify the user.
 */
export function wrapUp(
  guard: GuardedAgent,
  taskId: string,
  reading: GuardReading | null,
  nowMs: number,
  send = tell,
): string | null {
  if (isGuardDisabled() || isPaused() || blockFor(guard, reading, nowMs)) return null;
  const { settings } = loadSettings();
  const windows = windowsToWrapUp(reading, settings, nowMs).filter((near) => markWindow(guard, near, taskId, nowMs));
  const log = (entry: LogEntry): void => appendEvent(guard.dataDir(), entry, nowMs);
  for (const near of windows) {
    log({ event: "wrap-up", taskId, window: near.window, usedPercent: near.usedPercent });
    if (!markWindow(guard, near, USER, nowMs)) continue;
    const [language, { id: agent, name }] = [currentLanguage(), guard.agent];
    const [title, message] = [GUARD_WORDS[language].wrapUpTitle(name), describeWrapUp(near, nowMs, language)];
    send({ event: "wrap-up", title, message, agent, taskId, resetsAt: new Date(near.resetsAtMs).toISOString() }, log);
  }
  return windows.length > 0 ? settings["guard.wrapUpMessage"] : null;
}
