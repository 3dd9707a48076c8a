// Records what a terminal's task was started with and its transcript does not say, so that it can be reopened alike:
// the terminal's options, the server, and the provider's variables.

import { readFileSync, readlinkSync, realpathSync } from "node:fs";
import { resolve, sep } from "node:path";
import * as v from "valibot";
import { fieldsOf } from "../../../core/fields.ts";
import { findOption, type Option, splitCommandLine } from "../../../core/headless.ts";
import { listDir, unlessMissing } from "../../../store/files.ts";
import type { ProcessInfo } from "../../../system/process-list.ts";
import { changedVariables, checksumVariables, type Variables, VariablesSchema } from "../../../system/variables.ts";
import { isInSharedServer } from "../app-server/control-socket.ts";
import { userConfigs } from "../config.ts";
import { codexHome } from "../info.ts";
import { type CodexProcess, isCodex, lockStampOf } from "../process.ts";
import { GRAMMAR } from "../run-plan.ts";

/** What a terminal's command line gave to a task in the shared server. Codex records neither search nor features. */
const TerminalOptionsSchema = v.object({
  /** `unknown` is any option that cannot be given again, or terminals that differ. */
  needs: v.picklist(["nothing", "search", "unknown"]),
  /** The stamp of the task's lock file. Codex takes a terminal's options only as it loads the task. */
  lockStamp: v.nullable(v.string()),
});
type TerminalOptions = v.InferOutput<typeof TerminalOptionsSchema>;
type Needs = TerminalOptions["needs"];

/** The options whose effect is in the transcript, or is only on the terminal or the first prompt. */
const NOT_NEEDED =
  `add-dir all approve-for-me ask-for-approval cd dangerously-bypass-approvals-and-sandbox full-auto image
  include-non-interactive last local-provider model no-alt-screen oss remote remote-auth-token-env sandbox worktree
  yolo`.split(/\s+/);
/** Without `--remote`, these keep a terminal out of the shared server. So does a `-c` that sets no feature. */
const OWN_SERVER = ["cloud", "dangerously-bypass-hook-trust", "no-daemon", "profile", "strict-config"];
/** The subcommands that stay running and are no terminal. */
const OTHER_COMMANDS = ["app-server", "e", "exec", "exec-server", "mcp-server", "remote-control"];
const SUBCOMMAND_OR_ID = /^(resume|fork|agents|[\da-f-]{36})$/;

/** A Codex terminal's command line. */
interface Terminal {
  options: Option[];
  /** The index from which an option may really be a word of the prompt. */
  doubtfulFrom: number;
  /** The folder that it works in, where the system shows that. */
  folder?: string;
}

