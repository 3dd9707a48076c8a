// Reads Codex's `config.toml` files: where its databases are, which server it talks to, and the state of our plugins.

import { readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { parse } from "smol-toml";
import { type Fields, fieldsOf } from "../../core/fields.ts";
import { fileStamp, unlessMissing } from "../../store/files.ts";
import { homeDir } from "../../store/paths.ts";
import { codexHome, sqliteVariable } from "./info.ts";

const OPENAI_URL = /^https:\/\/(api\.openai\.com|chatgpt\.com)(\/|$)/;

/** The user's `config.toml`. */
export const codexConfigPath = (): string => join(codexHome(), "config.toml");

/** A config file's values: none if it is missing, null if it cannot be read. */
function readConfig(path: string): Fields | null {
  try {
    return parse(new TextDecoder().decode(unlessMissing(() => readFileSync(path), undefined)));
  } catch {
    return null;
  }
}

const systemDir = (): string =>
  process.platform === "win32" ? join(process.env.ProgramData ?? "", "OpenAI", "Codex") : "/etc/codex";

const userConfigPaths = (): string[] =>
  [systemDir(), codexHome()].flatMap((dir) => [join(dir, "config.toml"), join(dir, "managed_config.toml")]);

/** A path as Codex reads one: `~` is the user's home, and a relative path starts at `base`. */
const resolveFrom = (base: string, path: string): string => resolve(base, path.replace(/^~(?=$|[\\/])/, homeDir));

let configured: { stamp: string; dir: string | undefined } | undefined;

/** The `sqlite_home` of the strongest config that has one. The configs are parsed again only when one changes. */
function configuredSqliteHome(): string | undefined {
  const managed = join(process.platform === "win32" ? codexHome() : systemDir(), "managed_config.toml");
  const paths = [managed, codexConfigPath(), join(systemDir(), "config.toml")];
  const stamp = paths.map((path) => `${path}:${fileStamp(path)}`).join();
  if (configured?.stamp !== stamp) {
    const [dir] = paths.flatMap((path) => {
      const written = readConfig(path)?.sqlite_home;
      return typeof written === "string" ? [resolveFrom(dirname(path), written)] : [];
    });
    configured = { stamp, dir };
  }
  return configured.dir;
}

/** The folder of Codex's databases, as a helper finds it: by the config, else by the environment, else Codex's own. */
export const sqliteHome = (): string => configuredSqliteHome() ?? resolveFrom(codexHome(), sqliteVariable() ?? "");

/** The configs that apply in every project, weakest first. One that cannot be read is empty. */
export const userConfigs = (): Fields[] => userConfigPaths().map((path) => readConfig(path) ?? {});

function projectConfigPaths(cwd: string): string[] {
  const paths: string[] = [];
  for (let dir = cwd; dir !== dirname(dir); dir = dirname(dir)) paths.push(join(dir, ".codex", "config.toml"));
  return paths;
}

const configPaths = (cwd: string): string[] => [...userConfigPaths(), ...projectConfigPaths(cwd)];

/** The project's config that moves Codex's databases away from where a helper finds them, if a folder has one. */
export const configThatMovesDatabases = (cwd: string): string | undefined =>
  projectConfigPaths(cwd).find((path) => {
    // Skip `~/.codex/config.toml`, which lies above most folders but is no project's.
    if (dirname(dirname(path)) === homeDir() || path === codexConfigPath()) return false;
    const written = readConfig(path)?.sqlite_home;
    return typeof written === "string" && resolveFrom(dirname(path), written) !== sqliteHome();
  });

const isOverride = (url: unknown): boolean => Boolean(url) && !OPENAI_URL.test(String(url));

function redirects(layer: Fields): boolean {
  const provider = fieldsOf(fieldsOf(layer.model_providers).openai);
  const urls = [layer.openai_base_url, layer.chatgpt_base_url, provider.base_url];
  return (layer.model_provider ?? "openai") !== "openai" || urls.some(isOverride);
}

/**
 * Whether a task talks to OpenAI's own backend. Any doubt counts as no: a yes allows text over Desktop's pipe, after
 * which a strict provider rejects every later turn.
 */
export function talksToOpenAi(provider: string, cwd: string): boolean {
  if (provider !== "openai" || isOverride(process.env.OPENAI_BASE_URL)) return false;
  return configPaths(cwd)
    .map(readConfig)
    .every(
      (config) => config && ![config, fieldsOf(fieldsOf(config.profiles)[String(config.profile)])].some(redirects),
    );
}

/** What the user's config says of one of our plugins. `promptHookApproved` does not check the approval's hash. */
export function pluginConfig(name: string): { enabled: boolean | null; promptHookApproved: boolean } {
  const config = readConfig(codexConfigPath()) ?? {};
  const ours = (table: unknown): [string, Fields][] =>
    Object.entries(fieldsOf(table)).flatMap(([key, value]) =>
      key.startsWith(`${name}@`) ? [[key, fieldsOf(value)]] : [],
    );
  const entries = ours(config.plugins);
  const { plugins, hooks } = fieldsOf(config.features);
  const enabled = plugins !== false && hooks !== false && entries.some(([, entry]) => entry.enabled !== false);
  return {
    enabled: entries.length > 0 ? enabled : null,
    promptHookApproved: ours(fieldsOf(config.hooks).state).some(
      ([key, state]) => key.includes("user_prompt_submit") && state.trusted_hash && state.enabled !== false,
    ),
  };
}

/** Whether the user has turned off hooks as a whole, or every hook whose key under `hooks.state` passes `isItsKey`. */
export function isHookTurnedOff(isItsKey: (key: string) => boolean): boolean {
  const config = readConfig(codexConfigPath()) ?? {};
  const states = Object.entries(fieldsOf(fieldsOf(config.hooks).state))
    .filter(([key]) => isItsKey(key))
    .map(([, state]) => fieldsOf(state).enabled);
  return (
    fieldsOf(config.features).hooks === false || (states.length > 0 && states.every((enabled) => enabled === false))
  );
}
