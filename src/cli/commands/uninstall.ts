// `auto-continue uninstall`. It lists every step, asks, and then carries them out.

import { existsSync, lstatSync, readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { plain } from "../../core/terminal-text.ts";
import { SECOND_MS } from "../../core/time.ts";
import { HOSTS, loadInstallers } from "../../hosts/registry.ts";
import type { Language } from "../../messages/language.ts";
import { SETUP_WORDS } from "../../messages/setup.ts";
import { eventually } from "../../runtime/clock.ts";
import type { Installer } from "../../runtime/installer.ts";
import { withdrawAlarm } from "../../runtime/push/ntfy.ts";
import { listDir, removeTree, unlessMissing } from "../../store/files.ts";
import { pushDir } from "../../store/notifications.ts";
import { liveOwner } from "../../store/owner.ts";
import { settingsPath, sharedDir } from "../../store/paths.ts";
import { alarms, phoneDir } from "../../store/phone.ts";
import { currentLanguage, loadSettings } from "../../store/settings.ts";
import { isAlive } from "../../system/app.ts";
import { listProcesses } from "../../system/process-list.ts";
import { print } from "../../system/terminal.ts";
import { checkPresence, type StoredTask, titlesOf, unfinishedTasks } from "../../views/stored-tasks.ts";
import { taskStatusOf } from "../../views/task-status.ts";
import { taskName, viewOf } from "../../views/task-view.ts";
import { entryKindOf, loginEntryState, removeLoginEntry } from "../login-entry.ts";
import { askYesNo, canAsk, carryOut, reportFailure, type Step } from "../steps.ts";
import { commandTask } from "../task-commands.ts";

/** Most of our processes end by themselves within this time of their plugin's removal, having finished their work. */
const GRACE_MS = 6 * SECOND_MS;
/** The scripts of our background processes. A lock can also be held by omp itself, or by a `run` with its agent. */
const BACKGROUND_SCRIPT = /[\\/]dist[\\/](app|watcher|listener|main)\.cjs\b/;
const RUN_SCRIPT = /auto-continue(\.cjs)?"? run /;
/** What `--purge` deletes beside a settings file in a folder of the user's own, where a commoner name may be theirs. */
const BESIDE_SETTINGS = [
  "last-read",
  "paused.json",
  "pauses.json",
  "overnight.json",
  "notified.log",
  "push/outbox",
  "phone/live",
  "phone/kept",
];

const dataDirs = (): string[] =>
  HOSTS.flatMap((host) => [host.dataDir(), ...(host.guard ? [host.guard.dataDir()] : [])]).filter(
    (dir, _, all) => !all.includes(dirname(dir)),
  );

/** Whether the settings' folder is ours alone. `AUTO_CONTINUE_CONFIG` or a link can make it one of the user's. */
const ownsSharedDir = (): boolean =>
  basename(sharedDir()) === "auto-continue" &&
  !process.env.AUTO_CONTINUE_CONFIG &&
  !unlessMissing(() => lstatSync(sharedDir()).isSymbolicLink(), false);

/** The processes that hold a lock in one of our folders, and whose command line matches. */
async function lockHolders(commandLine: RegExp): Promise<number[]> {
  const ownersIn = (dir: string): number[] => [
    liveOwner(dir)?.pid ?? 0,
    ...unlessMissing(() => readdirSync(dir, { withFileTypes: true }), []).flatMap((entry) =>
      entry.isDirectory() ? ownersIn(join(dir, entry.name)) : [],
    ),
  ];
  const owners = [...dataDirs(), pushDir(), phoneDir()].flatMap(ownersIn).filter(Boolean);
  const processes = owners.length > 0 ? await listProcesses() : [];
  return processes.flatMap((each) => (owners.includes(each.pid) && commandLine.test(each.commandLine) ? each.pid : []));
}

/** Ends our background processes. It looks again after each round, since they restart one another. */
async function endProcesses(language: Language): Promise<void> {
  for (const signal of [null, "SIGTERM", "SIGKILL", "SIGKILL"]) {
    const pids = await lockHolders(BACKGROUND_SCRIPT);
    if (pids.length === 0) return;
    for (const pid of pids) if (signal && isAlive(pid)) process.kill(pid, signal);
    await eventually(() => !pids.some(isAlive), GRACE_MS);
  }
  if ((await lockHolders(BACKGROUND_SCRIPT)).length > 0) throw new Error(SETUP_WORDS[language].stillRunning);
}

/** Withdraws the alarms, which would go off now that nothing renews them. */
const withdrawAlarms = (): Promise<unknown> => Promise.all(loadSettings().settings.push.map(withdrawAlarm));

/** Cancels each wait as `cancel` does, which also takes back what we have queued and lets a held prompt go. */
async function waitSteps(language: Language): Promise<Step[]> {
  const isWaiting = (task: StoredTask): boolean => taskStatusOf(task, Date.now()).wait !== null;
  const waiting = (await checkPresence(unfinishedTasks(HOSTS))).filter(isWaiting);
  const titleOf = titlesOf(waiting);
  return waiting.map((task) => {
    const view = viewOf(task, Date.now(), language);
    const name = taskName({ ...view, title: titleOf(task) });
    return {
      what: SETUP_WORDS[language].endWait(name, task.host.name),
      run: () => commandTask(task, "cancel", { language }),
    };
  });
}

async function agentSteps({ agentName, removals }: Installer, language: Language): Promise<Step[]> {
  const found = await removals(language).catch((error: unknown) => reportFailure(agentName, error));
  return (found ?? []).map(({ what, remove }) => ({
    what: `${agentName}: ${SETUP_WORDS[language].remove(what)}`,
    run: remove,
  }));
}

function purgeSteps(installers: Installer[], language: Language): Step[] {
  const settings = ownsSharedDir()
    ? [sharedDir()]
    : [settingsPath(), ...BESIDE_SETTINGS.map((name) => join(sharedDir(), name))];
  return [...dataDirs(), ...installers.flatMap(({ cacheDir }) => cacheDir ?? []), ...settings]
    .filter(existsSync)
    .map((path) => ({ what: SETUP_WORDS[language].delete(path), run: () => removeTree(path) }));
}

/** `auto-continue uninstall` */
export async function uninstall({ yes = false, purge = false }): Promise<void> {
  const language = currentLanguage();
  const words = SETUP_WORDS[language];
  const hasRun = (await lockHolders(RUN_SCRIPT)).length > 0;
  if (hasRun && purge) throw new Error(words.runNeedsData);
  const hadPush = loadSettings().settings.push.length > 0 || listDir(pushDir()).length > 0;

  const installers = await loadInstallers();
  const removals = (await Promise.all(installers.map((each) => agentSteps(each, language)))).flat();
  const steps = [...(await waitSteps(language)), ...removals];
  if (loginEntryState() !== "none")
    steps.push({ what: words.remove(words.loginEntry(entryKindOf().path())), run: () => removeLoginEntry() });
  if (steps.length > 0 || alarms.entries().length > 0 || (await lockHolders(BACKGROUND_SCRIPT)).length > 0)
    steps.push({ what: words.endProcesses, run: () => endProcesses(language).then(withdrawAlarms) });
  if (purge) steps.push(...purgeSteps(installers, language));
  if (steps.length === 0) return print(words.nothingInstalled);

  if (!yes) {
    print(words.plan, ...steps.map(({ what }) => `  ${plain(what)}`));
    if (!canAsk()) throw new Error(words.needsYes);
    if (!(await askYesNo(words.ask.goAhead, false))) throw new Error(words.unchanged);
  }
  await carryOut(steps);
  const notes = [
    removals.length > 0 && words.restartToUnload,
    hasRun && (await lockHolders(RUN_SCRIPT)).length > 0 && words.runGoesOn,
    !purge && words.dataKept,
    purge && !ownsSharedDir() && words.folderKept(sharedDir()),
    hadPush && words.addressInHistory,
    words.removeCommand,
  ];
  print("", ...notes.flatMap((note) => note || []));
}
