// Whether our two plugins are installed, enabled and able to run, by Claude Code's own files.

import { join } from "node:path";
import * as v from "valibot";
import { MINUTE_MS } from "../../core/time.ts";
import { fileStamp, readStored, statOf, writeJson } from "../../store/files.ts";
import { claudeHome, GUARDED_CLAUDE } from "./info.ts";
import { GUARD_PLUGIN_ID, PLUGIN_ID } from "./names.ts";

const InstallSchema = v.object({ scope: v.string(), installPath: v.string(), version: v.string() });

const SettingsSchema = v.object({
  disableAllHooks: v.optional(v.boolean()),
  env: v.optional(v.record(v.string(), v.unknown())),
  enabledPlugins: v.optional(v.record(v.string(), v.unknown())),
});

const claudeSettingsPath = (): string => join(claudeHome(), "settings.json");

/** The user's settings. A project's own can override them. */
export const readClaudeSettings = (): v.InferOutput<typeof SettingsSchema> | null =>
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
export const areModulesOff = (): boolean => startedAtMs("session") > startedAtMs("module") + MINUTE_MS;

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
