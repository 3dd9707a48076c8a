// The hook's rare paths: waiting, and deciding who answers a chat command.

import type { Block } from "../core/guard.ts";
import { MINUTE_MS } from "../core/time.ts";
import { pluginConfig } from "../hosts/codex/config.ts";
import type { HookInput } from "../hosts/codex/hook/input.ts";
import { CODEX_PLUGIN } from "../hosts/codex/info.ts";
import { watchHookParent } from "../hosts/codex/process/hook-parent.ts";
import { describeBlock, GUARD_WORDS } from "../messages/guard.ts";
import { claim } from "../store/claims.ts";
import { appendEvent } from "../store/event-log.ts";
import { currentLanguage, loadSettings } from "../store/settings.ts";
import { notify } from "../system/notify.ts";
import { guardDir } from "./paths.ts";
import { currentBlock, waitUntilOpen } from "./wait.ts";

/** Whether the main plugin's hook runs too. It then answers chat commands, and the guard only lets them by. */
export function mainPluginAnswers(): boolean {
  const { enabled, promptHookApproved } = pluginConfig(CODEX_PLUGIN);
  return enabled === true && promptHookApproved;
}

function announce(block: Block, taskId: string): void {
  // Every task's hooks wait for the same reset, and one notification is enough.
  if (!claim(guardDir(), `reset-${Math.round(block.resetsAtMs / (10 * MINUTE_MS))}`)) return;
  const language = currentLanguage();
  const { title, howTo } = GUARD_WORDS[language];
  const message = `${describeBlock(block, Date.now(), language)}\n${howTo}`;
  const notification = {
    event: "guard",
    title,
    message,
    agent: "codex",
    taskId,
    resumesAt: new Date(block.untilMs).toISOString(),
  };
  notify(loadSettings().settings.notify, notification, (detail) =>
    appendEvent(guardDir(), { event: "notify-failed", detail }),
  );
}

/** Holds a prompt or a tool call for as long as the guard blocks. It never denies one. */
export async function enforce({ transcriptPath, taskId, event }: HookInput): Promise<null> {
  const sinceMs = Date.now();
  const block = currentBlock(transcriptPath, sinceMs);
  if (!block) return null;
  const dueAt = new Date(block.untilMs).toISOString();
  appendEvent(guardDir(), { event: "guard-waiting", hook: event, taskId, usedPercent: block.usedPercent, dueAt });
  announce(block, taskId);
  const codexGone = watchHookParent();
  await waitUntilOpen(transcriptPath, sinceMs, () => !codexGone());
  appendEvent(guardDir(), { event: "guard-released", hook: event, taskId });
  // A notifier that is still running must not keep Codex waiting.
  process.exit(0);
}
