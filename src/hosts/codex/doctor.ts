// The checks that `doctor` runs for Codex: its version, our plugins and their approval, and each watched task's route.

import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Finding } from "../../core/finding.ts";
import { DAY_MS } from "../../core/time.ts";
import { isOlder } from "../../core/version.ts";
import { DOCTOR_WORDS } from "../../messages/doctor.ts";
import type { Language } from "../../messages/language.ts";
import type { DiagnosedTask } from "../../runtime/host.ts";
import { listDir } from "../../store/files.ts";
import { loadSettings } from "../../store/settings.ts";
import type { TaskRecord } from "../../store/tasks.ts";
import { errorText } from "../../system/errors.ts";
import { versionOf } from "../../system/programs.ts";
import { runHelper } from "./app-server/helper.ts";
import { type Hook, hooksOf, isApproved, listHooks } from "./app-server/requests.ts";
import { appsInUse, type CodexApp, checkWsl, stepsFor } from "./apps.ts";
import { configThatMovesDatabases, pluginConfig } from "./config.ts";
import { type Destination, deliver, destinationOf, pipeTextBan } from "./delivery.ts";
import { listTools, withPipe } from "./desktop-pipe.ts";
import { isGuardCommand } from "./guard/global-hooks.ts";
import { CODEX_PLUGIN, codexHome, GUARD_PLUGIN } from "./info.ts";
import { codexMemoryOf, lastCodexBinary } from "./memory.ts";
import { codexCommands } from "./process.ts";

const OLDEST_CODEX = "0.150.0";
const FIRST_WITH_TRIGGERS = "0.162.0";

/** Marks a problem as leaving tasks unprotected, unless Codex has never had our plugin. */
const ifEverInstalled = (): Pick<Finding, "overnight" | "unlessAnotherAgent"> =>
  pluginConfig(CODEX_PLUGIN).enabled === null ? { unlessAnotherAgent: true } : { overnight: "unprotected" };

function checkApproval(name: string, hooks: Hook[], apps: CodexApp[], language: Language): Finding {
  const words = DOCTOR_WORDS[language];
  const off = hooks.filter((hook) => !hook.enabled || !isApproved(hook));
  const [, marketplace] = hooks[0]?.pluginId.split("@") ?? [];
  const versions = marketplace ? listDir(join(codexHome(), "plugins", "cache", marketplace, name)) : [];
  const plugin = { name, version: versions.sort((a, b) => (isOlder(a, b) ? 1 : -1))[0] };
  if (off.length === 0) return { level: "ok", text: words.approved(name), plugin };
  return {
    level: "problem",
    overnight: "unprotected",
    plugin,
    text: words.unapproved(name, off.map(({ eventName }) => eventName).join(", ")),
    fix: stepsFor(apps, (app) => words.approve[app]),
  };
}

async function checkPlugins(binary: string | null, apps: CodexApp[], language: Language): Promise<Finding[]> {
  const words = DOCTOR_WORDS[language];
  const hooks = existsSync(codexHome()) ? await runHelper(binary, listHooks) : [];
  const globalGuard = hooks.filter(({ pluginId, command }) => !pluginId && isGuardCommand(command));
  const [main, guard] = [hooksOf(CODEX_PLUGIN, hooks), [...hooksOf(GUARD_PLUGIN, hooks), ...globalGuard]];

  const findings: Finding[] = [];
  const text = words.notInstalled(CODEX_PLUGIN);
  const fix = stepsFor(apps, (app) => words.install[app](CODEX_PLUGIN));
  if (main.length > 0) findings.push(checkApproval(CODEX_PLUGIN, main, apps, language));
  else if (guard.length > 0) findings.push({ level: "note", text });
  else findings.push({ level: "problem", text, fix, unlessAnotherAgent: true, ...ifEverInstalled() });
  if (guard.length > 0) findings.push(checkApproval(GUARD_PLUGIN, guard, apps, language));
  if (globalGuard.length > 0 && globalGuard.length < guard.length) {
    findings.push({ level: "problem", text: words.guardTwice, fix: stepsFor(apps, (app) => words.keepOneGuard[app]) });
  }
  return findings;
}

