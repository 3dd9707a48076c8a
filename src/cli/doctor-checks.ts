// The checks of `doctor` that apply to every agent. Each host adds its own through `Host.diagnose`.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { fieldsOf } from "../core/fields.ts";
import type { Finding } from "../core/finding.ts";
import { SECOND_MS } from "../core/time.ts";
import { isOlder } from "../core/version.ts";
import { HOSTS } from "../hosts/registry.ts";
import { DOCTOR_WORDS, NIGHT_WORDS, SYSTEM_WORDS } from "../messages/doctor.ts";
import type { Language } from "../messages/language.ts";
import { PUSH_WORDS } from "../messages/push.ts";
import { describeProblem } from "../messages/settings.ts";
import { VIEW_WORDS } from "../messages/views.ts";
import { eventually } from "../runtime/clock.ts";
import type { Host } from "../runtime/host.ts";
import { testSleepInhibitor } from "../runtime/keep-awake.ts";
import { removeFile, statOf, writeAtomically } from "../store/files.ts";
import { failedStart, liveOwner, ownerPath } from "../store/owner.ts";
import { isDisabled, settingsPath, supervisorDir, taskDir } from "../store/paths.ts";
import { isPausedByUser } from "../store/pause.ts";
import { loadSettings } from "../store/settings.ts";
import { storedTaskIds } from "../store/tasks.ts";
import { desktopPlatform } from "../system/environment.ts";
import { errorCode, errorText } from "../system/errors.ts";
import { notifierCall } from "../system/notify.ts";
import { findProgram, LANGUAGE_MODE, powerShellCall, programOutput, versionOf } from "../system/programs.ts";
import { knownDesktop } from "../system/sleep-inhibitor.ts";
import { describeChannels, failingChannels } from "../views/channels.ts";
import { currentTasks, folderOf, type StoredTask } from "../views/stored-tasks.ts";
import { taskName, viewOf } from "../views/task-view.ts";
import { loginEntryState } from "./login-entry.ts";

async function checkNode(language: Language): Promise<Finding> {
  const words = DOCTOR_WORDS[language];
  const usable = (version: string | null): version is string =>
    version !== null && !isOlder(version, "20.19.0") && (isOlder(version, "21.0.0") || !isOlder(version, "22.3.0"));
  const { CODEX_MCP_NODE_PATH } = process.env;
  const desktops = CODEX_MCP_NODE_PATH ? await versionOf([CODEX_MCP_NODE_PATH]) : null;
  if (usable(desktops)) return { level: "ok", text: words.desktopNode(desktops) };
  const onPath = await versionOf(["node"]);
  return usable(onPath)
    ? { level: "ok", text: words.node(onPath) }
    : { level: "problem", text: words.badNode(onPath), fix: words.installNode };
}

function checkNotifier(language: Language): Finding[] {
  const words = DOCTOR_WORDS[language];
  const { notify, push } = loadSettings().settings;
  if (notify === false) return push.length > 0 ? [] : [{ level: "note", text: words.notifyOff }];
  const [program = ""] = notifierCall(notify, { event: "", title: "", message: "" }).command;
  return findProgram(program) ? [] : [{ level: "note", text: words.noNotifier }];
}

function checkDataDir(host: Host, language: Language): Finding[] {
  const dir = host.dataDir();
  const probe = join(dir, `doctor-${process.pid}`);
  if (!host.home || !existsSync(host.home.path())) return [];
  try {
    writeAtomically(probe, "probe");
    removeFile(probe);
    return [];
  } catch (error) {
    const words = DOCTOR_WORDS[language];
    return [
      {
        level: "problem",
        text: words.unwritable(dir, errorCode(error) ?? ""),
        fix: words.makeWritable,
        overnight: "unprotected",
      },
    ];
  }
}

/** Checks what every agent depends on: Node, the off switches, the settings, the notifier and the disk. */
export async function diagnoseMachine(language: Language): Promise<Finding[]> {
  const words = DOCTOR_WORDS[language];
  const findings = [await checkNode(language)];
  if (isDisabled())
    findings.push({ level: "problem", text: words.disabled, fix: words.unsetDisabled, overnight: "unprotected" });
  if (isPausedByUser()) findings.push({ level: "note", text: VIEW_WORDS[language].paused });
  const { problems } = loadSettings();
  if (problems.length === 0) findings.push({ level: "ok", text: words.settingsOk(settingsPath()) });
  for (const problem of problems) {
    findings.push({
      level: "problem",
      text: `${problem.key ?? "config.json"}: ${describeProblem(problem, language)}`,
      fix: words.editSettings(settingsPath()),
    });
  }
  return [
    ...findings,
    ...checkNotifier(language),
    ...diagnoseChannels(language),
    ...HOSTS.flatMap((host) => checkDataDir(host, language)),
  ];
}

