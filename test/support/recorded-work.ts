// The lines in which each real agent records a prompt, a reply and an edit, less the fields that nothing reads.
import { record } from "./transcript.ts";

const line = (value) => `${JSON.stringify(value)}\n`;
const iso = (atMs = Date.now()) => new Date(atMs).toISOString();
const text = (value) => [{ type: "text", text: value }];
const claude = (type, more, atMs) => line({ isSidechain: false, type, uuid: "u", timestamp: iso(atMs), ...more });
const omp = (message) => line({ type: "message", message });

/** `error` is what a failed request leaves. */
export const WORK = {
  codex: {
    prompt: (atMs) => record.message("go", undefined, atMs),
    reply: (value) => record.said(value),
    error: () => record.failed("t"),
    edit(path, ok = true) {
      const item = { type: "FileChange", changes: { [path]: { type: "add" } }, status: ok ? "completed" : "failed" };
      return line({ timestamp: iso(), type: "event_msg", payload: { type: "item_completed", item } });
    },
  },
  claude: {
    prompt: (atMs) => claude("user", { message: { content: "go" }, origin: { kind: "human" } }, atMs),
    reply: (value) => claude("assistant", { message: { model: "m", content: text(value) } }),
    error: () => claude("assistant", { message: { model: "<synthetic>", content: text("API Error: 500") } }),
    edit: (filePath, ok = true) =>
      claude("user", { toolUseResult: ok ? { filePath, structuredPatch: [] } : "Error: File does not exist." }),
  },
  omp: {
    prompt: (timestamp) => omp({ role: "user", content: text("go"), timestamp }),
    reply: (value) => omp({ role: "assistant", content: text(value) }),
    error: () => omp({ role: "assistant", content: [], stopReason: "error" }),
    edit: (resolvedPath, ok = true) =>
      omp({ role: "toolResult", toolName: "write", details: { resolvedPath }, isError: !ok }),
  },
};