/** Checks Codex and our plugins in it. `latest` is the task that it ran last. */
export async function diagnosePlugins(latest: TaskRecord | undefined, language: Language): Promise<Finding[]> {
  const words = DOCTOR_WORDS[language];
  const binary = lastCodexBinary();
  let version: string | null = null;
  for (const command of codexCommands(binary)) version ??= await versionOf(command);
  if (!version) return [{ level: "problem", text: words.noCodex, fix: words.installCodex, unlessAnotherAgent: true }];
  if (isOlder(version, OLDEST_CODEX))
    return [
      {
        level: "problem",
        text: words.codexTooOld(version),
        fix: words.updateCodex(OLDEST_CODEX),
        ...ifEverInstalled(),
      },
    ];

  const findings: Finding[] = [
    isOlder(version, FIRST_WITH_TRIGGERS)
      ? { level: "note", text: words.codexCannotHold(version) }
      : { level: "ok", text: words.codex(version) },
  ];
  // Report a `%` in Codex's home, because cmd expands it in the hook's path however that is quoted.
  if (process.platform === "win32" && codexHome().includes("%"))
    findings.push({ level: "problem", text: words.badHome, fix: words.moveHome, ...ifEverInstalled() });
  const apps = appsInUse(latest);
  return [...findings, ...checkWsl(apps, language), ...(await checkPlugins(binary, apps, language))];
}

/** Finds a task's route by calling `deliver` with a `commit` that declines, so that nothing is sent. */
async function checkRoute(name: string, destination: Destination, language: Language): Promise<Finding> {
  const words = DOCTOR_WORDS[language];
  const request = {
    ...destination,
    failedTurnId: "doctor",
    message: "",
    needsMessage: false,
    commit: async () => false,
  };
  let detail = "";
  const outcome = await deliver(request, (each) => {
    if (each.type === "unavailable") detail = each.detail;
  });
  if (outcome) return { level: "ok", text: words.route(name, words.routes[outcome.route]) };
  return { level: "problem", text: words.noRoute(name, detail), fix: words.installCodex };
}

async function checkPipe(path: string, destination: Destination, language: Language): Promise<Finding> {
  const words = DOCTOR_WORDS[language];
  try {
    await withPipe(path, listTools);
  } catch (error) {
    return { level: "note", text: words.pipeFails(errorText(error)) };
  }
  const ban = pipeTextBan(destination);
  return { level: "ok", text: ban ? `${words.pipeWorks} ${words.pipeTextOff(ban)}` : words.pipeWorks };
}

/** Checks Codex's databases, Desktop's pipe, and the route that each watched task would take. */
export async function diagnoseRoutes(tasks: DiagnosedTask[], language: Language): Promise<Finding[]> {
  const findings = checkDatabases(tasks, language);
  const pipes = new Set<string>();
  for (const { record, shortId, watched } of tasks) {
    const memory = watched ? codexMemoryOf(record) : null;
    if (!memory) continue;
    const destination = destinationOf(record, memory, loadSettings().settings);
    const { pipePath } = memory.host;
    if (pipePath && !pipes.has(pipePath)) {
      pipes.add(pipePath);
      findings.push(await checkPipe(pipePath, destination, language));
    }
    findings.push({ ...(await checkRoute(shortId, destination, language)), routeOf: record.id });
  }
  return findings;
}

/** Finds a project's `sqlite_home` in this folder and in those of the last day's tasks. A helper does not follow one. */
function checkDatabases(tasks: DiagnosedTask[], language: Language): Finding[] {
  const words = DOCTOR_WORDS[language];
  const recent = tasks.filter(({ record }) => Date.now() - record.updatedAtMs < DAY_MS);
  const folders = [...new Set([process.cwd(), ...recent.map(({ record }) => record.cwd)])];
  const paths = new Set(folders.flatMap((folder) => configThatMovesDatabases(folder) ?? []));
  const fix = words.moveSqliteHome;
  return [...paths].map((path) => ({
    level: "problem",
    text: words.projectSqliteHome(path),
    fix,
    ...ifEverInstalled(),
  }));
}
