// The lines in which each real agent records a prompt, a reply and an edit, less the fields that nothing reads,
// and stored tasks that have such a transcript.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { appendEvent } from "../../src/store/event-log.ts";
import { writeJson } from "../../src/store/files.ts";
import { PLUGIN } from "./codex-home.ts";
import { nameTask } from "./past-task.ts";
import { policyRun } from "./policy-run.ts";
import { record, transcriptPath } from "./transcript.ts";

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

/** Stores a Codex task that has no watcher, as the policy leaves it after `play`. `lines` follow its prompt in its transcript. */
export function workedTask(sandbox, { title, fromMs, lines = [], place, settings }, play) {
  const id = crypto.randomUUID();
  const run = Object.assign(policyRun(settings), { nowMs: fromMs });
  run.start("user");
  play(run);
  const path = transcriptPath(sandbox.env.CODEX_HOME, id);
  writeFileSync(path, [record.meta(id), WORK.codex.prompt(fromMs), ...lines].join(""));
  const resumeCommand = "cd /work && auto-continue run --each 'lists/my backlog.md' -- codex exec";
  const adapter = { transcriptPath: path, ...(place && { backlog: place, resumeCommand }) };
  const dir = join(sandbox.env.CODEX_HOME, "plugin-data", PLUGIN, place ? "runs" : "", "tasks", id);
  const stored = { id, agent: "codex", cwd: sandbox.project, updatedAtMs: run.nowMs, policy: run.state, adapter };
  writeJson(join(dir, "state.json"), { version: 1, queued: 0, ...stored });
  for (const { entry, atMs } of run.effects) if (entry) appendEvent(dir, entry, atMs);
  if (title) nameTask(sandbox, id, title);
  return { id, dir, path };
}

/** A `play` in which the turn ends well after `ms`. */
export const finishAfter =
  (ms, more = {}) =>
  (run) => {
    run.nowMs += ms;
    run.apply({ type: "turn-succeeded", ...more });
  };
