// Overnight mode is two settings. What they were before is kept beside the settings file, so that it can be put back.

import { dirname, join } from "node:path";
import * as v from "valibot";
import { DEFAULT_SETTINGS } from "../core/settings/schema.ts";
import { removeFile, writeJson } from "./files.ts";
import { settingsPath } from "./paths.ts";
import { readStored } from "./read-stored.ts";
import { loadSettings } from "./settings.ts";
import { writeSetting } from "./write-setting.ts";

const OVERNIGHT = { "retry.mode": "persistent", keepAwake: true } as const;

/** The settings that overnight mode changes. */
export const OVERNIGHT_KEYS = ["retry.mode", "keepAwake"] as const;

/** A key that the file did not give is left out. */
const SavedSchema = v.object({
  version: v.literal(1),
  before: v.object({ "retry.mode": v.optional(v.picklist(["429", "persistent"])), keepAwake: v.optional(v.boolean()) }),
});

const savedPath = (): string => join(dirname(settingsPath()), "overnight.json");
const isSet = (key: keyof typeof OVERNIGHT): boolean => loadSettings().settings[key] === OVERNIGHT[key];

/** Whether both settings are as overnight mode has them. */
export const isOvernight = (): boolean => OVERNIGHT_KEYS.every(isSet);

/** Turns overnight mode on. Doing so twice keeps what was there before the first time. */
export function startOvernight(): void {
  const saved = readStored(savedPath(), SavedSchema);
  let before = saved?.before ?? {};
  for (const key of OVERNIGHT_KEYS) {
    if (saved && isSet(key)) continue;
    before = { ...before, [key]: writeSetting(key, OVERNIGHT[key]) };
    writeJson(savedPath(), { version: 1, before });
  }
}

/**
 * Turns overnight mode off. The settings are `restored`, but for one that the user has changed since. If the user had set
 * both by hand, that would leave the mode on, so both are `reset` to their defaults.
 */
export function endOvernight(): "restored" | "reset" | "unchanged" {
  const saved = readStored(savedPath(), SavedSchema);
  if (saved) for (const key of OVERNIGHT_KEYS.filter(isSet)) writeSetting(key, saved.before[key]);
  const byHand = isOvernight();
  if (byHand) for (const key of OVERNIGHT_KEYS) writeSetting(key, DEFAULT_SETTINGS[key]);
  removeFile(savedPath());
  if (byHand) return "reset";
  return saved ? "restored" : "unchanged";
}
