// Installs our plugins in Claude Code, and removes them.

import { join } from "node:path";
import { type Fields, fieldsOf } from "../../core/fields.ts";
import type { Language } from "../../messages/language.ts";
import { SETUP_WORDS } from "../../messages/setup.ts";
import {
  type InstalledPlugin,
  type Installer,
  MARKETPLACE,
  packageDir,
  type Removal,
  runAgentCommand,
} from "../../runtime/installer.ts";
import { readJson } from "../../store/files.ts";
import { versionOf } from "../../system/programs.ts";
import { CLAUDE, claudeHome } from "./info.ts";
import { installOf } from "./installation.ts";
import { GUARD_PLUGIN, PLUGIN } from "./names.ts";

const idOf = (plugin: string): string => `${plugin}@${MARKETPLACE}`;
const runPluginCommand = (...args: string[]): Promise<void> => runAgentCommand(["claude", "plugin", ...args]);
const marketplace = (): Fields =>
  fieldsOf(fieldsOf(readJson(join(claudeHome(), "plugins", "known_marketplaces.json")))[MARKETPLACE]);

async function installed(): Promise<InstalledPlugin[]> {
  // Claude Code runs a plugin in place if its marketplace is a folder, and otherwise runs its own copy.
  const { source, path } = fieldsOf(marketplace().source);
  return [PLUGIN, GUARD_PLUGIN].flatMap((name) => {
    const install = installOf(idOf(name));
    if (install?.scope !== "user") return [];
    const dir = source === "directory" ? join(String(path), "plugins", name) : install.installPath;
    return { name, version: install.version, bundlesDir: join(dir, "dist"), usable: !install.disabled };
  });
}

async function install(name: string): Promise<void> {
  const isUpgrade = installOf(idOf(name))?.scope === "user";
  await runPluginCommand("marketplace", "add", packageDir());
  await runPluginCommand("install", idOf(name));
  if (isUpgrade) await runPluginCommand("update", idOf(name), "--scope", "user");
}

async function removals(language: Language): Promise<Removal[]> {
  const words = SETUP_WORDS[language];
  const found: Removal[] = (await installed()).map(({ name }) => ({
    what: words.plugin(name),
    remove: () => runPluginCommand("uninstall", idOf(name)),
  }));
  // Removing the marketplace also removes a plugin that was installed for one project.
  if (marketplace().source)
    found.push({ what: words.marketplace, remove: () => runPluginCommand("marketplace", "remove", MARKETPLACE) });
  return found;
}

/** Claude Code. */
export const claudeInstaller = (): Installer => ({
  agentName: CLAUDE.name,
  plugin: PLUGIN,
  guardPlugin: GUARD_PLUGIN,
  isPresent: async () => (await versionOf(["claude"])) !== null,
  installed,
  install,
  removals,
  cacheDir: join(claudeHome(), "plugins", "cache", MARKETPLACE),
});
