// Transcript records as Claude Code 2.1.358 writes them, less the fields that we do not read.
import { WAKE_LEAD_IN } from "../../../../src/hosts/claude/names.ts";

export const BUILT_IN_PROMPT =
  "Your claude.ai usage limit has reset. Continue the task you were working on when the limit was reached; do not repeat work that is already complete.";

export const WAKE_PROMPT = `<task-notification>\n<summary>auto-continue</summary>\n</task-notification>\n<system-reminder>\n${WAKE_LEAD_IN} 继续\n</system-reminder>`;

const record = (type, fields) => ({
  type,
  uuid: crypto.randomUUID(),
  isSidechain: false,
  timestamp: new Date().toISOString(),
  ...fields,
});

export const user = (content, fields = {}) => record("user", { message: { role: "user", content }, ...fields });

export const typed = (text = "Do the task") => user(text, { origin: { kind: "human" }, promptSource: "typed" });

export const notified = (text = "<task-notification>done</task-notification>") =>
  user(text, { origin: { kind: "task-notification" } });

export const answer = (text = "Done.", stopReason = "end_turn") =>
  record("assistant", {
    message: { id: crypto.randomUUID(), model: "m", stop_reason: stopReason, content: [{ type: "text", text }] },
  });

export const apiError = (fields, text = "API Error") =>
  record("assistant", {
    isApiErrorMessage: true,
    message: { model: "<synthetic>", content: [{ type: "text", text }] },
    ...fields,
  });

export const tooMany = (fields = {}) => apiError({ error: "rate_limit", apiErrorStatus: 429, ...fields });

export const limit = (resetsAt = Math.floor(Date.now() / 1000) + 3600, rateLimitType = "five_hour") =>
  tooMany({ apiError: "usage_limit_reached", quotaLimits: { status: "rejected", resetsAt, rateLimitType } });

export const emptyReply = () =>
  user("[Your previous response had no visible output. Please continue and produce a user-visible response.]", {
    isMeta: true,
  });

export const turnEnd = () => record("system", { subtype: "turn_duration" });

export const compactFailed = () =>
  record("system", {
    subtype: "local_command",
    content: "<local-command-stderr>Error during compaction: API Error: 429</local-command-stderr>",
  });

export const compacted = () => record("system", { subtype: "compact_boundary", content: "Conversation compacted" });

export const notice = (content) => record("system", { subtype: "informational", content });
