// Transcript lines in the shapes that Codex writes, for where real Codex cannot write them: odd cases and load.
import { mkdirSync } from "node:fs";
import { join } from "node:path";

const line = (type, payload, atMs = Date.now()) =>
  `${JSON.stringify({ timestamp: new Date(atMs).toISOString(), type, payload })}\n`;
const event = (payload, atMs) => line("event_msg", payload, atMs);

export const HTTP_429 = {
  message: "exceeded retry limit, last status: 429 Too Many Requests",
  codex_error_info: { response_too_many_failed_attempts: { http_status_code: 429 } },
};

export const usageLimit = (ending = "try again later.") => ({
  message: `You’ve hit your usage limit. Upgrade to Pro, purchase more credits or ${ending}`,
  codex_error_info: "usage_limit_exceeded",
});

/** Each returns one line. The last argument is the record's time, by default now. */
export const record = {
  meta: (id, more = {}, atMs = undefined) =>
    line(
      "session_meta",
      { id, originator: "Codex Desktop", source: "vscode", model_provider: "openai", ...more },
      atMs,
    ),
  started: (turnId, trigger = null, atMs = undefined) =>
    event({ type: "task_started", turn_id: turnId, turn_attribution: { turn_trigger: trigger } }, atMs),
  /** The start of a `/compact`, which has no attribution. */
  compacting: (turnId, atMs = undefined) => event({ type: "task_started", turn_id: turnId }, atMs),
  context: (more = {}, atMs = undefined) => line("turn_context", { approvals_reviewer: "user", ...more }, atMs),
  item: (type, atMs = undefined) => event({ type: "item_completed", item: { type } }, atMs),
  said: (text, atMs = undefined) =>
    line("response_item", { type: "message", role: "assistant", content: [{ type: "output_text", text }] }, atMs),
  reasoned: (atMs = undefined) => line("response_item", { type: "reasoning", summary: [], content: null }, atMs),
  called: (atMs = undefined) =>
    line("response_item", { type: "function_call", name: "exec_command", call_id: "c" }, atMs),
  message: (text, clientId = undefined, atMs = undefined) =>
    event({ type: "item_completed", item: { type: "UserMessage", client_id: clientId, content: [{ text }] } }, atMs),
  output: (text, atMs = undefined) =>
    line("response_item", { type: "function_call_output", call_id: "c", output: text }, atMs),
  meter: ({ usedPercent, resetsAtSeconds, windowMinutes = 300, limitId = "codex" }, atMs = undefined) => {
    const window = { used_percent: usedPercent, window_minutes: windowMinutes, resets_at: resetsAtSeconds };
    const primary = usedPercent === undefined ? null : window;
    return event({ type: "token_count", rate_limits: { limit_id: limitId, primary, secondary: null } }, atMs);
  },
  complete: (turnId, reply = "done", atMs = undefined) =>
    event({ type: "task_complete", turn_id: turnId, last_agent_message: reply }, atMs),
  failed: (turnId, error = HTTP_429, atMs = undefined) =>
    event({ type: "task_complete", turn_id: turnId, last_agent_message: null, error }, atMs),
  aborted: (turnId, atMs = undefined) => event({ type: "turn_aborted", turn_id: turnId, reason: "interrupted" }, atMs),
};

/** Where Codex would put a task's transcript. The folder is created. */
export function transcriptPath(codexHome, id) {
  const dir = join(codexHome, "sessions", "2026", "01", "01");
  mkdirSync(dir, { recursive: true });
  return join(dir, `rollout-2026-01-01T00-00-00-${id}.jsonl`);
}
