// Checks Claude Code and our two plugins in it, for `auto-continue doctor`.

import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Finding } from "../../core/finding.ts";
import { isFresh } from "../../core/guard.ts";
import { isOlder } from "../../core/version.ts";
import { CLAUDE_GUARD_WORDS, CLAUDE_WORDS } from "../../messages/claude.ts";
import { clockText } from "../../messages/clock.ts";
import type { Language } from "../../messages/language.ts";
import { latestQuota } from "../../store/quota.ts";
import { versionOf } from "../../system/programs.ts";
import { CLAUDE, claudeHome } from "./info.ts";
import { areModulesOff, installOf, readClaudeSettings } from "./installation.ts";
import { GUARD_PLUGIN_ID, PLUGIN_ID, SCRIPT } from "./names.ts";

/** Says whether the installed guard could hold a turn now, and if not, why. */
function diagnoseGuard(language: Language): Finding {
  const words = CLAUDE_GUARD_WORDS[language].doctor;
  if (areModulesOff()) return { level: "problem", text: words.modulesOff, fix: words.modulesOffFix };
  const [reading, nowMs] = [latestQuota(CLAUDE), Date.now()];
  if (!reading) return { level: "note", text: words.noReading };
  const at = clockText(reading.atMs, nowMs, language);
  return isFresh(reading, nowMs)
    ? { level: "ok", text: words.reading(at) }
    : { level: "note", text: words.oldReading(at) };
}

const FIRST_WITH_MODULES = "2.1.287";

/** Whether Claude Code is pointed at a relay, or any other server than Anthropic's own. */
export function claudeHasCustomBaseUrl(): boolean {
  const url = readClaudeSettings()?.env?.ANTHROPIC_BASE_URL ?? process.env.ANTHROPIC_BASE_URL;
  return Boolean(url) && !/^https:\/\/api\.anthropic\.com(\/|$)/.test(String(url));
}

function checkVersion(version: string | null, language: Language): Finding {
  const words = CLAUDE_WORDS[language].doctor;
  if (!version) return { level: "note", text: words.versionUnknown };
  return isOlder(version, FIRST_WITH_MODULES)
    ? { level: "problem", text: words.tooOld(version, FIRST_WITH_MODULES), fix: words.run("claude update") }
    : { level: "ok", text: words.version(version) };
}

/** Checks one of our plugins. Empty if it is not installed. */
function checkInstall(
  id: string,
  words: { installed(version: string): string; filesMissing: string; disabled: string },
  language: Language,
): Finding[] {
  const { run } = CLAUDE_WORDS[language].doctor;
  const install = installOf(id);
  if (!install) return [];
  const overnight = id === PLUGIN_ID ? "unprotected" : "risk";
  const files: Finding = existsSync(join(install.installPath, SCRIPT))
    ? {
        level: "ok",
        text: words.installed(install.version),
        plugin: { name: id.replace(/@.*/, ""), version: install.version },
      }
    : { level: "problem", text: words.filesMissing, fix: run(`claude plugin install ${id}`), overnight };
  const disabled: Finding = {
    level: "problem",
    text: words.disabled,
    fix: run(`claude plugin enable ${id}`),
    overnight,
  };
  return install.disabled ? [files, disabled] : [files];
}

/** Checks Claude Code and our plugins in it for `auto-continue doctor`. Empty when Claude Code is not on this machine. */
export async function diagnoseClaude(language: Language): Promise<Finding[]> {
  const words = CLAUDE_WORDS[language].doctor;
  const version = await versionOf(["claude"]);
  if (!version && !existsSync(claudeHome())) return [];

  const main = checkInstall(PLUGIN_ID, words, language);
  const guard = checkInstall(GUARD_PLUGIN_ID, CLAUDE_GUARD_WORDS[language].doctor, language);
  const missing: Finding = { level: "note", text: words.notInstalled(`claude plugin install ${PLUGIN_ID}`) };
  if (main.length === 0 && guard.length === 0) return [missing];

  const findings = [...(main.length > 0 ? main : [missing]), checkVersion(version, language), ...guard];
  if (readClaudeSettings()?.disableAllHooks)
    findings.push({ level: "problem", text: words.hooksOff, fix: words.hooksOffFix, overnight: "unprotected" });
  else if (guard.length > 0 && guard.every(({ level }) => level === "ok")) findings.push(diagnoseGuard(language));
  return findings;
}
