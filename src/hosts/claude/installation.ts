// Whether our two plugins are installed, enabled and able to run, by Claude Code's own files, and what `doctor` says of that.

import { existsSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import type { Finding } from "../../core/finding.ts";
import { isFresh } from "../../core/guard.ts";
import { MINUTE_MS } from "../../core/time.ts";
import { isOlder } from "../../core/version.ts";
import { CLAUDE_GUARD_WORDS, CLAUDE_WORDS } from "../../messages/claude.ts";
import { clockText } from "../../messages/clock.ts";
import type { Language } from "../../messages/language.ts";
import { fileStamp, readStored, statOf, writeJson } from "../../store/files.ts";
import { latestQuota } from "../../store/quota.ts";
import { versionOf } from "../../system/programs.ts";
import { CLAUDE, claudeHome, GUARDED_CLAUDE } from "./info.ts";
import { GUARD_PLUGIN_ID, PLUGIN_ID, SCRIPT } from "./names.ts";

const InstallSchema = v.object({ scope: v.string(), installPath: v.string(), version: v.string() });

const SettingsSchema = v.object({
  disableAllHooks: v.optional(v.boolean()),
  env: v.optional(v.record(v.string(), v.unknown())),
  enabledPlugins: v.optional(v.record(v.string(), v.unknown())),
});

const claudeSettingsPath = (): string => join(claudeHome(), "settings.json");

/** The user's settings. A project's own can override them. */
const readClaudeSettings = (): v.InferOutput<typeof SettingsSchema> | null =>
  readStored(claudeSettingsPath(), SettingsSchema);

/** Where a plugin is installed, and whether the user's settings disable it. The user's install comes before a project's. */
export function installOf(pluginId: string): (v.InferOutput<typeof InstallSchema> & { disabled: boolean }) | undefined {
  const schema = v.object({ plugins: v.object({ [pluginId]: v.array(InstallSchema) }) });
  const installs = readStored(join(claudeHome(), "plugins", "installed_plugins.json"), schema)?.plugins[pluginId] ?? [];
  const install = installs.find(({ scope }) => scope === "user") ?? installs[0];
  const disabled = install?.scope === "user" && readClaudeSettings()?.enabledPlugins?.[pluginId] === false;
  return install && { ...install, disabled };
}

type Start = "session" | "module";

const startPath = (what: Start): string => join(GUARDED_CLAUDE.dataDir(), `${what}-started.json`);
const startedAtMs = (what: Start): number => statOf(startPath(what))?.mtimeMs ?? 0;

/** Notes that a session has started, which a command hook always sees, or that the module has. */
export const noteStart = (what: Start): void => writeJson(startPath(what), { version: 1 });

/** Whether the last session started without the module. Claude Code's maker can switch modules off. */
const areModulesOff = (): boolean => startedAtMs("session") > startedAtMs("module") + MINUTE_MS;

/** Whether a new session would have the guard. */
export const isGuardActive = (): boolean =>
  installOf(GUARD_PLUGIN_ID)?.disabled === false && !readClaudeSettings()?.disableAllHooks && !areModulesOff();

/** Returns a check that turns true once the user disables or uninstalls the guard. A running session keeps its plugins. */
export function watchRemoval(): () => boolean {
  const look = (): { stamp: string | null; enabled: boolean } => ({
    stamp: fileStamp(claudeSettingsPath()),
    enabled: readClaudeSettings()?.enabledPlugins?.[GUARD_PLUGIN_ID] === true,
  });
  let seen = look();
  // Never report a removal of a guard that was loaded in some other way, such as by a project's settings.
  if (!seen.enabled) return () => false;
  return () => {
    if (fileStamp(claudeSettingsPath()) !== seen.stamp) seen = look();
    return !seen.enabled;
  };
}

/** Whether the main plugin is installed and enabled. */
export const isInstalled = (): boolean => installOf(PLUGIN_ID)?.disabled === false;

/** Whether the user has disabled or removed the plugin since a launch. Claude Code leaves its files in place. */
export const isPluginOff = (launch: { installed?: boolean | undefined } | undefined): boolean =>
  launch?.installed === true && !isInstalled();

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
