#!/usr/bin/env node
// The `auto-continue` command. Exit codes: 0 done, 1 not done or a problem found, 2 a mistake in the arguments.
import { Command, CommanderError, InvalidArgumentError, Option } from "commander";
import { description, version } from "../../package.json";
import { VIEW_WORDS } from "../messages/views.ts";
import { setPaused } from "../store/pause.ts";
import { currentLanguage } from "../store/settings.ts";
import { errorCode } from "../system/errors.ts";
import { getConfig, setConfig, showConfig } from "./commands/config.ts";
import { explain } from "./commands/explain.ts";
import * as guard from "./commands/guard.ts";
import { logs } from "./commands/logs.ts";
import { status } from "./commands/status.ts";
import { takeOverCommand } from "./commands/take-over.ts";
import { serveDashboard } from "./dashboard/server.ts";
import { diagnose, reportLines } from "./doctor/report.ts";
import { plain, print } from "./terminal.ts";

const TASK = "a task's id, or enough of its start to be unique";

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535)
    throw new InvalidArgumentError("A port is a number from 0 to 65535.");
  return Number(text);
}

function pause(paused: boolean): void {
  setPaused(paused);
  print(VIEW_WORDS[currentLanguage()][paused ? "paused" : "resumed"]);
}

async function doctor(): Promise<void> {
  const findings = await diagnose(currentLanguage());
  print(...reportLines(findings, currentLanguage()));
  if (findings.some(({ level }) => level === "problem")) process.exitCode = 1;
}

async function dashboard({ port }: { port: number }): Promise<void> {
  print(await serveDashboard(port), VIEW_WORDS[currentLanguage()].serving);
}

const program = new Command("auto-continue").description(description).version(version).exitOverride();

program
  .command("status")
  .description("show the tasks, what is waiting, and the quota")
  .option("--watch", "keep it up to date")
  .addOption(new Option("--short", "one line, for a status bar").conflicts("json"))
  .option("--json", "print JSON")
  .action(status);
for (const [type, summary] of [
  ["retry", "continue a waiting task now"],
  ["cancel", "end a task's wait without continuing it"],
] as const) {
  program
    .command(type)
    .description(summary)
    .argument("[task]", `${TASK} (default: the only one that waits)`)
    .action((task?: string) => takeOverCommand(type, task));
}
program
  .command("pause")
  .description("continue nothing until resumed")
  .action(() => pause(true));
program
  .command("resume")
  .description("undo pause")
  .action(() => pause(false));
program
  .command("logs")
  .description("show what was seen, decided and done")
  .argument("[task]", `${TASK} (default: the latest events of all tasks)`)
  .option("-f, --follow", "keep printing new events")
  .option("--json", "print one JSON object a line")
  .action(logs);

const config = program.command("config").description("show or change the settings");
config
  .command("show", { isDefault: true })
  .description("show every setting")
  .option("--json", "print JSON")
  .action(showConfig);
config.command("get <key>").description("print one setting").action(getConfig);
config.command("set <key> <value>").description("change one setting").action(setConfig);

program
  .command("explain <transcript>")
  .description("replay a Codex transcript through the policy; sends nothing")
  .action(explain);
program.command("doctor").description("check the set-up and each task's route; sends nothing").action(doctor);
program
  .command("dashboard")
  .description("serve a live page on this machine")
  .option("--port <port>", "the port; 0 takes a free one", parsePort, 0)
  .action(dashboard);

const guards = program.command("guard").description("the quota guard, which waits before the window is used up");
guards
  .command("status")
  .description("show what the guard would do now")
  .option("--json", "print JSON")
  .action(guard.guardStatus);
guards.command("poll").description("read the quota once").option("--json", "print JSON").action(guard.guardPoll);
guards.command("start").description("start the observer").action(guard.guardStart);
guards.command("stop").description("stop the observer, until the next prompt").action(guard.guardStop);
guards
  .command("bypass")
  .description("let everything through until the reset")
  .option("--off", "end the bypass")
  .action(guard.guardBypass);
guards.command("wait").description("for scripts: wait for as long as the guard would").action(guard.guardWait);
guards.command("install-hook").description("add the guard to Codex's global hooks.json").action(guard.guardInstallHook);
guards.command("uninstall-hook").description("take the guard out of hooks.json").action(guard.guardUninstallHook);

// A reader such as `head` closes the pipe once it has had enough.
process.stdout.on("error", (error) => process.exit(errorCode(error) === "EPIPE" ? 0 : 1));

program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
    return;
  }
  process.stderr.write(`${plain(error instanceof Error ? error.message : String(error))}\n`);
  process.exitCode = 1;
});
