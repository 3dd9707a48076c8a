import type { Host } from "../../runtime/host.ts";
import { claudeHasCustomBaseUrl, diagnoseClaude } from "./doctor.ts";
import { isGuardActive } from "./guard/installation.ts";
import { GUARDED_CLAUDE } from "./guard/paths.ts";
import { HEADLESS_CLAUDE } from "./headless/transcript.ts";
import { claudeHome } from "./info.ts";
import { NAMING_CLAUDE } from "./naming.ts";
import { presenceOf } from "./presence.ts";
import { CLAUDE_READER } from "./transcript/reader.ts";

/** Claude Code. */
export const CLAUDE_HOST: Host = {
  ...NAMING_CLAUDE,
  presence: (record) => presenceOf(record).catch(() => "unknown"),
  diagnose: (_, language) => diagnoseClaude(language),
  home: { variable: "CLAUDE_CONFIG_DIR", path: claudeHome },
  usesRelay: claudeHasCustomBaseUrl,
  // Its modules put every reply's meter in the quota store.
  quota: { readingsIn: () => [] },
  guard: { ...GUARDED_CLAUDE, isActive: isGuardActive },
  headless: HEADLESS_CLAUDE,
  transcript: CLAUDE_READER,
};
