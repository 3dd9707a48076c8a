// Installs our plugins in Codex, and removes them. It reads Codex's files rather than ask `codex plugin list`, which
// fails once a marketplace's folder has been moved.

import { existsSync, readFileSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { parse, TomlError } from "smol-toml";
import * as v from "valibot";
import { type Fields, fieldsOf } from "../../core/fields.ts";
import { isOlder } from "../../core/version.ts";
import { DOCTOR_WORDS } from "../../messages/doctor.ts";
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
import { listDir, unlessMissing, writeAtomically } from "../../store/files.ts";
import { versionOf } from "../../system/programs.ts";
import { runHelper } from "./app-server/helper.ts";
import { hooksOf, isApproved, listHooks } from "./app-server/requests.ts";
import { appsInUse, stepsFor } from "./apps.ts";
import { codexConfigPath } from "./config.ts";
import { globalHooksPath, isGuardCommand, uninstallGlobalHooks } from "./guard/global-hooks.ts";
import { CODEX, CODEX_PLUGIN, codexHome, GUARD_PLUGIN } from "./info.ts";
import { lastCodexBinary } from "./memory.ts";
import { codexCommands } from "./process.ts";

const PLUGINS = [CODEX_PLUGIN, GUARD_PLUGIN];

const idOf = (plugin: string): string => `${plugin}@${MARKETPLACE}`;
const cacheDir = (): string => join(codexHome(), "plugins", "cache", MARKETPLACE);
const textOf = (path: string): string => unlessMissing(() => readFileSync(path, "utf8"), "").replace(/^\uFEFF/, "");
const marketplace = (): Fields => configTable("marketplaces", MARKETPLACE);
const hasGlobalGuard = (): boolean => isGuardCommand(textOf(globalHooksPath()).replaceAll("\\\\", "/"));

/** A table of the user's config. An error names the place and quotes no line, since one may hold a key. */
function configTable(...keys: string[]): Fields {
  try {
    return keys.reduce((table: Fields, key) => fieldsOf(table[key]), parse(textOf(codexConfigPath())));
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    throw new Error(`${codexConfigPath()}:${error.line}: ${error.message.split("\n")[0]}`);
  }
}

/** The first way to run Codex that works. */
async function findCodex(): Promise<string[] | undefined> {
  for (const command of codexCommands(lastCodexBinary())) if (await versionOf(command)) return command;
  return undefined;
}

const runPluginCommand = async (...args: string[]): Promise<void> =>
  runAgentCommand([...((await findCodex()) ?? ["codex"]), "plugin", ...args]);

/** A TOML text without the tables whose header holds one of `names`. Comments on lines of their own all stay. */
function withoutTables(toml: string, names: string[]): string {
  let inside = false;
  const kept: string[] = [];
  for (const line of toml.split(/(?<=\n)/)) {
    if (/^\s*\[/.test(line)) {
      inside = names.some((name) => line.includes(name));
      if (inside && kept.at(-1)?.trim() === "") kept.pop();
    }
    if (!inside || /^\s*(#|$)/.test(line)) kept.push(line);
  }
  return kept.join("");
}

/** A config's values, where an empty `[hooks.state]` is the same as none. */
function valuesOf(toml: string): Fields {
  const values = parse(toml);
  const hooks = fieldsOf(values.hooks);
  return { ...values, hooks: { ...hooks, state: { ...fieldsOf(hooks.state) } } };
}

/**
 * Has Codex remove the tables that `names` match, and then puts back the comments above them, which Codex deletes too.
 * A `[hooks.state]` that is left empty goes as well. It keeps Codex's text unless ours has exactly the same values.
 */
export async function keepingComments(names: string[], remove: () => Promise<unknown>): Promise<void> {
  const before = textOf(codexConfigPath());
  await remove();
  try {
    const hasApprovals = Object.keys(configTable("hooks", "state")).length > 0;
    const wanted = withoutTables(before, hasApprovals ? names : [...names, "[hooks.state]"]);
    if (isDeepStrictEqual(valuesOf(wanted), valuesOf(textOf(codexConfigPath()))))
      writeAtomically(realpathSync(codexConfigPath()), wanted);
  } catch {
    // Keep Codex's text: a line of a long string looked like one of our headers, or the file cannot be written.
  }
}

const removeMarketplace = (): Promise<void> =>
  keepingComments([`[marketplaces.${MARKETPLACE}]`], () => runPluginCommand("marketplace", "remove", MARKETPLACE));

function removeApprovals(keys: string[]): Promise<void> {
  const edits = keys.map((key) => ({
    keyPath: `hooks.state.${JSON.stringify(key)}`,
    value: null,
    mergeStrategy: "replace",
  }));
  // Match a header with a Windows path in either of TOML's quotings.
  return keepingComments([...keys, ...keys.map((key) => JSON.stringify(key))], () =>
    runHelper(lastCodexBinary(), (rpc) => rpc.request("config/batchWrite", { edits }, v.unknown())),
  );
}

/** Removes the guard from `hooks.json`, with its approvals, which Codex keys by each hook's place in that file. */
async function removeGlobalGuard(): Promise<void> {
  const hooks = await runHelper(lastCodexBinary(), listHooks).catch(() => []);
  const keys = hooks.flatMap(({ key, pluginId, command }) => (key && !pluginId && isGuardCommand(command) ? key : []));
  uninstallGlobalHooks();
  if (keys.length > 0) await removeApprovals(keys);
}

async function installed(): Promise<InstalledPlugin[]> {
  const { source, source_type: type } = marketplace();
  const hasSource = typeof source === "string" && (type !== "local" || existsSync(source));
  return PLUGINS.filter((name) => idOf(name) in configTable("plugins")).map((name) => {
    const [version] = listDir(join(cacheDir(), name)).sort((a, b) => (isOlder(a, b) ? 1 : -1));
    const usable = hasSource && configTable("plugins", idOf(name)).enabled !== false;
    return { name, version, bundlesDir: join(cacheDir(), name, version ?? "", "dist"), usable };
  });
}

async function install(name: string): Promise<void> {
  const { source, source_type: type } = marketplace();
  const realPath = (path: string): string => unlessMissing(() => realpathSync.native(path), path);
  // Codex refuses to add a marketplace that it has from another place.
  if (source && (type !== "local" || realPath(String(source)) !== realPath(packageDir()))) await removeMarketplace();
  if (!marketplace().source) await runPluginCommand("marketplace", "add", packageDir());
  await runPluginCommand("add", idOf(name));
}

async function stepLeft(language: Language): Promise<string | undefined> {
  const hooks = await runHelper(lastCodexBinary(), listHooks);
  if (PLUGINS.flatMap((name) => hooksOf(name, hooks)).every(isApproved)) return undefined;
  const steps = { desktop: DOCTOR_WORDS[language].approve.desktop, cli: SETUP_WORDS[language].trustHooks };
  return stepsFor(appsInUse(), (app) => steps[app]);
}

async function removals(language: Language): Promise<Removal[]> {
  const words = SETUP_WORDS[language];
  const approvals = Object.keys(configTable("hooks", "state")).filter((key) =>
    PLUGINS.some((name) => key.startsWith(`${idOf(name)}:`)),
  );
  const found: Removal[] = (await installed()).map(({ name }) => ({
    what: words.plugin(name),
    remove: () => keepingComments([`[plugins."${idOf(name)}"]`], () => runPluginCommand("remove", idOf(name))),
  }));
  if (marketplace().source) found.push({ what: words.marketplace, remove: removeMarketplace });
  if (approvals.length > 0) found.push({ what: words.approvals, remove: () => removeApprovals(approvals) });
  if (hasGlobalGuard()) found.push({ what: words.guardIn(globalHooksPath()), remove: removeGlobalGuard });
  return found;
}

/** Codex: Desktop and the CLI, which share one set-up. */
export const codexInstaller = (): Installer => ({
  agentName: CODEX.name,
  plugin: CODEX_PLUGIN,
  guardPlugin: hasGlobalGuard() ? undefined : GUARD_PLUGIN,
  isPresent: async () => (await findCodex()) !== undefined,
  installed,
  install,
  stepLeft,
  removals,
  cacheDir: cacheDir(),
});
