import { existsSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import type { Finding } from "../../core/finding.ts";
import { isOlder } from "../../core/version.ts";
import { CLAUDE_WORDS } from "../../messages/claude.ts";
import type { Language } from "../../messages/language.ts";
import { readStored } from "../../store/read-stored.ts";
import { versionOf } from "../../system/programs.ts";
import { claudeHome } from "./info.ts";
import { PLUGIN_ID, SCRIPT } from "./names.ts";

const FIRST_WITH_MODULES = "2.1.287";

const InstalledSchema = v.object({
  plugins: v.object({
    [PLUGIN_ID]: v.array(v.object({ scope: v.string(), installPath: v.string(), version: v.string() })),
  }),
});

const SettingsSchema = v.object({
  disableAllHooks: v.optional(v.boolean()),
  env: v.optional(v.record(v.string(), v.unknown())),
  enabledPlugins: v.optional(v.record(v.string(), v.unknown())),
});

const readSettings = (): v.InferOutput<typeof SettingsSchema> | null =>
  readStored(join(claudeHome(), "settings.json"), SettingsSchema);

/** Whether Claude Code is pointed at a relay, or any other server than Anthropic's own. */
export function claudeHasCustomBaseUrl(): boolean {
  const url = readSettings()?.env?.ANTHROPIC_BASE_URL ?? process.env.ANTHROPIC_BASE_URL;
  return Boolean(url) && !/^https:\/\/api\.anthropic\.com(\/|$)/.test(String(url));
}

function checkVersion(version: string | null, language: Language): Finding {
  const words = CLAUDE_WORDS[language].doctor;
  if (!version) return { level: "note", text: words.versionUnknown };
  return isOlder(version, FIRST_WITH_MODULES)
    ? { level: "problem", text: words.tooOld(version, FIRST_WITH_MODULES), fix: words.run("claude update") }
    : { level: "ok", text: words.version(version) };
}

/** Checks Claude Code and its plugin for `auto-continue doctor`. Empty when Claude Code is not on this machine. */
export async function diagnoseClaude(language: Language): Promise<Finding[]> {
  const words = CLAUDE_WORDS[language].doctor;
  const version = await versionOf(["claude"]);
  if (!version && !existsSync(claudeHome())) return [];

  const installCommand = `claude plugin install ${PLUGIN_ID}`;
  const installed = readStored(join(claudeHome(), "plugins", "installed_plugins.json"), InstalledSchema);
  const installs = installed?.plugins[PLUGIN_ID] ?? [];
  const install = installs.find(({ scope }) => scope === "user") ?? installs[0];
  if (!install) return [{ level: "note", text: words.notInstalled(installCommand) }];

  const settings = readSettings();
  const findings: Finding[] = [
    existsSync(join(install.installPath, SCRIPT))
      ? { level: "ok", text: words.installed(install.version) }
      : { level: "problem", text: words.filesMissing, fix: words.run(installCommand) },
    checkVersion(version, language),
  ];
  if (install.scope === "user" && settings?.enabledPlugins?.[PLUGIN_ID] === false) {
    findings.push({ level: "problem", text: words.disabled, fix: words.run(`claude plugin enable ${PLUGIN_ID}`) });
  }
  if (settings?.disableAllHooks) findings.push({ level: "problem", text: words.hooksOff, fix: words.hooksOffFix });
  return findings;
}
