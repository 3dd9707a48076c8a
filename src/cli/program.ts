// The `auto-continue` command. Exit codes: 0 done, 1 not done or a problem found, 2 a mistake in the arguments.
// Each command's code is loaded only when it runs, which keeps the start quick.
import { Argument, Command, CommanderError, InvalidArgumentError, Option } from "commander";
import { description, version } from "../../package.json";
import { plainLines } from "../core/terminal-text.ts";
import type { Language } from "../messages/language.ts";
import { PUSH_WORDS } from "../messages/push.ts";
import { errorCode } from "../system/errors.ts";

const TASK = "a task's id, enough of its start to be unique, or its folder's name";

const config = () => import("./config.ts");
const guard = () => import("./commands/guard.ts");
const switches = () => import("./switches.ts");

const write = (stream: NodeJS.WriteStream, text: string): void => void stream.write(`${plainLines(text)}\n`);

/** Prints a command's answer in the user's language. */
async function answer(words: (language: Language) => Promise<string>): Promise<void> {
  const { currentLanguage } = await import("../store/settings.ts");
  write(process.stdout, await words(currentLanguage()));
}

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535)
    throw new InvalidArgumentError("A port is a number from 0 to 65535.");
  return Number(text);
}

async function doctor(language: Language): Promise<string> {
  const { diagnose, reportLines } = await import("./doctor.ts");
  const findings = await diagnose(language);
  if (findings.some(({ level }) => level === "problem")) process.exitCode = 1;
  return reportLines(findings, language).join("\n");
}

async function overnight(on: boolean, language: Language): Promise<string> {
  const { switchOvernight, turnOnOvernight } = await switches();
  if (!on) return switchOvernight(false, language);
  const { text, unprotected } = await turnOnOvernight(language);
  if (unprotected) process.exitCode = 1;
  return text;
}

async function push(args: string[]): Promise<void> {
  const { currentLanguage } = await import("../store/settings.ts");
  const { text, code } = await (await import("./push.ts")).pushCommand(args, currentLanguage());
  write(code === 2 ? process.stderr : process.stdout, text);
  process.exitCode = code;
}

/** Warns, and sets exit code 1, if a command had no effect on one of the user's agents. */
async function warnOfUnaffectedAgents(words: string[]): Promise<void> {
  const { currentLanguage } = await import("../store/settings.ts");
  for (const warning of (await import("./config.ts")).unaffectedAgentWarnings(words, currentLanguage())) {
    write(process.stderr, warning);
    process.exitCode ||= 1;
  }
}

/** What the commands need from the layer above them. */
export interface Services {
  /** Serves the dashboard, and returns its link. */
  serveDashboard(port: number): Promise<string>;
}

async function dashboard({ serveDashboard }: Services, port: number, language: Language): Promise<string> {
  const { VIEW_WORDS } = await import("../messages/views.ts");
  return `${await serveDashboard(port)}\n${VIEW_WORDS[language].serving}`;
}

const retryOrCancel = (type: "retry" | "cancel", task: string | undefined): Promise<void> =>
  answer(async (language) => (await import("./task-commands.ts")).retryOrCancel(type, task, language));