/** Parses a Codex's arguments, or its whole command line as one text. Null if it is no terminal. */
export function parseTerminal(command: string[] | string): Terminal | null {
  const isText = typeof command === "string";
  const args = isText ? (command.replace(/^("[^"]*"|.*?codex[\w.-]*(?= |$)|\S+)/, "").match(/\S+/g) ?? []) : command;
  const { options, operands } = splitCommandLine(args, GRAMMAR);
  if (OTHER_COMMANDS.includes(operands[0]?.text ?? "")) return null;
  const prompt = isText ? operands.find(({ text }) => !SUBCOMMAND_OR_ID.test(text)) : undefined;
  return { options, doubtfulFrom: prompt?.index ?? args.length };
}

function needsOf({ options, doubtfulFrom }: Terminal): Needs {
  const needed = options.filter(({ name }) => !NOT_NEEDED.includes(name));
  if (needed.length === 0) return "nothing";
  return needed.every(({ name, index }) => name === "search" && index < doubtfulFrom) ? "search" : "unknown";
}

const isOwnServer = ({ options, doubtfulFrom }: Terminal): boolean =>
  !findOption(options, "remote") &&
  options.some(
    ({ name, values, index }) =>
      index < doubtfulFrom && (name === "config" ? !values[0]?.startsWith("features") : OWN_SERVER.includes(name)),
  );

/** Keeps the terminals that pass a test, or all of them if none does. */
const prefer = (terminals: Terminal[], test: (terminal: Terminal) => boolean): Terminal[] =>
  terminals.some(test) ? terminals.filter(test) : terminals;

/**
 * What a task in `folder` needs again, or undefined with no terminal. Codex does not say which terminal has a task, so
 * all that could have it must agree.
 */
export function agreedNeeds(terminals: Terminal[], folder: string): Needs | undefined {
  const nearest = prefer(terminals, (terminal) => terminal.folder === folder);
  const [needs, ...others] = new Set(prefer(nearest, (terminal) => !isOwnServer(terminal)).map(needsOf));
  return others.length > 0 ? "unknown" : needs;
}

const realPath = (path: string): string => unlessMissing(() => realpathSync(path), path);

/** Whether a process has a file of our Codex home open, as each Codex of that home has. */
function usesOurHome(pid: number): boolean {
  const home = realPath(codexHome()) + sep;
  const dir = `/proc/${pid}/fd`;
  return listDir(dir).some((fd) => unlessMissing(() => readlinkSync(`${dir}/${fd}`), "").startsWith(home));
}

/** Reads a terminal from `/proc`, which has its exact arguments and its folder. Null for one of another Codex home. */
function linuxTerminal(pid: number, taskFolder: string): Terminal | null {
  try {
    const terminal = parseTerminal(readFileSync(`/proc/${pid}/cmdline`, "utf8").split("\0").slice(1, -1));
    if (!terminal) return null;
    const cd = findOption(terminal.options, "cd")?.values[0] ?? "";
    const folder = realPath(resolve(readlinkSync(`/proc/${pid}/cwd`), cd));
    return folder === taskFolder || usesOurHome(pid) ? { ...terminal, folder } : null;
  } catch {
    // Skip a process that has just ended.
    return null;
  }
}

/** The options with which a task in the shared server was loaded. `earlier` stands until a terminal loads it anew. */
export function readTerminalOptions(
  { id, cwd }: { id: string; cwd: string },
  processes: ProcessInfo[],
  earlier: TerminalOptions | undefined,
): TerminalOptions {
  const lockStamp = lockStampOf(id);
  if (lockStamp && earlier?.lockStamp === lockStamp) return earlier;
  const folder = realPath(cwd);
  const codexes = processes.filter(isCodex);
  // Leave out a Codex's own children, such as its sandbox, which run from the same program.
  const terminals = codexes
    .filter(({ parentPid }) => !codexes.some(({ pid }) => pid === parentPid))
    .flatMap(
      ({ pid, commandLine }) =>
        (process.platform === "linux" ? linuxTerminal(pid, folder) : parseTerminal(commandLine)) ?? [],
    );
  return { needs: agreedNeeds(terminals, folder) ?? earlier?.needs ?? "nothing", lockStamp };
}

export const LaunchSchema = v.object({
  /**
   * The task ran in the CLI's shared server. With `-p`, `-c` or `--no-daemon` a terminal is a server of its own, whose
   * settings nothing records.
   */
  shared: v.boolean(),
  variables: VariablesSchema,
  /** The PATH by which the task found its tools. Cron's has next to nothing. */
  path: v.optional(v.string()),
  terminal: v.optional(TerminalOptionsSchema),
});
export type Launch = v.InferOutput<typeof LaunchSchema>;

const OVERRIDE = / (-c|--config|--enable|--disable)\b/;
const BUILT_IN_PROVIDERS = ["openai", "ollama", "lmstudio", "amazon-bedrock"];
const PROVIDER_VARIABLES = ["OPENAI_BASE_URL", "CODEX_API_KEY", "CODEX_ACCESS_TOKEN", "CODEX_SQLITE_HOME"];

/** The variables from which a provider takes its key and its headers. */
function namesIn(provider: unknown): unknown[] {
  const { env_key, env_http_headers } = fieldsOf(provider);
  return [env_key, ...Object.values(fieldsOf(env_http_headers))];
}

/** The variables of this process that decide how Codex reaches a provider. */
export function providerVariables(provider: string): Variables {
  const names = userConfigs().flatMap(({ model_providers }) => namesIn(fieldsOf(model_providers)[provider]));
  return checksumVariables((name) => PROVIDER_VARIABLES.includes(name) || names.includes(name));
}

/** The variables in which this process differs from a launch. */
export const variablesUnlike = ({ variables }: Launch): string[] =>
  changedVariables(
    variables,
    checksumVariables((name) => PROVIDER_VARIABLES.includes(name) || name in variables),
  );

/** Whether any server would know a provider. One that a terminal defines with `--remote` and `-c` is in no config. */
const isKnownProvider = (provider: string): boolean =>
  BUILT_IN_PROVIDERS.includes(provider) ||
  userConfigs().some(({ model_providers }) => provider in fieldsOf(model_providers));

/** Whether the Codex that ran a task's hook is the shared server. `commandLine` is that Codex's, if it is known. */
export async function isShared(id: string, codex: CodexProcess, commandLine: string | undefined): Promise<boolean> {
  if (commandLine !== undefined) return / app-server .*unix:\/\//.test(commandLine) && !OVERRIDE.test(commandLine);
  return isInSharedServer(id, codex.binary);
}

/** Describes a task's launch. Only a watcher that a hook has started has Codex's own environment. */
export function noteLaunch(
  inSharedServer: boolean,
  provider: string,
  earlier: Launch | undefined,
  terminal?: TerminalOptions,
): Launch {
  const shared = inSharedServer && isKnownProvider(provider);
  if (earlier && !process.env.PLUGIN_ROOT) return { ...earlier, shared, terminal };
  return { shared, variables: providerVariables(provider), path: process.env.PATH, terminal };
}
