// The entry that runs `recover` when the user logs in: a systemd user unit, a LaunchAgent, or a script in Windows'
// Startup folder. Task Scheduler is not used, because its logon trigger needs an administrator.

import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { HOSTS } from "../hosts/registry.ts";
import { runAgentCommand } from "../runtime/installer.ts";
import { removeFile, writeAtomically } from "../store/files.ts";
import { homeDir, settingsPath } from "../store/paths.ts";
import { siblingPath } from "../system/app.ts";
import { pathDirs } from "../system/environment.ts";
import { findProgram } from "../system/programs.ts";

const NAME = "auto-continue-recover";

type Variables = [name: string, value: string][];

/** One system's kind of entry. */
interface EntryKind {
  path(): string;
  /** Writes a word so that the system reads it as it is. */
  quote(word: string): string;
  text(command: string[], variables: Variables): string;
  /** The command that turns the entry on or off, where writing the file is not enough. */
  switchCommand?(action: "enable" | "disable"): string[];
}

const unitQuote = (word: string): string => JSON.stringify(word).replaceAll("%", "%%");
const SYSTEMD: EntryKind = {
  path: () => join(process.env.XDG_CONFIG_HOME || join(homeDir(), ".config"), "systemd", "user", `${NAME}.service`),
  quote: unitQuote,
  // `:` stops systemd from expanding `$`. `KillMode` lets the watchers outlive the command.
  text: ([node, ...args], variables) => `[Unit]
Description=Take up auto-continue's waits

[Service]
Type=oneshot
KillMode=process
${variables.map(([name, value]) => `Environment=${unitQuote(`${name}=${value}`)}`).join("\n")}
ExecStart=${[`:${node}`, ...args].map(unitQuote).join(" ")}

[Install]
WantedBy=default.target
`,
  switchCommand: (action) => ["systemctl", "--user", action, `${NAME}.service`],
};

const xmlQuote = (word: string): string => word.replace(/[&<>]/g, (char) => `&#${char.charCodeAt(0)};`);
const xmlString = (word: string): string => `<string>${xmlQuote(word)}</string>`;
const LAUNCHD: EntryKind = {
  path: () => join(homeDir(), "Library", "LaunchAgents", `${NAME}.plist`),
  quote: xmlQuote,
  text: (command, variables) => `<?xml version="1.0" encoding="UTF-8"?>
<plist version="1.0">
<dict>
  <key>Label</key>${xmlString(NAME)}
  <key>ProgramArguments</key><array>${command.map(xmlString).join("")}</array>
  <key>EnvironmentVariables</key>
  <dict>${variables.map(([name, value]) => `<key>${name}</key>${xmlString(value)}`).join("")}</dict>
  <key>RunAtLoad</key><true/>
  <key>AbandonProcessGroup</key><true/>
</dict>
</plist>
`,
};

const cmdQuote = (word: string): string => `"${word.replaceAll("%", "%%")}"`;
const STARTUP_FOLDER: EntryKind = {
  path: () =>
    join(
      process.env.APPDATA || join(homeDir(), "AppData", "Roaming"),
      "Microsoft/Windows/Start Menu/Programs/Startup",
      `${NAME}.cmd`,
    ),
  quote: cmdQuote,
  // `chcp` makes cmd read the lines after it as UTF-8. A Windows login already has the user's PATH.
  text: (command, variables) =>
    [
      "@echo off",
      "chcp 65001 >nul",
      ...variables.flatMap(([name, value]) => (name === "PATH" ? [] : `set ${cmdQuote(`${name}=${value}`)}`)),
      `${command.map(cmdQuote).join(" ")}\r\n`,
    ].join("\r\n"),
};

/** The kind of entry that a system has. */
export const entryKindOf = (platform: string = process.platform): EntryKind =>
  platform === "win32" ? STARTUP_FOLDER : platform === "darwin" ? LAUNCHD : SYSTEMD;

function recoverCommand(): string[] {
  // Homebrew deletes a version's folder in its Cellar when it upgrades Node, and keeps the link on PATH.
  const node = (process.execPath.includes("/Cellar/") && findProgram("node")) || process.execPath;
  return [node, siblingPath("auto-continue.cjs"), "recover"];
}

/** The variables of the user's shell that `recover` needs, and a login does not set. */
function shellVariables(): Variables {
  const homes = HOSTS.flatMap(({ home }): Variables => (home ? [[home.variable, home.path()]] : []));
  const all: Variables = [["PATH", pathDirs().join(delimiter)], ["AUTO_CONTINUE_CONFIG", settingsPath()], ...homes];
  return all.filter(([name]) => process.env[name]);
}

/** Whether there is an entry, and whether it still names this Node and this command. */
export function loginEntryState({ path, quote } = entryKindOf()): "none" | "current" | "outdated" {
  if (!existsSync(path())) return "none";
  const text = readFileSync(path(), "utf8");
  // Compare each word without its opening quote, since systemd's has a prefix after it.
  return recoverCommand().every((word) => text.includes(quote(word).replace(/^"/, ""))) ? "current" : "outdated";
}

/** Writes the entry's file. That is enough to bring an existing entry up to date. */
export const writeLoginEntry = ({ path, text } = entryKindOf()): void =>
  writeAtomically(path(), text(recoverCommand(), shellVariables()));

/** Adds the entry. If the system refuses it, no file is left. */
export async function addLoginEntry(kind = entryKindOf()): Promise<void> {
  writeLoginEntry(kind);
  try {
    if (kind.switchCommand) await runAgentCommand(kind.switchCommand("enable"));
  } catch (error) {
    removeFile(kind.path());
    throw error;
  }
}

/** Removes the entry. Its file goes even if the system does not answer, and without the file nothing runs. */
export async function removeLoginEntry(kind = entryKindOf()): Promise<void> {
  if (kind.switchCommand) await runAgentCommand(kind.switchCommand("disable")).catch(() => {});
  removeFile(kind.path());
}
