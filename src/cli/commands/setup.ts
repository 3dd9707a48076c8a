// `auto-continue setup`. It asks its questions first and changes things after, so Ctrl+C at a question changes nothing.

import { randomBytes } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { renderUnicodeCompact } from "uqr";
import { version } from "../../../package.json";
import { pendingWait } from "../../core/policy/state.ts";
import { isOlder } from "../../core/version.ts";
import { HOSTS, loadInstallers } from "../../hosts/registry.ts";
import type { Language } from "../../messages/language.ts";
import { SETUP_WORDS } from "../../messages/setup.ts";
import { type InstalledPlugin, type Installer, pluginDir } from "../../runtime/installer.ts";
import { listDir, unlessMissing } from "../../store/files.ts";
import { liveOwner } from "../../store/owner.ts";
import { currentLanguage, isOvernight, loadSettings } from "../../store/settings.ts";
import { paint, print } from "../../system/terminal.ts";
import { unfinishedTasks } from "../../views/stored-tasks.ts";
import { changeSetting } from "../config.ts";
import { addLoginEntry, entryKindOf, loginEntryState, removeLoginEntry, writeLoginEntry } from "../login-entry.ts";
import { pushCommand } from "../push.ts";
import { askChoice, askText, askYesNo, canAsk, carryOut, reportFailure, type Step } from "../steps.ts";

/** An agent on this machine, with the plugins of ours that it has. */
interface Agent extends Installer {
  plugins: InstalledPlugin[];
}

/** A step that installs a plugin has its `agent`, which must then be restarted. */
type SetupStep = Step & { agent?: Agent };

async function findAgents(): Promise<Agent[]> {
  const found = (await loadInstallers()).map(async (installer) => {
    try {
      return (await installer.isPresent()) ? [{ ...installer, plugins: await installer.installed() }] : [];
    } catch (error) {
      reportFailure(installer.agentName, error);
      return [];
    }
  });
  return (await Promise.all(found)).flat();
}

/** Whether an agent runs this package's code. Two commits can share a version, so the bundles are compared too. */
function isCurrent(plugin: InstalledPlugin): boolean {
  const ours = join(pluginDir(plugin.name), "dist");
  const isSame = (name: string): boolean =>
    unlessMissing(() => readFileSync(join(plugin.bundlesDir, name)).equals(readFileSync(join(ours, name))), false);
  const bundles = listDir(ours).filter((name) => name.endsWith("js"));
  return plugin.usable && (plugin.version ?? version) === version && bundles.every(isSame);
}

/** The step that brings one plugin up to date, if it needs one. A newer plugin is never replaced. */
function pluginSteps(agent: Agent, name: string, language: Language): SetupStep[] {
  const words = SETUP_WORDS[language];
  const copies = agent.plugins.filter((plugin) => plugin.name === name);
  const had = copies[0]?.version ?? version;
  const isNewer = /^\d/.test(had) && isOlder(version, had);
  if (isNewer || (copies.length > 0 && copies.every(isCurrent))) {
    print(`· ${agent.agentName}: ${isNewer ? words.newer(name, had, version) : words.current(name, version)}`);
    return [];
  }
  const what =
    had === version ? words[copies[0] ? "reinstall" : "install"](name, version) : words.upgrade(name, had, version);
  return [{ agent, what: `${agent.agentName}: ${what}`, run: () => agent.install(name) }];
}

const hasGuard = ({ plugins, guardPlugin }: Agent): boolean =>
  plugins.some(({ name, usable }) => name === guardPlugin && usable);

/** Asks about the settings, with the present values as the defaults. Returns a step for each answer that differs. */
async function askAboutSettings(language: Language): Promise<Step[]> {
  const [{ ask, set, overnightIsOn }, { settings }] = [SETUP_WORDS[language], loadSettings()];
  const answers = { ...settings };
  // Overnight mode has set `retry.mode` for now, and would put the old value back over an answer.
  if (isOvernight()) print(`· ${overnightIsOn}`);
  else {
    const question = ask.keepTrying(HOSTS.some((host) => host.usesRelay?.()));
    const keepsTrying = await askYesNo(question, settings["retry.mode"] === "persistent");
    answers["retry.mode"] = keepsTrying ? "persistent" : "429";
  }
  answers.resumeClosed = await askYesNo(ask.resumeClosed, settings.resumeClosed);
  const messages = [settings["retry.message"], "继续", "Continue"];
  answers["retry.message"] = await askChoice(ask.message, new Map(messages.map((text) => [text, text])));
  return (["retry.mode", "resumeClosed", "retry.message"] as const)
    .filter((key) => answers[key] !== settings[key])
    .map((key) => ({
      what: set(key, JSON.stringify(answers[key])),
      run: () => print(...changeSetting(key, String(answers[key]), language).split("\n").slice(1)),
    }));
}

function loginSteps(isWanted: boolean, language: Language): Step[] {
  const [words, state, path] = [SETUP_WORDS[language], loginEntryState(), entryKindOf().path()];
  if (state === "none") return isWanted ? [{ what: words.addLogin(path), run: () => addLoginEntry() }] : [];
  if (!isWanted) return [{ what: words.remove(words.loginEntry(path)), run: () => removeLoginEntry() }];
  return state === "outdated" ? [{ what: words.updateLogin(path), run: () => writeLoginEntry() }] : [];
}

