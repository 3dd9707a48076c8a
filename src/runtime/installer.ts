// What `setup` and `uninstall` need of an agent. It is apart from `Host`, so that no hook or watcher bundles it.

import { once } from "node:events";
import { join, resolve } from "node:path";
import { text } from "node:stream/consumers";
import { MINUTE_MS } from "../core/time.ts";
import type { Language } from "../messages/language.ts";
import { startProgram } from "../system/programs.ts";

/** The name of our marketplace, in Codex and in Claude Code. */
export const MARKETPLACE = "codex-429-auto-continue";

/** The clone or npm package that holds the running command. It is also the marketplace. */
export const packageDir = (): string => resolve(__dirname, "..", "..", "..");

/** A plugin's folder in that package. */
export const pluginDir = (name: string): string => join(packageDir(), "plugins", name);

/** One of our plugins, as an agent has it. */
export interface InstalledPlugin {
  name: string;
  /** Undefined where the agent records none. */
  version?: string | undefined;
  /** The folder from which the agent runs the plugin's bundles. */
  bundlesDir: string;
  /** False if the plugin is disabled, or its marketplace's folder is gone. */
  usable: boolean;
}

/** Something that `uninstall` lists and then removes. */
export interface Removal {
  what: string;
  remove(): unknown;
}

/** Installs our plugins in one agent, and removes them, through the agent's own commands. */
export interface Installer {
  agentName: string;
  plugin: string;
  /** The guard's plugin. Undefined if the agent has no guard, or already has it in another way. */
  guardPlugin?: string | undefined;
  /** Whether the agent's program runs on this machine. */
  isPresent(): Promise<boolean>;
  installed(): Promise<InstalledPlugin[]>;
  /** Installs, upgrades or enables a plugin from `packageDir`. */
  install(name: string): Promise<void>;
  /** A setting of the agent's own that would stall a night: the question to ask, and the change to make after a yes. */
  offer?(language: Language): Promise<{ question: string; accept(): Promise<void> } | undefined>;
  /** The step that only the user may take, if it is still to do. It includes restarting the agent. */
  stepLeft?(language: Language): Promise<string | undefined>;
  /** All that we have put in the agent's set-up. */
  removals(language: Language): Promise<Removal[]>;
  /** The folder in which the agent keeps copies of our plugins. */
  cacheDir?: string;
}

/** Runs one of an agent's commands. Its error quotes the last lines that the agent printed, which name the cause. */
export async function runAgentCommand(command: string[]): Promise<void> {
  const child = startProgram(command, { stdio: ["ignore", "pipe", "pipe"], timeout: 2 * MINUTE_MS });
  const [output, errors, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "exit")]);
  const lastLines = (errors.trim() || output.trim()).split("\n").slice(-3);
  if (code !== 0) throw new Error(`${command.join(" ")}: ${lastLines.join(" ")}`);
}
