import { MAX_HOLD_MS } from "../../../core/guard.ts";
import { MINUTE_MS, SECOND_MS } from "../../../core/time.ts";
import { hookCommands } from "../hooks/command-line.ts";

/** A hook ends by itself before Codex would end it. */
const HOOK_TIMEOUT_SECONDS = (MAX_HOLD_MS + MINUTE_MS) / SECOND_MS;

const STATUS_MESSAGE =
  'Quota guard: when the usage window is nearly spent, this waits for its reset. To go on, send "auto-continue bypass" in another task · 额度将尽时在此等待重置；在另一个任务中发送 auto-continue bypass 可继续';

/** The guard's hooks by event, as `hooks.json` has them. With no `dist`, they are those of the plugin's own file. */
export function hookEntries(dist?: string): Record<string, unknown> {
  const waiting = { timeout: HOOK_TIMEOUT_SECONDS, statusMessage: STATUS_MESSAGE };
  const events = {
    SessionStart: { timeout: 30 },
    UserPromptSubmit: waiting,
    PreToolUse: waiting,
    Interrupt: { timeout: 3 },
  };
  return Object.fromEntries(
    Object.entries(events).map(([event, limits]) => [
      event,
      { hooks: [{ type: "command", ...hookCommands(event, dist), ...limits }] },
    ]),
  );
}
