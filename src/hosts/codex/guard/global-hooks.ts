import { readFileSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import * as v from "valibot";
import { unlessMissing, writeAtomically } from "../../../store/files.ts";
import { errorText } from "../../../system/errors.ts";
import { codexHome } from "../info.ts";
import { hookEntries } from "./hook-entries.ts";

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

function readHooksFile(path: string): HooksFile {
  const refuse = (cause: string): Error => new Error(`${path} was left unchanged: ${cause}`);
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

function withoutOurs(group: Group): Group[] {
  const hooks = group.hooks?.filter(({ command }) => !isGuardCommand(command));
  if (!hooks || hooks.length === group.hooks?.length) return [group];
  return hooks.length > 0 ? [{ ...group, hooks }] : [];
}

/** Makes `entries` the guard's only hooks in the user's `hooks.json`, and keeps every other entry. */
function rewrite(entries: Record<string, unknown>): void {
  const path = unlessMissing(() => realpathSync(globalHooksPath()), globalHooksPath());
  const file = readHooksFile(path);
  const hooks: Record<string, unknown[]> = { ...file.hooks };
  for (const event of new Set([...Object.keys(hooks), ...Object.keys(entries)])) {
    const before = file.hooks?.[event] ?? [];
    const groups: unknown[] = before.flatMap(withoutOurs);
    // Codex keys an approval by position, so ours keeps its place, or comes last.
    const place = before.findIndex((group) => withoutOurs(group).length === 0);
    if (event in entries) groups.splice(place === -1 ? groups.length : place, 0, entries[event]);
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
