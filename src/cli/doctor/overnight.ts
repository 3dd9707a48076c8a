import type { Finding } from "../../core/finding.ts";
import { claudeHasCustomBaseUrl } from "../../hosts/claude/doctor.ts";
import { CLAUDE } from "../../hosts/claude/info.ts";
import { talksToOpenAi } from "../../hosts/codex/config.ts";
import { CODEX, codexHome } from "../../hosts/codex/info.ts";
import { DOCTOR_WORDS } from "../../messages/doctor.ts";
import type { Language } from "../../messages/language.ts";
import { loadSettings } from "../../store/settings.ts";

/** Points a relay's users to persistent mode, since the default retries cover few of a relay's failures. */
export async function suggestOvernight(language: Language): Promise<Finding[]> {
  if (loadSettings().settings["retry.mode"] === "persistent") return [];
  const agents = [
    ...(talksToOpenAi("openai", codexHome()) ? [] : [CODEX]),
    ...(claudeHasCustomBaseUrl() ? [CLAUDE] : []),
  ];
  return agents.map(({ name }) => ({ level: "note", text: DOCTOR_WORDS[language].customBaseUrl(name) }));
}
