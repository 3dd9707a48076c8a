import { inFolder } from "../../core/terminal-text.ts";
import type { Host } from "../../runtime/host.ts";
import { claudeHasCustomBaseUrl, diagnoseClaude } from "./doctor.ts";
import { isGuardActive } from "./guard/installation.ts";
import { GUARDED_CLAUDE } from "./guard/paths.ts";
import { CLAUDE_RUNS } from "./headless/transcript.ts";
import { CLAUDE, claudeHome } from "./info.ts";
import { presenceOf } from "./presence.ts";
import { reopening, startStandby } from "./reopen/ability.ts";
import { readTitles } from "./title.ts";
import { CLAUDE_READER } from "./transcript/reader.ts";

/** Claude Code. */
export const CLAUDE_HOST: Host = {
  ...CLAUDE,
  titles: readTitles,
  reopening,
  startStandby,
  openCommand: ({ id, cwd }) => inFolder(cwd, `claude --resume ${id}`, process.platform === "win32"),
  presence: (record) => presenceOf(record).catch(() => "unknown"),
  diagnose: (_, language) => diagnoseClaude(language),
  home: { variable: "CLAUDE_CONFIG_DIR", path: claudeHome },
  usesRelay: claudeHasCustomBaseUrl,
  // Its modules put every reply's meter in the quota store.
  quota: { readingsIn: () => [] },
  guard: { ...GUARDED_CLAUDE, isActive: isGuardActive },
  run: CLAUDE_RUNS,
  transcript: CLAUDE_READER,
};
