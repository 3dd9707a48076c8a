// What Claude Code's own files say of our plugins.
import { join } from "node:path";
import * as v from "valibot";
import { readStored } from "../../store/files.ts";
import { claudeHome } from "./info.ts";

const InstallSchema = v.object({ scope: v.string(), installPath: v.string(), version: v.string() });

const SettingsSchema = v.object({
  disableAllHooks: v.optional(v.boolean()),
  env: v.optional(v.record(v.string(), v.unknown())),
  enabledPlugins: v.optional(v.record(v.string(), v.unknown())),
});

export const claudeSettingsPath = (): string => join(claudeHome(), "settings.json");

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