const READABLE_BY_OTHERS = 0o044;

/** Reports the channels whose last notice failed, and push addresses that other users can read. It sends nothing. */
export function diagnoseChannels(language: Language): Finding[] {
  const [words, path] = [PUSH_WORDS[language], settingsPath()];
  const findings = failingChannels(language).map(({ text, fix }): Finding => ({ level: "problem", text, fix }));
  if (loadSettings().settings.push.length === 0) return findings;
  if (findings.length === 0) findings.push({ level: "ok", text: describeChannels(language) });
  if (process.platform !== "win32" && (statOf(path)?.mode ?? 0) & READABLE_BY_OTHERS)
    findings.push({ level: "problem", text: words.notPrivate(path), fix: words.makePrivate(path) });
  return findings;
}

const TIMEOUT_MS = 10 * SECOND_MS;
/** From this version on, a sleep lock also stops a suspend that its own user asks for. */
const STRICT_SYSTEMD = 257;

type SystemWords = (typeof SYSTEM_WORDS)[Language];

const notes = (...texts: (string | false)[]): Finding[] =>
  texts.flatMap((text) => (text ? { level: "note", text } : []));

async function checkPowerShell(words: SystemWords): Promise<Finding[]> {
  const { command, env } = powerShellCall(LANGUAGE_MODE);
  return programOutput(command, TIMEOUT_MS, { env }).then(
    (mode) => notes(!mode.includes("FullLanguage") && words.constrained),
    (error) => notes(words.noPowerShell(errorText(error))),
  );
}

async function checkLinuxDesktop(words: SystemWords): Promise<Finding[]> {
  if (!process.env.XDG_CURRENT_DESKTOP || knownDesktop()) return [];
  const output = await programOutput(["systemd-inhibit", "--version"], TIMEOUT_MS).catch(() => "");
  const version = Number(/^systemd (\d+)/.exec(output)?.[1]);
  return version >= STRICT_SYSTEMD ? [] : [{ level: "note", text: words.maySuspend, overnight: "risk" }];
}

async function checkSleep(words: SystemWords, platform: string, onWindows: boolean): Promise<Finding[]> {
  const refusal = await testSleepInhibitor();
  if (refusal) return [{ level: "problem", text: words.refused(refusal), fix: words.turnOffSleep }];
  return [
    refusal === null ? { level: "ok", text: words.staysAwake } : { level: "note", text: words.noAnswer },
    ...(platform === "linux" ? await checkLinuxDesktop(words) : notes(onWindows && words.onBattery)),
  ];
}

/**
 * Checks PowerShell on Windows, notifications on macOS and, with `keepAwake`, whether the system stays awake. These are
 * limits of the system that we cannot work around, so we can only tell the user about them.
 */
export async function diagnoseSystem(language: Language, platform = desktopPlatform()): Promise<Finding[]> {
  const words = SYSTEM_WORDS[language];
  const { notify, keepAwake } = loadSettings().settings;
  const onWindows = platform === "win32" || platform === "wsl";
  const checks = await Promise.all([
    onWindows ? checkPowerShell(words) : notes(platform === "darwin" && notify === true && words.scriptEditor),
    keepAwake ? checkSleep(words, platform, onWindows) : [],
  ]);
  return checks.flat();
}

/** Returns the cause of the latest failed start in these folders, unless a start has succeeded since. */
function lastStartFailure(dirs: string[]): string[] {
  const succeededAtMs = Math.max(0, ...dirs.map((dir) => statOf(ownerPath(dir))?.mtimeMs ?? 0));
  const [latest] = dirs.flatMap((dir) => failedStart(dir) ?? []).sort((a, b) => b.atMs - a.atMs);
  return latest && latest.atMs > succeededAtMs ? [latest.cause] : [];
}

