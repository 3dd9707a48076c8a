import type { Finding } from "../../../core/finding.ts";
import { isFresh } from "../../../core/guard.ts";
import { CLAUDE_GUARD_WORDS } from "../../../messages/claude.ts";
import { clockText } from "../../../messages/clock.ts";
import type { Language } from "../../../messages/language.ts";
import { latestQuota } from "../../../store/quota.ts";
import { CLAUDE } from "../info.ts";
import { areModulesOff } from "./installation.ts";

/** Says whether the installed guard could hold a turn now, and if not, why. */
export function diagnoseGuard(language: Language): Finding {
  const words = CLAUDE_GUARD_WORDS[language].doctor;
  if (areModulesOff()) return { level: "problem", text: words.modulesOff, fix: words.modulesOffFix };
  const [reading, nowMs] = [latestQuota(CLAUDE), Date.now()];
  if (!reading) return { level: "note", text: words.noReading };
  const at = clockText(reading.atMs, nowMs, language);
  return isFresh(reading, nowMs)
    ? { level: "ok", text: words.reading(at) }
    : { level: "note", text: words.oldReading(at) };
}
