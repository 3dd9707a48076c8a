import { unlessMissing } from "../../../store/files.ts";
import { readSessionMeta } from "../transcript/peek.ts";

/** Whether we run under Codex Desktop, or the task with this transcript was started there. */
export function isDesktop(transcriptPath: string | null): boolean {
  if (process.env.CODEX_APP_TOOLS_PIPE_PATH || process.env.CODEX_MCP_NODE_PATH) return true;
  return !!transcriptPath && /desktop/i.test(unlessMissing(() => readSessionMeta(transcriptPath).originator, ""));
}