/** Asks for a new ntfy topic, and shows it until the user has subscribed. Returns the arguments of `push add`. */
async function askAboutTopic(language: Language): Promise<string[]> {
  const { ask, subscribe } = SETUP_WORDS[language];
  const server = await askText(ask.server, "https://ntfy.sh", (text) =>
    /^https?:\/\/\S+$/i.test(text) && URL.canParse(text) ? undefined : ask.notAnAddress,
  );
  const url = `${server.replace(/\/+$/, "")}/auto-continue-${randomBytes(16).toString("hex")}`;
  const options = ["--type", "ntfy"];
  if (await askYesNo(ask.buttons, false)) options.push("--buttons");
  if (await askYesNo(ask.alarm, false)) options.push("--alarm");
  // Set both colours, so that the code is dark on light in any theme.
  const code = renderUnicodeCompact(url, { border: 2 }).split("\n");
  print("", ...code.map((line) => paint(["whiteBright", "bgBlack"], line)), "", url, subscribe);
  return (await askYesNo(ask.subscribed, true)) ? [url, ...options] : [];
}

async function askAboutPush(language: Language): Promise<Step[]> {
  const { ask, addPush } = SETUP_WORDS[language];
  const choice = await askChoice(
    ask.push(loadSettings().settings.push.length),
    new Map(Object.entries(ask.pushChoices)),
  );
  let args: string[] = [];
  if (choice === "ntfy") args = await askAboutTopic(language);
  if (choice === "own") args = (await askText(ask.address, "")).split(/\s+/).filter(Boolean);
  async function run(): Promise<void> {
    const { text, code } = await pushCommand(["add", ...args], language);
    if (code !== 0) throw new Error(text);
    print(text);
  }
  return args.length > 0 ? [{ what: addPush, run }] : [];
}

/** Asks every question, and returns the steps that the answers call for. */
async function askQuestions(agents: Agent[], language: Language): Promise<SetupStep[]> {
  const { ask, changeOwnSetting } = SETUP_WORDS[language];
  const steps = await askAboutSettings(language);
  steps.push(...loginSteps(await askYesNo(ask.login, loginEntryState() !== "none"), language));
  const unguarded = agents.filter((agent) => agent.guardPlugin && !hasGuard(agent));
  if (unguarded.length > 0 && (await askYesNo(ask.guard(unguarded.map(({ agentName }) => agentName)), false)))
    steps.push(...unguarded.flatMap((agent) => pluginSteps(agent, agent.guardPlugin ?? "", language)));
  for (const agent of agents) {
    const offer = await agent.offer?.(language);
    if (offer && (await askYesNo(offer.question, true)))
      steps.push({ what: `${agent.agentName}: ${changeOwnSetting}`, run: offer.accept });
  }
  return [...steps, ...(await askAboutPush(language))];
}

/** Says which agents to restart, and last of all the step that only the user may take. */
async function printStepsLeft(agents: Agent[], done: SetupStep[], language: Language): Promise<void> {
  const words = SETUP_WORDS[language];
  const left = await Promise.all(agents.map((agent) => agent.stepLeft?.(language)));
  const toRestart = agents.filter((agent, index) => !left[index] && done.some((step) => step.agent === agent));
  const lines = [
    ...(toRestart.length > 0 ? [words.restart(toRestart.map(({ agentName }) => agentName))] : []),
    ...left.flatMap((step) => (step ? words.stepLeft(step) : [])),
  ];
  if (lines.length > 0 || !process.exitCode) print("", ...(lines.length > 0 ? lines : [words.ready]));
}

/**
 * Has this release watch the terminal tasks that wait. An earlier release's watcher would leave in the restart that an
 * upgrade needs, and no hook would tell us when the task is opened again.
 */
function takeOverWaits(): void {
  for (const { host, dir, record } of unfinishedTasks(HOSTS))
    if (pendingWait(record.policy) && liveOwner(dir) && host.openCommand?.(record)) host.watcher?.start(record.id);
}

/** `auto-continue setup` */
export async function setup({ yes = false }): Promise<void> {
  const language = currentLanguage();
  const words = SETUP_WORDS[language];
  const agents = await findAgents();
  if (agents.length === 0) throw new Error(words.noAgent);
  if (!agents.every(({ plugin }) => existsSync(pluginDir(plugin)))) throw new Error(words.notThePackage);

  const steps = agents.flatMap((agent) =>
    [agent.plugin, hasGuard(agent) && agent.guardPlugin].flatMap((name) =>
      name ? pluginSteps(agent, name, language) : [],
    ),
  );
  if (!yes && canAsk()) {
    if (steps.length > 0) print(words.plan, ...steps.map(({ what }) => `  ${what}`));
    steps.push(...(await askQuestions(agents, language)));
    print("");
  } else {
    steps.push(...loginSteps(loginEntryState() !== "none", language));
    if (!yes && steps.length > 0) {
      print(words.plan, ...steps.map(({ what }) => `  ${what}`));
      throw new Error(words.needsYes);
    }
  }
  const done = await carryOut(steps);
  if (done.some(({ agent }) => agent)) takeOverWaits();
  await printStepsLeft(agents, done, language);
}
