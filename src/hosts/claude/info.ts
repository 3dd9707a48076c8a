// Where Claude Code keeps its files, and where we keep ours for it. Hooks load this, so it stays small.

import { join, resolve } from "node:path";
import { DAY_MS } from "../../core/time.ts";
import type { GuardedAgent } from "../../runtime/host.ts";
import { type HostInfo, homeDir } from "../../store/paths.ts";
import { GUARD_PLUGIN, PLUGIN } from "./names.ts";

/** Claude Code's own folder. */
export const claudeHome = (): string => resolve(process.env.CLAUDE_CONFIG_DIR || join(homeDir(), ".claude"));

/** The folder in which a conversation's subagents have their transcripts. */
export const subagentsDir = (transcript: string): string => join(transcript.replace(/\.jsonl$/, ""), "subagents");

/** Claude Code. */
export const CLAUDE: HostInfo = {
  id: "claude",
  name: "Claude Code",
  dataDir: () => join(claudeHome(), "plugin-data", PLUGIN),
  keepTasksMs: 7 * DAY_MS,
};

/** Claude Code, as its quota guard knows it. */
export const GUARDED_CLAUDE: GuardedAgent = {
  agent: CLAUDE,
  dataDir: () => join(claudeHome(), "plugin-data", GUARD_PLUGIN),
  polled: false,
};
