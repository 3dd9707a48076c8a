// Decides whose usage a task spends. A quota reading describes the ChatGPT account that Codex is signed in to, so it
// does not apply to a task on a relay or an API key. Only the config and the task's records are read, never a
// credential.

import { type Fields, fieldsOf } from "../../core/fields.ts";
import type { UsageWindow } from "../../core/quota.ts";
import { MINUTE_MS } from "../../core/time.ts";
import { userConfigs } from "./config.ts";

const CHATGPT_URL = "https://chatgpt.com";
const OPENAI_API_URL = "https://api.openai.com";
/** A provider with one of these sends a key of its own in place of the sign-in. */
const OWN_KEY_FIELDS = ["env_key", "experimental_bearer_token", "auth"];
/** Two reset times this close count as one: a printed reset has no seconds, and reports differ by a second or so. */
const RESET_MATCH_TOLERANCE_MS = 1.1 * MINUTE_MS;

const originOf = (url: unknown): string | null => (URL.canParse(String(url)) ? new URL(String(url)).origin : null);

/** Reads a setting from the last config that has it. A config's active profile overrides its top level. */
function setting(configs: Fields[], name: string): unknown {
  return configs
    .flatMap((config) => [config, fieldsOf(fieldsOf(config.profiles)[String(config.profile)])])
    .findLast((layer) => layer[name] !== undefined)?.[name];
}

/**
 * Which account a model provider spends, by the config. It is "unknown" when the provider is defined elsewhere, or sends
 * the sign-in to another server: that may be a proxy in front of the plan, or a relay that ignores the sign-in.
 */
export function accountOf(providerId: string): "signed-in" | "other" | "unknown" {
  const configs = userConfigs();
  const id = providerId || String(setting(configs, "model_provider") ?? "openai");
  const defined = configs.map((config) => fieldsOf(config.model_providers)[id]).filter(Boolean);
  const builtIn = {
    requires_openai_auth: true,
    base_url: setting(configs, "openai_base_url") ?? process.env.OPENAI_BASE_URL,
  };
  if (id !== "openai" && defined.length === 0) return "unknown";
  const provider: Fields = Object.assign(id === "openai" ? builtIn : {}, ...defined);
  if (provider.requires_openai_auth !== true || OWN_KEY_FIELDS.some((name) => provider[name])) return "other";
  const planUrls = [CHATGPT_URL, OPENAI_API_URL, setting(configs, "chatgpt_base_url")];
  const origin = originOf(provider.base_url || CHATGPT_URL);
  return origin && planUrls.map(originOf).includes(origin) ? "signed-in" : "unknown";
}

/** Whether one of a reading's windows resets at one of these times. */
export const resetsAtOneOf = (windows: UsageWindow[], timesMs: (number | null)[]): boolean =>
  windows.some(({ resetsAtMs }) =>
    timesMs.some((atMs) => resetsAtMs && atMs && Math.abs(resetsAtMs - atMs) < RESET_MATCH_TOLERANCE_MS),
  );

/**
 * Whether a quota reading with these windows is about a task's own account. Where the config cannot tell, the resets
 * that the task's own replies have named must show it.
 */
export function isOnAccount(task: { provider: string; resetsMs: (number | null)[] }, windows: UsageWindow[]): boolean {
  const account = accountOf(task.provider);
  return account === "unknown" ? resetsAtOneOf(windows, task.resetsMs) : account === "signed-in";
}
