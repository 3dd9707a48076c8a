// The guard's hook entries: what they are, installing them in the user's `hooks.json`, and noticing their removal.

import { existsSync, readFileSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import * as v from "valibot";
import { fieldsOf } from "../../../core/fields.ts";
import { MAX_HOLD_MS } from "../../../core/guard.ts";
import { MINUTE_MS, SECOND_MS } from "../../../core/time.ts";
import { fileStamp, readJson, unlessMissing, writeAtomically } from "../../../store/files.ts";
import { errorText } from "../../../system/errors.ts";
import { codexConfigPath, isHookTurnedOff, pluginConfig } from "../config.ts";
import { hookCommands } from "../hooks/launchers.ts";
import { codexHome, GUARD_PLUGIN } from "../info.ts";

/** Codex's timeout for a waiting hook. It exceeds `MAX_HOLD_MS`, so that the hook ends by itself first. */
const HOOK_TIMEOUT_SECONDS = (MAX_HOLD_MS + MINUTE_MS) / SECOND_MS;

const STATUS_MESSAGE =
  'Quota guard: when the usage window is nearly spent, this waits for its reset. To go on, send "auto-continue bypass" in another task · 额度将尽时在此等待重置；在另一个任务中发送 auto-continue bypass 可继续';

/** A group that holds one hook of the guard's. */
type Entry = { hooks: { command: string }[] };

/** The guard's hooks by event, as `hooks.json` has them. With no `dist`, they are those of the plugin's own file. */
export function hookEntries(dist?: string): Record<string, Entry> {
  const waiting = { timeout: HOOK_TIMEOUT_SECONDS, statusMessage: STATUS_MESSAGE };
  const events = {
    SessionStart: { timeout: 30 },
    UserPromptSubmit: waiting,
    PreToolUse: waiting,
    Interrupt: { timeout: 3 },
  };
  return Object.fromEntries(
    Object.entries(events).map(([event, limits]) => [
      event,
      { hooks: [{ type: "command", ...hookCommands(event, dist), ...limits }] },
    ]),
  );
}

const GroupSchema = v.looseObject({ hooks: v.optional(v.array(v.looseObject({ command: v.optional(v.unknown()) }))) });
const FileSchema = v.looseObject({ hooks: v.optional(v.record(v.string(), v.array(GroupSchema))) });

type HooksFile = v.InferInput<typeof FileSchema>;
type Group = v.InferInput<typeof GroupSchema>;

const OUR_COMMAND = /codex-quota-guard[\\/]dist[\\/](hook\.cjs|launch\.)/;

/** Whether a hook's command is the guard's, wherever the package was installed. */
export const isGuardCommand = (command: unknown): boolean => typeof command === "string" && OUR_COMMAND.test(command);

/** The characters that this system's shells act on even inside double quotes. */
const BREAKS_QUOTING = process.platform === "win32" ? /[$`%“”„]/ : /[$`"\\]/;

export const globalHooksPath = (): string => join(codexHome(), "hooks.json");

const refuse = (cause: string): Error => new Error(`${globalHooksPath()} was left unchanged: ${cause}`);

function readHooksFile(path: string): HooksFile {
  let json: unknown;
  try {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(unlessMissing(() => readFileSync(path), undefined));
    json = JSON.parse(text.trim() || "{}");
  } catch (error) {
    throw refuse(`it cannot be read as UTF-8 JSON (${errorText(error)})`);
  }
  if (v.is(FileSchema, json) && ![json, json.hooks].some(Array.isArray)) return json;
  throw refuse('expected {"hooks": {"<event>": [{"hooks": […]}]}}');
}

const isOurs = ({ command }: { command?: unknown }): boolean => isGuardCommand(command);
const hasOurs = (group: Group): boolean => group.hooks?.some(isOurs) ?? false;
const isEmpty = (group: Group): boolean => JSON.stringify(group) === '{"hooks":[]}';

/** Takes the guard's hooks out of a group, and puts `entry`'s in the place of the first. Refuses to move any other. */
function replaceOurs(event: string, group: Group, entry?: Entry): Group {
  const before = group.hooks ?? [];
  if (before.every(isOurs)) return entry ?? { hooks: [] };
  const first = before.findIndex(isOurs);
  const hooks = before.flatMap((hook, index) => (isOurs(hook) ? (index === first && entry?.hooks) || [] : [hook]));
  if (before.every((hook, index) => isOurs(hook) || hooks[index] === hook)) return { ...group, hooks };
  throw refuse(
    `under ${event}, a hook of yours follows the guard's in one group, and Codex would stop running it if it moved up. ` +
      "Give it a group of its own, approve it again with /hooks in Codex, and run this again.",
  );
}

/**
 * An event's groups with `entry` as the guard's only hook. Codex keys each approval by position, so every other hook
 * keeps its place: an empty group stays where ours stood ahead of one, and the next install fills it again.
 */
function withEntry(event: string, before: Group[], entry: Entry | undefined): Group[] {
  if (!entry && !before.some(hasOurs)) return before;
  const slots = [...before, { hooks: [] }];
  const place = slots.findIndex(before.some(hasOurs) ? hasOurs : isEmpty);
  const groups = slots.map((group, index) => {
    if (index === place) return replaceOurs(event, group, entry);
    return hasOurs(group) ? replaceOurs(event, group) : group;
  });
  return groups.slice(0, groups.findLastIndex((group) => !isEmpty(group)) + 1);
}

/** Makes `entries` the guard's only hooks in the user's `hooks.json`, and keeps every other entry. */
function rewrite(entries: Record<string, Entry>): void {
  const path = unlessMissing(() => realpathSync(globalHooksPath()), globalHooksPath());
  const file = readHooksFile(path);
  const hooks = { ...file.hooks };
  for (const event of new Set([...Object.keys(hooks), ...Object.keys(entries)])) {
    const before = file.hooks?.[event] ?? [];
    const groups = withEntry(event, before, entries[event]);
    if (groups.length > 0 || before.length === 0) hooks[event] = groups;
    else delete hooks[event];
  }
  if (JSON.stringify(hooks) !== JSON.stringify(file.hooks ?? {}))
    writeAtomically(path, `${JSON.stringify({ ...file, hooks }, null, 2)}\n`);
}

export function installGlobalHooks(script: string): void {
  const [character] = BREAKS_QUOTING.exec(script) ?? [];
  if (character) throw new Error(`A hook cannot run from a path with ${character} in it: ${script}`);
  rewrite(hookEntries(dirname(script)));
}

export const uninstallGlobalHooks = (): void => rewrite({});

/** The guard's two waiting hooks, with the names that Codex's config gives their events. */
const CONFIG_NAMES = { UserPromptSubmit: "user_prompt_submit", PreToolUse: "pre_tool_use" };

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

/** The keys under `hooks.state` of the guard's hooks for an event in the user's `hooks.json`. */
function globalKeys(event: string, name: string): string[] {
  const path = globalHooksPath();
  return listOf(fieldsOf(fieldsOf(readJson(path)).hooks)[event]).flatMap((group, groupIndex) =>
    listOf(fieldsOf(group).hooks).flatMap((hook, index) =>
      isOurs(fieldsOf(hook)) ? `${path}:${name}:${groupIndex}:${index}` : [],
    ),
  );
}

/**
 * Whether Codex would run the guard for an event. For the plugin only the config counts, since an upgrade deletes this
 * file too.
 */
function isInstalled([event, name]: [string, string]): boolean {
  const isPluginKey = (key: string): boolean => key.startsWith(`${GUARD_PLUGIN}@`) && key.includes(`:${name}:`);
  if (pluginConfig(GUARD_PLUGIN).enabled && !isHookTurnedOff(isPluginKey)) return true;
  const keys = globalKeys(event, name);
  return keys.length > 0 && !isHookTurnedOff((key) => keys.includes(key)) && existsSync(__filename);
}

/**
 * Returns a check that turns true once the guard has been removed or disabled, for one event or for both. Codex does
 * not end a hook that is already running. A guard that was installed in some other way is removed when its files are.
 */
export function watchRemoval(onlyEvent?: string): () => boolean {
  const events = Object.entries(CONFIG_NAMES).filter(([event]) => event === (onlyEvent ?? event));
  const stamp = (): string => [codexConfigPath(), globalHooksPath(), __filename].map(fileStamp).join();
  let seen = { stamp: stamp(), installed: events.some(isInstalled) };
  if (!seen.installed) return () => !existsSync(__filename);
  return () => {
    if (stamp() !== seen.stamp) seen = { stamp: stamp(), installed: events.some(isInstalled) };
    return !seen.installed;
  };
}