/** Defines every command. */
export function defineProgram(services: Services): Command {
  const program = new Command("auto-continue").description(description).version(version).exitOverride();
  program.hook("postAction", ({ args }) => warnOfUnaffectedAgents(args));

  program
    .command("status")
    .description("show what needs you, what is waiting, what has finished, and the quota")
    .option("--watch", "keep it up to date")
    .option("--all", "every finished task, and each prompt of a backlog")
    .addOption(new Option("--short", "one line, for a status bar").conflicts("json"))
    .option("--json", "print JSON")
    .action(async (options) => (await import("./commands/status.ts")).status(options));
  program
    .command("report")
    .description("tell what each task did while you were away: its time, files and last reply")
    .argument("[task]", `${TASK}, or a backlog's file (default: those of the last 24 hours)`)
    .option("--all", "every finished task, and each prompt of a backlog")
    .option("--json", "print JSON")
    .action((name, options) =>
      answer(async (language) => {
        const { HOSTS } = await import("../hosts/registry.ts");
        return (await import("../views/report.ts")).answerReport(HOSTS, { ...options, name }, language);
      }),
    );
  program
    .command("overnight")
    .description("keep retrying for hours, and keep the computer awake")
    .addArgument(new Argument("[state]", "off puts your settings back").choices(["on", "off"]).default("on"))
    .action((state) => answer((language) => overnight(state === "on", language)));
  program
    .command("retry")
    .description("continue a waiting or dead task now")
    .argument("[task]", `${TASK} (default: the only one)`)
    .option("--all", "every wait and every dead task, a few seconds apart")
    .action((task, { all }, command) => {
      if (all && task !== undefined) command.error("error: name a task or give --all, not both");
      return all
        ? answer(async (language) => (await import("./task-commands.ts")).retryAll({ language }))
        : retryOrCancel("retry", task);
    });
  program
    .command("cancel")
    .description("end a task's wait without continuing it, or dismiss a dead task")
    .argument("[task]", `${TASK} (default: the only one)`)
    .action((task) => retryOrCancel("cancel", task));
  program
    .command("recover")
    .description("take up every wait that has no watcher, as after a reboot")
    .action(() => answer(async (language) => (await import("./commands/recover.ts")).recover(language)));
  program
    .command("pause")
    .description("continue nothing until resumed; your own prompts and queue still run")
    .action(() => answer(async (language) => (await switches()).switchPause(true, language)));
  program
    .command("resume")
    .description("undo pause")
    .action(() => answer(async (language) => (await switches()).switchPause(false, language)));
  program
    .command("logs")
    .description("show what was seen, decided and done")
    .argument("[task]", `${TASK} (default: the latest events of all tasks)`)
    .option("-f, --follow", "keep printing new events")
    .option("--json", "print one JSON object a line")
    .action(async (task, options) => (await import("./commands/show-events.ts")).logs(task, options));
  // `run` is defined here only so that --help lists it. `entries/run.ts` carries it out.
  program
    .command("run")
    .description("run `codex exec` or `claude -p`, and resume it after a 429 or a usage limit")
    .usage("[options] -- <command...>")
    .option("--max-wait <duration>", "give up, with exit code 75, rather than wait longer in all: 90s, 30m, 8h")
    .option("--each <file>", "run each prompt of a file (up to 1 MiB): a Markdown list, lines, or blocks between ---")
    .option("--dry-run", "with --each, list the prompts and run nothing")
    .option("--out <folder>", "with --each, where the results go (default: <name>.results beside the file)")
    .option("--keep-going", "with --each, go on after a prompt fails, unless the rest would fail too")
    .option("--until <command>", "when the agent finishes, run this shell command, and resume the task while it fails")
    .option("--rounds <count>", "with --until, give up after this many checks (default: 5)")
    .option("--check-timeout <duration>", "with --until, the time limit of one check (default: 30m)")
    .argument("<command...>", "the agent's command line");

  // Pass the arguments of `push` on unparsed, because Commander's errors quote them and an address is a secret.
  program
    .command("push")
    .description("send notices to your phone: add <url>, list, test or remove <number>")
    .argument("[arguments...]")
    .allowUnknownOption()
    .addHelpText("after", `\n${PUSH_WORDS.en.usage.join("\n")}`)
    .action(push);

  const settings = program.command("config").description("show or change the settings");
  settings
    .command("show", { isDefault: true })
    .description("show every setting")
    .option("--json", "print JSON")
    .action(async (options) => (await config()).showConfig(options));
  settings
    .command("get <key>")
    .description("print one setting")
    .action(async (key) => (await config()).getConfig(key));
  settings
    .command("set <key> <value>")
    .description("change one setting")
    .action(async (key, value) => (await config()).setConfig(key, value));

  program
    .command("explain <transcript>")
    .description("replay a Codex or Claude Code transcript through the policy; sends nothing")
    .action(async (path) => (await import("./commands/show-events.ts")).explain(path));
  program
    .command("setup")
    .description("install or upgrade the plugin in each agent, and ask about the main settings")
    .option("-y, --yes", "only install: ask nothing, change no setting and schedule nothing")
    .action(async (options) => (await import("./commands/setup.ts")).setup(options));
  program
    .command("uninstall")
    .description("remove the plugins, their approvals and the login entry, after listing them")
    .option("-y, --yes", "do not ask")
    .option("--purge", "also delete our data, caches and settings")
    .action(async (options) => (await import("./commands/uninstall.ts")).uninstall(options));
  program
    .command("doctor")
    .description("check the set-up and each task's route; sends nothing")
    .action(() => answer(doctor));
  program
    .command("dashboard")
    .description("serve a live page on this machine")
    .option("--port <port>", "the port; 0 takes a free one", parsePort, 0)
    .action(({ port }) => answer((language) => dashboard(services, port, language)));
  program
    .command("bypass")
    .description('the same as "guard bypass"')
    .option("--off", "end the bypass")
    .action(async (options) => (await guard()).guardBypass(options));

  const guards = program.command("guard").description("the quota guard, which waits before the window is used up");
  const guardCommand = (name: string, summary: string, run: keyof Awaited<ReturnType<typeof guard>>): Command =>
    guards
      .command(name)
      .description(summary)
      .action(async (options) => (await guard())[run](options));
  guardCommand("status", "show what the guard would do now", "guardStatus").option("--json", "print JSON");
  guardCommand("poll", "read the quota once", "guardPoll").option("--json", "print JSON");
  guardCommand("start", "start the observer", "guardStart");
  guardCommand("stop", "stop the observer, until the next prompt", "guardStop");
  guardCommand("bypass", "let everything through until the reset", "guardBypass").option("--off", "end the bypass");
  guardCommand("wait", "for scripts: wait for as long as the guard would", "guardWait");
  guardCommand("install-hook", "add the guard to Codex's global hooks.json", "guardInstallHook");
  guardCommand("uninstall-hook", "take the guard out of hooks.json", "guardUninstallHook");

  return program;
}

/** Runs the command that this process was started with. */
export function runProgram(services: Services): void {
  // Exit with 0 on EPIPE, since a reader such as `head` closes the pipe once it has had enough.
  process.stdout.on("error", (error) => process.exit(errorCode(error) === "EPIPE" ? 0 : 1));

  defineProgram(services)
    .parseAsync()
    .catch(async (error: unknown) => {
      if (error instanceof CommanderError) {
        process.exitCode = error.exitCode === 0 ? 0 : 2;
        return;
      }
      write(process.stderr, (await import("./task-commands.ts")).describeCommandError(error));
      process.exitCode = 1;
    });
}
