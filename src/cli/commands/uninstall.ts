// `auto-continue uninstall`. It lists every step, asks, and then carries them out.

import { existsSync, lstatSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { plain } from "../../core/terminal-text.ts";
import { SECOND_MS } from "../../core/time.ts";
import { HOSTS, loadInstallers } from "../../hosts/registry.ts";
import type { Language } from "../../messages/language.ts";
import { SETUP_WORDS } from "../../messages/setup.ts";
import { eventually } from "../../runtime/clock.ts";
import type { Installer } from "../../runtime/installer.ts";
import { withdrawAlarm } from "../../runtime/push/ntfy.ts";
import { listDir, removeTree, statOf, unlessMissing } from "../../store/files.ts";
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

/** A watcher sees within this time that its plugin is gone. It then ends by itself. */
const GRACE_MS = 20 * SECOND_MS;
const EXIT_MS = 2 * SECOND_MS;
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
/** The names of all that we put in the default settings folder, with those of files that were left half written. */
const OUR_NAME =
  /^(last-read|claims|failing|lists|phone|push|notified\.log|events(\.1)?\.jsonl|doctor\.txt|(config|overnight|paused|pauses|keep-awake-refused)\.json)(\.\d+\.tmp)?$/;

const dataDirs = (): string[] =>
  HOSTS.flatMap((host) => [host.dataDir(), ...(host.guard ? [host.guard.dataDir()] : [])]).filter(
    (dir, _, all) => !all.includes(dirname(dir)),
  );

/**
 * Whether the settings' folder is ours alone. It is the user's if `AUTO_CONTINUE_CONFIG` or a link chose it, or if they
 * keep something in it, such as a `notify` script or a Git repository.
 */
const ownsSharedDir = (): boolean =>
  !process.env.AUTO_CONTINUE_CONFIG &&
  !unlessMissing(() => lstatSync(sharedDir()).isSymbolicLink(), false) &&
  listDir(sharedDir()).every((name) => OUR_NAME.test(name));

/** The processes that hold a lock in or below one of `dirs`, and whose command line matches. */
async function lockHolders(dirs: string[], commandLine = BACKGROUND_SCRIPT): Promise<number[]> {
  const ownersIn = (dir: string): number[] => [
    liveOwner(dir)?.pid ?? 0,
    ...unlessMissing(() => readdirSync(dir, { withFileTypes: true }), []).flatMap((entry) =>
      entry.isDirectory() ? ownersIn(join(dir, entry.name)) : [],
    ),
  ];
  const owners = dirs.flatMap(ownersIn).filter(Boolean);
  const processes = owners.length > 0 ? await listProcesses() : [];
  return processes.flatMap((each) => (owners.includes(each.pid) && commandLine.test(each.commandLine) ? each.pid : []));
}

const isRunGoing = async (): Promise<boolean> => (await lockHolders(dataDirs(), RUN_SCRIPT)).length > 0;

/** Ends the background processes of some folders. It looks again after each round, since they restart one another. */
async function killIn(dirs: string[], language: Language): Promise<void> {
  for (const signal of ["SIGTERM", "SIGKILL", "SIGKILL"]) {
    const pids = await lockHolders(dirs);
    for (const pid of pids) if (isAlive(pid)) process.kill(pid, signal);
    await eventually(() => !pids.some(isAlive), EXIT_MS);
  }
  if ((await lockHolders(dirs)).length > 0) throw new Error(SETUP_WORDS[language].stillRunning);
}

/** Gives Codex's watchers time to let a held prompt go, and the hooks that hold one time to read that answer. */
async function waitForHeldPrompts(installers: Installer[]): Promise<void> {
  const hooks = (await listProcesses()).filter(
    ({ commandLine }) =>
      commandLine.includes("hook.cjs") && installers.some(({ cacheDir }) => cacheDir && commandLine.includes(cacheDir)),
  );
  const pids = [...(await lockHolders(dataDirs(), /watcher\.cjs/)), ...hooks.map(({ pid }) => pid)];
  await eventually(() => !pids.some(isAlive), GRACE_MS);
}

/** Ends the watchers, and then the push sender and the phone's listener, unless a `run` still needs those two. */
async function endProcesses(installers: Installer[], language: Language): Promise<void> {
  await waitForHeldPrompts(installers);
  await killIn(dataDirs(), language);
  if (await isRunGoing()) return;
  await killIn([pushDir(), phoneDir()], language);
  // Withdraw the alarms, which would go off now that nothing renews them.
  await Promise.all(loadSettings().settings.push.map(withdrawAlarm));
  if (alarms.entries().length > 0) print(SETUP_WORDS[language].alarmStays);
}

/** Cancels each wait as `cancel` does, which also takes back what we have queued. */
async function waitSteps(language: Language): Promise<Step[]> {
  const isWaiting = (task: StoredTask): boolean => taskStatusOf(task, Date.now()).wait !== null;
  const waiting = (await checkPresence(unfinishedTasks(HOSTS))).filter(isWaiting);
  const titleOf = titlesOf(waiting);
  return waiting.map((task) => {
    const view = viewOf(task, Date.now(), language);
    const name = taskName({ ...view, title: titleOf(task) });
    return {
      what: SETUP_WORDS[language].endWait(name, task.host.name),
      // A wait that only holds the user's messages cannot be cancelled. It ends when the plugin goes.
      run: () => view.can.cancel && commandTask(task, "cancel", { language }),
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
  // `AUTO_CONTINUE_CONFIG` may name a folder by mistake, and all that is in that folder is the user's.
  const file = statOf(settingsPath())?.isFile() ? [settingsPath()] : [];
  const settings = ownsSharedDir()
    ? [sharedDir()]
    : [...file, ...BESIDE_SETTINGS.map((name) => join(sharedDir(), name))];
  return [...dataDirs(), ...installers.flatMap(({ cacheDir }) => cacheDir ?? []), ...settings]
    .filter(existsSync)
    .map((path) => ({ what: SETUP_WORDS[language].delete(path), run: () => removeTree(path) }));
}

/** `auto-continue uninstall` */
export async function uninstall({ yes = false, purge = false }): Promise<void> {
  const language = currentLanguage();
  const words = SETUP_WORDS[language];
  if (purge && (await isRunGoing())) throw new Error(words.runNeedsData);
  const hadPush = loadSettings().settings.push.length > 0 || listDir(pushDir()).length > 0;

  const installers = await loadInstallers();
  const removals = (await Promise.all(installers.map((each) => agentSteps(each, language)))).flat();
  const steps = [...(await waitSteps(language)), ...removals];
  if (loginEntryState() !== "none")
    steps.push({ what: words.remove(words.loginEntry(entryKindOf().path())), run: () => removeLoginEntry() });
  const running = await lockHolders([...dataDirs(), pushDir(), phoneDir()]);
  if (steps.length > 0 || running.length > 0 || alarms.entries().length > 0)
    steps.push({ what: words.endProcesses, run: () => endProcesses(installers, language) });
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
    (await isRunGoing()) && words.runGoesOn,
    !purge && words.dataKept,
    purge && !ownsSharedDir() && words.folderKept(sharedDir()),
    hadPush && words.addressInHistory,
    words.removeCommand,
  ];
  print("", ...notes.flatMap((note) => note || []));
}
