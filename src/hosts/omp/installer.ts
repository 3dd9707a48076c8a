// Installs our extension in omp, and removes it. omp has it as a link to the package, or as a copy of its one file.

import { copyFileSync, existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { SETUP_WORDS } from "../../messages/setup.ts";
import { type InstalledPlugin, type Installer, pluginDir, runAgentCommand } from "../../runtime/installer.ts";
import { makeDir, removeFile } from "../../store/files.ts";
import { findExtension, OMP, ompVersion, opensResetDialog, PLUGIN } from "./host.ts";

async function installed(): Promise<InstalledPlugin[]> {
  const { linked, copyPath } = await findExtension();
  const found: InstalledPlugin[] = [];
  if (linked)
    found.push({
      name: PLUGIN,
      version: linked.version,
      bundlesDir: join(linked.path, "dist"),
      usable: linked.enabled,
    });
  if (copyPath && existsSync(copyPath)) found.push({ name: PLUGIN, bundlesDir: dirname(copyPath), usable: true });
  return found;
}

async function install(): Promise<void> {
  const { linked, copyPath } = await findExtension();
  function copyTo(path: string): void {
    makeDir(dirname(path));
    copyFileSync(join(pluginDir(PLUGIN), "dist", basename(path)), path);
  }
  if (copyPath && existsSync(copyPath)) {
    copyTo(copyPath);
    if (!linked) return;
  }
  await runAgentCommand(["omp", "plugin", "link", pluginDir(PLUGIN)]).catch((error: unknown) => {
    // Windows allows a link only in Developer Mode.
    if (process.platform !== "win32" || !copyPath) throw error;
    copyTo(copyPath);
  });
}

/** omp. */
export const ompInstaller = (): Installer => ({
  agentName: OMP.name,
  plugin: PLUGIN,
  isPresent: async () => (await ompVersion()) !== undefined,
  installed,
  install,
  async offer(language) {
    const accept = (): Promise<void> => runAgentCommand(["omp", "config", "set", "codexResets.autoRedeem", "no"]);
    return (await opensResetDialog()) ? { question: SETUP_WORDS[language].ask.ompDialog, accept } : undefined;
  },
  async removals(language) {
    const { linked, copyPath } = await findExtension();
    const unlink = (): Promise<void> => runAgentCommand(["omp", "plugin", "uninstall", PLUGIN]);
    return [
      ...(linked ? [{ what: SETUP_WORDS[language].plugin(PLUGIN), remove: unlink }] : []),
      ...(copyPath && existsSync(copyPath) ? [{ what: copyPath, remove: () => removeFile(copyPath) }] : []),
    ];
  },
});
