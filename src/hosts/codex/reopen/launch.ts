// Records what a terminal's task was started with and its transcript does not say, so that it can be reopened alike.

import * as v from "valibot";
import { fieldsOf } from "../../../core/fields.ts";
import { changedVariables, checksumVariables, type Variables, VariablesSchema } from "../../../system/variables.ts";
import { isInSharedServer } from "../app-server/control-socket.ts";
import { userConfigs } from "../config.ts";
import type { CodexProcess } from "../process.ts";
import { type TerminalOptions, TerminalOptionsSchema } from "./terminal-options.ts";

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