/** Finds a watcher, the supervisor or the guard's observer that was started and never ran. */
export async function diagnoseStarts(language: Language): Promise<Finding[]> {
  const words = DOCTOR_WORDS[language];
  const dirsByKind = HOSTS.flatMap((host) => [
    storedTaskIds(host).map((id) => taskDir(host, id)),
    [supervisorDir(host)],
    host.guard ? [host.guard.dataDir()] : [],
  ]);
  const causes = new Set(dirsByKind.flatMap(lastStartFailure));
  return [...causes].map((cause) => ({ level: "problem", text: words.startFailed(cause), fix: words.startAgain }));
}

/** Counts the watchers, and finds the waits that have none. */
export function diagnoseTasks(tasks: StoredTask[], language: Language): Finding[] {
  const words = DOCTOR_WORDS[language];
  const views = tasks.map((task) => viewOf(task, Date.now(), language));
  return [
    { level: "ok", text: words.watchers(views.filter(({ watched }) => watched).length) },
    ...views.flatMap(({ standing, shortId, note }): Finding[] =>
      standing === "unwatched" && note ? [{ level: "problem", text: words.unwatched(shortId), fix: note }] : [],
    ),
  ];
}

/** Suggests overnight mode to the users of a relay, since the default retries cover few of a relay's failures. */
export async function suggestOvernight(language: Language): Promise<Finding[]> {
  if (loadSettings().settings["retry.mode"] === "persistent") return [];
  const agents = HOSTS.filter((host) => host.usesRelay?.());
  return agents.map(({ name }) => ({ level: "note", text: DOCTOR_WORDS[language].customBaseUrl(name) }));
}

// What would become of the tasks in terminals if those were closed, or the computer restarted.

/** How long a watcher that has only just started may take to find out how its task was launched. */
const LAUNCH_MS = 3 * SECOND_MS;

async function isOpenInTerminal({ host, dir, record }: StoredTask): Promise<boolean> {
  if (!host.openCommand?.(record)) return false;
  if (liveOwner(dir)) return !record.hostAbsent;
  // Ask an agent whose watchers run inside it, since its idle tasks have none.
  return !!host.startStandby && (await host.presence(record)) === "loaded";
}

/** What a terminal's task would not survive, why, and the cure. Null if it would survive both. */
function weaknessOf({ host, record }: StoredTask, language: Language) {
  const words = NIGHT_WORDS[language];
  const [closed, reboot] = [words.stopsIfClosed, words.stopsAtReboot];
  if (!host.reopening) return { say: closed, why: words.neverReopened(host.name), fix: words.keepOpen };
  if (host.reopening(record) !== "possible") return { say: closed, why: words.notRestorable, fix: words.keepOpen };
  if (!loadSettings().settings.resumeClosed) return { say: closed, why: words.settingOff, fix: words.turnOnSetting };
  const variables = host.differingVariables?.(record, true) ?? [];
  if (variables.length > 0) return { say: reboot, why: words.needsVariables(variables), fix: words.giveVariables };
  return loginEntryState() === "none" ? { say: reboot, why: words.noLoginEntry, fix: words.addLoginEntry } : null;
}

/** Finds the open terminal tasks that would not survive a closed terminal or a reboot. Those with one cause share a finding. */
export async function diagnoseTerminals(language: Language): Promise<Finding[]> {
  const isBeingIdentified = ({ host, dir, record }: StoredTask): boolean =>
    host.reopening?.(record) === "reopen-unknown" &&
    !fieldsOf(record.adapter).launch &&
    !!liveOwner(dir) &&
    Date.now() - record.updatedAtMs < LAUNCH_MS;
  await eventually(() => !currentTasks(HOSTS).some(isBeingIdentified), LAUNCH_MS);
  const byCause = new Map<string, { names: string[]; finding: Finding }>();
  for (const task of currentTasks(HOSTS)) {
    const weakness = (await isOpenInTerminal(task)) && weaknessOf(task, language);
    if (!weakness) continue;
    const { say, why, fix } = weakness;
    const name = taskName({ shortId: task.shortId, folder: folderOf(task.record.cwd), title: null });
    const names = [...(byCause.get(why)?.names ?? []), name];
    byCause.set(why, { names, finding: { level: "problem", text: say(names, why), fix } });
  }
  return [...byCause.values()].map(({ finding }) => finding);
}
