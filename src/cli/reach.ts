// The pause and the settings are kept in the user's home, so they do not reach an agent that runs with another home.
import { HOSTS } from "../hosts/registry.ts";
import type { Language } from "../messages/language.ts";

const CHANGES_SETTINGS = /^(pause|resume|overnight|config set|push (add|remove))\b/;

/** A sentence for each agent on which a command had no effect. `words` are the command's verb and operands. */
export function reachWarnings(words: string[], language: Language): string[] {
  if (!CHANGES_SETTINGS.test(words.join(" "))) return [];
  return HOSTS.flatMap((host) => host.outOfReach?.(language) ?? []);
}
