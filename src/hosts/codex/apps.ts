// Works out whether the user is in Desktop or the CLI, and whether Desktop uses WSL. Advice depends on it: Desktop has
// no /hooks, and its user may have no terminal.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Finding } from "../../core/finding.ts";
import { DOCTOR_WORDS } from "../../messages/doctor.ts";
import type { Language } from "../../messages/language.ts";
import { unlessMissing } from "../../store/files.ts";
import type { TaskRecord } from "../../store/tasks.ts";
import { inWsl } from "../../system/environment.ts";
import { codexConfigPath } from "./config.ts";
import { codexHome } from "./info.ts";
import { codexMemoryOf } from "./memory.ts";
import { desktopBinaries } from "./process.ts";
import { isDesktop } from "./transcript/peek.ts";

export type CodexApp = "desktop" | "cli";

const APP_NAMES = { desktop: "Desktop", cli: "CLI" };
/** Matches Desktop's setting that runs Codex in WSL, written as JSON or TOML. */
const WSL_MODE = /^[^#\n]*\brunCodexInWindowsSubsystemForLinux"?\s*[:=]\s*true/m;

const desktopStatePath = (): string => join(codexHome(), ".codex-global-state.json");

/** Whether we run under Codex Desktop, or this task was started there. */
export const isDesktopTask = (record: TaskRecord | undefined): boolean =>
  isDesktop(codexMemoryOf(record ?? null)?.transcriptPath ?? null);

/** The app that we run under, or that ran the `latest` task. Before any task, each one that the user may have. */
export function appsInUse(latest?: TaskRecord): CodexApp[] {
  if (isDesktopTask(latest)) return ["desktop"];
  return !latest && [desktopStatePath(), ...desktopBinaries()].some(existsSync) ? ["desktop", "cli"] : ["cli"];
}

/** The steps for each app in use, under its name if there are two. */
export const stepsFor = (apps: CodexApp[], steps: (app: CodexApp) => string): string =>
  apps.map((app) => (apps.length > 1 ? `[${APP_NAMES[app]}] ${steps(app)}` : steps(app))).join(" ");

const isWslModeSet = (): boolean =>
  [desktopStatePath(), codexConfigPath()].some((path) =>
    WSL_MODE.test(unlessMissing(() => readFileSync(path, "utf8"), "")),
  );

/** Warns a command on Windows that Desktop's watchers run in WSL, and read the Linux home's settings instead. */
export const warnOutsideWsl = (language: Language): string | undefined =>
  !inWsl() && isWslModeSet() ? DOCTOR_WORDS[language].missesWsl : undefined;

/** Says what works when Desktop runs its Codex inside WSL, seen from either side. */
export function checkWsl(apps: CodexApp[], language: Language): Finding[] {
  const words = DOCTOR_WORDS[language];
  const isSet = isWslModeSet();
  if (inWsl()) return isSet || apps.includes("desktop") ? [{ level: "note", text: words.insideWsl }] : [];
  return isSet ? [{ level: "note", text: words.outsideWsl }] : [];
}
